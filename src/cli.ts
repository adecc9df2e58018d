#!/usr/bin/env node
import { UsageError } from './commands/usage.js';
import { counted } from './engine/prose.js';
import { loadEnvFile } from './env-file.js';
import { readSettings, type Settings } from './settings.js';
import { StartFailure } from './start-failure.js';
import { VERSION } from './version.js';

const HELP = `Holoref referees tabletop games over HTTP.

Usage
  holoref [serve]       migrate the database, then serve the API
  holoref migrate       migrate the database, and stop
  holoref copy          copy the embedded database in DATA_DIR to an empty one at DATABASE_URL
  holoref verify FILE   replay the exported games in a file (- for standard input), and check their seeds
  holoref remove game ID...
                        delete games
  holoref remove player ID|NAME
                        close a player's account, and remove that name from every game
  holoref prune --finished AGE
                        delete games that finished more than AGE ago, such as 90d or 12h
  holoref prune --abandoned AGE
                        delete unfinished games that have no clock running, and no move for AGE
  holoref --help | --version

  Add --dry-run to remove or prune, and it only says what it would do.

Settings, from the environment, or else from ./.env
  HOST, PORT            where to listen (127.0.0.1, 3000)
  DATABASE_URL          a Postgres server (without it, the embedded database)
  LISTEN_DATABASE_URL   a direct URL for notifications, if DATABASE_URL is a pooler's
  DATA_DIR              the embedded database's folder (./.holoref)
  API_KEYS              keys, separated by commas; creating anything then needs one in X-Api-Key
  RATE_LIMIT            requests a minute for one address (60000); 0 is off
  MAX_STREAMS           open streams, and as many long polls (5000)
  MAX_STREAMS_PER_ADDRESS
                        the same for one address (half of MAX_STREAMS, and at least 1000)
  WRITE_QUEUE           moves that may wait for a commit (5000)
  KEEP_ALIVE_SECONDS    how long an idle connection stays open (72)
  LOG_LEVEL             fatal, error, warn, info, debug, trace or silent (info)
  CORS_ORIGINS          origins whose pages may call the API, separated by commas (*)
  TRUST_PROXY           whose X-Forwarded-For to believe: true, a number of hops, or addresses (off)`;

const USAGE_ERROR = 2;

/* Each command loads only what it needs, so that --help and verify start at once. */

async function serve(): Promise<void> {
  const fromEnvFile = loadEnvFile(process.env);
  const settings = readSettings(process.env);
  (await import('./runtime.js')).tuneRuntime(settings);
  await (await import('./serve.js')).serve(settings, fromEnvFile);
}

async function migrate(): Promise<void> {
  const database = await (await import('./store/database.js')).openDatabase(loadSettings(), say);
  await database.close();
  console.log(
    database.migrated.length > 0 ? `Applied ${database.migrated.join(', ')}.` : 'The database is up to date.',
  );
}

async function copy(): Promise<void> {
  const { dataDir, databaseUrl } = loadSettings();
  if (!databaseUrl) throw new StartFailure('Set DATABASE_URL to the server to copy to.');
  const copied = await (await import('./store/copy.js')).copyToServer(dataDir, databaseUrl, say);
  console.log(
    `Copied ${counted(copied.games, 'game')}, ${counted(copied.moves, 'move')}, ${counted(copied.card_sets, 'card set')} and ${counted(copied.decks, 'deck')}.`,
  );
}

async function verify(path: string): Promise<void> {
  console.log(await (await import('./commands/verify.js')).verifyFile(path, say));
}

async function remove(kind: 'removeTask' | 'pruneTask', words: string[]): Promise<void> {
  const task = (await import('./commands/remove.js'))[kind](words);
  const settings = loadSettings();
  const [{ joinDatabase }, { Removal }] = await Promise.all([
    import('./store/database.js'),
    import('./store/removal.js'),
  ]);
  const database = await joinDatabase(settings, say);
  try {
    console.log(await Removal.with(database, task));
  } finally {
    await database.close();
  }
}

function loadSettings(): Settings {
  loadEnvFile(process.env);
  return readSettings(process.env);
}

function say(message: string): void {
  console.error(`holoref: ${message.replace(/\s*\n\s*/g, ' ')}`);
}

function fail(message: string, exitCode: number): void {
  say(message);
  process.exitCode = exitCode;
}

async function run(words: string[]): Promise<void> {
  const [command = 'serve', file] = words;
  if (words.includes('--help') || words.includes('-h')) return console.log(HELP);
  if (words.includes('--version') || words.includes('-v')) return console.log(VERSION);
  if (command === 'serve' && words.length <= 1) return serve();
  if (command === 'migrate' && words.length === 1) return migrate();
  if (command === 'copy' && words.length === 1) return copy();
  if (command === 'verify' && words.length === 2 && file) return verify(file);
  if (command === 'remove' || command === 'prune') return remove(`${command}Task`, words.slice(1));
  throw new UsageError(command === 'verify' ? 'verify takes one FILE.' : `"${words.join(' ')}" is not a command.`);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  if (error instanceof UsageError) fail(`${error.message} See holoref --help.`, USAGE_ERROR);
  else if (error instanceof StartFailure) fail(error.message, 1);
  else throw error;
}
