import { LRUCache } from 'lru-cache';
import { itemAt, range } from '../../engine/lists.js';
import { FairQueue, type Requester } from '../../queues/fair-queue.js';
import { isOutage } from '../../store/failures.js';
import type { Game } from '../game.js';
import type { Log } from '../log/log.js';

/** How many versions a stream that is behind holds in memory at once. */
const PAGE = 32;
/** A database that has gone back may make another Move of a version, so none is trusted for long. */
const KEPT = { max: 512, ttl: 10_000 };
/** The other connections are left to moves. */
const READS_AT_ONCE = 3;

function keyOf({ id, stamp }: Game, version: number): string {
  return `${id} ${stamp} ${version}`;
}

/** The versions that streams are passing through. However many need one, the log is read and folded once. */
export class RecentVersions {
  readonly #versions = new LRUCache<string, Promise<Game>>(KEPT);
  readonly #queue = new FairQueue(READS_AT_ONCE, 'catch-ups', isOutage);
  readonly #log: Log;
  /** All of a game's streams offer the same version, one after another. */
  #lastKept: Game | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Keeps a new version for the streams that are still sending the one before. */
  keep(game: Game): void {
    if (game !== this.#lastKept) this.#versions.set(keyOf(game, game.version), Promise.resolve(game));
    this.#lastKept = game;
  }

  /** The game as it was at a version that exists. */
  at(newest: Game, version: number, requester: Requester): Promise<Game> {
    const key = keyOf(newest, version);
    return this.#knownOrRead(
      requester,
      () => this.#versions.get(key),
      () => this.#share(key, this.#log.at(newest, version)),
    );
  }

  /** Some of the versions after `sent`, in order: at least one, and none past `newest`. */
  after(sent: Game, newest: Game, requester: Requester): Promise<Game[]> {
    const length = Math.min(newest.version - sent.version, PAGE);
    const keys = range(length).map((index) => keyOf(newest, sent.version + 1 + index));
    const known = (): Promise<Game[]> | undefined => {
      const found = keys.map((key) => this.#versions.get(key));
      const gap = found.indexOf(undefined);
      return gap === 0 ? undefined : Promise.all(found.slice(0, gap < 0 ? length : gap) as Promise<Game>[]);
    };
    return this.#knownOrRead(requester, known, () => {
      const page = this.#log.since(sent, sent.version + length);
      const fromPage = (index: number): Promise<Game> => page.then((games) => itemAt(games, index));
      return Promise.all(keys.map((key, index) => this.#versions.get(key) ?? this.#share(key, fromPage(index))));
    });
  }

  /** Another stream may have read it by the time that a turn comes. Streams have a limit of their own, so take no place. */
  #knownOrRead<T>(requester: Requester, known: () => Promise<T> | undefined, read: () => Promise<T>): Promise<T> {
    return known() ?? this.#queue.run(requester, () => known() ?? read(), 0);
  }

  #share(key: string, reading: Promise<Game>): Promise<Game> {
    this.#versions.set(key, reading);
    reading.catch(() => this.#versions.delete(key));
    return reading;
  }
}
