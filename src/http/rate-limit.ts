import type { onRequestHookHandler } from 'fastify';
import { LRUCache } from 'lru-cache';
import { refuse } from '../engine/refusal.js';
import { clientOf } from './requester.js';

const WINDOW_MS = 60_000;
const TRACKED_ADDRESSES = 50_000;
/** A busy neighbour behind the same proxy must not make a server look dead. */
const UNLIMITED = new Set<string | undefined>(['/healthz', '/readyz']);

/** An address's minute starts with its first request. */
interface Tally {
  count: number;
  endsAt: number;
}

/** Counts requests by address, a minute at a time. */
export class RateLimit {
  /** With `max`, it would take the memory for all of them at once. */
  readonly #tallies = new LRUCache<string, Tally>({ maxSize: TRACKED_ADDRESSES, sizeCalculation: () => 1 });
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** Counts one request. If it is one too many, gives the seconds until the next is allowed. */
  count(client: string, now: number): number | undefined {
    let tally = this.#tallies.get(client);
    if (!tally || tally.endsAt <= now) {
      tally = { count: 0, endsAt: now + WINDOW_MS };
      this.#tallies.set(client, tally);
    }
    return ++tally.count > this.#most ? Math.ceil((tally.endsAt - now) / 1000) : undefined;
  }
}

/** It runs for every request, so it is synchronous. Fastify's own plugin takes several promises over each. */
export function limitRate(most: number, what: string): onRequestHookHandler {
  const limit = new RateLimit(most);
  return (request, reply, done) => {
    const seconds = limit.count(clientOf(request), performance.now());
    if (seconds === undefined || UNLIMITED.has(request.routeOptions.url)) return done();
    reply.header('retry-after', seconds);
    throw refuse('rate-limited', `This address may make ${most} ${what} a minute. Try again in ${seconds} s.`);
  };
}
