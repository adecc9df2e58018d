// Records this version's spec and a small database of games, which test/promises holds every later version to.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { POSTGRES_MAJOR } from '../src/store/embedded.js';
import { VERSION } from '../src/version.js';
import { recordOf } from '../test/promises/record.js';
import { type Client, ok } from '../test/support/client.js';
import { onServer } from '../test/support/database.js';
import { Postgres, postgresBin } from '../test/support/postgres.js';
import { picker, seedOf } from '../test/support/random.js';
import { serveOn } from '../test/support/server.js';
import { REY_AND_FINN, Table } from '../test/support/table.js';

// biome-ignore lint/suspicious/noExplicitAny: a reply of either game, read loosely.
type Stop = (game: any) => unknown;

const SET_FILE =
  'Name\tSide\tType\tCost\tSpeed\tPower\tHealth\tText\nMynock\tN\tSpace\t3\t40\t3\t2\tPay 1 Force -> Evade 1\nWampa\tN\tGround\t4\t20\t4\t4\tArmor\n';
const MOST_TRIES = 200;

const isOver: Stop = ({ status }) => status === 'finished';

function scenes(setId: string, imported: object[]): [label: string, body: object, stop: Stop][] {
  const matching = { ruleset: 'battle-matching', seats: REY_AND_FINN, options: { pairs: 7 } };
  const seats = REY_AND_FINN.map((seat) => ({ ...seat, autoPass: true }));
  const cards = { ruleset: 'tcg', seats };
  const open = { format: 'open', cardSets: [setId] };
  return [
    ['Battle Matching, finished', matching, isOver],
    [
      'Battle Matching, between two flips, on a clock',
      { ...matching, secondsPerMove: 3600 },
      ({ version }) => version === 69,
    ],
    ['Battle Matching, waiting for a defender', matching, ({ state }) => state.battle],
    [
      'Battle Matching, against the strong bot',
      { ...matching, seats: [{ name: 'Rey' }, { bot: 'strong' }] },
      ({ turn }) => turn === 3,
    ],
    ['beginner card game, finished', { ...cards, options: { level: 'beginner' } }, isOver],
    ['complete card game, finished', cards, isOver],
    ['card game, in set-up', cards, ({ version }) => version === 5],
    [
      'card game, in a build step',
      cards,
      ({ state }) => state.phase === 'command' && state.sides[0].building.length > 1,
    ],
    [
      'card game, in an attack, with damage pending',
      cards,
      ({ state }) => state.attack && state.pendingDamage.length > 0,
    ],
    ['card game, inside an ability', cards, ({ state, prompt }) => state.play && prompt],
    [
      'card game, with imported cards',
      { ...cards, seats: seats.map((seat) => ({ ...seat, deck: imported })), options: open },
      ({ state }) => state.attack,
    ],
    [
      'card game, private and waiting',
      { ...cards, seats: [{ name: 'Dooku', deck: 'blockade-dark' }, { open: true }], visibility: 'private' },
      () => true,
    ],
  ];
}

/** Plays one seed after another, until a game comes to the scene. The first action has a key, to be retried later. */
async function playTo(api: Client, label: string, body: object, stop: Stop, seed: number): Promise<object | null> {
  const created = ok(await api.post('/v1/games', { ...body, rig: { seed: seedOf(seed) } }));
  const table = new Table(api, created);
  const [action] = table.game.legalActions;
  const sent = { headers: { 'idempotency-key': 'the first action' } };
  const retry = action && { action, sent, version: (await table.act(action, sent)).version };
  const pick = picker(seed);
  for (;;) {
    await table.until((game) => game.status !== 'active' || game.legalActions.length > 0);
    if (stop(table.game))
      return { label, created: { ...created, game: { id: table.id } }, retry, record: await recordOf(table) };
    if (isOver(table.game)) return null;
    await table.playOn(pick, 1);
  }
}

/** A dry run finds the seed, so that the games that never reached a scene stay out of the database. */
async function stage(
  api: Client,
  rehearsal: Client,
  [label, body, stop]: ReturnType<typeof scenes>[number],
): Promise<object | null> {
  for (let seed = 0; seed < MOST_TRIES; seed++) {
    if (await playTo(rehearsal, label, body, stop, seed)) return playTo(api, label, body, stop, seed);
  }
  throw new Error(`No seed reaches "${label}".`);
}

const folder = join('test/promises/releases', VERSION);
mkdirSync(folder);
const postgres = await Postgres.create();
const database = await onServer(postgres.url);
const [real, rehearsal] = [await serveOn(database), await serveOn(await onServer(postgres.url))];
const file = { raw: SET_FILE, headers: { 'content-type': 'text/tab-separated-values' } };
const [set] = await Promise.all(
  [real, rehearsal].map(async ({ api }) => ok(await api.send('POST', '/v1/card-sets', file))),
);
const cardSet = { id: set.id, cards: set.cards.map(({ id }: { id: string }) => id) };
const games = [];
for (const scene of scenes(
  set.id,
  cardSet.cards.map((card: string) => ({ card, count: 9 })),
))
  games.push(await stage(real.api, rehearsal.api, scene));
await Promise.all([real.stop(), rehearsal.stop()]);

const dump = execFileSync(
  join(postgresBin() ?? '', 'pg_dump'),
  ['--inserts', '--no-owner', '--no-privileges', database.env.DATABASE_URL],
  {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  },
);
await postgres.destroy();
// What is meant for psql, or for the session, would not suit every database that the tests load it into.
writeFileSync(join(folder, 'database.sql'), dump.replace(/^(\\|SET .*;$|SELECT pg_catalog).*\n/gm, ''));
writeFileSync(
  join(folder, 'expected.json'),
  `${JSON.stringify({ embeddedPostgres: POSTGRES_MAJOR, cardSet, games })}\n`,
);
copyFileSync('openapi/openapi.json', join(folder, 'openapi.json'));
console.log(`Wrote ${folder}.`);
