import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Rule } from '../../model/rule.js';
import type { Amount, CardFilter, Player, Units } from '../../model/selectors.js';
import {
  activated,
  always,
  attacking,
  choose,
  chooseMode,
  damaged,
  discardTop,
  disrupt,
  exists,
  friendly,
  modify,
  play,
  prevent,
  replace,
  status,
} from '../../vocabulary/index.js';

/* What several cards of the set have in common. */

export const VADER_PRESENT = exists({ named: 'Darth Vader', in: 'character' });
export const BOMBARDING = attacking({ in: 'ground' }, 'bombard');

export const NEVER_RETREATS = always(modify('self', status('cannot-retreat')));
export const TAPS_TO_DISRUPT = activated('disrupt', { tap: true }, disrupt(['battle'], { unlessForce: 2 }));

export const YOUR_VEHICLES = friendly({ types: ['space', 'ground'] });

export const LOCATION_CARDS: CardFilter = { types: ['location'] };

/** A player of your choice discards the top of their deck, and then does the rest. */
export const eitherDiscardsTop = (count: number, then: (player: Player) => Effect[] = () => []): Effect =>
  chooseMode(...(['you', 'opponent'] as const).map((player) => [discardTop(player, count), ...then(player)]));

/** Each instance of damage to these units is smaller by so much. */
export const reducesDamage = (units: Units, amount: Amount | 'all'): Rule =>
  replace(damaged(units), prevent('subject', amount));

export const PICK_FRIENDLY = choose(friendly());

export const PICK_FRIENDLY_IN_ARENA = choose(friendly({ in: 'any-arena' }));

/** It does what `effects` gives for the plain number, or for the enhanced one if more Force is paid. */
export function enhanceable(
  timing: Parameters<typeof play>[0],
  [force, moreForce]: [number, number],
  [plain, enhanced]: [number, number],
  effects: (grade: number) => Effect[],
): Ability {
  return play(
    timing,
    { force, enhance: { cost: { force: moreForce }, effects: effects(enhanced) } },
    ...effects(plain),
  );
}
