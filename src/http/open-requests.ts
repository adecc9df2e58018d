import type { FastifyReply } from 'fastify';
import { refuse } from '../engine/refusal.js';
import type { Bearer } from './bearer.js';

/** How often the requests that are held for players are checked for a token that has been replaced. */
const RECHECK_MS = 2000;

/** Requests of one kind that are held open. They are counted, capped, and let go at shutdown. */
export class OpenRequests {
  readonly #open = new Set<AbortController>();
  readonly #bearers = new Map<AbortController, Bearer>();
  readonly #recheck = setInterval(() => this.#releaseReplaced(), RECHECK_MS).unref();
  readonly #limit: number;
  readonly #kind: string;
  #isClosing = false;

  constructor(limit: number, kind: string) {
    this.#limit = limit;
    this.#kind = kind;
  }

  get size(): number {
    return this.#open.size;
  }

  /** A controller that aborts when the reply ends, the client leaves, its token is replaced or the server stops. */
  hold(reply: FastifyReply): AbortController {
    if (this.#open.size >= this.#limit) {
      reply.header('retry-after', 5);
      throw refuse(
        'unavailable',
        `This server already holds its limit of ${this.#limit} open ${this.#kind}. Try again soon, or poll.`,
      );
    }
    const controller = new AbortController();
    const { socket } = reply.request.raw;
    if (this.#isClosing || socket.destroyed) {
      controller.abort();
      return controller;
    }
    const release = (): void => {
      socket.off('close', release);
      this.#open.delete(controller);
      this.#bearers.delete(controller);
      controller.abort();
    };
    this.#open.add(controller);
    const { bearer } = reply.request;
    if (bearer?.stood) this.#bearers.set(controller, bearer);
    reply.raw.once('close', release);
    // A reply that is pipelined behind another never closes by itself.
    socket.setMaxListeners(0).once('close', release);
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
}
