import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { readSettings } from '../src/settings.js';
import { VERSION } from '../src/version.js';
import { Client } from './support/client.js';
import { run } from './support/command.js';
import { embedded } from './support/database.js';
import { freePort } from './support/postgres.js';
import { CLI, ServerProcess } from './support/process.js';
import { Table } from './support/table.js';

const holoref = (words, env = {}) => run(process.execPath, [CLI, ...words], { env });

function endsWithOneLine(t, { code, stdout, stderr }, line) {
  t.equal(code, 1);
  t.match(stdout + stderr, new RegExp(`^holoref: ${line}[^\\n]*\\n$`));
}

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
    API_KEYS: [','],
    LOG_LEVEL: ['loud'],
    CORS_ORIGINS: ['example.com', 'https://example.com/app', 'https://*.example.com'],
    TRUST_PROXY: ['maybe', '10.0.0.0/33'],
    DATABASE_URL: [
      'mysql://rey:secret@db/holoref',
      'postgres://rey:secret@db:port/x',
      'postgres://rey:secret@db/x?schema=other',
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
