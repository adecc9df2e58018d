import type pg from 'pg';
import { StartFailure } from '../start-failure.js';
import { connect } from './connect.js';
import { begin } from './connection-pool.js';
import type { ConnectionUrl } from './connection-url.js';
import { type Database, openDatabase, requireEmbedded, type Warn } from './database.js';

const TABLES = ['games', 'moves', 'players', 'seats', 'tags', 'card_sets', 'decks', 'retry_keys', 'marks'] as const;
const PAGE = 500;

export type Copied = Record<(typeof TABLES)[number], number>;

/** Copies the embedded database to an empty server, whole or not at all. `pg_dump` would need the same major version. */
export async function copyToServer(dataDir: string, databaseUrl: ConnectionUrl, warn: Warn): Promise<Copied> {
  requireEmbedded(dataDir, 'Check DATA_DIR.');
  return withClient(await openDatabase({ databaseUrl, dataDir }, warn), async (server) =>
    withClient(await openDatabase({ databaseUrl: null, dataDir }, warn), (embedded) => copy(embedded, server)),
  );
}

async function withClient<T>(database: Database, use: (client: pg.Client) => Promise<T>): Promise<T> {
  let client: pg.Client | undefined;
  try {
    client = await connect(database.config);
    await client.query(begin(database.schema, 0));
    const result = await use(client);
    await client.query('COMMIT');
    return result;
  } catch (error) {
    throw error instanceof StartFailure ? error : new StartFailure(`The copy failed: ${(error as Error).message}.`);
  } finally {
    await client?.end();
    await database.close();
  }
}

async function copy(from: pg.Client, to: pg.Client): Promise<Copied> {
  await to.query(`LOCK ${TABLES.join(', ')} IN EXCLUSIVE MODE`);
  const { rowCount } = await to.query(
    ['games', 'players', 'card_sets', 'decks'].map((table) => `(SELECT FROM ${table} LIMIT 1)`).join(' UNION ALL '),
  );
  if (rowCount)
    throw new StartFailure(
      'The server’s database already has games, players, card sets or decks. Copy into an empty one.',
    );
  await to.query('DELETE FROM marks');
  const copied = Object.fromEntries(TABLES.map((table) => [table, 0])) as Copied;
  for (const table of TABLES) {
    for await (const rows of pagesOf(from, table)) {
      await to.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
        `[${rows.join()}]`,
      ]);
      copied[table] += rows.length;
    }
  }
  return copied;
}

/** Rows stay JSON text all the way, so that no 64-bit number is rounded. */
async function* pagesOf(client: pg.Client, table: string): AsyncGenerator<string[]> {
  await client.query(`DECLARE ${table}_cursor CURSOR FOR SELECT row_to_json(each)::text AS row FROM ${table} AS each`);
  for (;;) {
    const { rows } = await client.query<{ row: string }>(`FETCH ${PAGE} FROM ${table}_cursor`);
    if (rows.length === 0) return;
    yield rows.map(({ row }) => row);
  }
}
