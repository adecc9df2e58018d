import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { readSettings } from '../../src/settings.js';
import { ConnectionPool } from '../../src/store/connection-pool.js';
import { openDatabase } from '../../src/store/database.js';
import { attempt } from '../../src/store/failures.js';
import { Patience } from '../../src/store/patience.js';
import { needsPostgres } from '../support/cluster.js';
import { newDatabase } from '../support/database.js';

needsPostgres(t);

const PATIENCE_MS = 1000;

const stall = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

const place = await newDatabase();
const database = await openDatabase(readSettings(place.env), console.error);
t.teardown(async () => {
  await database.close();
  await place.drop();
});

function poolTo(t, where) {
  const config = { ...where, query_timeout: PATIENCE_MS, connectionTimeoutMillis: PATIENCE_MS };
  const pool = new ConnectionPool({ ...database, config });
  t.teardown(() => pool.close());
  return pool;
}

t.test('patience runs out for work that never ends, and for no other', async (t) => {
  const patience = new Patience();
  const givenUp = [];
  await patience.watch(Promise.resolve(), 100, () => givenUp.push('done'));
  void patience.watch(new Promise(() => {}), 200, () => givenUp.push('endless'));
  while (givenUp.length === 0) await sleep(20);
  t.strictSame(givenUp, ['endless']);
});

t.test('a stall of this process fails neither a connection nor a query', async (t) => {
  const pool = poolTo(t, database.config);
  const connecting = pool.query('SELECT 1 AS one');
  stall(PATIENCE_MS + 100);
  t.strictSame((await connecting).rows, [{ one: 1 }]);

  const sent = pool.query('SELECT 2 AS two');
  await once(pool, 'acquire');
  await new Promise((resume) => process.nextTick(resume));
  stall(PATIENCE_MS + 100);
  t.strictSame((await sent).rows, [{ two: 2 }]);
});

t.test('a server that says nothing is still given up on', async (t) => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  t.teardown(() => silent.close());
  const pool = poolTo(t, { host: '127.0.0.1', port: (silent.address() as AddressInfo).port });
  await t.rejects(attempt(pool.query('SELECT 1')), { message: 'The database is not answering.' });
});
