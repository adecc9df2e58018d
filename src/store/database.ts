import type pg from 'pg';
import { migrate } from './migrations.js';

export interface DatabaseOptions {
  /** Without it, the embedded database in `dataDir`. */
  databaseUrl: string | null;
  dataDir: string;
}

export interface Database {
  config: pg.PoolConfig;
  close(): Promise<void>;
}

/** Against a frozen server only the client's own time-outs end a wait. */
const PATIENCE_MS = 3000;

export function serverConfig(connectionString: string): pg.PoolConfig {
  return {
    connectionString,
    application_name: 'holoref',
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
    max: 10,
  };
}

/** Reaches or starts the database, and brings its schema up to date. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: DatabaseOptions): Promise<Database & { migrated: string[] }> {
  // PGlite takes hundreds of megabytes, so it is loaded only when used.
  const database = databaseUrl
    ? { config: serverConfig(databaseUrl), close: async () => {} }
    : await (await import('./embedded.js')).startEmbedded(dataDir);
  try {
    return { ...database, migrated: await migrate(database.config) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
