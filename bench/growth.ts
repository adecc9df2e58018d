// Compares costs at 100,000 and 1,000,000 stored moves, and in games of 1,000 and 10,000 moves.
import { pino } from 'pino';
import { range } from '../src/engine/lists.js';
import { Log } from '../src/referee/log/log.js';
import { RULESETS } from '../src/rulesets.js';
import { readSettings } from '../src/settings.js';
import { openStore } from '../src/store/store.js';
import { query } from '../test/support/database.js';
import { compare, type Probe, type Row, SAMPLES, WARM_UP } from './comparison.js';
import { Connection } from './connection.js';
import { printTable, target } from './figures.js';
import { anyOf, CARD_GAME, HolorefPlayer, MATCHING } from './player.js';
import { inParallel, onStage, type Stage } from './stage.js';

const MOVES_A_GAME = 100;
const PLAYERS = 10;
/** Equally far past a snapshot, so that neither is favoured. */
const LENGTHS = [1000, 10_024];

interface Stocked {
  url: string;
  /** In no particular order. */
  games: HolorefPlayer[];
}

/** A database filled by real play. One game in ten is a card game, and one in four has finished. */
async function stock(stage: Stage, moves: number): Promise<Stocked> {
  const url = await stage.newDatabase();
  const server = await stage.serve(url);
  const games: HolorefPlayer[] = [];
  let stored = 0;
  await inParallel(server, range(moves), async (number, connection) => {
    if (stored >= moves) return;
    const seats = [{ name: `Player ${number % PLAYERS}` }, { name: `Guest ${number}` }];
    const player = await HolorefPlayer.create(connection, { ...(number % 10 === 0 ? CARD_GAME : MATCHING), seats });
    for (let made = 0; made < MOVES_A_GAME && !player.isOver; made++, stored++) await player.move();
    if (number % 4 === 0 && !player.isOver) await player.post('{"type":"resign"}', '?seat=0');
    if (number % 10 !== 0) games.splice(Math.random() * games.length, 0, player);
  });
  await server.kill();
  // What autovacuum would have done by itself, given a minute.
  await query(url, 'VACUUM ANALYZE');
  return { url, games };
}

async function byStoredMoves(stage: Stage): Promise<Row[]> {
  const sides = [await stock(stage, 100_000), await stock(stage, 1_000_000)];
  const connections = await Promise.all(sides.map(async ({ url }) => new Connection((await stage.serve(url)).port)));
  const get = (what: string, path: (games: HolorefPlayer[], sample: number) => string): Promise<Row> =>
    compare(
      what,
      sides.map(
        ({ games }, side) =>
          (sample) =>
            connections[side].expect('GET', path(games, sample)),
      ),
    );
  const live = sides.map(({ games }) => games.slice(0, WARM_UP + SAMPLES).filter(({ isOver }) => !isOver));

  const rows = [
    await get('a cold load', (games, sample) => `/v1/games/${games[sample].id}`),
    await compare(
      'a move',
      live.map((games, side) => () => anyOf(games).via(connections[side]).move()),
    ),
    await get('a history page', (games, sample) => `/v1/games/${games[sample].id}/history`),
    await get('a list by ruleset and status', () => '/v1/games?ruleset=battle-matching&status=finished'),
    await get('a list by a frequent player', (_, sample) => `/v1/games?player=Player%20${sample % PLAYERS}`),
    await get('a list by a rare player', (_, sample) => `/v1/games?player=Guest%20${sample}`),
    await get('the results feed', () => '/v1/games?finishedAfter=2000-01-01T00:00:00Z'),
  ];
  for (const connection of connections) connection.close();
  return rows;
}

async function byGameLength(stage: Stage): Promise<Row[]> {
  const url = await stage.newDatabase();
  const connection = new Connection((await stage.serve(url)).port);
  const ids: string[] = [];
  for (const length of LENGTHS) {
    const player = await HolorefPlayer.create(connection, { ...MATCHING, rig: { shuffle: false } });
    for (const move of range(length)) await player.post(`{"type":"flip","position":${2 * (move % 2)}}`);
    ids.push(player.id);
  }
  // A server would cache a game after its first load, so cold loads are timed below the cache.
  const store = await openStore(readSettings({ DATABASE_URL: url }), pino({ level: 'silent' }), () => {});
  const log = new Log(store, RULESETS);
  const at =
    (side: number): Probe =>
    () =>
      connection.expect('GET', `/v1/games/${ids[side]}?at=${Math.floor(Math.random() * LENGTHS[side])}`);
  const rows = [
    await compare(
      'a cold load',
      ids.map((id) => () => log.load(id)),
    ),
    await compare('`at=` any version', [at(0), at(1)]),
  ];
  connection.close();
  await store.close();
  return rows;
}

await onStage(async (stage) => {
  const [stored, long] = [await byStoredMoves(stage), await byGameLength(stage)];
  printTable(['median ms', '100,000 stored moves', '1,000,000', 'ratio'], stored);
  printTable(['median ms', 'a game of 1,000 moves', 'of 10,024', 'ratio'], long);
  target('the worst ratio, by stored moves', Math.max(...stored.map((row) => row[3])), 'at most', 1.5);
  target('the worst ratio, by length of game', Math.max(...long.map((row) => row[3])), 'at most', 2);
});
