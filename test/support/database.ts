import { randomBytes } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { POSTGRES_MAJOR, startEmbedded } from '../../src/store/embedded.js';

/** A Postgres server to run on. Without it, tests use the embedded database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export interface TestDatabase {
  /** The settings that lead a server to it. */
  env: Record<string, string>;
  drop(): Promise<void>;
}

/** An empty database of its own, so that test files can run side by side. */
export function newDatabase(): Promise<TestDatabase> {
  return SERVER_URL ? onServer(SERVER_URL) : embedded();
}

export async function query(config: string | pg.ClientConfig, sql: string, values: unknown[] = []): Promise<any[]> {
  const client = new pg.Client(config);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Runs SQL on a test database. No server may be running on an embedded one. */
export async function withSql<T>(
  { env }: TestDatabase,
  use: (sql: (text: string, values?: unknown[]) => Promise<any[]>) => Promise<T>,
): Promise<T> {
  const local = env.DATA_DIR ? await startEmbedded(env.DATA_DIR, console.error) : null;
  try {
    return await use((text, values) => query(local?.config ?? env.DATABASE_URL, text, values));
  } finally {
    await local?.close();
  }
}

export async function onServer(serverUrl: string): Promise<TestDatabase> {
  const name = `holoref_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    env: { DATABASE_URL: url.href },
    drop: async () => void (await query(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}

export async function embedded(): Promise<TestDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'holoref-test-'));
  cpSync(await blankCluster(), folder, { recursive: true });
  return { env: { DATA_DIR: folder }, drop: () => rm(folder, { recursive: true, force: true }) };
}

/** Making a cluster takes seconds, so one with no tables is made once and copied. */
async function blankCluster(): Promise<string> {
  const cache = fileURLToPath(new URL('../../node_modules/.cache/holoref/', import.meta.url));
  const blank = join(cache, `blank-${POSTGRES_MAJOR}`);
  if (existsSync(blank)) return blank;
  await mkdir(cache, { recursive: true });
  const draft = await mkdtemp(join(cache, 'draft-'));
  await (await startEmbedded(draft, console.error)).close();
  // Another test file may have got there first.
  await rename(draft, blank).catch(() => rm(draft, { recursive: true }));
  return blank;
}
