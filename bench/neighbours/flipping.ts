/* The innocent's process. See innocent.ts. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../connection.js';
import { mainThreadMilliseconds, median } from '../figures.js';
import { EndlessGame } from './games.js';
import type { Order, Waits } from './innocent.js';

const WARM_UP_FLIPS = 500;
const PAUSE_MS = 5;
const PERIOD_MS = 5000;

let isStopping = false;

async function play(port: number, pid: number): Promise<Waits> {
  const connection = new Connection(port);
  const game = await EndlessGame.create(connection);
  for (let flips = 0; flips < WARM_UP_FLIPS; flips++) await game.flip();
  process.send?.('warm');
  const started = performance.now();
  const stalls = new Map<number, number>();
  let slowest = 0;
  for (isStopping = false; !isStopping; await sleep(PAUSE_MS)) {
    const [ran, sent] = [mainThreadMilliseconds(pid), performance.now()];
    await game.flip();
    slowest = Math.max(slowest, performance.now() - sent);
    const period = Math.floor((sent - started) / PERIOD_MS);
    stalls.set(period, Math.max(stalls.get(period) ?? 0, mainThreadMilliseconds(pid) - ran));
  }
  connection.close();
  return { stall: Math.max(...stalls.values()), usualStall: median([...stalls.values()]), slowest };
}

process.on('message', async (order: Order) => {
  if (order === 'stop') isStopping = true;
  else process.send?.(await play(order.port, order.pid));
});
process.send?.('ready');
