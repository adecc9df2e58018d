import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { readSettings } from '../src/settings.js';
import { VERSION } from '../src/version.js';
import { Client } from './support/client.js';
import { endsWithOneLine } from './support/command.js';
import { embedded } from './support/database.js';
import { freePort } from './support/postgres.js';
import { CLI, holoref, ServerProcess } from './support/process.js';
import { Table } from './support/table.js';

const database = await embedded();
t.teardown(() => database.drop());

t.test('help, version and an unknown command', async (t) => {
  t.match(await holoref(['--help']), { code: 0, stdout: 'holoref verify FILE' });
  t.equal((await holoref(['--version'])).stdout, `${VERSION}\n`);
  for (const words of [['play'], ['verify'], ['serve', '--port=1']])
    t.match(await holoref(words), { code: 2, stderr: 'See holoref --help' });
});

t.test('settings', async (t) => {
  t.hasStrict(readSettings({ PORT: '', API_KEYS: ' a, b,' }), {
    host: '127.0.0.1',
    port: 3000,
    apiKeys: ['a', 'b'],
    rateLimit: 60_000,
    trustProxy: false,
  });
  t.strictSame(
    ['true', '2', '10.0.0.0/8,::1,loopback'].map((TRUST_PROXY) => readSettings({ TRUST_PROXY }).trustProxy),
    [true, 2, ['10.0.0.0/8', '::1', 'loopback']],
  );
  t.doesNotThrow(() => readSettings({ DATABASE_URL: 'postgresql://rey@/holoref?host=/run/postgresql&schema=public' }));
  const bad = {
    PORT: ['70000', '3e3', '-1'],
    RATE_LIMIT: ['lots'],
    KEEP_ALIVE_SECONDS: ['0', '10m'],
    API_KEYS: [','],
    LOG_LEVEL: ['loud'],
    CORS_ORIGINS: ['example.com', 'https://example.com/app', 'https://*.example.com'],
    TRUST_PROXY: ['maybe', '10.0.0.0/33'],
    DATABASE_URL: [
      'mysql://rey:secret@db/holoref',
      'postgres://rey:secret@db:port/x',
      'postgres://rey:secret@db/x?connection_limit=few',
      `postgres://rey:secret@db/x?schema=${'long'.repeat(16)}`,
    ],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) t.throws(() => readSettings({ [name]: value }), new RegExp(`^${name} (?!.*secret)`));
  }
  endsWithOneLine(t, await holoref([], { PORT: 'high' }), 'PORT must be a whole number from 0 to 65535, not "high"');
});

t.test('an unreachable database ends with one line, and no password', async (t) => {
  const port = await freePort();
  const finished = await holoref([], { DATABASE_URL: `postgresql://rey:secret@127.0.0.1:${port}/holoref` });
  endsWithOneLine(t, finished, `Cannot reach the database at 127.0.0.1:${port}`);
  t.notMatch(finished.stderr, 'secret');
});

t.test('a password that needs escaping gets a hint, and is never quoted', async (t) => {
  const urlWith = (password) => `postgresql://rey:${password}@127.0.0.1:5432/holoref`;
  const hint = 'must be a URL .* write % as %25, / as %2F, # as %23';
  for (const password of [
    '100%ab',
    'se/cret',
    'se#cret',
    'se?cret',
    '12/cret',
    '12#cret',
    '12?cret',
    '/cret',
    's@e/cret',
  ]) {
    for (const name of ['DATABASE_URL', 'LISTEN_DATABASE_URL'])
      t.throws(() => readSettings({ [name]: urlWith(password) }), new RegExp(`^${name} (?!.*(cret|%ab))${hint}`));
  }
  const sound = [
    ...['100%25ab', '100%', 's@cret', 'se cret', 'se:cret'].map(urlWith),
    'postgresql://db/holoref?user=rey@azure&password=s@cret',
    'postgresql://rey@db/games@home',
  ];
  for (const DATABASE_URL of sound) t.doesNotThrow(() => readSettings({ DATABASE_URL }), DATABASE_URL);
});

t.test('a certificate file that cannot be read ends with one line', async (t) => {
  const folder = t.testdir();
  for (const setting of [`sslrootcert=${folder}/none.pem`, `sslkey=${folder}`]) {
    const DATABASE_URL = `postgresql://rey:secret@127.0.0.1:${await freePort()}/holoref?${setting}`;
    endsWithOneLine(t, await holoref([], { DATABASE_URL }), `DATABASE_URL has ${setting}, a file that cannot be read`);
  }
});

t.test('migrate applies what is pending, once', async (t) => {
  t.match(await holoref(['migrate'], database.env), { code: 0, stdout: /^Applied \d+_initial/ });
  t.match(await holoref(['migrate'], database.env), { code: 0, stdout: 'up to date' });
});

t.test('a taken port ends with one line', async (t) => {
  const squatter = createServer().listen(0, '127.0.0.1');
  t.teardown(() => squatter.close());
  await once(squatter, 'listening');
  const PORT = String((squatter.address() as any).port);
  endsWithOneLine(t, await holoref([], { ...database.env, PORT }), `Port ${PORT} is already in use`);
});

t.test('the embedded database is locked while it serves, and survives kill -9', async (t) => {
  const logFile = join(t.testdir(), 'log');
  const stdout = openSync(logFile, 'w');
  const server = await ServerProcess.start({ env: database.env, stdout });
  t.teardown(() => server.kill());
  const table = await Table.create(await Client.connect(server.url));
  await table.flip(0, 1, 2);
  endsWithOneLine(
    t,
    await holoref([], { ...database.env, PORT: '0' }),
    'The data folder .* is locked by another Holoref',
  );

  await server.restart();
  t.strictSame(await table.view(table.hostToken), table.game);
  t.equal(await server.kill('SIGTERM'), 0);
  closeSync(stdout);
  const lines = readFileSync(logFile, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  t.ok(lines.includes(`Holoref is ready. The docs are at ${server.url}/docs`));
  t.equal(lines.at(-1), 'stopping');
});

t.test('a folder that cannot be used ends with one line', async (t) => {
  endsWithOneLine(t, await holoref([], { DATA_DIR: CLI }), 'Cannot use the data folder');
  writeFileSync(join(database.env.DATA_DIR, 'postgres', 'PG_VERSION'), '12\n');
  endsWithOneLine(t, await holoref([], database.env), 'Cannot open the database in .*: it belongs to Postgres 12');
});
