import type { Ability, Cost } from '../../model/ability.js';
import type { Arena } from '../../model/card.js';
import type { CardFilter, Condition } from '../../model/selectors.js';
import {
  activated,
  addBuildCounters,
  compare,
  enemy,
  friendly,
  numberOf,
  pickFaceDown,
} from '../../vocabulary/index.js';

/* What several cards of the set share. */

export const outnumbering = (arena: Arena): Condition =>
  compare(numberOf(friendly({ in: arena })), 'above', numberOf(enemy({ in: arena })));

/** It shows one of your face-down cards, and adds counters to it. */
export const speedsBuilding = (cost: Cost, cards: CardFilter, counters: number): Ability =>
  activated('build', cost, pickFaceDown('you', cards), addBuildCounters('picked', counters));
