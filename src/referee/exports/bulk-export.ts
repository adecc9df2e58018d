import pLimit from 'p-limit';
import { Unavailable } from '../../store/failures.js';
import type { GameFilter, Lists } from '../../store/lists.js';
import type { GameRecord, Time } from '../../store/records.js';
import type { GameCache } from '../log/cache.js';
import type { Log } from '../log/log.js';
import { exportOf, type GameExport } from './export.js';
import { refuseSealed } from './sealing.js';

export interface ExportQuery extends Pick<GameFilter, 'ruleset' | 'tag' | 'host' | 'playerId' | 'reader'> {
  finishedAfter: Time;
  limit: number;
}

const PAGE = 100;
/** However many readers there are, the other connections are left to moves. Each waits with one read, so they take turns. */
const READS_AT_ONCE = 2;

/** Many exports in one read. It holds one game at a time, and none of them enters the cache. */
export class BulkExport {
  readonly #lists: Lists;
  readonly #log: Log;
  readonly #cache: GameCache;
  readonly #limit = pLimit(READS_AT_ONCE);

  constructor(lists: Lists, log: Log, cache: GameCache) {
    this.#lists = lists;
    this.#log = log;
    this.#cache = cache;
  }

  /** Finished games, oldest first. Nothing is read until it is asked for. */
  async *games({ finishedAfter, limit, ...filter }: ExportQuery, signal: AbortSignal): AsyncGenerator<GameExport> {
    let time = finishedAfter;
    let left = limit;
    for (;;) {
      const { records, hasMore } = await this.#inTurn(signal, () =>
        this.#lists.finishedAfter(filter, Math.min(left, PAGE), time),
      );
      for (const record of records) {
        time = record.finishedAt ?? time;
        const read = (): Promise<GameExport | null> =>
          this.#inTurn(signal, () => this.#read(record, filter.reader, signal));
        // A game that is removed or rewritten while it is read fails once. An outage fails twice.
        const game = await read().catch((error) => (error instanceof Unavailable ? read() : Promise.reject(error)));
        if (!game) continue;
        yield game;
        left--;
      }
      if (!hasMore || left === 0) return;
    }
  }

  #inTurn<T>(signal: AbortSignal, read: () => Promise<T>): Promise<T> {
    return this.#limit(() => (signal.aborted ? Promise.reject(signal.reason) : read()));
  }

  async #read(
    { id, createdAt }: GameRecord,
    reader: string | undefined,
    signal: AbortSignal,
  ): Promise<GameExport | null> {
    const game = await this.#log.load(id);
    // A new game may have taken the id of one that was removed.
    if (game?.createdAt !== createdAt) return null;
    const role = game.charter.host === reader ? 'host' : 'spectator';
    return (await refuseSealed(this.#cache, game, { role, seats: [] })) ? null : exportOf(game, this.#log, signal);
  }
}
