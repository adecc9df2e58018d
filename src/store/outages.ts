import { setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from './failures.js';

const RETRY_MS = 500;

/**
 * Tries a read until the database answers, for a stream: a browser's EventSource would give up on a 503.
 * Null once the signal aborts.
 */
export async function outlastOutage<T>(read: () => Promise<T>, signal: AbortSignal): Promise<T | null> {
  while (!signal.aborted) {
    try {
      return await read();
    } catch (error) {
      if (signal.aborted && error === signal.reason) break;
      if (!(error instanceof Unavailable)) throw error;
      await sleep(RETRY_MS);
    }
  }
  return null;
}
