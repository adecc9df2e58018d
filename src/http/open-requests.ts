import type { FastifyReply } from 'fastify';
import { refuse } from '../engine/refusal.js';

/** Requests of one kind that are held open. They are counted, capped, and let go at shutdown. */
export class OpenRequests {
  readonly #open = new Set<AbortController>();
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

  /** A controller that aborts when the reply ends, the client leaves or the server stops. */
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
      controller.abort();
    };
    this.#open.add(controller);
    reply.raw.once('close', release);
    // A reply that is pipelined behind another never closes by itself.
    socket.setMaxListeners(0).once('close', release);
    return controller;
  }

  releaseAll(): void {
    this.#isClosing = true;
    for (const controller of this.#open) controller.abort();
  }
}
