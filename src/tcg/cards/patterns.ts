import type { Ability, Cost } from '../model/ability.js';
import type { Arena } from '../model/card.js';
import type { Effect } from '../model/effect.js';
import type { Modifier } from '../model/rule.js';
import type { CardFilter, UnitFilter, Units } from '../model/selectors.js';
import {
  activated,
  always,
  anywhere,
  askPayment,
  attack,
  attackEnds,
  attacking,
  attackScored,
  attacks,
  BUILD_ROLL,
  buildPoints,
  choose,
  chooseMode,
  compare,
  damage,
  damaged,
  discard,
  discardCards,
  draw,
  eachTimeThisTurn,
  enemy,
  eventually,
  extraPilot,
  friendly,
  gainForce,
  give,
  HITS,
  is,
  later,
  laterThisAttack,
  may,
  mayPay,
  measureOf,
  minus,
  modify,
  modifyWhile,
  pickCards,
  power,
  predict,
  prevent,
  provided,
  replace,
  speed,
  status,
  stepStarts,
  tap,
  unlessPaid,
  when,
} from '../vocabulary/index.js';

/* What cards of several sets share. A released card never changes, so neither does a pattern that it uses. */

export const YOUR_CHARACTERS = friendly({ types: ['character'] });

// Costs

export const DISCARD_SELF: Cost = { also: [discard('self')] };

/** Part of a cost. The unit is then known as `paid`. */
export const discardOne = (units: UnitFilter): Effect[] => [choose(units, { as: 'paid' }), discard('paid')];

/** Part of a cost. The unit is then known as `paid`. */
export const tapOne = (units: UnitFilter): Effect[] => [
  choose({ ...units, tapped: false }, { as: 'paid' }),
  tap('paid'),
];

/** The cost of tapping one of your units. */
export const tapping = (units: UnitFilter): Cost => ({ also: tapOne(friendly(units)) });

// Effects

export const skipsUntap = (units: Units): Effect => give(units, 'untap', status('stays-tapped'));

export const buildPointsNextTurn = (points: number): Effect => eventually(BUILD_ROLL, buildPoints('you', points));

/** Predicting how many hits this attack scores earns 3 Force. */
export const PREDICT_HITS: Effect[] = [
  predict('x'),
  laterThisAttack(attackScored(), provided(compare('x', 'exactly', HITS), gainForce(3))),
];

/** After each of its attacks this turn, the chosen unit attacks an enemy in its arena that it has not attacked yet. */
export const attacksEveryEnemy = (arena: Arena): Effect =>
  eachTimeThisTurn(
    attackEnds('chosen'),
    provided(
      is('chosen', { in: arena }),
      choose(enemy({ in: arena, attackable: true, notAttackedBy: 'chosen' }), { as: 'second' }),
      attack('chosen', 'second'),
    ),
  );

/** Draw 2 cards. Then discard one of these, or any 2. */
export const drawTwoAndDiscard = (cards: CardFilter): Effect[] => [
  draw(2),
  askPayment('you', [{ also: [pickCards('hand', 1, 'discard', { cards })] }], { unpaid: [discardCards('you', 2)] }),
];

// Abilities

/** A bonus that a unit buys for its own attack. */
export const attackBonus = (force: number, ...bonus: Modifier[]): Ability =>
  activated('attack', { force, only: is('attacker', 'self') }, give('self', 'attack', ...bonus));

/** It may attack with more power, and then damages itself. */
export const reckless = (bonus: number, recoil: number): Ability =>
  when(attacks('self'), may(give('self', 'attack', power(bonus)), later(attackEnds(), damage('self', recoil))));

export const fasterOrStronger = (arena: Arena): Ability =>
  when(stepStarts(arena), chooseMode([give('self', 'turn', speed(20))], [give('self', 'turn', power(2))]));

/** As the Ground battle starts, the opponent may pay to tap it. */
export const opponentMayTap = (force: number): Ability =>
  when(stepStarts('ground'), mayPay('opponent', { force }, tap('self')));

export const WEAK_AGAINST_UNIQUE = always(
  modifyWhile(attacking({ types: ['character'], unique: true }), 'self', power(-2)),
);

export const WEAKER_WHEN_DAMAGED = always(modify('self', power(minus(measureOf('damage', 'it')))));

/** An enemy Character's damage to it is prevented, unless the opponent pays 2 Force. */
export const UNHURT_UNLESS_PAID = always(
  replace(damaged('self', enemy({ types: ['character'] })), unlessPaid({ force: 2 }, prevent('self', 'all'))),
);

export const MAY_STAY_TAPPED = always(modify('self', status('may-stay-tapped')));

export const HOLDS_NO_ARENA = always(modify('self', status('holds-no-arena')));

/** It holds no arena, and neither takes damage nor deals it. */
export const SPIRIT: Ability[] = [
  HOLDS_NO_ARENA,
  always(replace(damaged('self'), prevent('subject', 'all'))),
  always(replace(damaged({}, 'self'), prevent('subject', 'all'))),
];

export const SECOND_PILOT = anywhere(always(modify('self', extraPilot())));

/** An Astromech Droid leaves room for a pilot of another kind. */
export const ASTROMECH_SOCKET = extraPilot({ notKinds: ['Astromech Droid'] });
