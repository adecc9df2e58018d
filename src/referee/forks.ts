import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../engine/lists.js';
import { SeededRandom } from '../engine/random.js';
import { invalid, type Refusal, refuse } from '../engine/refusal.js';
import { allSeenBy, type Typed } from '../engine/secret.js';
import type { Identity } from './access.js';
import type { GameCache } from './cache.js';
import { randomHex } from './credentials.js';
import type { Game, Occupant } from './game.js';
import type { Log } from './log.js';
import * as rulings from './rulings.js';

/* A fork can be ended at once, and its export shows everything. That must not give away a game still in play. */

/** A longer line of forks, each made while its parent was in play, counts as sealed. */
const MOST_ANCESTORS = 16;

export interface ForkStart {
  first: rulings.Ruling;
  sealedBy: string | null;
}

/**
 * The first Move of a fork. Whether the caller may have one is for the caller to check.
 * @param seats are the fork's own. Those that were out of the parent stay out.
 */
export async function forkOf(
  log: Log,
  parent: Game,
  at: number,
  seed: string,
  seats: Occupant[],
): Promise<ForkStart | Refusal> {
  if (at > parent.version) return invalid('/at', `There is no version ${at}. The newest is ${parent.version}.`);
  const then = at === parent.version ? parent : await log.at(parent, at);
  const { ruleset, position } = then;
  if (position.status !== 'active') {
    return invalid('/at', `At version ${at} the game was ${position.status}. Name a version that was in play.`);
  }
  const isLive = parent.position.status !== 'finished';
  const state = isLive && position.rig.shuffle ? await redealt(log, then) : position.state;
  const { setup } = await log.origin(parent);
  const seated = seats.map((occupant, seat) => ({ ...occupant, status: itemAt(position.seats, seat).status }));
  return {
    first: rulings.fork(ruleset, seed, seated, { game: parent.id, at, setup, revision: ruleset.revision, state }),
    sealedBy: isLive && hasHands(then) ? parent.id : parent.charter.sealedBy,
  };
}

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

/** Not even a caller who holds every seat has seen the order of a deck, or a tile that was never turned over. */
async function redealt(log: Log, game: Game): Promise<unknown> {
  const events: Typed[] = [];
  for await (const moves of log.pages(game, -1)) events.push(...moves.flatMap((move) => allSeenBy(move.events, null)));
  // This seed is thrown away, so nobody can run the shuffle backwards.
  return game.ruleset.redeal(game.position.state, events, new SeededRandom(randomHex(32), 0));
}

function hasHands({ ruleset, position: { seats, state }, pool }: Game): boolean {
  const shown = ruleset.view(state, null, pool);
  return seats.some((_, seat) => !isDeepStrictEqual(ruleset.view(state, seat, pool), shown));
}
