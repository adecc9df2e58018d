import { LRUCache } from 'lru-cache';
import type { Games } from '../../store/games.js';
import type { Head } from '../../store/records.js';
import type { Game } from '../game.js';
import { canCatchUp, type Log } from './log.js';

/** Weights are in characters of JSON, and the heap holds about three bytes for each. */
const LIVE = { max: 20_000, maxSize: 48 * 1024 * 1024 };
/** These are kept apart, so that they never push out a game that is still being played. */
const FINISHED = { max: 1000, maxSize: 4 * 1024 * 1024 };

const sizeCalculation = ({ weight, poolWeight }: Game): number => weight + poolWeight;

export interface CacheListener {
  /** The cache has learned of this version, by a commit or by a read. */
  learned(game: Game): void;
  looked(wasCached: boolean): void;
}

/** The newest versions that this process knows. An entry may be stale, so only a commit may rely on `known`. */
export class GameCache {
  readonly #games = new LRUCache<string, Game>({ ...LIVE, sizeCalculation });
  readonly #finished = new LRUCache<string, Game>({ ...FINISHED, sizeCalculation });
  /** Reads of the log that are under way. A crowd that arrives at once shares one. */
  readonly #reads = new Map<string, Promise<Game | null>>();
  readonly #log: Log;
  readonly #rows: Games;
  readonly #listener: CacheListener;

  constructor(log: Log, rows: Games, listener: CacheListener) {
    this.#log = log;
    this.#rows = rows;
    this.#listener = listener;
  }

  get size(): number {
    return this.#games.size + this.#finished.size;
  }

  known(id: string): Game | undefined {
    const game = this.#games.get(id);
    if (game) this.#listener.looked(true);
    return game;
  }

  /** The game, no older than any move or removal that was confirmed before this call, on any process. */
  async fresh(id: string): Promise<Game | null> {
    const cached = this.#games.get(id) ?? this.#finished.get(id);
    this.#listener.looked(cached !== undefined);
    const game = await (cached ? this.#refresh(cached) : this.#load(id));
    if (game) this.remember(game);
    return game;
  }

  remember(game: Game): void {
    const known = this.#peek(game.id);
    if (known?.stamp === game.stamp && game.version < known.version) return;
    const [home, other] =
      game.position.status === 'finished' ? [this.#finished, this.#games] : [this.#games, this.#finished];
    other.delete(game.id);
    home.set(game.id, game);
    this.#listener.learned(game);
  }

  forget(id: string): void {
    this.#games.delete(id);
    this.#finished.delete(id);
  }

  #peek(id: string): Game | undefined {
    return this.#games.peek(id) ?? this.#finished.peek(id);
  }

  /** A read that began before this call may have missed a move, so it counts only as a cached game does. */
  async #load(id: string): Promise<Game | null> {
    const earlier = this.#reads.get(id);
    if (!earlier) return this.#shared(id, () => this.#log.load(id));
    const game = await earlier;
    return game ? this.#refresh(game) : this.#log.load(id);
  }

  async #refresh(cached: Game): Promise<Game | null> {
    const head = await this.#rows.head(cached.id);
    // A database that has gone back, as after a restore, is still the truth.
    if (head?.stamp !== cached.stamp || head.version < cached.version) {
      this.forget(cached.id);
      return head && this.#readUpTo(head, cached.id);
    }
    // Another request may have caught up meanwhile.
    const known = this.#peek(cached.id);
    const latest = known?.stamp === head.stamp ? known : cached;
    if (latest.version > head.version && latest !== cached) return latest;
    if (latest.version === head.version) return withDeadline(latest, head.deadline);
    return this.#readUpTo(head, cached.id, canCatchUp(latest, head.version) ? latest : undefined);
  }

  async #readUpTo({ stamp, version, deadline }: Head, id: string, from?: Game): Promise<Game | null> {
    const game = await this.#shared(
      `${id} ${stamp} ${version}`,
      async () => (from && (await this.#log.since(from, version)).at(-1)) ?? this.#log.load(id),
    );
    return game?.version === version ? withDeadline(game, deadline) : game;
  }

  #shared(key: string, read: () => Promise<Game | null>): Promise<Game | null> {
    const reading = this.#reads.get(key) ?? read().finally(() => this.#reads.delete(key));
    this.#reads.set(key, reading);
    return reading;
  }
}

function withDeadline(game: Game, deadline: number | null): Game {
  return game.deadline === deadline ? game : { ...game, deadline };
}
