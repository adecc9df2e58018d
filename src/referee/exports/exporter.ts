import { LRUCache } from 'lru-cache';
import { FairQueue, type Requester } from '../../queues/fair-queue.js';
import { Pacer } from '../../queues/pacer.js';
import { isOutage } from '../../store/failures.js';
import type { Game } from '../game.js';
import type { Log } from '../log/log.js';
import { exportOf, type GameExport } from './export.js';
import { reportOf } from './report.js';

/** An export is built whole, so only a few may take memory and connections at once. */
const EXPORTS_AT_ONCE = 2;
/** A game's spectators ask for its export as it ends, and it is soon forgotten. */
const KEPT = { ttl: 10_000, ttlAutopurge: true };
const MOVES_KEPT = 25_000;
const REPORT_BYTES_KEPT = 8 * 1024 * 1024;

/** Builds exports and reports in turn, once for all who ask at about the same time, and not for a reader who has left. */
export class Exporter {
  readonly #queue = new FairQueue(EXPORTS_AT_ONCE, 'exports', isOutage);
  readonly #pacer = new Pacer();
  readonly #exports = new LRUCache<string, GameExport>({
    ...KEPT,
    maxSize: MOVES_KEPT,
    sizeCalculation: ({ moves }) => moves.length,
  });
  readonly #reports = new LRUCache<string, Buffer>({
    ...KEPT,
    maxSize: REPORT_BYTES_KEPT,
    sizeCalculation: ({ length }) => length,
  });
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  /** @param game has finished, and the requester may see all of it. */
  export(game: Game, requester: Requester): Promise<GameExport> {
    return this.#once(this.#exports, game, requester, () => exportOf(game, this.#log, requester.signal));
  }

  /** The match report of such a game, in UTF-8. */
  report(game: Game, requester: Requester): Promise<Buffer> {
    const pause = async (): Promise<void> => {
      await this.#pacer.turn(requester.key);
      requester.signal?.throwIfAborted();
    };
    return this.#once(this.#reports, game, requester, () => reportOf(game, this.#log, pause));
  }

  async #once<Built extends object>(
    kept: LRUCache<string, Built>,
    game: Game,
    requester: Requester,
    build: () => Promise<Built>,
  ): Promise<Built> {
    const key = `${game.id} ${game.stamp} ${game.version}`;
    const buildAndKeep = async (): Promise<Built> => {
      const built = kept.get(key) ?? (await build());
      kept.set(key, built, { noUpdateTTL: true });
      return built;
    };
    return kept.get(key) ?? this.#queue.run(requester, buildAndKeep);
  }
}
