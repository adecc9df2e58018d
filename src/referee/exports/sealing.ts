import { type Refusal, refuse } from '../../engine/refusal.js';
import type { Identity } from '../access.js';
import type { Game } from '../game.js';
import type { GameCache } from '../log/cache.js';

/* A fork can be ended at once, and its export shows everything. That must not give away a game still in play. */

/** A longer line of forks, each made while its parent was in play, counts as sealed. */
const MOST_ANCESTORS = 16;

/** Refuses a finished fork's secrets to all but its host, while they are also those of a game in play. */
export async function refuseSealed(cache: GameCache, game: Game, { role }: Identity): Promise<Refusal | undefined> {
  if (role === 'host') return undefined;
  let { sealedBy } = game.charter;
  for (let depth = 0; sealedBy !== null; depth++) {
    const ancestor = await cache.fresh(sealedBy);
    if (!ancestor) return undefined;
    if (ancestor.position.status !== 'finished' || depth >= MOST_ANCESTORS) {
      return refuse(
        'game-not-over',
        'This game holds secrets of one that is still in play. Until that ends, only the host of a fork can have them.',
      );
    }
    ({ sealedBy } = ancestor.charter);
  }
  return undefined;
}
