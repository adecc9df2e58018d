import { isRefusal, type Refusal } from '../../engine/refusal.js';
import { type Caller, type Identity, identify, noSuchGame } from '../access.js';
import type { Game } from '../game.js';
import type { GameCache } from './cache.js';

export interface Found {
  game: Game;
  identity: Identity;
}

/** The newest version of a game, and who the caller is in it, if it may be shown to them at all. */
export async function lookUp(cache: GameCache, id: string, caller: Caller): Promise<Found | Refusal> {
  const game = await cache.fresh(id);
  if (!game) return noSuchGame(caller);
  const identity = identify(game, caller);
  return isRefusal(identity) ? identity : { game, identity };
}
