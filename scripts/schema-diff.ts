// Prints the SQL that prisma/schema.prisma needs beyond the migrations, and fails if there is any.
// It runs Prisma's schema engine as WebAssembly on a scratch database, so it needs no download and no server.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import pg from 'pg';
import { openDatabase } from '../src/store/database.js';

const ENGINE = '@prisma/schema-engine-wasm/schema_engine_bg';
const SCHEMA = 'prisma/schema.prisma';

/** Postgres's catalogue uses two types that the adapter does not know: "char" and name[]. They read as text. */
const AS_TEXT = new Map([
  [18, 25],
  [1003, 1009],
]);

class CataloguePool extends pg.Pool {
  // biome-ignore lint/suspicious/noExplicitAny: it stands in for every overload of `query`.
  override async query(config: any): Promise<any> {
    const result = await super.query(config);
    for (const field of result.fields) field.dataTypeID = AS_TEXT.get(field.dataTypeID) ?? field.dataTypeID;
    // Since Postgres 18 the catalogue lists NOT NULL as a constraint, a kind on which the engine panics.
    const kind = result.fields.findIndex(({ name }) => name === 'constraint_type');
    return { ...result, rows: result.rows.filter((row) => row[kind] !== 'n') };
  }
}

async function missingSql(pool: pg.Pool): Promise<string> {
  const glue = await import(ENGINE);
  const binary = await readFile(new URL('schema_engine_bg.wasm', import.meta.resolve(ENGINE)));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary), { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();

  const content = await readFile(SCHEMA, 'utf8');
  const wanted = { files: [{ path: SCHEMA, content }] };
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
  const engine = await glue.SchemaEngine.new({ datamodels: [[SCHEMA, content]] }, () => {}, adapter);
  const migrated = await engine.introspect({
    schema: wanted,
    baseDirectoryPath: '.',
    force: false,
    compositeTypeDepth: 0,
    namespaces: null,
  });
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatamodel', ...migrated.schema },
    to: { tag: 'schemaDatamodel', ...wanted },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? '' : stdout;
}

const folder = await mkdtemp(join(tmpdir(), 'holoref-schema-'));
const database = await openDatabase({ databaseUrl: null, dataDir: folder }, console.error);
const pool = new CataloguePool(database.config);
try {
  const sql = await missingSql(pool);
  process.stdout.write(sql);
  console.error(sql ? 'The schema needs a migration with the SQL above.' : 'The migrations match the schema.');
  process.exitCode = sql ? 1 : 0;
} finally {
  await pool.end();
  await database.close();
  await rm(folder, { recursive: true });
}
