import { closeSync, existsSync, mkdirSync, openSync, readFileSync, statfsSync, writeSync } from 'node:fs';
import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { tryLock } from 'fs-native-extensions';
import type pg from 'pg';
import { StartFailure } from '../start-failure.js';
import { connect } from './connect.js';
import type { Backend, Warn } from './database.js';

/** The Postgres inside the pinned PGlite. A data folder belongs to one major version. */
export const POSTGRES_MAJOR = '19';

/** PGlite has no background workers to vacuum or to checkpoint. */
const UPKEEP_MS = 10 * 60 * 1000;

/** Postgres aborts if its write-ahead log cannot grow. This is room for one more file of it, and the largest write. */
const FLOOR_MIB = 32;
const NEW_CLUSTER_MIB = 40;

/** The line that Postgres, or the WebAssembly runtime, writes as it dies. */
const LAST_WORDS = /^(?:\S+ \S+ \S+ \[\d+\] (?:PANIC|FATAL): +|(?=Aborted\())(.*)/;

/** Postgres needs these, though they are empty, and git, object stores and some archivers leave empty folders out. */
const EMPTY_FOLDERS = `pg_commit_ts pg_dynshmem pg_logical/mappings pg_logical/snapshots pg_notify pg_replslot pg_serial
  pg_snapshots pg_stat pg_stat_tmp pg_tblspc pg_twophase pg_wal/archive_status pg_wal/summaries`.split(/\s+/);

const SOCKET = '.s.PGSQL.5432';
/** The file in the data folder that names the socket's folder, which only the same user can enter. */
const ADDRESS = 'socket';

/** Serves PGlite on a private Unix socket, so that the store treats it as any other Postgres. */
export async function startEmbedded(dataDir: string, warn: Warn): Promise<Backend> {
  const lock = lockFolder(dataDir);
  try {
    const db = await openCluster(dataDir, warn);
    // A socket's path has a length limit that the data folder's might pass.
    const host = await mkdtemp(join(tmpdir(), 'holoref-'));
    // The pool has one connection, but opens its next before a failed one has closed.
    const server = new PGLiteSocketServer({ db, path: join(host, SOCKET), maxConnections: 4 });
    await server.start();
    await writeFile(join(dataDir, ADDRESS), host);
    const config = configOf(host);
    const isDiskFull = (): boolean => freeMib(dataDir) < FLOOR_MIB;
    // A failure here costs only disk space, and the next round tries again.
    const upkeep = setInterval(() => tidy(config, isDiskFull).catch(() => {}), UPKEEP_MS).unref();
    return {
      config: { ...config, max: 1, idleTimeoutMillis: 0 },
      statementTimeoutMs: 0,
      isDiskFull,
      async close() {
        clearInterval(upkeep);
        await server.stop();
        await db.close();
        await rm(join(dataDir, ADDRESS), { force: true });
        await rm(host, { recursive: true, force: true });
        closeSync(lock);
      },
    };
  } catch (error) {
    closeSync(lock);
    throw new StartFailure(`Cannot open the database in ${dataDir}: ${(error as Error).message}.`);
  }
}

/** The database that another process serves from this folder, if one does. A copy of the folder has no lock on it. */
export function runningEmbedded(dataDir: string): Backend | null {
  try {
    closeSync(lockFolder(dataDir));
    return null;
  } catch (error) {
    if (!existsSync(join(dataDir, ADDRESS))) throw error;
    const host = readFileSync(join(dataDir, ADDRESS), 'utf8');
    if (!existsSync(join(host, SOCKET))) throw error;
    return { config: configOf(host), statementTimeoutMs: 0, isDiskFull: () => false, close: async () => {} };
  }
}

function configOf(host: string): pg.ClientConfig {
  return { host, port: 5432, user: 'postgres', database: 'postgres', ssl: false };
}

/** Two processes on one folder would lose writes. The kernel holds this lock, so it dies with its process. */
function lockFolder(dataDir: string): number {
  let lock: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = openSync(join(dataDir, 'lock'), 'a');
  } catch (error) {
    throw new StartFailure(`Cannot use the data folder ${dataDir}: ${(error as Error).message}. Set another DATA_DIR.`);
  }
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new StartFailure(
    `The data folder ${dataDir} is locked by another Holoref. Stop that one, or set another DATA_DIR.`,
  );
}

async function openCluster(dataDir: string, warn: Warn): Promise<PGlite> {
  const cluster = join(dataDir, 'postgres');
  const isNew = !existsSync(cluster);
  const [free, needed] = [freeMib(dataDir), FLOOR_MIB + (isNew ? NEW_CLUSTER_MIB : 0)];
  if (free < needed)
    throw new Error(`its disk is full, with ${Math.floor(free)} MiB free of the ${needed} that it needs`);
  if (isNew) await createCluster(cluster);

  const major = readFileSync(join(cluster, 'PG_VERSION'), 'utf8').trim();
  if (major !== POSTGRES_MAJOR)
    throw new Error(`it belongs to Postgres ${major}, and this Holoref embeds ${POSTGRES_MAJOR}`);
  const lost = EMPTY_FOLDERS.filter((folder) => mkdirSync(join(cluster, folder), { recursive: true, mode: 0o700 }));
  if (lost.length > 0)
    warn(`The database in ${dataDir} had lost its empty folders, as in some backups. Made again: ${lost.join(', ')}.`);
  return boot(cluster);
}

/** Built aside and then renamed, so that a process killed on its first start leaves no half-made database. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await boot(draft)).close();
  await rename(draft, cluster);
}

/** PGlite says only that it failed to start, and later swallows a crash and spins, so Postgres's own log is watched. */
async function boot(cluster: string): Promise<PGlite> {
  let db: PGlite | undefined;
  let cause: string | undefined;
  const onStderr = (line: string): boolean => {
    const lastWords = LAST_WORDS.exec(line)?.[1];
    cause = lastWords ?? cause;
    if (!lastWords || !db) return false;
    // The event loop will never run again.
    writeSync(2, `holoref: The embedded database has stopped: ${cause}. Every confirmed move is in ${cluster}.\n`);
    process.exit(1);
  };
  try {
    db = await PGlite.create(cluster, { onStderr });
    return db;
  } catch (error) {
    throw cause ? new Error(cause) : error;
  }
}

/** A file system that does not tell its size is taken to have room. */
function freeMib(folder: string): number {
  try {
    const { bavail, bsize, blocks } = statfsSync(folder);
    return blocks === 0 ? Number.POSITIVE_INFINITY : (bavail * bsize) / 2 ** 20;
  } catch {
    return Number.POSITIVE_INFINITY;
  }
}

/** By a connection, which waits its turn. A call on PGlite itself could land inside another's transaction. */
async function tidy(config: pg.ClientConfig, isDiskFull: () => boolean): Promise<void> {
  const client = await connect(config);
  try {
    if (!isDiskFull()) await client.query('VACUUM ANALYZE');
    await client.query('CHECKPOINT');
  } finally {
    await client.end();
  }
}
