import type { Arena } from '../model/card.js';
import type {
  Amount,
  CardFilter,
  Condition,
  Measure,
  Player,
  Relation,
  Role,
  UnitFilter,
  Units,
} from '../model/selectors.js';

// Units and cards

export const friendly = (filter: UnitFilter = {}): UnitFilter => ({ controller: 'you', ...filter });
export const enemy = (filter: UnitFilter = {}): UnitFilter => ({ controller: 'opponent', ...filter });
export const locations = (filter: UnitFilter = {}): UnitFilter => ({ presence: 'location', ...filter });
export const where = (measure: Measure, is: Relation, amount: Amount): UnitFilter => ({
  where: { measure, is, amount },
});
export const UNIT_CARDS: CardFilter = { types: ['space', 'ground', 'character'] };

// Amounts

export const numberOf = (units: Units): Amount => ({ kind: 'count', units });
export const measureOf = (measure: Measure, of: Role): Amount => ({ kind: 'measure', measure, of });
export const countersOn = (name: string, on: Role): Amount => ({ kind: 'counters', name, on });
export const forceOf = (player: Player): Amount => ({ kind: 'force-of', player });
export const sumOf = (...of: Amount[]): Amount => ({ kind: 'sum', of });
export const times = (factor: number, of: Amount): Amount =>
  typeof of === 'number' ? Math.floor(factor * of) : { kind: 'times', factor, of };
export const minus = (of: Amount): Amount => times(-1, of);

// Conditions

export const exists = (units: Units, atLeast = 1): Condition => ({ kind: 'exists', units, atLeast });
export const none = (units: Units): Condition => ({ kind: 'none', units });
export const is = (unit: Role, units: Units): Condition => ({ kind: 'is', unit, units });
export const cardIs = (card: Role, cards: CardFilter): Condition => ({ kind: 'card-is', card, cards });
export const attacking = (units: Units): Condition => ({ kind: 'attacking', units });
export const compare = (amount: Amount, is: Relation, other: Amount): Condition => ({
  kind: 'compare',
  amount,
  is,
  other,
});
export const all = (...conditions: Condition[]): Condition => ({ kind: 'all', conditions });
export const noAttackYet = (arena: Arena): Condition => ({ kind: 'no-attack-yet', arena });
export const lostUnit = (arena: Arena): Condition => ({ kind: 'lost-unit', arena });
export const youControl = (arena: Arena): Condition => ({ kind: 'controls', player: 'you', arena });
