import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Rule } from '../../model/rule.js';
import type { Amount, CardFilter, Player, UnitFilter, Units } from '../../model/selectors.js';
import {
  activated,
  always,
  attacking,
  BUILD_ROLL,
  buildPoints,
  choose,
  chooseMode,
  damaged,
  discard,
  discardTop,
  disrupt,
  eventually,
  exists,
  friendly,
  give,
  modify,
  play,
  prevent,
  replace,
  status,
  tap,
} from '../../vocabulary/index.js';

/* What several cards of the set have in common. */

export const VADER_PRESENT = exists({ named: 'Darth Vader', in: 'character' });
export const BOMBARDING = attacking({ in: 'ground' }, 'bombard');

export const NEVER_RETREATS = always(modify('self', status('cannot-retreat')));
export const TAPS_TO_DISRUPT = activated('disrupt', { tap: true }, disrupt(['battle'], { unlessForce: 2 }));

export const OWN_CHARACTER = friendly({ types: ['character'] });
export const OWN_VEHICLE = friendly({ types: ['space', 'ground'] });

export const LOCATION_CARDS: CardFilter = { types: ['location'] };

/** Part of a cost. The unit is then known as `paid`. */
export const discardOne = (units: UnitFilter): Effect[] => [choose(units, { as: 'paid' }), discard('paid')];

/** Part of a cost. The unit is then known as `paid`. */
export const tapOne = (units: UnitFilter): Effect[] => [
  choose({ ...units, tapped: false }, { as: 'paid' }),
  tap('paid'),
];

export const skipsUntap = (units: Units): Effect => give(units, 'untap', status('stays-tapped'));

export const buildPointsNextTurn = (points: number): Effect => eventually(BUILD_ROLL, buildPoints('you', points));

/** A player of your choice discards the top of their deck, and then does the rest. */
export const millEither = (count: number, then: (player: Player) => Effect[] = () => []): Effect =>
  chooseMode(...(['you', 'opponent'] as const).map((player) => [discardTop(player, count), ...then(player)]));

/** Each instance of damage to these units is smaller by so much. */
export const softens = (units: Units, amount: Amount | 'all'): Rule =>
  replace(damaged(units), prevent('subject', amount));

export const YOURS = choose(friendly());

export const YOURS_IN_AN_ARENA = choose(friendly({ in: 'any-arena' }));

/** It does what `effects` gives for the plain number, or for the enhanced one if more Force is paid. */
export function graded(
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
