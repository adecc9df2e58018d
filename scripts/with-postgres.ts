// Runs a command with TEST_DATABASE_URL leading to a new Postgres server, which is removed afterwards.
import { spawnSync } from 'node:child_process';
import { Postgres } from '../test/support/postgres.js';

const [command = 'tap', ...words] = process.argv.slice(2);
const postgres = await Postgres.create();
const { status } = spawnSync(command, words, {
  stdio: 'inherit',
  env: { ...process.env, TEST_DATABASE_URL: postgres.url },
});
await postgres.destroy();
process.exitCode = status ?? 1;
