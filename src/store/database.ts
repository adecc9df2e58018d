import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { StartFailure } from '../start-failure.js';
import type { ConnectionUrl } from './connection-url.js';
import { migrate } from './migrations.js';

export interface DatabaseOptions {
  /** Without it, the embedded database in `dataDir`. */
  databaseUrl: ConnectionUrl | null;
  dataDir: string;
}

/** A Postgres to connect to: a server, or the embedded one. */
export interface Backend {
  config: pg.PoolConfig;
  /** Whether it may restart under this process, or give way to a standby. */
  mayFailOver?: true;
  /** When Postgres cancels a statement, or 0 for never. */
  statementTimeoutMs: number;
  /** Whether writes must be refused before Postgres sees them. */
  isDiskFull(): boolean;
  close(): Promise<void>;
}

export interface Database extends Backend {
  schema: string;
  /** The migrations that opening it applied. */
  migrated: string[];
}

/** Tells the operator of something that does not stop the start. */
export type Warn = (line: string) => void;

/** Against a frozen server only the client's own time-outs end a wait. */
const PATIENCE_MS = 3000;
/** Sooner than the client gives up, or the statement would keep its backend after the connection had been replaced. */
const STATEMENT_TIMEOUT_MS = 2500;

export function serverConfig({ connectionString, poolSize }: ConnectionUrl): pg.PoolConfig {
  return {
    connectionString,
    application_name: 'holoref',
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    keepAlive: true,
    max: poolSize,
  };
}

/** Reaches or starts the database, and brings its schema up to date. */
export async function openDatabase({ databaseUrl, dataDir }: DatabaseOptions, warn: Warn): Promise<Database> {
  // PGlite takes hundreds of megabytes, so it is loaded only when used.
  const backend = databaseUrl
    ? server(databaseUrl)
    : await (await import('./embedded.js')).startEmbedded(dataDir, warn);
  return migrated(backend, databaseUrl, warn);
}

/** The same, for a command that works beside a server: an embedded database must exist, and may be running. */
export async function joinDatabase(options: DatabaseOptions, warn: Warn): Promise<Database> {
  const { databaseUrl, dataDir } = options;
  if (databaseUrl) return openDatabase(options, warn);
  requireEmbedded(dataDir, 'Check DATA_DIR, or set DATABASE_URL.');
  const running = (await import('./embedded.js')).runningEmbedded(dataDir);
  return running ? migrated(running, null, warn) : openDatabase(options, warn);
}

/** For a command that works on what is stored. Opening a folder that has no database would make one. */
export function requireEmbedded(dataDir: string, advice: string): void {
  if (!existsSync(join(dataDir, 'postgres')))
    throw new StartFailure(`There is no embedded database in ${dataDir}. ${advice}`);
}

async function migrated(backend: Backend, databaseUrl: ConnectionUrl | null, warn: Warn): Promise<Database> {
  try {
    return { ...backend, ...(await migrate(backend.config, databaseUrl?.schema ?? null, warn)) };
  } catch (error) {
    await backend.close();
    throw error;
  }
}

function server(url: ConnectionUrl): Backend {
  return {
    config: serverConfig(url),
    mayFailOver: true,
    statementTimeoutMs: STATEMENT_TIMEOUT_MS,
    isDiskFull: () => false,
    close: async () => {},
  };
}
