import { availableParallelism } from 'node:os';
import type { Ruleset } from '../engine/ruleset.js';
import type { Typed } from '../engine/secret.js';
import { FairQueue } from '../queues/fair-queue.js';
import type { BotTurn, Thinker } from '../referee/scheduler/thinking.js';
import type { BotTask } from './bot-thread.js';
import { ThreadPool, threadModule } from './thread-pool.js';

/** One core is left to the main thread. Each thread holds its own copy of the cards, so there are never many. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 3);

/** The threads on which bots search. They are the bots' alone, so that no set file keeps a player waiting for one. */
export class BotWorkers implements Thinker {
  readonly pool = new ThreadPool<BotTask, Typed>(threadModule('bot-thread'), THREADS);
  readonly #queue = new FairQueue(THREADS, 'bots’ turns');

  think({ id }: Ruleset, turn: BotTurn, setup: unknown): Promise<Typed> {
    return this.#queue.run({ key: id }, () => this.pool.run({ ruleset: id, turn, setup }));
  }
}
