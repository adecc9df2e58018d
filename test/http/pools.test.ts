import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok, outcome } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { picker, seedOf } from '../support/random.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';
import { row, tsv } from '../tcg/sets/fixtures.js';

const ALL = ['aotc', 'sr', 'anh', 'boy', 'jg', 'esb', 'ras', 'pm', 'rotj', 'rots'];

const database = await newDatabase();
let { api, stop } = await serveOn(database);
t.teardown(() => stop().then(database.drop));

/** Runs a statement between two processes' lives, so that the second has nothing cached. */
async function restartAfter(statement: string) {
  await stop();
  const rows = await withSql(database, (sql) => sql(statement));
  ({ api, stop } = await serveOn(database));
  return rows;
}

const deckOf = (...names) => [...names.map((card) => ({ card, count: 1 })), { card: 'Rickshaw', count: 12 }];
const create = (seats, options = {}, more = {}) =>
  api.post('/v1/games', { ruleset: 'tcg', seats, options: { format: 'open', ...options }, ...more });
const seated = (...names) => ({ name: 'Player', deck: deckOf(...names), autoPass: true });
const check = async (list, query = '') =>
  ok(
    await api.send('POST', `/v1/deck-checks?format=open${query}`, {
      raw: list,
      headers: { 'content-type': 'text/plain' },
    }),
  );
const upload = async (rows) =>
  ok(
    await api.send('POST', '/v1/card-sets', {
      raw: tsv(rows),
      headers: { 'content-type': 'text/tab-separated-values' },
    }),
  );

t.test('the pool is the first set unless a deck named at creation needs more', async (t) => {
  const setsOf = async (...args) => ok(await create(args[0], args[1])).game.options.sets;
  t.strictSame(await setsOf([seated('Nexu'), { open: true }]), ['aotc']);
  t.strictSame(await setsOf([{ bot: 'strong' }, { name: 'Yoda' }], { format: 'constructed' }), ['aotc']);
  t.strictSame(await setsOf([seated('Nexu'), seated('AT-RT')]), ALL);
  t.strictSame(await setsOf([seated(), seated()], { sets: ['rots', 'aotc', 'rots'] }), ['aotc', 'rots']);
  t.equal(outcome(await create([seated(), seated()], { sets: ['nope'] })), '400 invalid-request');
  t.equal(outcome(await create([seated(), seated()], { sets: [] })), '400 invalid-request');
});

t.test('a deck from outside the pool is refused, with the pool’s name', async (t) => {
  const table = new Table(api, ok(await create([seated('Nexu'), { open: true }])));
  const refused = await table.join(seated('AT-RT'));
  t.equal(refused.body.code, 'invalid-deck');
  t.match(refused.body.detail, '“AT-RT” is from the set `rots`, and the pool is `aotc`.');
  t.match((await create([{ name: 'Dooku' }, { open: true }], { sets: ['rots'] })).body.detail, 'the pool is `rots`');
  t.equal(ok(await create([{ name: 'Dooku' }, { name: 'Yoda' }], { sets: ['rots'], level: 'beginner' })).game.turn, 1);
});

t.test('a deck check takes the same default, and says which sets it used', async (t) => {
  t.hasStrict(await check('7 Shaak Ti'), { legal: true, sets: ['aotc'], deck: [{ card: 'aotc-105' }] });
  t.hasStrict(await check('7 AT-RT'), { legal: true, sets: ALL, deck: [{ card: 'rots-74' }] });
  t.hasStrict(await check('7 AT-RT', '&sets=aotc'), { legal: false, sets: ['aotc'] });
  t.hasStrict(await check('7 AT-RT', '&sets=rots&sets=aotc'), { legal: true, sets: ['aotc', 'rots'] });
  t.hasStrict(await check('7 Nute Gunray'), { legal: true, deck: [{ card: 'aotc-98' }] });
  t.hasStrict(await check('7 Nute Gunray', '&sets=aotc&sets=rots'), { problems: [{ code: 'ambiguous-card' }] });
});

