/* What each of 1,000 spectators of one card game costs the server's main thread for each Move. */
import { fileURLToPath } from 'node:url';
import { itemAt, range } from '../src/engine/lists.js';
import type { ServerProcess } from '../test/support/process.js';
import { Audience } from './audience.js';
import { Connection } from './connection.js';
import { mainThreadMilliseconds, median, printTable, target } from './figures.js';
import { cardGameInPlay } from './neighbours/games.js';
import { onStage } from './stage.js';

const SPECTATORS = 1000;
const MOVES = 40;
const ROUNDS = 3;
const BROADCAST = fileURLToPath(new URL('./broadcast.mjs', import.meta.url));

/** The main thread's microseconds for each of the moves. A move gives the version that it made. */
async function costOf(
  server: ServerProcess,
  audience: Audience,
  from: number,
  move: () => Promise<number>,
): Promise<number> {
  await audience.reach(from);
  const before = mainThreadMilliseconds(server.pid);
  for (let moves = 0; moves < MOVES; moves++) await audience.reach(await move());
  const spent = mainThreadMilliseconds(server.pid) - before;
  audience.close();
  return (spent * 1000) / MOVES;
}

await onStage(async (stage) => {
  const database = await stage.newDatabase();
  const [holoref, bare] = [await stage.serve(database), await stage.serve(database, [BROADCAST])];
  const [toHoloref, toBare] = [new Connection(holoref.port), new Connection(bare.port)];
  let [eventBytes, broadcasts] = [0, 0];

  async function ofHoloref(spectators: number): Promise<number> {
    const hosted = await cardGameInPlay(toHoloref);
    const audience = new Audience(holoref.port, `/v1/games/${hosted.id}/stream`, spectators);
    await audience.reach(hosted.game.version);
    const atStart = audience.bytes;
    const cost = await costOf(holoref, audience, 0, () => hosted.playOn().then(() => hosted.game.version));
    if (spectators > 0) eventBytes = Math.round((audience.bytes - atStart) / spectators / MOVES);
    return cost;
  }
  const ofWrites = (spectators: number): Promise<number> =>
    costOf(bare, new Audience(bare.port, '/stream', spectators), broadcasts, () =>
      toBare.expect('POST', `/${eventBytes}`).then(() => ++broadcasts),
    );

  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const all = ((await ofHoloref(SPECTATORS)) - (await ofHoloref(0))) / SPECTATORS;
    const writes = ((await ofWrites(SPECTATORS)) - (await ofWrites(0))) / SPECTATORS;
    // The first round warms up.
    if (round > 0) rounds.push([all, writes, all - writes]);
  }
  const medians = range(3).map((column) => median(rounds.map((round) => itemAt(round, column))));
  printTable(
    ['bytes an event', 'µs a spectator a Move', 'of a bare server’s writes', 'the rest'],
    [[eventBytes, ...medians]],
  );
  target('µs a spectator a Move, socket writes apart', itemAt(medians, 2), 'at most', 20);
  toHoloref.close();
  toBare.close();
});
