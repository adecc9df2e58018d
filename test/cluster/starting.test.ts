import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { needsPostgres } from '../support/cluster.js';
import { endsWithOneLine } from '../support/command.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { operate } from '../support/operator.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { Postgres } from '../support/postgres.js';
import { CLI, holoref } from '../support/process.js';

needsPostgres(t);

const FIRST_RELEASE = readFileSync('test/promises/releases/1.0.0/database.sql', 'utf8');
const migrate = (DATABASE_URL) => holoref(['migrate'], { DATABASE_URL });
const MIGRATED = { code: 0, stderr: /^$/ };

t.test('a role that lacks a right is told what to grant, and that is enough', async (t) => {
  const cases = {
    'an empty database': [async () => {}, '', 'GRANT USAGE, CREATE ON SCHEMA'],
    'a schema that does not exist': [async () => {}, '?schema=holoref', 'CREATE SCHEMA "holoref"'],
    'a migrated database': [
      async ({ adminUrl, sql }) => {
        await migrate(`${adminUrl}?schema=closed`);
        await sql('REVOKE ALL ON ALL FUNCTIONS IN SCHEMA closed FROM PUBLIC');
      },
      '?schema=closed',
      'GRANT SELECT, INSERT ON closed.moves',
    ],
    'an older release’s tables': [
      ({ sql, name }) => sql(`${FIRST_RELEASE}; GRANT ALL ON ALL TABLES IN SCHEMA public TO ${name}`),
      '',
      'GRANT "postgres" TO',
    ],
  } as const;
  for (const [name, [prepare, search, grant]] of Object.entries(cases)) {
    t.test(name, async (t) => {
      const db = await operate(t);
      await prepare(db);
      const refused = await migrate(db.roleUrl + search);
      endsWithOneLine(t, refused, `.*${grant}`);
      await db.sql(refused.stderr.split(/run: /i)[1]);
      t.match(await migrate(db.roleUrl + search), MIGRATED);
    });
  }
});

t.test('another app’s schema is not written to silently', async (t) => {
  const theirs = `INSERT INTO public._prisma_migrations (id, checksum, migration_name, finished_at)
                  VALUES ('theirs', '', '20250101000000_shop', now())`;
  const fresh = await operate(t);
  await fresh.sql('CREATE TABLE games (theirs int)');
  endsWithOneLine(t, await migrate(fresh.adminUrl), '.*"games" already exists.*\\?schema=holoref');
  await fresh.sql(`DROP TABLE games; ${/CREATE TABLE public._prisma_migrations .*?;/s.exec(FIRST_RELEASE)}; ${theirs}`);
  endsWithOneLine(t, await migrate(fresh.adminUrl), '.*another Prisma app.*_shop.*\\?schema=holoref');
  t.strictSame(await fresh.sql('SELECT id FROM _prisma_migrations'), [{ id: 'theirs' }]);

  const shared = await operate(t);
  await shared.sql(`${FIRST_RELEASE}; ${theirs}`);
  t.match(
    await migrate(shared.adminUrl),
    { code: 0, stdout: /^Applied/, stderr: /another Prisma app/ },
    'games that are already there still open',
  );
});

for (const [lock, locking, said, reach] of [
  ['the migration lock', 'SELECT pg_advisory_xact_lock(72707369)', /process \d+ .* advisory lock/, startPgBouncer],
  ['a table', 'LOCK marks', /a lock on Holoref’s tables/, (_t, url) => url],
] as const) {
  t.test(`a migration says that it waits for ${lock}, and then goes on`, async (t) => {
    const db = await operate(t);
    await db.sql(FIRST_RELEASE);
    const DATABASE_URL = await reach(t, db.adminUrl);
    const release = await db.hold(locking);
    const child = spawn(process.execPath, [CLI, 'migrate'], { env: { DATABASE_URL }, cwd: t.testdir() });
    t.teardown(() => child.kill());
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    const closed = once(child, 'close');
    await eventually('a word', () => stderr);
    await release();
    t.strictSame(await closed, [0, null]);
    t.match(stderr, /^holoref: Waiting to migrate[^\n]*\n$/);
    t.match(stderr, said);

    await db.hold(locking);
    t.match(await migrate(DATABASE_URL), MIGRATED, 'with nothing to apply, there is no wait');
  });
}

t.test('TLS and passwords: one line names the cause, and the setting that it names works', async (t) => {
  const postgres = await Postgres.create();
  t.teardown(() => postgres.destroy());
  const attempt = (search) => migrate(`${postgres.url}?${search}`);

  endsWithOneLine(t, await attempt('sslmode=prefer'), '.*does not support SSL.*sslmode=disable');
  t.match(await attempt('sslmode=disable'), MIGRATED);

  const folder = t.testdir();
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=db.example -keyout server.key -out server.crt';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
  for (const name of ['server.key', 'server.crt']) postgres.writeFile(name, readFileSync(join(folder, name)));
  postgres.writeFile(
    'pg_hba.conf',
    'hostssl all rey 127.0.0.1/32 scram-sha-256\nhost all postgres 127.0.0.1/32 trust\n',
  );
  await query(postgres.url, `CREATE ROLE rey LOGIN SUPERUSER PASSWORD '100%41/#'`);
  await query(postgres.url, 'ALTER SYSTEM SET ssl = on');
  await postgres.stop();
  await postgres.start();

  endsWithOneLine(
    t,
    await attempt('sslmode=require'),
    '.*self-signed certificate.*sslrootcert=FILE.*sslmode=no-verify',
  );
  t.match(await attempt('sslmode=no-verify'), MIGRATED);
  const trusting = `sslrootcert=${join(folder, 'server.crt')}`;
  const issuerAlone = 'uselibpqcompat=true&sslmode=verify-ca';
  endsWithOneLine(t, await attempt(`sslmode=require&${trusting}`), `.*does not match.*${issuerAlone}`);
  t.match(await attempt(`${issuerAlone}&${trusting}`), MIGRATED);

  const asRey = (password, search) => migrate(`${postgres.url.replace('postgres@', `rey:${password}@`)}?${search}`);
  endsWithOneLine(t, await asRey('100%2541%2F%23', ''), '.*no encryption.*sslmode=verify-full');
  endsWithOneLine(
    t,
    await asRey('100%41%2F%23', 'sslmode=no-verify'),
    '(?!.*100[%A]).*authentication failed.*% as %25',
  );
  t.match(await asRey('100%2541%2F%23', 'sslmode=no-verify'), MIGRATED);
});
