import type { Ability, Cost } from '../../model/ability.js';
import type { Arena } from '../../model/card.js';
import type { CardFilter, Condition, UnitFilter } from '../../model/selectors.js';
import {
  activated,
  addBuildCounters,
  always,
  attackEnds,
  attacking,
  attacks,
  choose,
  compare,
  damage,
  damaged,
  discard,
  enemy,
  friendly,
  give,
  is,
  later,
  may,
  modifyWhile,
  numberOf,
  pickFaceDown,
  power,
  prevent,
  replace,
  tap,
  unlessPaid,
  when,
} from '../../vocabulary/index.js';

/* What several cards of the set share. */

export const DISCARD_SELF: Cost = { also: [discard('self')] };

/** The cost of tapping one of your units. */
export const tapping = (units: UnitFilter): Cost => ({
  also: [choose(friendly({ ...units, tapped: false }), { as: 'paid' }), tap('paid')],
});

export const outnumbering = (arena: Arena): Condition =>
  compare(numberOf(friendly({ in: arena })), 'above', numberOf(enemy({ in: arena })));

export const powerForAttack = (bonus: number, force: number): Ability =>
  activated('attack', { force, only: is('attacker', 'self') }, give('self', 'attack', power(bonus)));

/** It shows one of your face-down cards, and adds counters to it. */
export const speedsBuilding = (cost: Cost, cards: CardFilter, counters: number): Ability =>
  activated('build', cost, pickFaceDown('you', cards), addBuildCounters('picked', counters));

/** It may attack with more power, and is hurt afterwards. */
export const overexerts = (bonus: number): Ability =>
  when(attacks('self'), may(give('self', 'attack', power(bonus)), later(attackEnds(), damage('self', 2))));

export const WEAK_AGAINST_UNIQUE = always(
  modifyWhile(attacking({ types: ['character'], unique: true }), 'self', power(-2)),
);

export const TOLL_ON_DAMAGE = always(
  replace(damaged('self', enemy({ types: ['character'] })), unlessPaid({ force: 2 }, prevent('self', 'all'))),
);
