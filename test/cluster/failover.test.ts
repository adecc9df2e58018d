import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { type Client, ok, outcome } from '../support/client.js';
import { needsPostgres } from '../support/cluster.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { Postgres } from '../support/postgres.js';
import { Replicated } from '../support/replication.js';
import { serveOn } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

needsPostgres(t);

/* The tests share two servers, a primary and a standby, and each leaves them well. */

const database = await Replicated.from(await Postgres.create());
t.teardown(() => database.destroy());
const place = { env: { DATABASE_URL: database.urlOf(database.primary.url) }, drop: async () => {} };
const servers = [await serveOn(place), await serveOn(place)];
t.teardown(() => Promise.all(servers.map(({ stop }) => stop())));
const [api, other] = servers.map((server) => server.api);

async function recovery(): Promise<void> {
  for (const each of [api, other])
    await eventually('recovery', async () => (await each.post('/v1/games', unshuffled())).status === 201);
}
t.beforeEach(recovery);

const flip = (table: Table, position = 0) =>
  table.try({ type: 'flip', position }, { headers: { 'idempotency-key': `flip ${position}` } });

const confirmed = (table: Table, position = 0) =>
  eventually('a confirmation', async () => {
    const reply = await flip(table, position);
    return reply.status !== 503 && reply;
  });

const flipsIn = async ({ id }: Table) =>
  (await query(database.primary.url, 'SELECT FROM moves WHERE game_id = $1 AND version > 0', [id])).length;

/** The backend of a move whose commit waits for the standby. */
const waitingMove = (): Promise<number> =>
  eventually('the move to wait', async () => {
    const asked = `SELECT pid FROM pg_stat_activity JOIN pg_locks USING (pid)
      WHERE wait_event = 'SyncRep' AND relation = 'moves'::regclass AND query = 'COMMIT'`;
    return (await query(database.primary.url, asked))[0]?.pid;
  });

t.test('a move that a restart made visible is neither shown nor confirmed, and a failover may drop it', async (t) => {
  const table = await Table.create(api);
  await database.standby.stop('crash');
  const first = flip(table);
  await waitingMove();
  await database.primary.stop('crash');
  await database.primary.start();
  t.equal(outcome(await first), '503 unavailable');
  t.equal(await flipsIn(table), 1, 'Postgres shows it');

  const replies = await Promise.all([flip(table), flip(table.via(other)), other.get(table.path)]);
  t.same(replies.map(outcome), Array(3).fill('503 unavailable'));
  await eventually('the cause', async () => /synchronous replica/.test((await other.get(table.path)).body.detail));
  t.ok((await database.waiting()).length <= 4, 'the refusals leave no backends waiting');

  await database.failOver();
  t.equal(await flipsIn(table), 0);
  t.match(ok(await confirmed(table.via(other), 2)).move, { version: 1 });
  t.match(ok(await confirmed(table)).move, { version: 2 });
});

t.test('a move whose wait was cancelled is confirmed on no process until the standby has it', async (t) => {
  const table = await Table.create(api);
  await database.standby.stop('crash');
  const first = flip(table);
  await query(database.primary.url, 'SELECT pg_cancel_backend($1)', [await waitingMove()]);
  t.equal(outcome(await first), '503 unavailable');
  t.equal(await flipsIn(table), 1, 'Postgres shows it');
  const retry = await flip(table.via(other));
  t.equal(outcome(retry), '503 unavailable');
  t.same([retry.headers.etag, retry.headers['idempotent-replayed']], [undefined, undefined]);

  await database.standby.start();
  t.match(await confirmed(table.via(other)), { status: 200, headers: { 'idempotent-replayed': 'true' } });
  await database.failOver();
  t.equal(await flipsIn(table), 1);
});

t.test('an operator who cancels every wait gets no move confirmed', async (t) => {
  const table = await Table.create(api);
  await database.standby.stop('crash');
  const first = flip(table);
  await waitingMove();
  const cancelAll = `SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`;
  for (const until = Date.now() + 1000; Date.now() < until; await sleep(20))
    await query(database.primary.url, cancelAll);
  t.equal(outcome(await first), '503 unavailable');
  await database.standby.start();
  t.match(await confirmed(table), { status: 200, headers: { 'idempotent-replayed': 'true' } });
});

/** The other process has cached a flip of tile 0 as version 1. A failover undoes that, and tile 2 is flipped instead. */
async function undoneAndMadeAgain(): Promise<Table> {
  const table = await Table.create(api);
  await database.standby.stop('crash');
  const first = flip(table);
  await query(database.primary.url, 'SELECT pg_cancel_backend($1)', [await waitingMove()]);
  await eventually('the move to show', async () => (await other.get(table.path)).body.version === 1);
  await first;
  await database.failOver();
  await recovery();
  ok(await confirmed(table, 2));
  return table;
}

t.test('a process that cached a move which a failover undid does not show it again', async (t) => {
  const table = await undoneAndMadeAgain();
  t.same(await table.via(other).view(), await table.view());
});

t.test('nor does it build on it', async (t) => {
  const table = await undoneAndMadeAgain();
  const { move } = ok(await confirmed(table.via(other), 3));
  t.match(move, { version: 2, events: [{ type: 'tile-flipped' }, { type: 'pair-matched' }] });
});

t.test('a deck whose wait was cancelled is not confirmed by storing it again', async (t) => {
  const store = async (via: Client, deck = 'starter-dark') => {
    const { text: raw } = await via.get(`/v1/decks/${deck}/text`);
    return via.send('POST', '/v1/decks', { raw, headers: { 'content-type': 'text/plain' } });
  };
  // The first deck also starts the thread that reads it.
  for (const reply of await Promise.all([api, other].map((via) => store(via, 'starter-light')))) ok(reply);
  await database.standby.stop('crash');
  const first = store(api);
  await eventually('the deck to show', async () => {
    const cancel = `SELECT pg_cancel_backend(pid) FROM pg_stat_activity JOIN pg_locks USING (pid)
      WHERE wait_event = 'SyncRep' AND relation = 'decks'::regclass`;
    await query(database.primary.url, cancel);
    return (await query(database.primary.url, 'SELECT FROM decks')).length === 2;
  });
  t.same([outcome(await first), outcome(await store(other))], Array(2).fill('503 unavailable'));
  await database.standby.start();
  await eventually('a confirmation', async () => (await store(other)).status === 201);
});

t.test('an address that leads to the standby serves nothing until that is promoted', async (t) => {
  const table = await Table.create(api);
  await table.flip(0);
  database.leadTo(database.standby);
  await database.primary.stop('kill');
  await eventually('the cause', async () => /is a standby/.test((await other.get(table.path)).body.detail));
  t.equal((await other.get('/readyz')).status, 503);

  await database.failOver();
  t.match(ok(await confirmed(table.via(other), 1)).move, { version: 2 });
});
