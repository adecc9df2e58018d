import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import { Unavailable } from '../../store/failures.js';
import type { Retry } from '../../store/records.js';
import type { Keyed } from '../credentials.js';
import type { Game } from '../game.js';
import type { GameCache } from './cache.js';
import type { Log } from './log.js';
import type { Proposal } from './rows.js';

/** Each lost race means that another move went in, so this many is a flood, not bad luck. */
const MOST_ATTEMPTS = 100;

/** When an action may be applied. */
export interface Conditions {
  /** The versions of If-Match. */
  versions?: readonly number[] | undefined;
  keyed?: Keyed | undefined;
}

export interface Committed {
  /** The game at the move's version. */
  game: Game;
  /** Whether an earlier request with the same key made the move. */
  replayed: boolean;
}

export interface CommitRequest {
  id: string;
  retry?: Retry | undefined;
  /** It changes nothing, since it runs again whenever the game turns out to have moved on. */
  decide(game: Game): Proposal | Refusal | Promise<Proposal | Refusal>;
}

/** Commits a move exactly once, with no lock: of two writers one inserts, and the other decides again. */
export class Committer {
  readonly #log: Log;
  readonly #cache: GameCache;
  readonly #onCommit: (game: Game) => void;

  constructor(log: Log, cache: GameCache, onCommit: (game: Game) => void) {
    this.#log = log;
    this.#cache = cache;
    this.#onCommit = onCommit;
  }

  /** Null if there is no such game. */
  async commit({ id, retry, decide }: CommitRequest): Promise<Committed | Refusal | null> {
    // A stale game cannot commit a wrong move, so the first try may trust the cache. A refusal may not,
    // and nor may a failure to read the log, which a removed game has lost.
    const cached = this.#cache.known(id);
    if (cached) {
      const decided = decide(cached);
      const proposal = decided instanceof Promise ? await decided.catch(() => null) : decided;
      const next = !proposal || isRefusal(proposal) ? null : await this.#append(cached, proposal, retry);
      if (next) return { game: next, replayed: false };
    }

    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const game = await this.#cache.fresh(id);
      if (!game) return null;
      const earlier = retry && (await this.replay(game, retry));
      if (earlier) return earlier;
      const proposal = await decide(game);
      if (isRefusal(proposal)) return proposal;
      const next = await this.#append(game, proposal, retry);
      if (next) return { game: next, replayed: false };
    }
    throw new Unavailable('Too many requests are racing for this game.');
  }

  /** What an earlier request with this key got, if there was one. */
  async replay(game: Game, retry: Retry): Promise<Committed | Refusal | null> {
    const first = await this.#log.findRetry(game, retry);
    if (!first) return null;
    if (first.request !== retry.request) return keyReused();
    return { game: await this.#log.at(game, first.version), replayed: true };
  }

  /** Tells the rest of the process of a version that it has just committed. */
  publish(game: Game): void {
    this.#cache.remember(game);
    this.#onCommit(game);
  }

  async #append(game: Game, proposal: Proposal, retry: Retry | undefined): Promise<Game | null> {
    try {
      const next = await this.#log.append(game, proposal, retry);
      if (next) this.publish(next);
      return next;
    } catch (error) {
      // A write that timed out may still commit.
      this.#cache.forget(game.id);
      throw error;
    }
  }
}

export function keyReused(): Refusal {
  return refuse(
    'idempotency-key-reused',
    'This Idempotency-Key was used for another request. Use a new key for each request.',
  );
}
