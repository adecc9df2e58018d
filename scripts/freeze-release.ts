// Records what this version does, which test/promises holds every later version to. A recording is never replaced.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { VERSION } from '../src/version.js';
import { RELEASES } from '../test/promises/recordings.js';
import { onServer } from '../test/support/database.js';
import { Postgres } from '../test/support/postgres.js';
import { serveOn } from '../test/support/server.js';
import { SET_FILE } from './freeze/cards.js';
import { databaseOf } from './freeze/database.js';
import { deckLists } from './freeze/deck-lists.js';
import { wholeExports } from './freeze/exports.js';
import { leagueDatabase, leagueExports } from './freeze/league.js';
import { bothGames, cardGames, SMALL_SET_FILE } from './freeze/scenes.js';
import { seededGames } from './freeze/seeded-games.js';

const folder = join(RELEASES, VERSION);

async function record(name: string, make: () => Promise<string | Buffer>): Promise<void> {
  const path = join(folder, name);
  const isKept = existsSync(path);
  if (!isKept) writeFileSync(path, await make());
  console.log(`${isKept ? 'Kept' : 'Wrote'} ${path}.`);
}

function recordZipped(name: string, make: () => Promise<object>): Promise<void> {
  return record(`${name}.json.gz`, async () => gzipSync(JSON.stringify(await make()), { level: 9 }));
}

mkdirSync(folder, { recursive: true });
const postgres = await Postgres.create();
const { api, stop } = await serveOn(await onServer(postgres.url));
try {
  await record('openapi.json', async () => readFileSync('openapi/openapi.json'));
  await record('expected.json', async () => {
    const { sql, ...expected } = await databaseOf(postgres, SMALL_SET_FILE, bothGames);
    await record('database.sql', async () => sql);
    return `${JSON.stringify(expected)}\n`;
  });
  await recordZipped('card-database', () => databaseOf(postgres, SET_FILE, cardGames));
  await recordZipped('league', () => leagueDatabase(postgres));
  await recordZipped('exports', async () => ({ ...(await wholeExports(api)), ...(await leagueExports(api)) }));
  await recordZipped('deck-lists', () => deckLists(api));
  await recordZipped('seeded-games', () => seededGames(api));
} finally {
  await stop();
  await postgres.destroy();
}
