import { FairQueue, type Requester } from '../../queues/fair-queue.js';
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
/** However many readers there are, the other connections are left to moves. */
const READS_AT_ONCE = 2;

/** Many exports in one read. It holds one game at a time, and none of them enters the cache. */
export class BulkExport {
  readonly #lists: Lists;
  readonly #log: Log;
  readonly #cache: GameCache;
  readonly #queue = new FairQueue(READS_AT_ONCE, 'bulk exports');

  constructor(lists: Lists, log: Log, cache: GameCache) {
    this.#lists = lists;
    this.#log = log;
    this.#cache = cache;
  }

  /** Finished games, oldest first. Nothing is read until it is asked for. */
  async *games({ finishedAfter, limit, ...filter }: ExportQuery, requester: Requester): AsyncGenerator<GameExport> {
    let time = finishedAfter;
    let left = limit;
    for (;;) {
      const { records, hasMore } = await this.#queue.run(requester, () =>
        this.#lists.finishedAfter(filter, Math.min(left, PAGE), time),
      );
      for (const record of records) {
        time = record.finishedAt ?? time;
        const read = (): Promise<GameExport | null> =>
          this.#queue.run(requester, () => this.#read(record, filter.reader, requester.signal));
        // A game that is removed or rewritten while it is read fails once. An outage fails twice.
        const game = await read().catch((error) => (error instanceof Unavailable ? read() : Promise.reject(error)));
        if (!game) continue;
        yield game;
        left--;
      }
      if (!hasMore || left === 0) return;
    }
  }

  async #read(
    { id, createdAt }: GameRecord,
    reader: string | undefined,
    signal: AbortSignal | undefined,
  ): Promise<GameExport | null> {
    const game = await this.#log.load(id);
    // A new game may have taken the id of one that was removed.
    if (game?.createdAt !== createdAt) return null;
    const role = game.charter.host === reader ? 'host' : 'spectator';
    return (await refuseSealed(this.#cache, game, { role, seats: [] })) ? null : exportOf(game, this.#log, signal);
  }
}
