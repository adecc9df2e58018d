import pg from 'pg';
import { StartFailure } from '../start-failure.js';

/** Where Holoref's tables are, or will be, and who asks. */
export interface Schema {
  name: string;
  /** The role that owns Holoref's functions there, or null before the first migration. */
  owner: string | null;
  exists: boolean;
  role: string;
}

/** All that serving needs. */
const RIGHTS = {
  games: ['SELECT', 'INSERT', 'UPDATE'],
  moves: ['SELECT', 'INSERT'],
  players: ['SELECT', 'INSERT', 'UPDATE'],
  seats: ['SELECT', 'INSERT', 'UPDATE'],
  tags: ['SELECT', 'INSERT', 'UPDATE'],
  card_sets: ['SELECT', 'INSERT'],
  decks: ['SELECT', 'INSERT'],
  retry_keys: ['SELECT', 'INSERT'],
  marks: ['SELECT', 'UPDATE'],
  _prisma_migrations: ['SELECT'],
};
const FUNCTIONS = ['database_time', 'timeline', 'create_game', 'append_moves', 'list_game', 'beat', 'pause_clocks'];

const quoted = pg.escapeIdentifier;

/** The schema that the URL names, or else the first on the search path with Holoref's tables, or the role's default. */
export async function findSchema(client: pg.Client, named: string | null): Promise<Schema> {
  const { rows } = await client.query<Schema>(
    `WITH homes AS (
       SELECT nspname AS name, pg_get_userbyid(proowner) AS owner, array_position(current_schemas(false), nspname) AS place
       FROM pg_proc JOIN pg_namespace ON pg_namespace.oid = pronamespace WHERE proname = 'append_moves'
     ), chosen AS (
       -- Prisma's usual URL ends in schema=public, and release 1.0.0 followed the search path in spite of it.
       SELECT coalesce(nullif($1, 'public'), (SELECT name FROM homes WHERE place > 0 ORDER BY name = $1 DESC, place LIMIT 1),
                       $1, current_schema(), 'public') AS name
     )
     SELECT name, owner, name IN (SELECT nspname FROM pg_namespace) AS exists, current_user AS role
     FROM chosen LEFT JOIN homes USING (name)`,
    [named],
  );
  return rows[0] as Schema;
}

/** A missing right would otherwise show only when some request needed it. */
export async function assertRights(client: pg.Client, { name, role }: Schema): Promise<void> {
  const { rows } = await client.query<{ missing: string }>(
    `SELECT format('USAGE ON SCHEMA %I', nspname) AS missing
     FROM pg_namespace WHERE nspname = $1 AND NOT has_schema_privilege(oid, 'USAGE')
     UNION ALL
     SELECT format('%s ON %I.%I', string_agg(privilege, ', '), nspname, relname)
     FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace,
          json_array_elements_text($2::json -> relname::text) AS privilege
     WHERE nspname = $1 AND NOT has_table_privilege(pg_class.oid, privilege) GROUP BY nspname, relname
     UNION ALL
     SELECT format('EXECUTE ON FUNCTION %I.%I(%s)', nspname, proname, oidvectortypes(proargtypes))
     FROM pg_proc JOIN pg_namespace ON pg_namespace.oid = pronamespace
     WHERE nspname = $1 AND proname = ANY ($3) AND NOT has_function_privilege(pg_proc.oid, 'EXECUTE')`,
    [name, JSON.stringify(RIGHTS), FUNCTIONS],
  );
  if (rows.length === 0) return;
  const grants = rows.map(({ missing }) => `GRANT ${missing} TO ${quoted(role)};`);
  throw new StartFailure(`The role ${quoted(role)} lacks rights that Holoref needs. Run: ${grants.join(' ')}`);
}

/** What would let the role migrate. */
export function rightsToMigrate({ name, owner, exists, role }: Schema): string {
  if (!exists) return `CREATE SCHEMA ${quoted(name)} AUTHORIZATION ${quoted(role)};`;
  const create = `GRANT USAGE, CREATE ON SCHEMA ${quoted(name)} TO ${quoted(role)};`;
  return owner && owner !== role ? `GRANT ${quoted(owner)} TO ${quoted(role)};` : create;
}
