import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import t from 'tap';
import { readSettings } from '../../src/settings.js';
import { Unavailable } from '../../src/store/failures.js';
import { openStore } from '../../src/store/store.js';
import { newDatabase, withSql } from '../support/database.js';
import { eventually } from '../support/eventually.js';

const QUEUE = 40;
const database = await newDatabase();
t.teardown(() => database.drop());

let batches: number[] = [];
const settings = readSettings({ ...database.env, WRITE_QUEUE: String(QUEUE) });
const store = await openStore(settings, pino({ level: 'silent' }), (size) => batches.push(size));

function move(gameId, version, more = {}): any {
  const action = { type: 'mark', by: randomUUID() };
  return {
    gameId,
    version,
    turn: 1,
    seat: 0,
    revision: 1,
    isSnapshot: false,
    action,
    events: [],
    change: {},
    nextTurn: 1,
    waitingFor: [0],
    ...more,
  };
}

async function newGames(count: number, more = {}): Promise<string[]> {
  const ids = Array.from({ length: count }, () => randomUUID());
  const seating = { status: 'active', players: ['Rey'], roster: {}, entrants: null };
  for (const id of ids) {
    await store.appender.create(
      { ruleset: 'any', charter: {}, listed: true, secondsPerMove: 60 },
      move(id, 0, { seating, ...more }),
    );
  }
  batches = [];
  return ids;
}

const append = (moves) => Promise.allSettled(moves.map((each) => store.appender.append(each)));
const fates = (results) =>
  results.map(({ status, value }) => (status === 'rejected' ? 'failed' : value ? 'won' : 'lost'));

t.test('moves that arrive together share a commit', async (t) => {
  const ids = await newGames(10);
  t.strictSame(fates(await append(ids.map((id) => move(id, 1)))), Array(10).fill('won'));
  t.strictSame(batches, [10]);
  t.hasStrict(await store.games.head(ids[3]), { version: 1 });
});

t.test('of rivals for a version, exactly one wins, and the log has that one', async (t) => {
  const [id] = await newGames(1);
  const rivals = Array.from({ length: 5 }, () => move(id, 1));
  t.strictSame(fates(await append(rivals)), ['won', 'lost', 'lost', 'lost', 'lost']);
  t.strictSame(
    fates(await append([move(id, 1), move(id, 3)])),
    ['lost', 'lost'],
    'nor can a version be reused or skipped',
  );
  t.strictSame(
    (await store.moves.history(id, { after: 0, upTo: 9 }, 9)).map(({ action }) => action),
    [rivals[0].action],
  );
});

t.test('a move of no game is not stored', async (t) => {
  t.strictSame(fates(await append([move(randomUUID(), 0), move(randomUUID(), 1)])), ['lost', 'lost']);
});

t.test('a used retry key loses, and leaves the version to a rival', async (t) => {
  const [id] = await newGames(1);
  const retry = { key: -(2n ** 63n), request: 2n ** 63n - 1n };
  await append([move(id, 1, { retry })]);
  t.strictSame(fates(await append([move(id, 2, { retry }), move(id, 2)])), ['lost', 'won']);
  t.strictSame(await store.moves.findRetry(id, retry.key), { version: 1, request: retry.request });
});

t.test('a row that Postgres refuses fails alone, and its error quotes none of it', async (t) => {
  const ids = await newGames(3);
  const results = await append(
    ids.map((id, index) => move(id, 1, index === 1 ? { events: ['hidden\u0000card'] } : {})),
  );
  t.strictSame(fates(results), ['won', 'failed', 'won']);
  const { reason } = results[1] as PromiseRejectedResult;
  t.strictSame([reason.message, reason.cause], ['Postgres refused a statement with SQLSTATE 22P05.', undefined]);
});

t.test('JSON comes back as it went in', async (t) => {
  const [id] = await newGames(1);
  const change = { z: 1, a: ['"quoted" \\ {braces}', 'Padmé 🚀', "'); DROP TABLE moves; --"], n: null };
  await append([move(id, 1, { change })]);
  const [entry] = await store.moves.entries(id, { after: 0, upTo: 1 });
  t.equal(JSON.stringify(entry.change), JSON.stringify(change));
});

t.test('games that finish in one commit get times of their own, later than all before', async (t) => {
  const ids = await newGames(30);
  const finish = async (some) =>
    (await append(some.map((id) => move(id, 1, { finishes: true })))).map((result: any) => result.value);
  const [first, second] = [await finish(ids.slice(0, 29)), await finish(ids.slice(29))];
  t.equal(new Set(first).size, 29);
  t.ok(second[0] > Math.max(...first));
});

t.test('a full queue refuses at once, and takes moves again when it has drained', async (t) => {
  const ids = await newGames(QUEUE + 1);
  const results = await append(ids.map((id) => move(id, 1)));
  t.strictSame(fates(results), [...Array(QUEUE).fill('won'), 'failed']);
  t.type((results[QUEUE] as PromiseRejectedResult).reason, Unavailable);
  t.strictSame(fates(await append([move(ids[QUEUE], 1)])), ['won']);
});

t.test('a due game is leased once, and a clock only after a heartbeat has passed its time', async (t) => {
  await store.dueGames.beat();
  const [bot] = await newGames(1, { due: 0 });
  const [late] = await newGames(1, { due: 0, clock: 0 });
  await newGames(1, { due: 60, clock: 60 });
  t.strictSame(await store.dueGames.lease(10), [{ id: bot, version: 0, overdue: false }]);
  // A slow write in an earlier test holds the heartbeat back for a second.
  const overdue = await eventually('the time-out', async () => {
    await store.dueGames.beat();
    return (await store.dueGames.lease(10)).find((due) => due.overdue);
  });
  t.strictSame(overdue, { id: late, version: 0, overdue: true });
  t.strictSame(await store.dueGames.lease(10), []);
});

t.test('a move may leave the deadline as it is, and the game stays due then', async (t) => {
  const [id] = await newGames(1, { clock: 600 });
  const times = async () => (await store.games.head(id))?.deadline;
  const first = await times();
  await append([move(id, 1, { clock: 900, keepsClock: true })]);
  t.equal(await times(), first);
  const [{ value: at }]: any = await append([move(id, 2, { clock: 900 })]);
  t.equal(await times(), at + 900_000);

  const [late] = await newGames(1, { clock: 0 });
  await append([move(late, 1, { clock: 900, keepsClock: true })]);
  const due = await eventually('the time-out', async () => {
    await store.dueGames.beat();
    return (await store.dueGames.lease(10)).find((each) => each.id === late);
  });
  t.strictSame(due, { id: late, version: 1, overdue: true });
});

t.test('a move that was decided under another stamp loses', async (t) => {
  const [id] = await newGames(1, { stamp: 7 });
  t.strictSame(fates(await append([move(id, 1, { stamp: 8 }), move(id, 1, { stamp: 7 })])), ['lost', 'won']);
});

t.test('migrations are recorded as Prisma Migrate records them', async (t) => {
  await store.close();
  const rows = await withSql(database, (sql) => sql('SELECT * FROM _prisma_migrations'));
  t.ok(rows.length > 0);
  for (const { migration_name: name, checksum } of rows) {
    t.equal(
      checksum,
      createHash('sha256')
        .update(readFileSync(`prisma/migrations/${name}/migration.sql`))
        .digest('hex'),
    );
  }
});
