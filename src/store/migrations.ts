import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import pg from 'pg';
import { StartFailure } from '../start-failure.js';

const FOLDER = new URL('../../prisma/migrations/', import.meta.url);

/** The lock and the table are Prisma Migrate's own, so that its CLI agrees on what has been applied. */
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** Applies the pending migrations, all or none, and returns their names. */
export async function migrate(config: pg.ClientConfig): Promise<string[]> {
  const client = new pg.Client({ ...config, query_timeout: 0 });
  client.on('error', () => {});
  try {
    await client.connect().catch((error: NodeJS.ErrnoException) => {
      const place = `${client.host}:${client.port}`;
      throw new StartFailure(
        `Cannot reach the database at ${place}: ${error.message || error.code}. Check DATABASE_URL.`,
      );
    });
    return await applyPending(client).catch((error: Error) => {
      throw new StartFailure(`Cannot migrate the database: ${error.message}.`);
    });
  } finally {
    await client.end();
  }
}

async function applyPending(client: pg.Client): Promise<string[]> {
  await client.query('BEGIN');
  await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_LOCK]);
  await assertUtf8(client);
  await client.query(CREATE_LEDGER);
  const { rows } = await client.query<{ migration_name: string }>(
    'SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  const applied = new Set(rows.map((row) => row.migration_name));
  const folders = (await readdir(FOLDER, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const pending = folders.map(({ name }) => name).filter((name) => !applied.has(name));
  for (const name of pending.sort()) await apply(client, name);
  await client.query('COMMIT');
  return pending;
}

async function assertUtf8(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
}

async function apply(client: pg.Client, name: string): Promise<void> {
  const sql = await readFile(new URL(`${name}/migration.sql`, FOLDER), 'utf8');
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
  );
}
