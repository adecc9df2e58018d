import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { readSettings } from '../../src/settings.js';
import { ConnectionPool } from '../../src/store/connection-pool.js';
import { openDatabase } from '../../src/store/database.js';
import { Prisma } from '../../src/store/generated/client.js';
import { eventually } from '../support/eventually.js';
import { operate } from '../support/operator.js';

const BACKEND = Prisma.sql`SELECT pg_backend_pid() AS pid`;

async function poolOn(t, DATABASE_URL) {
  const pool = new ConnectionPool(await openDatabase(readSettings({ DATABASE_URL }), console.error));
  t.teardown(() => pool.close());
  return pool;
}

t.test('a batch keeps its connection while others take all the rest, within connection_limit', async (t) => {
  const db = await operate(t);
  const pool = await poolOn(t, `${db.adminUrl}?connection_limit=5`);
  const [shared] = await pool.rows(BACKEND);
  const kept = await eventually('a connection of its own', async () => {
    const [backend]: any = await pool.rows(BACKEND, { isBatch: true });
    return backend.pid !== (shared as any).pid && backend;
  });
  const release = await db.hold('SELECT pg_advisory_xact_lock(7)');
  const reads = range(12).map(() => pool.rows(Prisma.sql`${BACKEND} FROM pg_advisory_xact_lock_shared(7)`));
  t.strictSame(await pool.rows(BACKEND, { isBatch: true }), [kept]);
  await release();
  const backends = [kept, ...(await Promise.all(reads)).flat()];
  t.equal(new Set(backends.map(({ pid }: any) => pid)).size, 5);
});

for (const refusal of ['CONNECTION LIMIT 1', 'NOLOGIN']) {
  t.test(`batches share a connection if the database allows them none of their own: ${refusal}`, async (t) => {
    const db = await operate(t);
    await db.sql(`CREATE SCHEMA AUTHORIZATION ${db.name}`);
    const pool = await poolOn(t, db.roleUrl);
    const shared = await pool.rows(BACKEND);
    await db.sql(`ALTER ROLE ${db.name} ${refusal}`);
    const slow = Prisma.sql`${BACKEND} FROM pg_sleep(0.1)`;
    for (const _ of range(3)) t.strictSame(await pool.rows(slow, { isBatch: true }), shared);
  });
}

t.test('a large result comes whole, and a little in each round of the event loop', async (t) => {
  const pool = await poolOn(t, (await operate(t)).adminUrl);
  await pool.rows(BACKEND);
  let socket;
  pool.once('acquire', (client: any) => (socket = client.connection.stream));
  let rows;
  const reading = pool.rows(Prisma.sql`SELECT repeat('x', 1000) AS text FROM generate_series(1, 8000)`);
  reading.then((all) => (rows = all));
  let [read, most] = [0, 0];
  while (!rows) {
    await new Promise(setImmediate);
    most = Math.max(most, (socket?.bytesRead ?? 0) - read);
    read = socket?.bytesRead ?? 0;
    // Postgres fills the socket meanwhile.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  }
  t.strictSame(rows, Array(8000).fill({ text: 'x'.repeat(1000) }));
  t.ok(most <= 256 * 1024, `${most} bytes in one round`);
});
