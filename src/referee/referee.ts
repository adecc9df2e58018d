import type { Logger } from 'pino';
import type { Refusal } from '../engine/refusal.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Typed } from '../engine/secret.js';
import { Unavailable } from '../store/failures.js';
import type { Store } from '../store/store.js';
import { type Caller, noSuchGame } from './access.js';
import { decideAction } from './acting.js';
import { tokenRetryOf } from './credentials.js';
import { BulkExport } from './exports/bulk-export.js';
import type { Game } from './game.js';
import { Admission, type AdmissionWorker } from './lobby/admission.js';
import { Lobby } from './lobby/lobby.js';
import { GameCache } from './log/cache.js';
import { type Committed, Committer, type Conditions } from './log/commit.js';
import { Log } from './log/log.js';
import { Followers } from './reading/followers.js';
import { type GameList, type ListQuery, listGames } from './reading/lists.js';
import { GameReader } from './reading/reader.js';
import { Bots } from './scheduler/bots.js';
import { Scheduler } from './scheduler/scheduler.js';
import type { Thinker } from './scheduler/thinking.js';

export interface RefereeMeters {
  moved(ruleset: string): void;
  looked(wasCached: boolean): void;
}

/** What the referee has done on other threads. */
export interface Workers {
  bots: Thinker;
  cards: AdmissionWorker;
}

/** Seats, tokens, versions, retries, clocks and bots, for any ruleset. */
export class Referee {
  readonly lobby: Lobby;
  readonly reader: GameReader;
  readonly bulkExport: BulkExport;
  readonly #store: Store;
  readonly #gameLog: Log;
  readonly #cache: GameCache;
  readonly #committer: Committer;
  readonly #followers: Followers;
  readonly #scheduler: Scheduler;
  readonly #commitListeners: ((game: Game) => void)[] = [];

  constructor(store: Store, rulesets: readonly Ruleset[], log: Logger, meters: RefereeMeters, workers: Workers) {
    const gameLog = new Log(store, rulesets);
    this.#store = store;
    this.#gameLog = gameLog;
    this.#followers = new Followers(
      store.games,
      (id) => this.#cache.fresh(id),
      (error) => {
        if (!(error instanceof Unavailable)) log.error({ err: error }, 'catching up failed');
      },
    );
    this.#cache = new GameCache(gameLog, store.games, {
      learned: (game) => this.#followers.announce(game),
      looked: (wasCached) => meters.looked(wasCached),
    });
    this.#committer = new Committer(gameLog, this.#cache, (game) => {
      meters.moved(game.ruleset.id);
      this.#scheduler.notice(game);
      for (const listener of this.#commitListeners) listener(game);
    });
    this.#scheduler = new Scheduler(store.dueGames, this.#cache, this.#committer, new Bots(gameLog, workers.bots), log);
    this.lobby = new Lobby({
      log: gameLog,
      cache: this.#cache,
      committer: this.#committer,
      admission: new Admission(store.decks, workers.cards),
      players: store.players,
    });
    this.reader = new GameReader(gameLog, this.#cache, this.#followers);
    this.bulkExport = new BulkExport(store.lists, gameLog, this.#cache);
  }

  get cachedGames(): number {
    return this.#cache.size;
  }

  /** Tells of each version that this process commits. */
  onCommit(listener: (game: Game) => void): void {
    this.#commitListeners.push(listener);
  }

  async start(): Promise<void> {
    this.#store.listen({
      moved: (id, version) => this.#followers.hint(id, version),
      resumed: () => this.#followers.catchUp(),
    });
    await this.#scheduler.start();
  }

  async stop(): Promise<void> {
    this.#followers.stop();
    await this.#scheduler.stop();
  }

  async act(id: string, caller: Caller, action: Typed, { versions, keyed }: Conditions): Promise<Committed | Refusal> {
    const acted = await this.#committer.commit({
      id,
      retry: tokenRetryOf(caller, keyed),
      decide: (game) => decideAction(this.#gameLog, game, { caller, action, versions }),
    });
    return acted ?? noSuchGame(caller);
  }

  list(query: ListQuery): Promise<GameList | Refusal> {
    return listGames(this.#store.lists, query);
  }
}
