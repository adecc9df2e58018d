import type { Effect } from '../../model/effect.js';
import type { Rule } from '../../model/rule.js';
import type { Amount, CardFilter, Player, UnitFilter, Units } from '../../model/selectors.js';
import {
  BUILD_ROLL,
  buildPoints,
  choose,
  chooseMode,
  damaged,
  discard,
  eventually,
  exists,
  friendly,
  pickCards,
  prevent,
  replace,
  takeTop,
  tap,
} from '../../vocabulary/index.js';

/* What several cards of the set have in common. */

export const VADER_PRESENT = exists({ named: 'Darth Vader', in: 'character' });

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

export const buildPointsNextTurn = (points: number): Effect => eventually(BUILD_ROLL, buildPoints('you', points));

/** A player of your choice discards the top of their deck, and then does the rest. */
export const millEither = (count: number, then: (player: Player) => Effect[] = () => []): Effect =>
  chooseMode(
    ...(['you', 'opponent'] as const).map((player) => [
      takeTop(player, count, 'all'),
      pickCards('aside', 'all', 'discard', { player }),
      ...then(player),
    ]),
  );

/** Each instance of damage to these units is smaller by so much. */
export const softens = (units: Units, amount: Amount | 'all'): Rule =>
  replace(damaged(units), prevent('subject', amount));
