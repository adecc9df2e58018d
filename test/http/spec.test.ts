import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { ok } from '../support/client.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';

const { api } = await startServer(t);
const spec = api.spec.document;
const operations = Object.values<object>(spec.paths).flatMap(Object.values);

function* schemasIn(part, path = '') {
  if (typeof part !== 'object' || part === null) return;
  yield [path, part];
  for (const [key, inner] of Object.entries(part)) yield* schemasIn(inner, `${path}/${key}`);
}

t.test('the committed spec is the one that is served', async (t) => {
  t.equal(spec.openapi, '3.1.0');
  const published = await (await fetch(`${api.url}/openapi.json`)).json();
  t.ok(
    JSON.stringify(published) === JSON.stringify(JSON.parse(readFileSync('openapi/openapi.json', 'utf8'))),
    'run "npm run spec"',
  );
});

t.test('every operation has an id, a tag, a summary and its errors', async (t) => {
  const tags = spec.tags.map(({ name }) => name);
  const lacking = operations.filter(
    (operation) =>
      !(operation.operationId && tags.includes(operation.tags[0]) && operation.summary && operation.responses[400]),
  );
  t.strictSame(lacking, []);
  t.equal(new Set(operations.map(({ operationId }) => operationId)).size, operations.length);
});

t.test(
  'every union is named and discriminated, apart from "or null", a reply’s "or minimal", a stream’s "or text" and a parameter’s "or several"',
  async (t) => {
    const repeats = (path, [one, many]) => path.includes('/parameters/') && isDeepStrictEqual(many.items, one);
    const isOrMinimal = ([whole, minimal]) => minimal.$ref && minimal.$ref === whole.$ref?.replace(/\w+$/, 'Minimal$&');
    const unions = [...schemasIn(spec)].filter(
      ([path, { oneOf, anyOf }]) =>
        oneOf ||
        (anyOf &&
          !repeats(path, anyOf) &&
          !isOrMinimal(anyOf) &&
          anyOf[1].type !== (/event-stream|ndjson/.test(path) ? 'string' : 'null')),
    );
    t.ok(unions.length > 5);
    for (const [path, { oneOf, discriminator }] of unions) {
      t.match(path, /^\/components\/schemas\/[A-Z]\w+$/);
      t.strictSame(
        Object.values(discriminator.mapping),
        oneOf.map(({ $ref }) => $ref),
      );
    }
  },
);

t.test('each example of a creation works, and there is one for each game and level', async (t) => {
  const { examples } = spec.paths['/v1/games'].post.requestBody.content['application/json'];
  const kinds = new Set();
  for (const { value } of Object.values<any>(examples)) {
    const { game } = await Table.create(api, value);
    kinds.add(game.options.level ?? game.ruleset);
  }
  t.strictSame([...kinds], ['battle-matching', 'beginner', 'intermediate', 'complete']);
});

t.test('each example of an action is well-formed, and no query is filled in beforehand', async (t) => {
  const { examples } = spec.paths['/v1/games/{id}/actions'].post.requestBody.content['application/json'];
  t.strictSame(Object.keys(examples), Object.keys(spec.components.schemas.Action.discriminator.mapping));
  for (const { value } of Object.values<any>(examples)) t.doesNotThrow(() => api.spec.check('Action', value));
  const queries = operations
    .flatMap(({ parameters = [] }) => parameters)
    .filter((parameter) => parameter.in === 'query');
  t.strictSame(
    queries.filter(({ example, schema }) => example !== undefined || schema.examples),
    [],
  );
});

t.test('the checker of replies fails on what the spec does not allow', async (t) => {
  const { game, path } = await Table.create(api);
  const check =
    (body, status = 200, type = 'application/json') =>
    () =>
      api.spec.checkReply('GET', path, status, type, body);
  t.doesNotThrow(check(game));
  t.throws(check({ ...game, seed: 'extra' }), /additional properties/);
  t.throws(check({ ...game, version: undefined }), /version/);
  t.throws(check(game, 418), /does not list/);
  t.throws(check({ message: 'no' }, 404, 'application/problem+json'), /not a Problem/);
});

t.test('the rulesets, the health checks and the way to the docs', async (t) => {
  const { rulesets } = ok(await api.get('/v1/rulesets'));
  t.hasStrict(rulesets, [
    { id: 'battle-matching', seats: { min: 2, max: 6 }, defaultOptions: { pairs: 36 } },
    { id: 'tcg', defaultOptions: { level: 'complete' } },
  ]);
  t.equal(rulesets[0].pieces.pairs.length, 36);
  for (const path of ['/healthz', '/readyz']) t.strictSame(ok(await api.get(path)), { status: 'ok' });
  t.match(await fetch(api.url), { url: `${api.url}/docs`, status: 200 });
});

t.test('a code that the referee shares with a ruleset is explained in both its senses', async (t) => {
  t.match(ok(await api.get('/problems/already-used')), /made an offer.* Or, in Star Wars Trading Card Game: \w/);
});

t.test('a released route keeps its tag, by which generated clients name their modules', async (t) => {
  const released = JSON.parse(readFileSync('test/promises/releases/1.0.0/openapi.json', 'utf8'));
  const tagsOf = ({ paths }) =>
    Object.fromEntries(
      Object.values<object>(paths)
        .flatMap(Object.values)
        .map(({ operationId, tags }) => [operationId, tags]),
    );
  t.hasStrict(tagsOf(spec), tagsOf(released));
});

t.test('the manual’s page of errors has every code', async (t) => {
  const page = readFileSync('docs/errors.md', 'utf8');
  t.strictSame(
    spec.components.schemas.ProblemCode.enum.filter((code) => !page.includes(`\`${code}\``)),
    [],
  );
});
