import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { POSTGRES_MAJOR } from '../../src/store/embedded.js';
import { eagerPicker } from '../../test/promises/eager-play.js';
import { recordOf } from '../../test/promises/record.js';
import { type Client, ok } from '../../test/support/client.js';
import { onServer } from '../../test/support/database.js';
import { type Postgres, postgresBin } from '../../test/support/postgres.js';
import { seedOf } from '../../test/support/random.js';
import { serveOn } from '../../test/support/server.js';
import { Table } from '../../test/support/table.js';
import { importSet } from './cards.js';

// biome-ignore lint/suspicious/noExplicitAny: a reply of either game, read loosely.
type Stop = (game: any) => unknown;

export type Scene = [label: string, body: { ruleset: string; rig?: object; [field: string]: unknown }, stop: Stop];

export interface StoredSet {
  id: string;
  cards: string[];
}

const MOST_TRIES = 200;

export const isOver: Stop = ({ status }) => status === 'finished';

/** Null if the game ends first. The first action has a key, to be retried later. */
async function playTo(api: Client, [label, body, stop]: Scene, seed: number): Promise<object | null> {
  const created = ok(await api.post('/v1/games', { ...body, rig: { ...body.rig, seed: seedOf(seed) } }));
  const table = new Table(api, created);
  const [action] = table.game.legalActions;
  const sent = { headers: { 'idempotency-key': 'the first action' } };
  const retry = action && { action, sent, version: (await table.act(action, sent)).version };
  const pick = eagerPicker(seed);
  for (;;) {
    await table.until((game) => game.status !== 'active' || game.legalActions.length > 0);
    if (stop(table.game))
      return { label, created: { ...created, game: { id: table.id } }, retry, record: await recordOf(table) };
    if (isOver(table.game)) return null;
    await table.act(pick(table.game.legalActions));
  }
}

/** A dry run finds the seed, so that the games that never reached a scene stay out of the database. */
async function stage(api: Client, rehearsal: Client, scene: Scene): Promise<object | null> {
  for (let seed = 0; seed < MOST_TRIES; seed++) {
    if (await playTo(rehearsal, scene, seed)) return playTo(api, scene, seed);
  }
  throw new Error(`No seed reaches "${scene[0]}".`);
}

export function dumpOf(url: string): string {
  const words = ['--inserts', '--no-owner', '--no-privileges', url];
  const dump = execFileSync(join(postgresBin() ?? '', 'pg_dump'), words, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  // What is meant for psql, or for the session, would not suit every database that the tests load it into.
  return dump.replace(/^(\\|SET .*;$|SELECT pg_catalog).*\n/gm, '');
}

/** A database with one card set and a game for each scene, and what the games' hosts could read of them. */
export async function databaseOf(postgres: Postgres, setFile: string, scenesOf: (set: StoredSet) => Scene[]) {
  const database = await onServer(postgres.url);
  const servers = [await serveOn(database), await serveOn(await onServer(postgres.url))];
  const [real, rehearsal] = servers.map(({ api }) => api);
  const [set] = await Promise.all([real, rehearsal].map((api) => importSet(api, setFile)));
  const cardSet = { id: set.id, cards: set.cards.map(({ id }) => id) };
  const games = [];
  try {
    for (const scene of scenesOf(cardSet)) games.push(await stage(real, rehearsal, scene));
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
  }
  return { sql: dumpOf(database.env.DATABASE_URL), embeddedPostgres: POSTGRES_MAJOR, cardSet, games };
}
