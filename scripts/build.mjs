// Builds dist/. It is plain JavaScript so that it can run before anything is built.
import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** @type {(tool: string, words: string[], env?: Record<string, string>) => void} */
const run = (tool, words, env = {}) => {
  const script = createRequire(import.meta.url).resolve(tool);
  // Tools talk on stderr, so that `npm pack` prints nothing but its own answer.
  const { status } = spawnSync(process.execPath, [script, ...words], {
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
};

// Prisma would first download a schema engine that `generate` never runs, so it is shown a file that exists.
run('prisma/build/index.js', ['generate', '--no-hints'], {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
});
rmSync('dist', { recursive: true, force: true });
// Types are checked by `npm run typecheck`. Leaving that out here makes a first start much quicker.
run('typescript/bin/tsc', ['--noCheck']);
run('typescript/bin/tsc', ['--noCheck', '--project', 'src/watch']);
cpSync('src/watch/static', 'dist/watch', { recursive: true });
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/.built', '');
