/* The innocent's process. See innocent.ts. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../connection.js';
import { mainThreadMilliseconds } from '../figures.js';
import { EndlessGame } from './games.js';
import type { Order, Waits } from './innocent.js';

const WARM_UP_FLIPS = 500;
const PAUSE_MS = 5;

let isStopping = false;

async function play(port: number, pid: number): Promise<Waits> {
  const connection = new Connection(port);
  const game = await EndlessGame.create(connection);
  for (let flips = 0; flips < WARM_UP_FLIPS; flips++) await game.flip();
  process.send?.('warm');
  const waits = { stall: 0, slowest: 0 };
  for (isStopping = false; !isStopping; await sleep(PAUSE_MS)) {
    const [ran, sent] = [mainThreadMilliseconds(pid), performance.now()];
    await game.flip();
    waits.slowest = Math.max(waits.slowest, performance.now() - sent);
    waits.stall = Math.max(waits.stall, mainThreadMilliseconds(pid) - ran);
  }
  connection.close();
  return waits;
}

process.on('message', async (order: Order) => {
  if (order === 'stop') isStopping = true;
  else process.send?.(await play(order.port, order.pid));
});
process.send?.('ready');
