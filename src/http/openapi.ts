import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import Type, { type Static } from 'typebox';
import { jsonBytes } from '../engine/json.js';
import type { Ruleset } from '../engine/ruleset.js';
import { Components } from './components.js';
import { openSpec } from './open-spec.js';
import { type Prepared, prepared, sendPrepared } from './prepared.js';
import { problemSchema } from './problems.js';
import { serveSwaggerUi } from './swagger-ui.js';

const GUIDE = `Holoref referees two tabletop games. It enforces the rules, shows each seat only what that seat may see, and keeps every turn. To play or watch in your browser, go to [/play](/play).

### Your first game, in five steps

1. Open **POST /v1/games** and press **Execute**. The list of examples has every game and level.
2. Copy \`hostToken\` from the end of the reply, press **Authorize**, and paste it under *token*. It plays every seat that you named, in this game alone: a second game needs its own token.
3. Copy \`game.id\` into **POST /v1/games/{id}/actions**, paste one of \`game.legalActions\` as the body, and execute.
4. Each reply has the Move and the next \`legalActions\`. If there are none, a bot or a guest is to move: ask **GET /v1/games/{id}** again. Go on until \`status\` is \`finished\`.
5. Read it all back with **GET /v1/games/{id}/history**, or open \`/watch/{id}\` in a browser. With \`#token=\` and your token after it, that page lets you play too.

Later releases may add fields, actions, events, result reasons and error codes, so pass over those that you do not know. The replies in this document admit such additions. \`/openapi.json?strict=true\` has exactly what this release sends, and gives the best TypeScript types.

*An unofficial fan project, not endorsed by Lucasfilm, Disney, Hasbro or Wizards of the Coast.*`;

const TAGS = [
  { name: 'Games', description: 'Create, find, join and read games, play one again, or copy a position.' },
  { name: 'Play', description: 'Post an action. A 2xx reply means that its Move is committed.' },
  { name: 'History', description: 'Read back or follow every Move.' },
  { name: 'Players', description: 'Optional accounts: one token for all your games, and a record.' },
  { name: 'Leagues', description: 'Settle games that you host, and export results in bulk.' },
  { name: 'Cards', description: 'The card game’s catalogue, decks and set files.' },
  { name: 'Service', description: 'What is on offer, and how the server is doing.' },
];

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
            description: 'A game’s `hostToken`, a seat’s token or `watchToken`, or a player’s token.',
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
