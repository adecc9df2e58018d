// Holds 10,000 live games and 2,000 open streams on one process, while wave after wave of games comes and goes.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { range } from '../src/engine/lists.js';
import { eventually } from '../test/support/eventually.js';
import { metric } from '../test/support/metrics.js';
import type { ServerProcess } from '../test/support/process.js';
import { median, megabytes, printTable, target } from './figures.js';
import { CARD_GAME, HolorefPlayer, MATCHING } from './player.js';
import { inParallel, onStage } from './stage.js';

const LIVE_GAMES = 10_000;
const STREAMS = 2000;
const WAVES = 9;
/** Enough to take a card game through its set-up, in the two waves that a game lives. */
const MOVES_A_WAVE = 10;

interface Live {
  player: HolorefPlayer;
  stream: Socket | null;
}

async function follow({ port }: ServerProcess, id: string): Promise<Socket> {
  const socket = connect(port, '127.0.0.1');
  socket.write(`GET /v1/games/${id}/stream HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n`);
  await once(socket, 'data');
  return socket.resume();
}

/** Half are card games, and one in five is followed. */
async function arrive(server: ServerProcess, count: number): Promise<Live[]> {
  const games: Live[] = [];
  await inParallel(server, range(count), async (number, connection) => {
    const player = await HolorefPlayer.create(connection, number % 2 === 0 ? MATCHING : CARD_GAME);
    games.push({ player, stream: number % (LIVE_GAMES / STREAMS) === 0 ? await follow(server, player.id) : null });
  });
  return games;
}

await onStage(async (stage) => {
  const server = await stage.serve(await stage.newDatabase());
  let older = await arrive(server, LIVE_GAMES / 2);
  const rows: number[][] = [];
  for (const wave of range(WAVES)) {
    const newer = await arrive(server, LIVE_GAMES / 2);
    await eventually('every stream', async () => (await metric(server, 'holoref_open_streams')) === STREAMS);
    await inParallel(server, [...older, ...newer], async ({ player }, connection) => {
      for (let made = 0; made < MOVES_A_WAVE && !player.isOver; made++) await player.via(connection).move();
    });
    const open = await metric(server, 'holoref_open_streams');
    rows.push([
      wave + 1,
      ((wave + 2) * LIVE_GAMES) / 2,
      open,
      await metric(server, 'holoref_cached_games'),
      megabytes(server.pid),
    ]);
    console.error(`Wave ${wave + 1} of ${WAVES}: ${Math.round(megabytes(server.pid))} MB.`);
    await inParallel(server, older, async ({ player, stream }, connection) => {
      if (!player.isOver) await player.via(connection).post('{"type":"resign"}', '?seat=0');
      stream?.destroy();
    });
    older = newer;
  }
  for (const { stream } of older) stream?.destroy();

  printTable(['wave', 'games so far', 'open streams', 'cached games', 'resident MB'], rows);
  const third = (which: number): number =>
    median(rows.slice((which * WAVES) / 3, ((which + 1) * WAVES) / 3).map((row) => row[4]));
  target('peak resident MB', megabytes(server.pid, 'VmHWM'), 'at most', 512);
  target('the last third of the waves, against the middle third', third(2) / third(1), 'at most', 1.1);
});
