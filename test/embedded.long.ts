import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import t from 'tap';
import { startEmbedded } from '../src/store/embedded.js';
import { Client, outcome } from './support/client.js';
import { endsWithOneLine, run } from './support/command.js';
import { embedded, withSql } from './support/database.js';
import { eventually } from './support/eventually.js';
import { freePort } from './support/postgres.js';
import { CLI, holoref } from './support/process.js';
import { serveOn } from './support/server.js';
import { Table, unshuffled } from './support/table.js';

const MIB = 2 ** 20;
const flip = (table, position) => table.try({ type: 'flip', position });

/** A small disk is a tmpfs in a namespace of its own, which needs Linux and no privilege. */
const MOUNT = ['--map-root-user', '--mount', 'sh', '-c'];
const canMount = (await run('unshare', [...MOUNT, 'mount -t tmpfs tmpfs "$0"', t.testdir()])).code === 0;
// Even in CI: most containers forbid it, and nothing can be installed to change that.
const skip = !canMount && 'needs `unshare` to mount a small disk';

/** A new embedded database on a disk of its own, and the ways to run the command on it and to fill it. */
async function smallDisk(t) {
  const folder = t.testdir();
  const holder = spawn('unshare', [...MOUNT, 'mount -t tmpfs -o size=128m tmpfs "$0" && echo && cat', folder]);
  t.teardown(() => holder.stdin.end());
  await once(holder.stdout, 'data');
  const fromOutside = `/proc/${holder.pid}/root${folder}`;
  const blank = await embedded();
  cpSync(blank.env.DATA_DIR, fromOutside, { recursive: true });
  await blank.drop();
  const inside = [`--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials', process.execPath, CLI];
  const env = { PATH: process.env.PATH, DATA_DIR: folder, LOG_LEVEL: 'error' };
  return {
    migrate: () => run('nsenter', [...inside, 'migrate'], { env }),
    serve: () => serveBy(t, 'nsenter', inside, env),
    leaveFree(bytes) {
      const ballast = join(fromOutside, 'ballast');
      rmSync(ballast, { force: true });
      const { bavail, bsize } = statfsSync(fromOutside);
      writeFileSync(ballast, Buffer.alloc(Math.max(0, bavail * bsize - bytes)));
    },
  };
}

async function serveBy(t, program, words, env) {
  const PORT = String(await freePort());
  const child = spawn(program, words, { env: { ...env, PORT }, cwd: '/', stdio: ['ignore', 'ignore', 'pipe'] });
  t.teardown(() => child.kill('SIGKILL'));
  const stderr = text(child.stderr);
  const api = await eventually('the server', () => Client.connect(`http://127.0.0.1:${PORT}`).catch(() => null));
  const ended = async () => {
    await eventually('the server to end', () => child.exitCode !== null);
    return { code: child.exitCode, stdout: '', stderr: (await stderr).replace(/^Holoref is ready.*\n/, '') };
  };
  return { api, child, ended };
}

t.test('a disk that fills refuses writes and serves reads, until there is room again', { skip }, async (t) => {
  const disk = await smallDisk(t);
  const { api, child, ended } = await disk.serve();
  const table = await Table.create(api);
  await table.flip(0);

  disk.leaveFree(MIB);
  const file = {
    raw: 'Name\tSide\tType\nFeint\tL\tBattle\n',
    headers: { 'content-type': 'text/tab-separated-values' },
  };
  const refused = [
    await api.get('/readyz'),
    await flip(table, 1),
    await api.post('/v1/games', unshuffled()),
    await api.send('POST', '/v1/card-sets', file),
  ];
  for (const { status, body } of refused) t.match([status, body.detail], [503, /^The database’s disk is full/]);
  t.equal((await table.history()).length, 2);

  disk.leaveFree(64 * MIB);
  await eventually('recovery', async () => (await api.get('/readyz')).status === 200);
  t.equal(outcome(await flip(table, 1)), '200');

  disk.leaveFree(0);
  child.kill('SIGTERM');
  await ended();
  endsWithOneLine(t, await disk.migrate(), 'Cannot open the database in .*: its disk is full, with 0 MiB free');
  disk.leaveFree(64 * MIB);
  t.equal((await table.via((await disk.serve()).api).view()).version, 2);
});

t.test('if Postgres aborts all the same, the process ends with one line, and no move is lost', async (t) => {
  const database = await embedded();
  t.teardown(database.drop);
  await (await serveOn(database)).stop();
  await withSql(database, (sql) =>
    sql(`CREATE FUNCTION next_file() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_switch_wal(); RETURN NEW; END';
         CREATE TRIGGER next_file BEFORE INSERT ON moves FOR EACH ROW WHEN (NEW.version = 2) EXECUTE FUNCTION next_file()`),
  );
  const { api, ended } = await serveBy(t, process.execPath, [CLI], { ...database.env, LOG_LEVEL: 'error' });
  const table = await Table.create(api);
  await table.flip(0);
  // A folder where the log's next file belongs fails it as a quota would, with the disk still showing room.
  const log = join(database.env.DATA_DIR, 'postgres', 'pg_wal');
  const last = readdirSync(log)
    .filter((name) => /^[0-9A-F]{24}$/.test(name))
    .sort()
    .at(-1);
  const obstacle = join(log, (BigInt(`0x${last}`) + 1n).toString(16).toUpperCase().padStart(24, '0'));
  mkdirSync(obstacle);
  flip(table, 1).catch(() => {});
  endsWithOneLine(t, await ended(), 'The embedded database has stopped: could not open file "pg_wal/');

  rmdirSync(obstacle);
  const again = await serveOn(database);
  t.teardown(again.stop);
  t.equal((await table.via(again.api).view()).version, 1);
});

t.test('upkeep waits for an open transaction, and then vacuums', async (t) => {
  const database = await embedded();
  t.teardown(database.drop);
  const intervals = t.capture(globalThis, 'setInterval', setInterval);
  const { config, close } = await startEmbedded(database.env.DATA_DIR, t.fail);
  t.teardown(close);
  const client = new pg.Client(config);
  await client.connect();
  t.teardown(() => client.end());

  await client.query('BEGIN; CREATE TABLE kept AS SELECT 1');
  const upkeep = intervals().at(-1).args[0]();
  await client.query('SELECT 1');
  t.equal((await client.query('COMMIT')).command, 'COMMIT');
  await upkeep;
  t.strictSame((await client.query(`SELECT reltuples FROM pg_class WHERE relname = 'kept'`)).rows, [{ reltuples: 1 }]);
});

t.test('a backup that lost its empty folders opens, and other damage is named', async (t) => {
  const database = await embedded();
  t.teardown(database.drop);
  const cluster = join(database.env.DATA_DIR, 'postgres');
  t.equal((await run('find', [cluster, '-type', 'd', '-empty', '-delete'])).code, 0);
  t.match(await holoref(['migrate'], database.env), { code: 0, stderr: /^holoref: .*empty folders.*pg_notify.*\n$/ });

  rmSync(join(cluster, 'global', 'pg_filenode.map'));
  endsWithOneLine(t, await holoref(['migrate'], database.env), 'Cannot open the database in .*pg_filenode.map');
});
