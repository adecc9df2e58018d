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
    ['Event tile-flipped is gone', ({ Event }) => delete Event.discriminator.mapping['tile-flipped']],
    ['BotName lacks the value strong', ({ BotName }) => BotName.enum.pop()],
    ['JoinRequest asks for more: required age', ({ JoinRequest }) => JoinRequest.required.push('age')],
    [
      'MatchingOptions pairs asks for more: maximum',
      ({ MatchingOptions }) => MatchingOptions.properties.pairs.maximum--,
    ],
    ['paths /v1/games/{id}/flips is gone', (_, paths) => delete paths['/v1/games/{id}/flips']],
    ['paths /v1/games get parameter query:ruleset is gone', (_, paths) => paths['/v1/games'].get.parameters.shift()],
    ['paths /v1/games/{id} get now needs credentials', (_, paths) => paths['/v1/games/{id}'].get.security.shift()],
    [
      'paths /v1/games/{id} get 200 header ETag is gone',
      (_, paths) => delete paths['/v1/games/{id}'].get.responses[200].headers,
    ],
  ];
  for (const [finding, plant] of plants) t.strictSame([...new Set(after(plant))], [finding]);
});

t.test('and lets additions pass', async (t) => {
  const grown = after(({ Move, JoinRequest, ResultReason, MatchingOptions }, paths) => {
    Move.properties.note = { type: 'string' };
    Move.required.push('note');
    JoinRequest.properties.motto = { type: 'string' };
    ResultReason.enum.push('agreed-draw');
    MatchingOptions.properties.pairs.maximum++;
    paths['/v1/news'] = paths['/v1/games'];
  });
  t.strictSame(grown, []);
});
