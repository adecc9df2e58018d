import { readdirSync, readFileSync } from 'node:fs';
import t from 'tap';
import { breakingChanges } from './breaking-changes.js';

const RELEASES = 'test/promises/releases';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const current = read('openapi/openapi.json');

for (const release of readdirSync(RELEASES)) {
  t.test(`the spec breaks nothing of release ${release}`, async (t) => {
    t.strictSame(breakingChanges(read(`${RELEASES}/${release}/openapi.json`), current), []);
  });
}

function after(change) {
  const next = structuredClone(current);
  change(next.components.schemas, next.paths);
  return breakingChanges(current, next);
}

t.test('the check finds each kind of break', async (t) => {
  const plants: [string, (schemas: any, paths: any) => unknown][] = [
    ['MatchingGame turn is gone', ({ MatchingGame }) => delete MatchingGame.properties.turn],
    ['Face value is gone', ({ Face }) => delete Face.properties.value],
    ['Problem code is gone', ({ Problem }) => delete Problem.properties.code],
    ['JoinRequest age is gone', ({ JoinRequest }) => delete JoinRequest.properties.age],
    ['Move version may now be missing', ({ Move }) => Move.required.shift()],
    [
      'Move turn differs in the type null',
      ({ Move }) => Object.assign(Move.properties, { turn: { anyOf: [Move.properties.turn, { type: 'null' }] } }),
    ],
    ['Event tile-flipped is gone', ({ Event }) => delete Event.anyOf[0].discriminator.mapping['tile-flipped']],
    ['BotName lacks the value strong', ({ BotName }) => BotName.anyOf[0].enum.pop()],
    ['JoinRequest asks for more: required age', ({ JoinRequest }) => Object.assign(JoinRequest, { required: ['age'] })],
    [
      'MatchingOptions pairs asks for more: maximum',
      ({ MatchingOptions }) => MatchingOptions.properties.pairs.maximum--,
    ],
    ['paths /v1/games/{id}/flips is gone', (_, paths) => delete paths['/v1/games/{id}/flips']],
    ['paths /v1/games get parameter query:ruleset is gone', (_, paths) => paths['/v1/games'].get.parameters.shift()],
    ['paths /v1/games/{id} get now needs credentials', (_, paths) => paths['/v1/games/{id}'].get.security.shift()],
    [
      'paths /v1/games/{id} get 200 header ETag is gone',
      (_, paths) => delete paths['/v1/games/{id}'].get.responses[200].headers.ETag,
    ],
  ];
  for (const [finding, plant] of plants) t.strictSame([...new Set(after(plant))], [finding]);
});

t.test('and lets additions pass', async (t) => {
  const grown = after(({ Move, JoinRequest, ResultReason, MatchingOptions }, paths) => {
    Move.properties.note = { type: 'string' };
    Move.required.push('note');
    JoinRequest.properties.motto = { type: 'string' };
    ResultReason.anyOf[0].enum.push('agreed-draw');
    MatchingOptions.properties.pairs.maximum++;
    paths['/v1/news'] = paths['/v1/games'];
  });
  t.strictSame(grown, []);
});

t.test('a file may be called binary and a stream name its events, but no other string may change', async (t) => {
  const first = read(`${RELEASES}/1.0.0/openapi.json`);
  const sent = (paths, type) => paths['/v1/card-sets'].post.requestBody.content[type];
  const got = (paths, path, type) => paths[path].get.responses[200].content[type];
  const stream = (paths) => got(paths, '/v1/games/{id}/stream', 'text/event-stream');
  const orMove = { anyOf: [{ $ref: '#/components/schemas/Move' }, { type: 'string' }] };
  const plants: [breaks: number, (paths: any) => unknown][] = [
    [0, (paths) => Object.assign(sent(paths, 'application/octet-stream').schema, { format: 'binary' })],
    [1, (paths) => Object.assign(sent(paths, 'application/octet-stream').schema, { format: 'byte' })],
    [1, (paths) => Object.assign(sent(paths, 'text/plain').schema, { format: 'binary' })],
    [0, (paths) => Object.assign(stream(paths), { schema: orMove })],
    [1, (paths) => Object.assign(stream(paths), { schema: orMove.anyOf[0] })],
    [1, (paths) => Object.assign(got(paths, '/metrics', 'text/plain'), { schema: orMove })],
  ];
  for (const [breaks, plant] of plants) {
    const next = structuredClone(first);
    plant(next.paths);
    t.equal(breakingChanges(first, next).length, breaks, String(plant));
  }
});

t.test('a reply may gain its minimal form, but only second, and only for those who prefer it', async (t) => {
  const first = read(`${RELEASES}/1.0.0/openapi.json`);
  const isBreak = (names: string[], headers: object): boolean => {
    const next = structuredClone(current);
    const reply = next.paths['/v1/games/{id}'].get.responses[200];
    reply.headers = { ETag: reply.headers.ETag, ...headers };
    reply.content['application/json'].schema = {
      anyOf: names.map((name) => ({ $ref: `#/components/schemas/${name}` })),
    };
    return breakingChanges(first, next).length > 0;
  };
  const applied = { 'Preference-Applied': {} };
  t.notOk(isBreak(['Game', 'MinimalGame'], applied));
  t.ok(isBreak(['Game', 'MinimalGame'], {}));
  t.ok(isBreak(['MinimalGame', 'Game'], applied));
  t.ok(isBreak(['Game', 'GameSummary'], applied));
  t.ok(isBreak(['Game', 'MinimalGame', 'GameSummary'], applied));
  t.strictSame(
    [...new Set(after(({ TcgMinimalGame }) => delete TcgMinimalGame.properties.turn))],
    ['TcgMinimalGame turn is gone'],
  );
});
