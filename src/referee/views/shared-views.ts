import { LRUCache } from 'lru-cache';
import type { Viewer } from '../../engine/seat.js';
import type { Game } from '../game.js';
import { type Detail, type MinimalView, type MoveAndGame, moveAndGame, viewInDetail } from './views.js';

/** Those who share a version ask for it at about the same time. */
const KEPT_VERSIONS = 256;

/**
 * Builds a view once for all who ask for the same. Its key is the builder's every argument, the viewer above all,
 * so nobody is given what they would not have been built. Nobody may change one.
 */
export class SharedViews {
  readonly #byGame = new LRUCache<Game, Map<string, unknown>>({ max: KEPT_VERSIONS });

  view(game: Game, viewer: Viewer, detail: Detail, mayAct: boolean): MinimalView {
    const key = `view ${viewer} ${mayAct} ${JSON.stringify(detail)}`;
    return this.#once(game, key, () => viewInDetail(game, viewer, detail, mayAct));
  }

  moveAndGame(game: Game, viewer: Viewer, mayAct: boolean): MoveAndGame {
    return this.#once(game, `move ${viewer} ${mayAct}`, () => moveAndGame(game, viewer, mayAct));
  }

  #once<View>(game: Game, key: string, build: () => View): View {
    const views = this.#byGame.get(game) ?? new Map<string, unknown>();
    if (!views.has(key)) this.#byGame.set(game, views.set(key, build()));
    return views.get(key) as View;
  }
}
