import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { needsPostgres } from '../support/cluster.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { operate } from '../support/operator.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { picker } from '../support/random.js';
import { Table } from '../support/table.js';

needsPostgres(t);

const SET_FILE = {
  raw: 'Name\tSet\tSide\tType\tCost\tSpeed\tPower\tHealth\nScout\tFAN\tL\tGround\t2\t40\t2\t2\n',
  headers: { 'content-type': 'text/tab-separated-values' },
};
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Writes to every table through one server, and reads it all back through another, which has none of it cached. */
async function worksWhole(t, { serve }, url) {
  const [{ api }, { api: other }] = await times(2, () => serve(url));
  const set = ok(await api.send('POST', '/v1/card-sets', SET_FILE));
  const keyed = { headers: { 'idempotency-key': 'set-up' } };
  const deck = ok(await api.post('/v1/decks', [{ card: 'Nexu', count: 7 }], keyed));
  const table = await Table.create(api);
  await table.playOn(picker('set-up'));
  t.strictSame(await table.via(other).view(table.hostToken), table.game);
  t.equal((await table.via(other).history()).at(-1).at, table.game.finishedAt);
  t.hasStrict(ok(await other.get(`/v1/games?finishedAfter=${table.game.createdAt}`)).games, [
    { id: table.id, createdAt: table.game.createdAt, finishedAt: table.game.finishedAt },
  ]);
  t.equal(outcome(await other.get(`/v1/card-sets/${set.id}`)), '200');
  t.equal(outcome(await other.get(`/v1/decks/${deck.id}`)), '200');
  return [api, other];
}

const schemasWithGames = async ({ sql }) =>
  (await sql(`SELECT schemaname FROM pg_tables WHERE tablename = 'games'`)).map(({ schemaname }) => schemaname);

for (const [way, reach] of [
  ['directly', async (_t, url) => url],
  ['through PgBouncer', startPgBouncer],
] as const) {
  t.test(`a role with a schema of its own, ${way}`, async (t) => {
    const db = await operate(t);
    await db.sql(`CREATE SCHEMA AUTHORIZATION ${db.name}`);
    const url = await reach(t, db.roleUrl);
    await worksWhole(t, db, url);
    t.strictSame(await schemasWithGames(db), [db.name]);
    const { api } = await db.serve(`${url}?schema=public`);
    t.equal(ok(await api.get('/v1/games')).games.length, 1, 'schema=public does not hide games that are stored there');
  });

  t.test(`?schema= leaves another Prisma app and its connections alone, ${way}`, async (t) => {
    const db = await operate(t);
    await db.sql('CREATE TABLE _prisma_migrations (migration_name text); CREATE TABLE moves (theirs int)');
    const url = await reach(t, db.adminUrl);
    await worksWhole(t, db, `${url}?schema=Holo-Ref`);
    t.strictSame(await schemasWithGames(db), ['Holo-Ref']);
    t.strictSame(await db.sql('SELECT * FROM _prisma_migrations'), []);
    const settings = `SELECT current_schema() AS schema, current_setting('statement_timeout') AS timeout`;
    t.strictSame(
      (await times(5, () => query(url, settings))).flat(),
      Array(5).fill({ schema: 'public', timeout: '0' }),
    );
  });

  t.test(`another style of dates and another time zone, ${way}`, async (t) => {
    const db = await operate(t);
    await db.sql(`ALTER DATABASE ${db.name} SET DateStyle = 'SQL, DMY';
                  ALTER DATABASE ${db.name} SET TimeZone = 'Asia/Kathmandu'`);
    await worksWhole(t, db, await reach(t, db.adminUrl));
  });

  t.test(`repeatable read by default, ${way}`, async (t) => {
    const db = await operate(t);
    await db.sql(`ALTER DATABASE ${db.name} SET default_transaction_isolation = 'repeatable read'`);
    const apis = await worksWhole(t, db, await reach(t, db.adminUrl));
    const tables = await times(40, (index) => Table.create(apis[index % 2]));
    const replies = await Promise.all(tables.map((table) => table.try({ type: 'resign' }, {}, '?seat=0')));
    t.strictSame(replies.map(outcome), Array(40).fill('200'));
  });

  t.test(`a role with table rights alone, ${way}`, async (t) => {
    const db = await operate(t);
    await (await db.serve()).stop();
    await db.sql(`GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA public TO ${db.name}`);
    await worksWhole(t, db, await reach(t, db.roleUrl));
  });

  t.test(`a role limited to 3 connections, with connection_limit=2, ${way}`, async (t) => {
    const db = await operate(t);
    await db.sql(`CREATE SCHEMA AUTHORIZATION ${db.name}; ALTER ROLE ${db.name} CONNECTION LIMIT 3`);
    const { api } = await db.serve(`${await reach(t, db.roleUrl)}?connection_limit=2`);
    const table = await Table.create(api);
    const replies = await times(60, (index) => api.get(index % 2 ? '/v1/games' : `${table.path}/history`));
    t.strictSame(replies.map(outcome), Array(60).fill('200'));
  });

  t.test(`statements that time out behind a lock are cancelled on the server, ${way}`, async (t) => {
    const db = await operate(t);
    const { api } = await db.serve(await reach(t, db.adminUrl));
    const release = await db.hold('LOCK games');
    const ours = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    for (let round = 0; round < 2; round++) {
      const replies = await times(10, () => api.get('/v1/games'));
      t.strictSame(replies.map(outcome), Array(10).fill('503 unavailable'));
      t.ok((await db.sql(ours)).length <= 10);
    }
    await eventually('all but the heartbeat to stop waiting', async () => (await db.sql(ours)).length <= 1);
    await release();
    t.equal(outcome(await api.get('/v1/games')), '200');
  });

  t.test(`a read-only database is not ready, says why, and recovers, ${way}`, async (t) => {
    const db = await operate(t);
    const url = await reach(t, db.adminUrl);
    const { api, logged } = await db.serve(url);
    const table = await Table.create(api);
    const setReadOnly = async (value) => {
      await query(
        { connectionString: db.adminUrl, options: '-c default_transaction_read_only=off' },
        `ALTER DATABASE ${db.name} SET default_transaction_read_only = ${value}`,
      );
      await db.sql(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    };
    const saysReadOnly = async (send) => /^The database is read-only/.test((await send()).body.detail);

    await setReadOnly('on');
    await eventually('/readyz to say why', () => saysReadOnly(() => api.get('/readyz')));
    await eventually('a move to say why', () => saysReadOnly(() => table.try({ type: 'flip', position: 0 })));
    await eventually('the log to say why', () => logged.join().includes('The database is read-only.'));
    const { api: late } = await db.serve(url);
    t.equal((await table.via(late).view()).version, 0, 'a process can start on it, and serves reads');

    await setReadOnly('off');
    await eventually('recovery', async () => (await api.get('/readyz')).status === 200);
    await eventually('a move', async () => (await table.try({ type: 'flip', position: 0 })).status === 200);
  });
}
