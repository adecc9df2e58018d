import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { readSettings } from '../src/settings.js';
import { Client, outcome } from './support/client.js';
import { endsWithOneLine, run } from './support/command.js';
import { embedded } from './support/database.js';
import { eventually } from './support/eventually.js';
import { freePort } from './support/postgres.js';
import { CLI, holoref, ServerProcess } from './support/process.js';
import { unshuffled } from './support/table.js';

const { PATH, HOME } = process.env;
const database = await embedded();
t.teardown(() => database.drop());

/** The name of every setting that is read. */
const SETTINGS = [];
readSettings(new Proxy({}, { get: (_, name) => void SETTINGS.push(name) }));

/** Starts the server by npm, in a process group of its own, and in a folder that holds the built package. */
async function launch(t, program, words) {
  const { scripts, type } = JSON.parse(readFileSync('package.json', 'utf8'));
  const cwd = t.testdir({ 'package.json': JSON.stringify({ type, scripts: { start: scripts.start } }) });
  symlinkSync(resolve('dist'), join(cwd, 'dist'));
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(CLI, join(cwd, 'node_modules/.bin/holoref'));
  const port = await freePort();
  const env = { PATH, HOME, npm_config_update_notifier: 'false', ...database.env, PORT: String(port) };
  const npm = spawn(program, words, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  let log = '';
  npm.stdout.on('data', (chunk) => (log += chunk));
  t.teardown(() => npm.stdout.closed || process.kill(-npm.pid, 'SIGKILL'));
  await eventually('the server', () => log.includes('is ready'));
  const logged = (message) => eventually(message, () => log.includes(message));
  return { npm, port, logged, ended: () => eventually('the server to end', () => npm.stdout.closed) };
}

for (const [program, ...words] of [
  ['npm', 'start'],
  ['npx', '--no', 'holoref'],
]) {
  t.test(`SIGTERM to \`${program} ${words.at(-1)}\` stops the server, and frees its folder`, async (t) => {
    const { npm, ended } = await launch(t, program, words);
    npm.kill('SIGTERM');
    await ended();
    t.match(await holoref(['migrate'], database.env), { code: 0 });
  });
}

t.test('Ctrl-C reaches the server twice under npm, and a request in flight is still answered', async (t) => {
  const { npm, port, logged, ended } = await launch(t, 'npm', ['start']);
  const body = JSON.stringify(unshuffled());
  const socket = connect(port, '127.0.0.1');
  const head = ['POST /v1/games HTTP/1.1', 'host: holoref', 'content-type: application/json', 'expect: 100-continue'];
  socket.write(`${head.join('\r\n')}\r\ncontent-length: ${body.length}\r\n\r\n`);
  await once(socket, 'readable');
  process.kill(-npm.pid, 'SIGINT');
  await logged('stopping');
  socket.write(body);
  t.match(await text(socket), 'HTTP/1.1 201');
  await ended();
});

t.test('.env is read, under the real environment', async (t) => {
  const lines = [
    `\ufeffAPI_KEYS='se#cret' # for creating`,
    'PORT=not-this',
    `export DATA_DIR=${database.env.DATA_DIR}`,
  ];
  const cwd = t.testdir({ '.env': lines.join('\r\n') });
  const server = await ServerProcess.start({ cwd });
  t.teardown(() => server.kill());
  const api = await Client.connect(server.url);
  t.equal(outcome(await api.post('/v1/games', unshuffled())), '401 token-required');
  t.equal(outcome(await api.post('/v1/games', unshuffled(), { headers: { 'x-api-key': 'se#cret' } })), '201');
  endsWithOneLine(t, await holoref(['migrate'], { PORT: '0' }, cwd), 'The data folder .* is locked');
});

t.test('a .env that cannot be understood stops the start', async (t) => {
  const cwd = t.testdir();
  for (const [content, line] of [
    ['API_KEYS secret', '(?!.*secret).*must set API_KEYS as API_KEYS=value'],
    [Buffer.from('API_KEYS=secret', 'utf16le'), '.*must be saved as UTF-8'],
  ] as const) {
    writeFileSync(join(cwd, '.env'), content);
    endsWithOneLine(t, await holoref(['copy'], {}, cwd), line);
  }
});

t.test('every setting is in .env.example, the help and the manual, and .env stays out of git and images', async (t) => {
  const pages = ['.env.example', 'docs/running.md'].map((path) => readFileSync(path, 'utf8'));
  for (const page of [...pages, (await holoref(['--help'])).stdout]) {
    t.strictSame(
      SETTINGS.filter((name) => !page.includes(name)),
      [],
    );
  }
  for (const path of ['.gitignore', '.dockerignore']) t.match(readFileSync(path, 'utf8'), /^\.env$/m);
});

const hasCompose = (await run('docker-compose', ['version'])).code === 0;
const skip = !hasCompose && !process.env.CI_STRICT && 'needs docker-compose';

t.test('compose.yaml passes on the settings in .env, and any password', { skip }, async (t) => {
  const fixed = ['HOST', 'PORT', 'DATABASE_URL', 'LISTEN_DATABASE_URL', 'DATA_DIR'];
  const passed = SETTINGS.filter((name) => !fixed.includes(name));
  const lines = [...SETTINGS.map((name) => `${name}=chosen`), `POSTGRES_PASSWORD='a/b#c%'`];
  const cwd = t.testdir({ '.env': lines.join('\n') });
  copyFileSync('compose.yaml', join(cwd, 'compose.yaml'));
  const { code, stdout } = await run('docker-compose', ['--file', 'compose.yaml', 'config'], {
    cwd,
    env: { PATH, HOME },
  });
  t.equal(code, 0);
  const env = Object.fromEntries([...stdout.matchAll(/^ +([A-Z_]+): (.*)$/gm)].map(([, name, value]) => [name, value]));
  t.strictSame(
    SETTINGS.filter((name) => env[name] === 'chosen'),
    passed,
  );
  t.hasStrict(env, { PGPASSWORD: 'a/b#c%', POSTGRES_PASSWORD: 'a/b#c%' });
  t.doesNotThrow(() => readSettings({ DATABASE_URL: env.DATABASE_URL }));
});

t.test('getting ready leaves pnpm’s install alone', async (t) => {
  const cwd = t.testdir({
    'package-lock.json': '{}',
    node_modules: { '.modules.yaml': '', typescript: {} },
    src: {},
    prisma: {},
    scripts: { 'build.mjs': `import { writeFileSync } from 'node:fs'; writeFileSync('built', '');` },
  });
  t.match(await run(process.execPath, [resolve('scripts/ready.mjs')], { cwd, env: { PATH, HOME } }), { code: 0 });
  t.ok(existsSync(join(cwd, 'built')) && existsSync(join(cwd, 'node_modules/.modules.yaml')));
});

t.test('Prisma’s command finds DATABASE_URL in .env', async (t) => {
  const place = `127.0.0.1:${await freePort()}`;
  const cwd = t.testdir({ '.env': `DATABASE_URL=postgresql://rey@${place}/games?schema=holoref` });
  // It names the database before it runs its engine, which is a download, and so is not there.
  const env = { PATH, HOME, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  const words = [
    resolve('node_modules/prisma/build/index.js'),
    'migrate',
    'status',
    `--config=${resolve('prisma.config.ts')}`,
  ];
  t.match(
    (await run(process.execPath, words, { cwd, env })).stdout,
    `database "games", schema "holoref" at "${place}"`,
  );
});
