import { LRUCache } from 'lru-cache';
import { FairQueue, type Requester } from '../../queues/fair-queue.js';
import { isOutage } from '../../store/failures.js';
import type { Game } from '../game.js';
import type { Log } from '../log/log.js';
import { exportOf, type GameExport } from './export.js';

/** An export is built whole, so only a few may take memory and connections at once. */
const EXPORTS_AT_ONCE = 2;
/** Sizes are in Moves. A game's spectators ask for its export as it ends, and it is soon forgotten. */
const KEPT = { maxSize: 25_000, ttl: 10_000, ttlAutopurge: true };

/** Builds exports in turn, once for all who ask at about the same time, and not for a reader who has left. */
export class Exporter {
  readonly #queue = new FairQueue(EXPORTS_AT_ONCE, 'exports', isOutage);
  readonly #built = new LRUCache<string, GameExport>({ ...KEPT, sizeCalculation: ({ moves }) => moves.length });
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  /** @param game has finished, and the requester may see all of it. */
  async export(game: Game, requester: Requester): Promise<GameExport> {
    const key = `${game.id} ${game.stamp} ${game.version}`;
    const build = async (): Promise<GameExport> => {
      const whole = this.#built.get(key) ?? (await exportOf(game, this.#log, requester.signal));
      this.#built.set(key, whole, { noUpdateTTL: true });
      return whole;
    };
    return this.#built.get(key) ?? this.#queue.run(requester, build);
  }
}
