import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import pg from 'pg';
import { StartFailure } from '../start-failure.js';
import { connect } from './connect.js';
import { begin } from './connection-pool.js';
import type { Database, Warn } from './database.js';
import { SQLSTATE, sqlStateOf } from './failures.js';
import { assertRights, findSchema, rightsToMigrate, type Schema } from './schema.js';

const FOLDER = new URL('../../prisma/migrations/', import.meta.url);

/** The lock and the table are Prisma Migrate's own, so that its CLI agrees on what has been applied. */
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0)`;

/** A migration that waits longer lets go and tries again, so that no running process queues behind it. */
const LOCK_TIMEOUT_MS = 1000;
const OWN_SCHEMA = 'Give Holoref a schema of its own, as with ?schema=holoref in DATABASE_URL.';

/** Applies the pending migrations, all or none. With none pending, it needs no lock and no right to write. */
export async function migrate(
  config: pg.ClientConfig,
  namedSchema: string | null,
  warn: Warn,
): Promise<Pick<Database, 'schema' | 'migrated'>> {
  const client = await connect(config);
  let schema: Schema | undefined;
  try {
    // The embedded database has one session, and keeps its clients apart only by their transactions.
    await client.query('BEGIN');
    await assertUtf8(client);
    schema = await findSchema(client, namedSchema);
    await client.query('COMMIT');
    for (let hasWarned = false; ; hasWarned = true) {
      const migrated = await tryToMigrate(client, schema, warn);
      if (migrated) return { schema: schema.name, migrated };
      if (!hasWarned) warn(`Waiting to migrate the database, ${await whatBlocks(client)}.`);
    }
  } catch (error) {
    if (error instanceof StartFailure) throw error;
    throw new StartFailure(`Cannot migrate the database: ${(error as Error).message}.${advice(error, schema)}`);
  } finally {
    await client.end();
  }
}

/** The names of those applied, or null if a lock was not to be had. */
async function tryToMigrate(client: pg.Client, schema: Schema, warn: Warn): Promise<string[] | null> {
  try {
    await client.query(`${begin(schema.name, 0)}; SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}`);
    if (schema.owner) await assertRights(client, schema);
    const { pending } = await readHistory(client, schema);
    const migrated = pending.length > 0 ? await applyPending(client, schema, warn) : [];
    await client.query('COMMIT');
    return migrated;
  } catch (error) {
    if (sqlStateOf(error) !== SQLSTATE.locked) throw error;
    await client.query('ROLLBACK');
    return null;
  }
}

async function applyPending(client: pg.Client, schema: Schema, warn: Warn): Promise<string[]> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [PRISMA_LOCK]);
  // Another process may have done the work meanwhile.
  const { pending, foreign, isNew } = await readHistory(client, schema);
  if (pending.length === 0) return [];
  if (foreign) {
    const sharing = `The schema "${schema.name}" holds another Prisma app’s migrations, such as ${foreign}.`;
    if (isNew) throw new StartFailure(`${sharing} ${OWN_SCHEMA}`);
    warn(`${sharing} Holoref’s are in the same table, so that app’s Prisma Migrate will see them as drift.`);
  }
  if (!schema.exists) await client.query(`CREATE SCHEMA IF NOT EXISTS ${pg.escapeIdentifier(schema.name)}`);
  await client.query(CREATE_LEDGER);
  for (const name of pending) await apply(client, name);
  return pending;
}

interface MigrationHistory {
  pending: string[];
  /** Whether none of Holoref's migrations has been applied. */
  isNew: boolean;
  /** A migration that this release does not know. */
  foreign: string | undefined;
}

async function readHistory(client: pg.Client, schema: Schema): Promise<MigrationHistory> {
  const table = await client.query(`SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = '_prisma_migrations'`, [
    schema.name,
  ]);
  const { rows } = table.rowCount
    ? await client.query<{ name: string }>(
        `SELECT migration_name AS name FROM ${pg.escapeIdentifier(schema.name)}._prisma_migrations WHERE finished_at IS NOT NULL`,
      )
    : { rows: [] };
  const applied = rows.map(({ name }) => name);
  const folders = (await readdir(FOLDER, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const known = folders.map(({ name }) => name).sort();
  const pending = known.filter((name) => !applied.includes(name));
  return { pending, isNew: pending.length === known.length, foreign: applied.find((name) => !known.includes(name)) };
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

async function whatBlocks(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ pid: number }>(
    `SELECT pid FROM pg_locks JOIN pg_database ON pg_database.oid = database
     WHERE locktype = 'advisory' AND objid = $1 AND granted AND datname = current_database()`,
    [PRISMA_LOCK],
  );
  return rows[0]
    ? `until Postgres process ${rows[0].pid} lets go of Prisma Migrate’s advisory lock, ${PRISMA_LOCK}`
    : 'until another transaction lets go of a lock on Holoref’s tables';
}

function advice(error: unknown, schema: Schema | undefined): string {
  const sqlState = sqlStateOf(error);
  if (sqlState === SQLSTATE.nameTaken) return ` ${OWN_SCHEMA}`;
  if (!schema || (sqlState !== SQLSTATE.denied && sqlState !== SQLSTATE.noSchema)) return '';
  return ` Use a role that may for \`holoref migrate\`, or run: ${rightsToMigrate(schema)}`;
}
