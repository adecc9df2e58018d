import type { FastifyReply } from 'fastify';
import { type Refusal, refuse } from '../engine/refusal.js';
import type { Bearer } from './bearer.js';
import type { Closings } from './closings.js';
import { clientOf, whileAwaited } from './requester.js';

export interface OpenRequestLimits {
  maxStreams: number;
  maxStreamsPerAddress: number;
}

const RETRY_SECONDS = 5;
/** How often the requests that are held for players are checked for a token that has been replaced. */
const RECHECK_MS = 2000;

/** Requests of one kind that are held open. They are counted, capped, and let go at shutdown. */
export class OpenRequests {
  readonly #open = new Set<AbortController>();
  readonly #byClient = new Map<string, number>();
  readonly #bearers = new Map<AbortController, Bearer>();
  readonly #recheck = setInterval(() => this.#releaseReplaced(), RECHECK_MS).unref();
  readonly #closings: Closings;
  readonly #limits: OpenRequestLimits;
  readonly #kind: string;
  #isClosing = false;

  constructor(limits: OpenRequestLimits, kind: string, closings: Closings) {
    this.#closings = closings;
    this.#limits = limits;
    this.#kind = kind;
  }

  get size(): number {
    return this.#open.size;
  }

  /** A controller that aborts when the reply ends, the client leaves, its token is replaced or the server stops. */
  hold(reply: FastifyReply): AbortController {
    const client = clientOf(reply.request);
    const refusal = this.#refuseMore(client);
    if (refusal) {
      reply.header('retry-after', RETRY_SECONDS);
      throw refusal;
    }
    const controller = whileAwaited(reply);
    if (this.#isClosing) controller.abort();
    if (controller.signal.aborted) return controller;
    this.#open.add(controller);
    this.#count(client, 1);
    this.#closings.pace(reply.request.raw.socket, client);
    const { bearer } = reply.request;
    if (bearer?.stood) this.#bearers.set(controller, bearer);
    controller.signal.addEventListener('abort', () => {
      this.#open.delete(controller);
      this.#bearers.delete(controller);
      this.#count(client, -1);
    });
    return controller;
  }

  releaseAll(): void {
    this.#isClosing = true;
    clearInterval(this.#recheck);
    for (const controller of this.#open) controller.abort();
  }

  #releaseReplaced(): void {
    for (const [controller, bearer] of this.#bearers) {
      bearer.stands().then(
        (stands) => stands || controller.abort(),
        // The next round asks again, and nothing is sent meanwhile without a check of its own.
        () => {},
      );
    }
  }

  #refuseMore(client: string): Refusal | undefined {
    const { maxStreams, maxStreamsPerAddress } = this.#limits;
    const full = (who: string, limit: number): string =>
      `${who} already holds its limit of ${limit} open ${this.#kind}. Try again soon, or poll.`;
    if (this.#open.size >= maxStreams) return refuse('unavailable', full('This server', maxStreams));
    const isOver = (this.#byClient.get(client) ?? 0) >= maxStreamsPerAddress;
    return isOver ? refuse('rate-limited', full('This address', maxStreamsPerAddress)) : undefined;
  }

  #count(client: string, change: number): void {
    const count = (this.#byClient.get(client) ?? 0) + change;
    if (count > 0) this.#byClient.set(client, count);
    else this.#byClient.delete(client);
  }
}
