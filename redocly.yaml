telemetry: "off"
apis:
  holoref:
    root: openapi/openapi.json
extends:
  - recommended-strict
rules:
  # The project has not chosen a licence.
  info-license: "off"
