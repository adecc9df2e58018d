// Lets `npm start` and `npm test` work alone in a new clone: it installs and builds whatever is missing or out of date.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));

/** @type {(command: string) => void} */
const run = (command) => {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
};

const isInstalled =
  existsSync('node_modules/typescript') &&
  changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
// `npm ci` would replace what pnpm or Yarn has installed.
const isAnothers = ['.modules.yaml', '.yarn-state.yml', '.yarn-integrity'].some((mark) =>
  existsSync(`node_modules/${mark}`),
);
if (!isInstalled && !isAnothers) run('npm ci --include=dev --ignore-scripts');

const builtAt = changedAt('dist/.built');
const sources = ['package-lock.json', 'tsconfig.json', ...filesIn('src'), ...filesIn('prisma')];
if (!existsSync('src/store/generated') || sources.some((path) => changedAt(path) > builtAt))
  run('node scripts/build.mjs');
