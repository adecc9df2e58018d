import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { tryLock } from 'fs-native-extensions';
import { StartFailure } from '../start-failure.js';
import type { Database } from './database.js';

/** The Postgres inside the pinned PGlite. A data folder belongs to one major version. */
export const POSTGRES_MAJOR = '19';

/** PGlite has no background workers to vacuum or to checkpoint. */
const UPKEEP_MS = 10 * 60 * 1000;

/** Serves PGlite on a private Unix socket, so that the store treats it as any other Postgres. */
export async function startEmbedded(dataDir: string): Promise<Database> {
  const lock = lockFolder(dataDir);
  try {
    const db = await openCluster(dataDir);
    // A socket's path has a length limit that the data folder's might pass.
    const host = await mkdtemp(join(tmpdir(), 'holoref-'));
    // The pool has one connection, but opens its next before a failed one has closed.
    const server = new PGLiteSocketServer({ db, path: join(host, '.s.PGSQL.5432'), maxConnections: 4 });
    await server.start();
    const upkeep = setInterval(() => void tidy(db), UPKEEP_MS).unref();
    return {
      config: { host, port: 5432, user: 'postgres', database: 'postgres', ssl: false, max: 1, idleTimeoutMillis: 0 },
      async close() {
        clearInterval(upkeep);
        await server.stop();
        await db.close();
        await rm(host, { recursive: true, force: true });
        closeSync(lock);
      },
    };
  } catch (error) {
    closeSync(lock);
    throw error;
  }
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

async function openCluster(dataDir: string): Promise<PGlite> {
  const cluster = join(dataDir, 'postgres');
  if (!existsSync(cluster)) await createCluster(cluster);
  try {
    const major = readFileSync(join(cluster, 'PG_VERSION'), 'utf8').trim();
    if (major !== POSTGRES_MAJOR)
      throw new Error(`it belongs to Postgres ${major}, and this Holoref embeds ${POSTGRES_MAJOR}`);
    return await PGlite.create(cluster);
  } catch (error) {
    throw new StartFailure(`Cannot open the database in ${dataDir}: ${(error as Error).message}.`);
  }
}

/** Built aside and then renamed, so that a process killed on its first start leaves no half-made database. */
async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, cluster);
}

async function tidy(db: PGlite): Promise<void> {
  // A failure here costs only disk space, and the next round tries again.
  for (const command of ['VACUUM ANALYZE', 'CHECKPOINT']) await db.exec(command).catch(() => {});
}
