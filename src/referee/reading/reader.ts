import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Alarm } from '../../queues/alarms.js';
import type { Requester } from '../../queues/fair-queue.js';
import { Pacer } from '../../queues/pacer.js';
import { Unavailable } from '../../store/failures.js';
import { outlastOutage } from '../../store/outages.js';
import { type Caller, identify, viewerOf } from '../access.js';
import type { GameExport } from '../exports/export.js';
import { Exporter } from '../exports/exporter.js';
import { refuseSealed } from '../exports/sealing.js';
import type { Game } from '../game.js';
import type { GameCache } from '../log/cache.js';
import type { Log } from '../log/log.js';
import { lookUp } from '../log/lookup.js';
import { SharedViews } from '../views/shared-views.js';
import { type Detail, type MinimalView, type MoveAndGame, type MoveView, moveView } from '../views/views.js';
import type { Followers } from './followers.js';
import { RecentVersions } from './recent-versions.js';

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
  game: MinimalView;
  moves: AsyncIterable<MoveAndGame>;
}

/** Most streams only send what another has built. */
const STREAMS_AT_ONCE = 16;
const WHOLE: Detail = { explain: false, minimal: false };

/** Every way of looking at one game. */
export class GameReader {
  readonly #log: Log;
  readonly #cache: GameCache;
  readonly #followers: Followers;
  readonly #exporter: Exporter;
  readonly #recent: RecentVersions;
  readonly #views = new SharedViews();
  /** One Move may wake thousands, and other games must not wait until all have been told. */
  readonly #pacer = new Pacer(STREAMS_AT_ONCE);

  constructor(log: Log, cache: GameCache, followers: Followers) {
    this.#log = log;
    this.#cache = cache;
    this.#followers = followers;
    this.#exporter = new Exporter(log);
    this.#recent = new RecentVersions(log);
  }

  async show(id: string, caller: Caller, detail: Detail, version?: number): Promise<MinimalView | Refusal> {
    const admitted = await lookUp(this.#cache, id, caller);
    if (isRefusal(admitted)) return admitted;
    const game = await versionOf(admitted.game, version ?? admitted.game.version, (...asked) => this.#log.at(...asked));
    if (isRefusal(game)) return game;
    return this.#views.view(game, viewerOf(game, admitted.identity), detail, version === undefined);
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
      let admitted = await lookUp(this.#cache, id, caller);
      if (!isRefusal(admitted) && isAwaited(admitted.game, after)) watch.closeOn(beginWait());
      for (let isWatching = true; isWatching && !isRefusal(admitted) && isAwaited(admitted.game, after); ) {
        isWatching = (await this.#followers.beyond(admitted.game, watch)) !== null;
        admitted = await lookUp(this.#cache, id, caller);
        await this.#pacer.turn(id);
      }
      if (isRefusal(admitted)) return admitted;
      return this.#views.view(admitted.game, viewerOf(admitted.game, admitted.identity), detail, true);
    } finally {
      watch.close();
    }
  }

  async history(id: string, caller: Caller, { after = -1, turn, limit }: HistoryQuery): Promise<History | Refusal> {
    const admitted = await lookUp(this.#cache, id, caller);
    if (isRefusal(admitted)) return admitted;
    const { game, identity } = admitted;
    const found = await this.#log.page(game, after, limit + 1, turn);
    const viewer = viewerOf(game, identity);
    const moves = found.slice(0, limit).map((move) => moveView(game, move, viewer));
    return { moves, next: found.length > limit ? (moves.at(-1)?.version ?? null) : null };
  }

  async export(id: string, caller: Caller, requester: Requester): Promise<GameExport | Refusal> {
    const game = await this.#admitToSecrets(id, caller);
    return isRefusal(game) ? game : this.#exporter.export(game, requester);
  }

  async report(id: string, caller: Caller, requester: Requester): Promise<Buffer | Refusal> {
    const game = await this.#admitToSecrets(id, caller);
    return isRefusal(game) ? game : this.#exporter.report(game, requester);
  }

  /** Follows a game from a version, or from now, until it finishes or the requester leaves. Its signal must abort. */
  async follow(
    id: string,
    caller: Caller,
    from: number | undefined,
    requester: Required<Requester>,
  ): Promise<Following | Refusal> {
    const { signal } = requester;
    if (signal.aborted) throw new Unavailable('The stream was closed before it began.');
    const watch = this.#followers.watch(id);
    watch.closeOn(signal);
    const admitted = await lookUp(this.#cache, id, caller);
    if (isRefusal(admitted)) return admitted;
    const opened = admitted.game;
    const start = await versionOf(opened, from ?? opened.version, (...asked) => this.#recent.at(...asked, requester));
    if (isRefusal(start)) return start;
    await this.#pacer.turn(id);
    return {
      game: this.#views.view(start, viewerOf(start, admitted.identity), WHOLE, start === opened),
      moves: this.#movesAfter(start, opened, caller, watch, requester),
    };
  }

  async *#movesAfter(
    start: Game,
    opened: Game,
    caller: Caller,
    watch: Alarm,
    requester: Required<Requester>,
  ): AsyncGenerator<MoveAndGame> {
    const { signal } = requester;
    let sent = start;
    while (sent.position.status !== 'finished' && !signal.aborted) {
      const latest = sent.version < opened.version ? opened : await this.#followers.beyond(sent, watch);
      // A guest who has left must not see the hand of whoever takes the seat.
      const identity = latest && identify(latest, caller);
      if (!identity || isRefusal(identity)) return;
      this.#recent.keep(latest);
      const isNext = latest.version === sent.version + 1;
      const versions = isNext
        ? [latest]
        : await outlastOutage(() => this.#recent.after(sent, latest, requester), signal);
      for (const game of versions ?? []) {
        await this.#pacer.turn(game.id);
        if (signal.aborted) return;
        yield this.#views.moveAndGame(game, viewerOf(game, identity), game.version >= opened.version);
        sent = game;
      }
    }
  }

  async #admitToSecrets(id: string, caller: Caller): Promise<Game | Refusal> {
    const admitted = await lookUp(this.#cache, id, caller);
    if (isRefusal(admitted)) return admitted;
    const { game, identity } = admitted;
    if (game.position.status !== 'finished') {
      return refuse(
        'game-not-over',
        'An export or a report shows every secret, so it waits until the game has finished.',
      );
    }
    return (await refuseSealed(this.#cache, game, identity)) ?? game;
  }
}

async function versionOf(
  newest: Game,
  version: number,
  read: (newest: Game, version: number) => Promise<Game>,
): Promise<Game | Refusal> {
  if (version > newest.version)
    return refuse('not-found', `There is no version ${version}. The newest is ${newest.version}.`);
  return version === newest.version ? newest : read(newest, version);
}

function isAwaited({ version, position }: Game, after: number): boolean {
  return version <= after && position.status !== 'finished';
}
