// Compares a league's lists at 10,000 and 100,000 games, and watches the server's memory over an export of 10,000.
// A hundred games are played over HTTP, and SQL then copies their rows.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { range } from '../src/engine/lists.js';
import { copyGames } from '../test/support/copies.js';
import { query } from '../test/support/database.js';
import type { ServerProcess } from '../test/support/process.js';
import { compare, type Row } from './comparison.js';
import { Connection } from './connection.js';
import { figure, megabytes, printTable, target } from './figures.js';
import { CARD_GAME, HolorefPlayer, MATCHING } from './player.js';
import { inParallel, onStage, type Stage } from './stage.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10000' }, 'lists-only': { type: 'boolean' } },
});
const GAMES = Number(values.games);
const PLAYED = 100;
const RARE_GAMES = 5;
const MOVES_A_GAME = 40;
const READINGS = 5;

interface Account {
  id: string;
  authorization: string;
}

interface League {
  port: number;
  frequent: Account;
  rare: Account;
  host: Account;
}

async function register(connection: Connection, name: string): Promise<Account> {
  const { player, token } = JSON.parse(
    String(await connection.expect('POST', '/v1/players', '', JSON.stringify({ name }))),
  );
  return { id: player.id, authorization: `authorization: Bearer ${token}\r\n` };
}

/** Of ten games, one still waits for its players, one is in play, and the others have finished. */
async function pair(
  connection: Connection,
  host: Account,
  players: Account[],
  tag: string,
  number: number,
): Promise<string> {
  const seats = players.map(({ id }) => ({ player: id }));
  const body = { ...MATCHING, seats, tags: [tag], visibility: number % 7 === 0 ? 'private' : 'public' };
  const { id } = JSON.parse(
    String(await connection.expect('POST', '/v1/games', host.authorization, JSON.stringify(body))),
  ).game;
  const post = ({ authorization }: Account, path: string, sent: string): Promise<Buffer> =>
    connection.expect('POST', `/v1/games/${id}/${path}`, authorization, sent);
  if (number % 10 > 0) for (const player of players) await post(player, 'seats', '{}');
  if (number % 10 > 1) await post(players[number % 2], 'actions', '{"type":"resign"}');
  return id;
}

/** The frequent player, the frequent tag and the host have every game but the rare ones. */
async function league(stage: Stage, games: number): Promise<League> {
  const url = await stage.newDatabase();
  const { port } = await stage.serve(url);
  const connection = new Connection(port);
  const accounts: Account[] = [];
  for (const number of range(13)) accounts.push(await register(connection, `Player ${number}`));
  const [host, frequent, rare, ...others] = accounts;
  const ids: string[] = [];
  for (const number of range(PLAYED))
    ids.push(await pair(connection, host, [frequent, others[number % others.length]], 'frequent', number));
  for (const number of range(RARE_GAMES)) await pair(connection, host, [rare, frequent], 'rare', number + 1);
  // A list reads no move.
  await copyGames((text, more) => query(url, text, more), ids, games / PLAYED - 1, ['games', 'seats', 'tags']);
  await query(url, 'VACUUM ANALYZE');
  connection.close();
  return { port, frequent, rare, host };
}

async function lists(stage: Stage): Promise<Row[]> {
  const leagues = [await league(stage, GAMES), await league(stage, GAMES * 10)];
  const sides = leagues.map((side) => ({ ...side, connection: new Connection(side.port) }));
  const get = (what: string, path: (side: League) => string, caller?: 'frequent' | 'rare'): Promise<Row> =>
    compare(
      what,
      sides.map((side) => () => side.connection.expect('GET', path(side), caller && side[caller].authorization)),
    );
  const rows = [
    await get('my games, a frequent player', () => '/v1/players/me/games', 'frequent'),
    await get('the same, `myTurn`', () => '/v1/players/me/games?myTurn=true', 'frequent'),
    await get('the same, a rare tag', () => '/v1/players/me/games?tag=rare', 'frequent'),
    await get('my games, a rare player', () => '/v1/players/me/games', 'rare'),
    await get('a frequent tag', () => '/v1/games?tag=frequent'),
    await get('a rare tag', () => '/v1/games?tag=rare'),
    await get('a host’s results feed', ({ host }) => `/v1/games?host=${host.id}&finishedAfter=2000-01-01T00:00:00Z`),
  ];
  for (const { connection } of sides) connection.close();
  return rows;
}

/** A fresh server, on finished games of which one in ten is a card game. */
async function finishedGames(stage: Stage): Promise<ServerProcess> {
  const url = await stage.newDatabase();
  const server = await stage.serve(url);
  const ids: string[] = [];
  await inParallel(server, range(PLAYED), async (number, connection) => {
    const player = await HolorefPlayer.create(connection, number % 10 === 0 ? CARD_GAME : MATCHING);
    for (let made = 0; made < MOVES_A_GAME && !player.isOver; made++) await player.move();
    if (!player.isOver) await player.post('{"type":"resign"}', '?seat=0');
    ids.push(player.id);
  });
  await server.kill();
  await copyGames((text, more) => query(url, text, more), ids, GAMES / PLAYED - 1);
  await query(url, 'VACUUM ANALYZE');
  return stage.serve(url);
}

/** The server's highest resident memory in each fifth of the export. */
async function memoryOverExport({ url, pid }: ServerProcess): Promise<number[]> {
  const start = performance.now();
  const { body } = await fetch(`${url}/v1/exports`, { headers: { 'accept-encoding': 'identity' } });
  const peaks = range(READINGS).map(() => 0);
  let [games, bytes] = [0, 0];
  for await (const line of createInterface({ input: Readable.from(body ?? []) })) {
    const part = Math.floor((games++ * READINGS) / GAMES);
    bytes += Buffer.byteLength(line);
    if (games % 10 === 0) peaks[part] = Math.max(peaks[part], megabytes(pid));
  }
  if (games !== GAMES) throw new Error(`The export had ${games} of ${GAMES} games.`);
  console.log(
    `${figure(games)} games, ${figure(bytes / 2 ** 20)} MB, in ${figure((performance.now() - start) / 1000)} s\n`,
  );
  return peaks;
}

await onStage(async (stage) => {
  const rows = await lists(stage);
  printTable(['median ms', `${figure(GAMES)} games`, figure(GAMES * 10), 'ratio'], rows);
  target('the worst ratio, by games', Math.max(...rows.map((row) => row[3])), 'at most', 1.5);
  if (values['lists-only']) return;
  const peaks = await memoryOverExport(await finishedGames(stage));
  printTable(
    ['games sent', ...peaks.map((_, part) => figure(((part + 1) * GAMES) / READINGS))],
    [['peak MB', ...peaks]],
  );
  target('memory in the last fifth, against the second', peaks[READINGS - 1] / peaks[1], 'at most', 1.1);
});