t.test('an imported card and a built-in one with the same id are never confused', async (t) => {
  const { id, cards } = await upload([row('Impostor', { Set: 'ROTS', Number: 74, Power: 9 })]);
  t.equal(cards[0].id, 'rots-74');
  const handOf = async (names, sets?) => {
    const reply = await create(
      [seated(), seated(...names)],
      { cardSets: [id], ...(sets && { sets }) },
      { rig: { shuffle: false } },
    );
    const table = new Table(api, ok(reply));
    const { state, options } = await table.view(table.seatTokens[1]);
    return [options.sets, ...state.sides[1].hand.slice(0, names.length).map(({ card, name }) => `${card} ${name}`)];
  };
  t.strictSame(await handOf(['rots-74']), [['aotc'], 'rots-74 Impostor']);
  t.strictSame(await handOf(['Impostor', 'AT-RT']), [ALL, `rots-74.${id} Impostor`, 'rots-74 AT-RT']);
  t.strictSame(await handOf(['rots-74', `rots-74.${id}`], ALL), [ALL, 'rots-74 AT-RT', `rots-74.${id} Impostor`]);

  const store = async (card) => ok(await api.post(`/v1/decks?cardSet=${id}`, deckOf(card))).id;
  const [builtIn, imported] = [await store('AT-RT'), await store('Impostor')];
  const firstCardOf = async (deck, options) => {
    const reply = await create([seated(), { name: 'Yoda', deck }], options, { rig: { shuffle: false } });
    if (reply.status >= 400) return reply.body.detail;
    const table = new Table(api, reply.body);
    return (await table.view(table.seatTokens[1])).state.sides[1].hand[0].name;
  };
  t.equal(await firstCardOf(builtIn, { cardSets: [id] }), 'AT-RT', 'nor in a stored deck');
  t.match(await firstCardOf(builtIn, { cardSets: [id], sets: ['aotc'] }), 'the pool is `aotc`');
  t.equal(await firstCardOf(imported, { cardSets: [id] }), 'Impostor');
  t.equal(await firstCardOf(imported, { cardSets: [id], sets: ALL }), 'Impostor');
  t.match(await firstCardOf(imported, { sets: ALL }), `is from the card set ${id}. Add that id to \`cardSets\``);

  const found = ok(await api.get(`/v1/cards?set=${id}&set=rots&sort=-set&limit=1`));
  t.same([found.cards[0].id, found.next], [`rots-74.${id}`, 'rots-110'], 'nor in a search');
  t.equal(ok(await api.get('/v1/cards/rots-74')).name, 'AT-RT');
  t.equal(ok(await api.get(`/v1/cards/rots-74?set=${id}`)).name, 'Impostor');
});

t.test('a new process knows a stored deck and its key, and seats it at creation and on joining', async (t) => {
  const store = (name) => api.post('/v1/decks', deckOf(name), { headers: { 'idempotency-key': name } });
  const [dark, light] = [ok(await store('Nexu')), ok(await store('AT-RT'))];
  await restartAfter('SELECT 1');
  const again = await store('Nexu');
  t.same([again.status, again.headers['idempotent-replayed'], again.body], [201, 'true', dark]);

  const seats = [{ name: 'Dooku', deck: dark.id }, { open: true }];
  const narrow = new Table(api, ok(await create(seats)));
  t.match((await narrow.join({ name: 'Yoda', deck: light.id })).body, {
    code: 'invalid-deck',
    errors: [{ pointer: /^\/deck$/, detail: /the pool is `aotc`/ }],
  });
  t.match((await narrow.join({ name: 'Yoda', deck: '0'.repeat(32) })).body.detail, 'no built-in or stored deck');

  const table = new Table(api, ok(await create(seats, { sets: ALL }, { rig: { shuffle: false } })));
  const { game } = ok(await table.join({ name: 'Yoda', deck: light.id }));
  const hostView = await table.view(table.seatTokens[0]);
  t.same([hostView.state.sides[0].hand[0].name, game.state.sides[1].hand[0].name], ['Nexu', 'AT-RT']);
  t.notMatch(JSON.stringify([hostView, await table.history()]), light.id, 'the id would show the opponent the list');
  t.same(ok(await create([{ open: true }, { bot: 'random', deck: light.id }])).game.options.sets, ALL);
});

t.test('imported cards are stored once, outside the state, and a new process finds them', async (t) => {
  const text = 'Pay 2 Force -> Evade 2 | Pay 1 Force -> Retaliate 3 | A line that the rules do not run, and only list.';
  const set = await upload(Array.from({ length: 120 }, (_, at) => row(`Walker ${at}`, { Number: at, Text: text })));
  const deck = (from) => set.cards.slice(from, from + 60).map(({ id }) => ({ card: id, count: 1 }));
  const seats = [0, 60].map((from) => ({ name: `Player ${from}`, deck: deck(from) }));
  const table = new Table(api, ok(await create(seats, { cardSets: [set.id], allowUnenforced: true })));
  await table.playOn(picker('imported'), 30);
  const [{ bytes }] = await restartAfter(
    `SELECT octet_length(change) AS bytes FROM moves WHERE game_id = '${table.id}' AND version = 0`,
  );
  t.ok(bytes < 4000, `the opening snapshot is ${bytes} bytes`);
  t.strictSame(await table.via(api).view(table.hostToken), table.game);
});

