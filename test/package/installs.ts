// Installs from the registry, so it is no part of `npm test`. `npm run test:package` runs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { Client, ok } from '../support/client.js';
import { run } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { freePort } from '../support/postgres.js';
import { picker } from '../support/random.js';
import { Table, unshuffled } from '../support/table.js';

t.setTimeout(1_200_000);

// As a user's shell has it: without the test runner's loaders, or npm's idea of the current package.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_OPTIONS|_?TAP|npm_)/.test(name)),
);

function newFolder(t): string {
  const folder = mkdtempSync(join(tmpdir(), 'holoref-install-'));
  t.teardown(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function npm(words: string[], cwd: string): Promise<string> {
  const { code, stdout, stderr } = await run('npm', words, { cwd, env, timeout: 900_000 });
  if (code !== 0) throw new Error(`npm ${words[0]} failed: ${stderr}`);
  return stdout.trim();
}

async function installsAndServes(t, source: string) {
  const cwd = newFolder(t);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await npm(['install', source], cwd);
  t.notOk(existsSync(join(cwd, 'node_modules/boardgame.io')) || existsSync(join(cwd, 'node_modules/holoref/bench')));

  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const server = spawn('npx', ['--no', 'holoref'], {
    cwd,
    env: { ...env, PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server.stdout.resume(), 'close');
  try {
    const api = await eventually('the server', () => Client.connect(url).catch(() => null));
    const table = await Table.create(api, unshuffled());
    await table.playOn(picker('installed'));
    t.equal(table.game.result.reason, 'most-tiles');
    const bots = await Table.create(api, { ruleset: 'tcg', seats: [{ bot: 'strong' }, { bot: 'strong' }] });
    await bots.until(({ version }) => version > 2);
    ok(
      await api.send('POST', '/v1/deck-checks', {
        raw: 'Reek\n'.padEnd(10_000),
        headers: { 'content-type': 'text/plain' },
      }),
    );
    t.ok((await metric(api, 'holoref_worker_threads')) >= 2, 'both kinds of thread start');
    for (const page of ['/docs', '/play', `/watch/${table.id}`]) {
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url + page)).text());
      t.match((await fetch(new URL(script, url + page))).headers.get('content-type'), 'javascript', page);
    }
    writeFileSync(join(cwd, 'game.json'), JSON.stringify(ok(await api.get(`${table.path}/export`))));
    t.match(await npm(['exec', '--no', 'holoref', 'verify', 'game.json'], cwd), 'is verified');
  } finally {
    server.kill('SIGTERM');
    await closed;
  }
}

t.test('from npm pack', { timeout: 600_000 }, async (t) => {
  const folder = newFolder(t);
  await installsAndServes(t, join(folder, await npm(['pack', '--silent', '--pack-destination', folder], '.')));
});

t.test('from a git URL, at the latest commit', { timeout: 600_000 }, (t) =>
  installsAndServes(t, `git+${pathToFileURL('.')}`),
);
