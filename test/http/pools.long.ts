import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok, outcome } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { picker, seedOf } from '../support/random.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';
import { row } from '../tcg/sets/fixtures.js';
import { ALL, create, deckOf, seated, upload } from './pools.js';

// Run by itself, a file has only 30 seconds.
t.setTimeout(600_000);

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

t.test('a new process knows a stored deck and its key, and seats it at creation and on joining', async (t) => {
  const store = (name) => api.post('/v1/decks', deckOf(name), { headers: { 'idempotency-key': name } });
  const [dark, light] = [ok(await store('Nexu')), ok(await store('AT-RT'))];
  await restartAfter('SELECT 1');
  const again = await store('Nexu');
  t.same([again.status, again.headers['idempotent-replayed'], again.body], [201, 'true', dark]);

  const seats = [{ name: 'Dooku', deck: dark.id }, { open: true }];
  const narrow = new Table(api, ok(await create(api, seats)));
  t.match((await narrow.join({ name: 'Yoda', deck: light.id })).body, {
    code: 'invalid-deck',
    errors: [{ pointer: /^\/deck$/, detail: /the pool is `aotc`/ }],
  });
  t.match((await narrow.join({ name: 'Yoda', deck: '0'.repeat(32) })).body.detail, 'no built-in or stored deck');

  const table = new Table(api, ok(await create(api, seats, { sets: ALL }, { rig: { shuffle: false } })));
  const { game } = ok(await table.join({ name: 'Yoda', deck: light.id }));
  const hostView = await table.view(table.seatTokens[0]);
  t.same([hostView.state.sides[0].hand[0].name, game.state.sides[1].hand[0].name], ['Nexu', 'AT-RT']);
  t.notMatch(JSON.stringify([hostView, await table.history()]), light.id, 'the id would show the opponent the list');
  t.same(ok(await create(api, [{ open: true }, { bot: 'random', deck: light.id }])).game.options.sets, ALL);
});

t.test('imported cards are stored once, outside the state, and a new process finds them', async (t) => {
  const text = 'Pay 2 Force -> Evade 2 | Pay 1 Force -> Retaliate 3 | A line that the rules do not run, and only list.';
  const set = await upload(
    api,
    Array.from({ length: 120 }, (_, at) => row(`Walker ${at}`, { Number: at, Text: text })),
  );
  const deck = (from) => set.cards.slice(from, from + 60).map(({ id }) => ({ card: id, count: 1 }));
  const seats = [0, 60].map((from) => ({ name: `Player ${from}`, deck: deck(from) }));
  const table = new Table(api, ok(await create(api, seats, { cardSets: [set.id], allowUnenforced: true })));
  await table.playOn(picker('imported'), 30);
  const [{ bytes }] = await restartAfter(
    `SELECT octet_length(change) AS bytes FROM moves WHERE game_id = '${table.id}' AND version = 0`,
  );
  t.ok(bytes < 4000, `the opening snapshot is ${bytes} bytes`);
  t.strictSame(await table.via(api).view(table.hostToken), table.game);
});

t.test('a snapshot is small, though the cards have no numbers and so long ids', async (t) => {
  const names = Array.from({ length: 40 }, (_, at) => `Droid Tri-Fighter Squadron ${at} (Starter)`);
  const set = await upload(
    api,
    names.map((name) => row(name, { Number: '' })),
  );
  const deck = (from) => set.cards.slice(from, from + 15).map(({ id }) => ({ card: id, count: 4 }));
  const seats = [0, 20].map((from) => ({ name: `Player ${from}`, deck: deck(from) }));
  const rig = { seed: seedOf('packed') };
  const table = new Table(api, ok(await create(api, seats, { cardSets: [set.id] }, { rig })));
  const [{ bytes }] = await restartAfter(
    `SELECT octet_length(change) AS bytes FROM moves WHERE game_id = '${table.id}' AND version = 0`,
  );
  t.ok(bytes < 4000, `the opening snapshot is ${bytes} bytes`);
  const reopened = table.via(api);
  await reopened.playOn(picker('packed'), 30);
  await reopened.resign(0);
  t.match(verifier(RULESETS)(Buffer.from((await api.get(`${table.path}/export`)).text)), { isSound: true });
});

t.test('a game whose cards need a later release says so', async (t) => {
  const table = new Table(api, ok(await create(api, [seated(), seated()])));
  await restartAfter(
    `UPDATE moves SET setup = replace(setup, '"edition":1', '"edition":9') WHERE game_id = '${table.id}'`,
  );
  const reply = await api.get(table.path);
  t.match(`${outcome(reply)}: ${reply.body.detail}`, /^503 unavailable: .*need a newer Holoref/);
});