t.test('a snapshot is small, though the cards have no numbers and so long ids', async (t) => {
  const names = Array.from({ length: 40 }, (_, at) => `Droid Tri-Fighter Squadron ${at} (Starter)`);
  const set = await upload(names.map((name) => row(name, { Number: '' })));
  const deck = (from) => set.cards.slice(from, from + 15).map(({ id }) => ({ card: id, count: 4 }));
  const seats = [0, 20].map((from) => ({ name: `Player ${from}`, deck: deck(from) }));
  const table = new Table(api, ok(await create(seats, { cardSets: [set.id] })));
  const [{ bytes }] = await restartAfter(
    `SELECT octet_length(change) AS bytes FROM moves WHERE game_id = '${table.id}' AND version = 0`,
  );
  t.ok(bytes < 4000, `the opening snapshot is ${bytes} bytes`);
  const reopened = table.via(api);
  await reopened.playOn(picker('packed'), 30);
  await reopened.resign(0);
  t.match(verifier(RULESETS)(Buffer.from((await api.get(`${table.path}/export`)).text)), { isSound: true });
});

t.test('Locations, Equipment, Pilots and disrupts, over HTTP and through verify', async (t) => {
  const light = ['ARC-170 Starfighter', 'R2-D2 (J)', 'Vehicle Weapons Package', 'Kashyyyk System', 'Meditate'];
  const seats = [seated('Rickshaw', 'Foil'), seated(...light)].map((seat, at) => ({ ...seat, name: `Player ${at}` }));
  const rig = { shuffle: false, rolls: [6], seed: seedOf('pools') };
  const table = new Table(api, ok(await create(seats, {}, { rig })));
  const side = () => table.game.state.sides[table.game.you];
  const idOf = (name) =>
    [...side().building, ...side().units, ...side().equipment, ...side().hand].find((card) => card.name === name).id;
  const complete = async (name, counters, more = {}) => {
    await table.act({ type: 'build', id: idOf(name), counters });
    await table.act({ type: 'play-card', id: idOf(name), ...more });
  };
  while (table.game.prompt) await table.act({ type: 'choose', options: [] });
  await table.act({ type: 'play-unit', id: idOf('Rickshaw') });
  await table.act({ type: 'play-unit', id: idOf('ARC-170 Starfighter') });
  await table.act({ type: 'play-unit', id: idOf('R2-D2 (J)'), on: idOf('ARC-170 Starfighter') });
  while (table.game.state.step !== 'light-build') await table.act({ type: 'pass' });

  await complete('Vehicle Weapons Package', 2);
  await table.act({ type: 'attach', id: idOf('Vehicle Weapons Package'), on: idOf('ARC-170 Starfighter') });
  await complete('Kashyyyk System', 1, { to: 'space' });
  t.hasStrict(table.game.state.locations, [{ card: 'rots-55', name: 'Kashyyyk System', seat: 1, arena: 'space' }]);
  t.hasStrict(side(), {
    units: [{ power: 4, pilots: [{ name: 'R2-D2 (J)' }], keywords: [{ keyword: 'lucky', value: 3 }] }],
    equipment: [{ card: 'rots-69', on: idOf('ARC-170 Starfighter') }],
  });
  t.equal(side().units.length, 1);

  await complete('Meditate', 2);
  t.hasStrict(table.game.state, { decision: { seat: 0, kind: 'disrupt-chance' }, play: { name: 'Meditate' } });
  const { events } = await table.act({ type: 'play-card', id: idOf('Foil') });
  t.match(
    events.find(({ type }) => type === 'play-disrupted'),
    { text: 'Meditate is disrupted.' },
  );

  await table.playOn(picker('pools'));
  t.match(verifier(RULESETS)(Buffer.from((await api.get(`${table.path}/export`)).text)), { isSound: true });
});

t.test('a game whose cards need a later release says so', async (t) => {
  const table = new Table(api, ok(await create([seated(), seated()])));
  await restartAfter(
    `UPDATE moves SET setup = replace(setup, '"edition":1', '"edition":9') WHERE game_id = '${table.id}'`,
  );
  const reply = await api.get(table.path);
  t.match(`${outcome(reply)}: ${reply.body.detail}`, /^503 unavailable: .*need a newer Holoref/);
});
