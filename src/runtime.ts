import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';
import type { Settings } from './settings.js';

/* Settings of Node itself, for a process that serves. None changes what it does. */

/** By how many percent a heap may grow between full collections. Left alone on a large machine, V8 allows 300. */
const HEAP_GROWTH = { small: 100, large: 20 };
const LARGE_PROCESS_BYTES = 280 * 1024 * 1024;
const SIZE_CHECK_MS = 250;

const kept: object[] = [];

export function tuneRuntime({ databaseUrl }: Settings): void {
  // Optimising Prisma's query compiler takes 60 MB for good, and it seldom runs. The embedded database is WebAssembly too.
  if (databaseUrl) setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // Or the code of a game that nobody has played for a while would be compiled again in the middle of a move.
  setFlagsFromString('--no-flush-bytecode');
  // Or V8 may guess, from one busy moment, that a request's objects are long-lived. Every later move then costs half as much again.
  setFlagsFromString('--no-allocation-site-pretenuring');
  limitHeapGrowth();
  keepOneTick();
}

/** Frequent collections cost a small process a sixth of its speed, and save a large one hundreds of megabytes. */
function limitHeapGrowth(): void {
  const check = (): void => setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH[isLarge() ? 'large' : 'small']}`);
  check();
  setInterval(check, SIZE_CHECK_MS).unref();
}

function isLarge(): boolean {
  try {
    return process.memoryUsage.rss() >= LARGE_PROCESS_BYTES;
  } catch {
    // It reads a file, and a crowd of connections may have taken every descriptor.
    return true;
  }
}

/**
 * Whenever a full collection finds no tick in the queue, V8 forgets their shape. After a few times it stops optimising
 * `process.nextTick`, which every request calls many times.
 */
function keepOneTick(): void {
  process.nextTick(() => kept.push(executionAsyncResource()));
}
