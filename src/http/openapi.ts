import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import Type, { type Static } from 'typebox';
import { jsonBytes } from '../engine/json.js';
import type { Ruleset } from '../engine/ruleset.js';
import { Components } from './components.js';
import { GUIDE, TAGS } from './guide.js';
import { openSpec } from './open-spec.js';
import { type Prepared, prepared, sendPrepared } from './prepared.js';
import { problemSchema } from './problems.js';
import { serveSwaggerUi } from './swagger-ui.js';

/** Makes the spec from the schemas of the routes that are registered after this. */
export async function installOpenApi(
  app: FastifyInstance,
  rulesets: readonly Ruleset[],
  version: string,
): Promise<void> {
  let strict: unknown;
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Holoref', version, description: GUIDE },
      servers: [{ url: '/', description: 'This server' }],
      tags: TAGS,
      security: [],
      components: {
        securitySchemes: {
          apiKey: {
            type: 'apiKey',
            in: 'header',
            name: 'X-Api-Key',
            description: 'Only on a server that sets `API_KEYS`.',
          },
          // Swagger UI's Authorize dialog starts in the box of the last one.
          token: {
            type: 'http',
            scheme: 'bearer',
            description: 'A game’s `hostToken` or `watchToken`, a seat’s token, or a registered player’s token.',
          },
        },
      },
    },
    transformObject(document) {
      if (!('openapiObject' in document)) throw new Error('The spec must be OpenAPI 3.');
      const spec = JSON.parse(JSON.stringify(document.openapiObject));
      dropQueryExamples(spec.paths);
      const components = new Components();
      components.hoist(JSON.parse(JSON.stringify(problemSchema(rulesets))));
      const paths = components.hoistWithin(spec.paths);
      const whole = { ...spec, paths, components: { ...spec.components, schemas: components.schemas } };
      strict = whole;
      return openSpec(whole);
    },
  });
  await app.register(serveSwaggerUi);
  const querystring = Type.Object({ strict: Type.Optional(Type.Boolean()) });
  const replies = new Map<boolean, Prepared>();
  app.get<{ Querystring: Static<typeof querystring> }>(
    '/openapi.json',
    { schema: { hide: true, querystring } },
    ({ query: { strict: isStrict = false } }, reply) => {
      // The first call makes both.
      const open = app.swagger();
      const document = replies.get(isStrict) ?? prepared(jsonBytes(isStrict ? strict : open));
      replies.set(isStrict, document);
      return sendPrepared(reply, document);
    },
  );
  app.get('/', { schema: { hide: true } }, (_request, reply) => reply.redirect('/docs'));
}

type Paths = Record<string, Record<string, { parameters?: { in: string; example?: unknown }[] }>>;

/** Swagger UI would fill each one in, and so send filters that nobody chose. */
function dropQueryExamples(paths: Paths): void {
  const parameters = Object.values(paths).flatMap((path) =>
    Object.values(path).flatMap((each) => each.parameters ?? []),
  );
  for (const parameter of parameters) if (parameter.in === 'query') delete parameter.example;
}
