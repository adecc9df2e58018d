import { once } from 'node:events';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import t from 'tap';
import { Client } from './support/client.js';
import { endsWithOneLine } from './support/command.js';
import { embedded } from './support/database.js';
import { freePort } from './support/postgres.js';
import { CLI, holoref, ServerProcess } from './support/process.js';
import { Table } from './support/table.js';

const database = await embedded();
t.teardown(() => database.drop());

t.test('an unreachable database ends with one line, and no password', async (t) => {
  const port = await freePort();
  const finished = await holoref([], { DATABASE_URL: `postgresql://rey:secret@127.0.0.1:${port}/holoref` });
  endsWithOneLine(t, finished, `Cannot reach the database at 127.0.0.1:${port}`);
  t.notMatch(finished.stderr, 'secret');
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
