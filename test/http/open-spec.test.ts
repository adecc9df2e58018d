import t from 'tap';
import { ok } from '../support/client.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Spec } from '../support/spec.js';
import { REY_AND_FINN, Table } from '../support/table.js';

const { api } = await startServer(t);
const published = new Spec(await (await fetch(`${api.url}/openapi.json`)).json());
const { paths, components } = published.document;

const tiles = await Table.create(api);
const cards = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, rig: { seed: seedOf('open') } });
await tiles.flip(0);
await cards.playOn(picker('open'), 40);
const [, move] = await tiles.history();
const problem = (await api.get('/v1/games/nope')).body;

function fits(spec: Spec, name: string, value: unknown): boolean {
  try {
    spec.check(name, value);
    return true;
  } catch (error) {
    if (!String(error).includes(`not a ${name}.`)) throw error;
    return false;
  }
}

/** Each object in a value gains a field. */
const grown = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_, inner) => (inner?.constructor === Object ? { ...inner, added: 1 } : inner));

/** Every schema that a part of the spec leads to, with the one that holds it. */
function* schemasFrom(part, parent = {}, seen = new Set()) {
  if (typeof part !== 'object' || part === null || seen.has(part)) return;
  seen.add(part);
  yield [part, parent];
  if (part.$ref) yield* schemasFrom(components.schemas[part.$ref.split('/').at(-1)], part, seen);
  for (const [key, inner] of Object.entries(part)) if (key !== 'not') yield* schemasFrom(inner, part, seen);
}

t.test('the published spec admits what a later release may add, and the strict one does not', async (t) => {
  const { game } = tiles;
  const later: [string, unknown][] = [
    ['Game', grown(game)],
    ['Game', grown(cards.game)],
    ['History', grown({ moves: await cards.history(cards.hostToken), next: null })],
    ['Problem', grown(problem)],
    ['Problem', { ...problem, code: 'cannot-undo' }],
    ['Move', { ...move, events: [...move.events, { type: 'tile-swapped', with: 3, text: 'Swapped.' }] }],
    ['Move', { ...move, action: { type: 'swap', with: 3 } }],
    ['Game', { ...game, legalActions: [{ type: 'swap' }] }],
    ['Game', { ...game, result: { winners: [], reason: 'agreed-draw' } }],
    ['Game', { ...game, seats: [{ ...game.seats[0], status: 'away', bot: 'gentle' }] }],
    ['Game', { ...game, ruleset: 'sabacc', options: { stakes: 1 }, state: { pot: 3 } }],
    ['Game', { ...cards.game, options: { ...cards.game.options, level: 'expert' } }],
    ['Card', { ...ok(await api.get('/v1/cards/aotc-1')), type: 'subordinate' }],
    ['DeployAction', { type: 'deploy', id: 'a', to: 'nebula' }],
    ['StreamEvent', { event: 'chat', id: '3', data: {} }],
    ['PlayerStreamEvent', { event: 'rating', data: { elo: 1500 } }],
  ];
  for (const [at, [name, value]] of later.entries())
    t.strictSame([fits(published, name, value), fits(api.spec, name, value)], [true, false], `${name}, case ${at}`);
});

t.test('it still holds what is known to its shape', async (t) => {
  t.ok(fits(published, 'Move', move));
  t.notOk(fits(published, 'Move', { ...move, events: [{ type: 'tile-flipped', text: 'Flipped.' }] }));
  t.notOk(fits(published, 'Game', { ...tiles.game, ruleset: 'tcg' }));
  t.notOk(fits(published, 'Problem', { ...problem, code: 7 }));
  t.notOk(fits(published, 'JoinRequest', { name: 'Rey', added: 1 }), 'requests stay closed');
  const side = paths['/v1/cards'].get.parameters.find(({ name }) => name === 'side').schema;
  const [one, several] = side.anyOf;
  for (const form of [one, several.items]) t.strictSame(form.enum, ['dark', 'light', 'neutral']);
  t.hasStrict(components.schemas.UnknownEvent.properties, { type: { type: 'string' }, text: { type: 'string' } });
});

t.test('a client that ignores `not` does not take a minimal game for one of an unknown ruleset', async (t) => {
  const lax = new Spec(
    JSON.parse(JSON.stringify(published.document), (key, part) => (key === 'not' ? undefined : part)),
  );
  for (const { path } of [tiles, cards]) {
    const minimal = ok(await api.get(path, { headers: { prefer: 'return=minimal' } }));
    t.strictSame([fits(lax, 'Game', minimal), fits(lax, 'MinimalGame', minimal)], [false, true], minimal.ruleset);
  }
});

t.test('nothing that a reply can hold is closed, but the tag of a union’s member', async (t) => {
  const replies = Object.values<object>(paths).flatMap((path) => Object.values(path).map(({ responses }) => responses));
  const all = [...schemasFrom(replies)];
  const tags = new Set(
    all.flatMap(([{ discriminator, oneOf = [] }]) =>
      oneOf.map(({ $ref }) => components.schemas[$ref.split('/').at(-1)].properties[discriminator.propertyName]),
    ),
  );
  const hasWayOut = (parent) => Array.isArray(parent) && parent.length > 1 && parent[1].type !== 'null';
  const closed = all.filter(
    ([schema, parent]) =>
      schema.additionalProperties === false ||
      ((schema.enum || schema.oneOf || schema.const) && !tags.has(schema) && !hasWayOut(parent)),
  );
  t.ok(all.length > 1000);
  t.strictSame(
    closed.map(([schema]) => schema.title ?? schema),
    [],
  );
});

t.test('a deck check is one class to a generator, and takes both forms', async (t) => {
  const list = [{ card: 'Nexu', count: 4 }];
  const { allOf } = components.schemas.DeckCheckRequest;
  t.strictSame(allOf, [{ $ref: '#/components/schemas/DeckCheckRequestObject' }]);
  t.strictSame(Object.keys(components.schemas.DeckCheckRequestObject.properties), ['deck']);
  for (const body of [list, { deck: list }, { deck: 'starter-dark' }, 'starter-dark', {}, [{}], { deck: 7 }]) {
    const isTaken = (await api.post('/v1/deck-checks', body)).status === 200;
    t.equal(fits(published, 'DeckCheckRequest', body), isTaken, JSON.stringify(body));
  }
});

t.test('files are binary, the report is only text, and the stream names its events', async (t) => {
  for (const path of ['/v1/deck-checks', '/v1/card-sets'])
    t.equal(paths[path].post.requestBody.content['application/octet-stream'].schema.format, 'binary', path);
  const contentOf = (part: string) => paths[`/v1/games/{id}/${part}`].get.responses[200].content;
  t.strictSame(Object.keys(contentOf('report')), ['text/plain']);
  t.hasStrict(contentOf('stream')['text/event-stream'].schema.anyOf, [
    { $ref: '#/components/schemas/StreamEvent' },
    { type: 'string' },
  ]);
});
