# The database is reachable only from the other container. Set POSTGRES_PASSWORD before you change that.
services:
  holoref:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      DATABASE_URL: postgresql://holoref@postgres:5432/holoref
      # Outside the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-holoref}
      API_KEYS: ${API_KEYS:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      CORS_ORIGINS: ${CORS_ORIGINS:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      KEEP_ALIVE_SECONDS: ${KEEP_ALIVE_SECONDS:-}
      MAX_STREAMS: ${MAX_STREAMS:-}
      MAX_STREAMS_PER_ADDRESS: ${MAX_STREAMS_PER_ADDRESS:-}
      WRITE_QUEUE: ${WRITE_QUEUE:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: holoref
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-holoref}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start runs a passing server on its socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=holoref"]
      interval: 2s
      retries: 30

volumes:
  games:
