import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { needsPostgres } from '../support/cluster.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { operate } from '../support/operator.js';
import { Postgres } from '../support/postgres.js';
import { serveOn } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

needsPostgres(t);
// These mostly wait, each on a database of its own.
t.jobs = 5;

const SECONDS = 8;
const flip = (table) => table.try({ type: 'flip', position: 0 }, { headers: { 'idempotency-key': 'first' } });
const pastDeadline = ({ game }) => eventually('the old deadline', () => Date.now() > Date.parse(game.deadline) + 500);

const STALLS = {
  'an index build on moves': ({ hold }) => hold('LOCK moves IN SHARE MODE'),
  'an index build on games': ({ hold }) => hold('LOCK games IN SHARE MODE'),
  'a lock on the game’s row': ({ hold }, { id }) => hold(`SELECT FROM games WHERE id = '${id}' FOR UPDATE`),
  async 'a disk that fills'({ sql }) {
    await sql(`CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
               CREATE TRIGGER no_space BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION no_space()`);
    return () => sql('DROP FUNCTION no_space CASCADE');
  },
};

for (const [name, stall] of Object.entries(STALLS)) {
  t.test(`${name} costs no player any time, though a second process sees no move fail`, async (t) => {
    const db = await operate(t);
    const [{ api }, { api: other }] = [await db.serve(), await db.serve()];
    const timed = unshuffled({ secondsPerMove: SECONDS });
    const [mover, thinker] = [await Table.create(api, timed), await Table.create(api, timed)];
    const mend = await stall(db, mover);
    t.equal(outcome(await flip(mover)), '503 unavailable');
    await pastDeadline(thinker);

    const mendedAt = Date.now();
    await mend();
    for (const table of [mover, thinker]) {
      const game = await eventually('a new deadline', async () => {
        const seen = await table.via(other).view();
        return (seen.status === 'finished' || Date.parse(seen.deadline) > mendedAt) && seen;
      });
      t.hasStrict(game, { status: 'active', version: 0 });
    }
    t.equal(outcome(await flip(mover)), '200');
    await thinker.until(({ status }) => status === 'finished');
  });
}

t.test('a move that waits for a lock starts the next clock when the wait is over', async (t) => {
  const db = await operate(t);
  const table = await Table.create((await db.serve()).api, unshuffled({ secondsPerMove: 600 }));
  const release = await db.hold('LOCK moves IN SHARE MODE');
  const confirmed = eventually('a confirmation', async () => {
    const reply = await flip(table);
    return reply.status !== 503 && ok(reply);
  });
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
                   AND query LIKE '%append_moves%' AND query_start < now() - interval '200 ms'`;
  await eventually('the move to wait', async () => (await db.sql(waiting)).length);
  const releasedAt = Date.now();
  await release();
  t.ok(Date.parse((await confirmed).game.deadline) >= releasedAt + 600_000);
});

t.test('a stall that two processes report is given back once', async (t) => {
  const db = await operate(t);
  const { api, stop } = await db.serve();
  const table = await Table.create(api, unshuffled({ secondsPerMove: 6000 }));
  await stop();
  await db.sql(`UPDATE games SET deadline = database_time() + interval '1000 s';
                UPDATE marks SET at = CASE name WHEN 'heartbeat' THEN database_time() ELSE 'epoch' END`);
  for (let report = 0; report < 2; report++) await db.sql(`SELECT pause_clocks('1000 s', '0 s'); SELECT beat('1 s')`);
  const [{ left }] = await db.sql(
    'SELECT round(extract(epoch FROM deadline - database_time()) / 1000)::int * 1000 AS left FROM games WHERE id = $1',
    [table.id],
  );
  t.equal(left, 2000);
});

t.test('time is given back even if that takes longer than any statement may', async (t) => {
  const db = await operate(t);
  const table = await Table.create((await db.serve()).api, unshuffled({ secondsPerMove: 600 }));
  await db.sql(`CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(3.5); RETURN NEW; END';
                CREATE TRIGGER slow BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION slow();
                UPDATE marks SET at = at - interval '2 s' WHERE name = 'heartbeat'`);
  t.ok(await eventually('a new deadline', async () => (await table.view()).deadline > table.game.deadline));
});

t.test('a locked row does not keep another game’s bot from being found', async (t) => {
  const db = await operate(t);
  const { api, logged } = await db.serve();
  const locked = await Table.create(api);
  await db.hold(`SELECT FROM games WHERE id = '${locked.id}' FOR UPDATE`);
  await flip(locked);
  await eventually('a pause', () => logged.join().includes('clocks are paused'));

  const leaver = await db.serve();
  const bots = await Table.create(leaver.api, {
    ruleset: 'battle-matching',
    seats: [{ bot: 'random' }, { bot: 'random' }],
  });
  await leaver.stop();
  const { version, status } = await bots.via(api).view();
  t.equal(status, 'active');
  t.ok(await eventually('a bot’s move', async () => (await bots.via(api).view()).version > version));
});

t.test('commits that wait for an absent replica do not use up the connections, and are not ready', async (t) => {
  const postgres = await Postgres.create();
  t.teardown(() => postgres.destroy());
  const { api, stop } = await serveOn({ env: { DATABASE_URL: postgres.url }, drop: async () => {} });
  t.teardown(stop);
  const requireReplica = async (name) => {
    await query(postgres.url, `ALTER SYSTEM SET synchronous_standby_names = '${name}'`);
    await query(postgres.url, 'SELECT pg_reload_conf()');
  };
  const stuck = async () =>
    (await query(postgres.url, `SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'`)).length;
  const create = async () => outcome(await api.post('/v1/games', unshuffled()));
  const table = await Table.create(api);

  await requireReplica('absent');
  await eventually('the heartbeat to wait', stuck);
  await eventually('a refusal', async () => (await create()) === '503 unavailable');
  const before = await stuck();
  t.strictSame(await Promise.all([create(), create(), create()]), Array(3).fill('503 unavailable'));
  t.equal(outcome(await flip(table)), '503 unavailable');
  t.equal(await stuck(), before);
  t.match((await api.get('/readyz')).body, { status: 503, detail: /synchronous replica/ });
  t.equal(outcome(await api.get('/v1/games')), '200');

  await requireReplica('');
  await eventually('recovery', async () => (await api.get('/readyz')).status === 200);
  t.equal(await create(), '201');
  t.equal(outcome(await flip(table)), '200');
});
