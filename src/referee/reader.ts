import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { isRefusal, type Refusal, refuse } from '../engine/refusal.js';
import { Unavailable } from '../store/failures.js';
import { type Caller, type Identity, identify, noSuchGame, viewerOf } from './access.js';
import type { GameCache } from './cache.js';
import { exportOf, type GameExport } from './export.js';
import type { Followers, Watch } from './followers.js';
import type { Game } from './game.js';
import type { Log } from './log.js';
import {
  type Detail,
  type GameView,
  gameView,
  type MinimalView,
  type MoveAndGame,
  type MoveView,
  moveAndGame,
  moveView,
  viewInDetail,
} from './views.js';

export interface HistoryQuery {
  after?: number;
  turn?: number;
  limit: number;
}

export interface History {
  moves: MoveView[];
  next: number | null;
}

/** A game at the version that a stream starts from, and the moves after it. */
export interface Following {
  game: GameView;
  moves: AsyncIterable<MoveAndGame>;
}

interface Admitted {
  game: Game;
  identity: Identity;
}

/** How many versions a stream that is behind holds in memory at once. */
const CATCH_UP_PAGE = 32;
const RETRY_MS = 500;
/** An export is built whole, so only a few may take memory and connections at once. */
const EXPORTS_AT_ONCE = 3;
const MOST_WAITING_EXPORTS = 200;

/** Every way of looking at one game. */
export class GameReader {
  readonly #log: Log;
  readonly #cache: GameCache;
  readonly #followers: Followers;
  readonly #exporting = pLimit(EXPORTS_AT_ONCE);

  constructor(log: Log, cache: GameCache, followers: Followers) {
    this.#log = log;
    this.#cache = cache;
    this.#followers = followers;
  }

  async show(id: string, caller: Caller, detail: Detail, version?: number): Promise<MinimalView | Refusal> {
    const admitted = await this.#admit(id, caller);
    if (isRefusal(admitted)) return admitted;
    const game = version === undefined ? admitted.game : await this.#at(admitted.game, version);
    if (isRefusal(game)) return game;
    return viewInDetail(game, viewerOf(game, admitted.identity), detail, version === undefined);
  }

  /**
   * Waits for a version past `after` or for the end, and then shows the game either way.
   * @param beginWait is called only if there is something to wait for, and its signal ends the wait.
   */
  async showAfter(
    id: string,
    caller: Caller,
    detail: Detail,
    after: number,
    beginWait: () => AbortSignal,
  ): Promise<MinimalView | Refusal> {
    const watch = this.#followers.watch(id);
    try {
      let signal: AbortSignal | undefined;
      for (;;) {
        const shown = await this.show(id, caller, detail);
        if (isRefusal(shown) || shown.version > after || shown.status === 'finished' || signal?.aborted) return shown;
        signal ??= beginWait();
        await watch.beyond(shown.version, signal);
      }
    } finally {
      watch.close();
    }
  }

  async history(id: string, caller: Caller, { after = -1, turn, limit }: HistoryQuery): Promise<History | Refusal> {
    const admitted = await this.#admit(id, caller);
    if (isRefusal(admitted)) return admitted;
    const { game, identity } = admitted;
    const found = await this.#log.page(game, after, limit + 1, turn);
    const viewer = viewerOf(game, identity);
    const moves = found.slice(0, limit).map((move) => moveView(game, move, viewer));
    return { moves, next: found.length > limit ? (moves.at(-1)?.version ?? null) : null };
  }

  async export(id: string, caller: Caller): Promise<GameExport | Refusal> {
    const admitted = await this.#admit(id, caller);
    if (isRefusal(admitted)) return admitted;
    const { game } = admitted;
    if (game.position.status !== 'finished') {
      return refuse(
        'game-not-over',
        'An export or a report shows every secret, so it waits until the game has finished.',
      );
    }
    if (this.#exporting.pendingCount >= MOST_WAITING_EXPORTS) throw new Unavailable('Too many exports are waiting.');
    return this.#exporting(exportOf, game, this.#log);
  }

  /** Follows a game from a version, or from now, until it finishes or the signal aborts. The caller must abort it. */
  async follow(
    id: string,
    caller: Caller,
    from: number | undefined,
    signal: AbortSignal,
  ): Promise<Following | Refusal> {
    if (signal.aborted) throw new Unavailable('The stream was closed before it began.');
    const watch = this.#followers.watch(id);
    signal.addEventListener('abort', () => watch.close(), { once: true });
    const admitted = await this.#admit(id, caller);
    if (isRefusal(admitted)) return admitted;
    const start = await this.#at(admitted.game, from ?? admitted.game.version);
    if (isRefusal(start)) return start;
    return {
      game: gameView(start, viewerOf(start, admitted.identity), start === admitted.game),
      moves: this.#movesAfter(start, admitted.game, caller, watch, signal),
    };
  }

  async *#movesAfter(
    start: Game,
    opened: Game,
    caller: Caller,
    watch: Watch,
    signal: AbortSignal,
  ): AsyncGenerator<MoveAndGame> {
    let sent = start;
    while (sent.position.status !== 'finished' && !signal.aborted) {
      const latest = sent.version < opened.version ? opened : await watch.beyond(sent.version, signal);
      // A guest who has left must not see the hand of whoever takes the seat.
      const identity = latest && identify(latest, caller);
      if (!identity || isRefusal(identity)) return;
      for (const game of await this.#nextVersions(sent, latest)) {
        yield moveAndGame(game, viewerOf(game, identity), game.version >= opened.version);
        sent = game;
      }
    }
  }

  /** None while the database is away: a browser's EventSource would give up on a 503, so the stream waits. */
  async #nextVersions(sent: Game, latest: Game): Promise<Game[]> {
    if (latest.version === sent.version + 1) return [latest];
    try {
      return await this.#log.since(sent, Math.min(latest.version, sent.version + CATCH_UP_PAGE));
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      return sleep(RETRY_MS, []);
    }
  }

  async #admit(id: string, caller: Caller): Promise<Admitted | Refusal> {
    const game = await this.#cache.fresh(id);
    if (!game) return noSuchGame(caller);
    const identity = identify(game, caller);
    return isRefusal(identity) ? identity : { game, identity };
  }

  async #at(newest: Game, version: number): Promise<Game | Refusal> {
    if (version > newest.version)
      return refuse('not-found', `There is no version ${version}. The newest is ${newest.version}.`);
    return version === newest.version ? newest : this.#log.at(newest, version);
  }
}
