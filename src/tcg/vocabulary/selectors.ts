import type { Occasion } from '../model/ability.js';
import type { Arena } from '../model/card.js';
import type {
  Amount,
  CardFilter,
  Condition,
  FaceDownCards,
  Measure,
  Player,
  Relation,
  Role,
  StepName,
  UnitFilter,
  Units,
} from '../model/selectors.js';
import type { AttackMode } from '../model/terms.js';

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
export const cardsIn = (player: Player, pile: 'hand' | 'deck' | 'building' | 'aside'): Amount => ({
  kind: 'cards-in',
  player,
  pile,
});
export const discardsOf = (player: Player, cards?: CardFilter): Amount => ({
  kind: 'cards-in',
  player,
  pile: 'discard',
  ...(cards && { cards }),
});
export const buildCountersOn = (on: FaceDownCards): Amount => ({ kind: 'build-counters', on });
export const lowest = (measure: Measure, units: Units): Amount => ({ kind: 'over', take: 'lowest', measure, units });
export const highest = (measure: Measure, units: Units): Amount => ({ kind: 'over', take: 'highest', measure, units });
export const total = (measure: Measure, units: Units): Amount => ({ kind: 'over', take: 'total', measure, units });
export const leastOf = (...of: Amount[]): Amount => ({ kind: 'least', of });
export const sumOf = (...of: Amount[]): Amount => ({ kind: 'sum', of });
export const times = (factor: number, of: Amount): Amount =>
  typeof of === 'number' ? Math.floor(factor * of) : { kind: 'times', factor, of };
export const minus = (of: Amount): Amount => times(-1, of);

export const PENDING_DAMAGE: Amount = { kind: 'fact', fact: 'pending-damage' };
export const THE_BUILD_ROLL: Amount = { kind: 'fact', fact: 'build-roll' };
export const HITS: Amount = { kind: 'fact', fact: 'hits' };
export const ATTACK_DAMAGE: Amount = { kind: 'fact', fact: 'attack-damage' };
export const DEFENDER_DAMAGE: Amount = { kind: 'fact', fact: 'defender-damage' };
export const ATTACKS_THIS_STEP: Amount = { kind: 'fact', fact: 'step-attacks' };

// Conditions

export const exists = (units: Units, atLeast = 1): Condition => ({ kind: 'exists', units, atLeast });
export const none = (units: Units): Condition => ({ kind: 'none', units });
export const is = (unit: Role, units: Units): Condition => ({ kind: 'is', unit, units });
export const cardIs = (card: Role, cards: CardFilter): Condition => ({ kind: 'card-is', card, cards });
export const attacking = (units: Units, mode?: AttackMode): Condition => ({
  kind: 'attacking',
  units,
  ...(mode && { mode }),
});
export const compare = (amount: Amount, is: Relation, other: Amount): Condition => ({
  kind: 'compare',
  amount,
  is,
  other,
});
export const all = (...conditions: Condition[]): Condition => ({ kind: 'all', conditions });
export const any = (...conditions: Condition[]): Condition => ({ kind: 'any', conditions });
export const not = (condition: Condition): Condition => ({ kind: 'not', condition });
export const during = (step: StepName): Condition => ({ kind: 'during', step });
export const playedOn = (occasion: Occasion): Condition => ({ kind: 'played-on', occasion });
export const wasDiscarded = (unit: Role): Condition => ({ kind: 'was-discarded', unit });
export const noAttackYet = (arena: Arena, player?: Player): Condition => ({
  kind: 'no-attack-yet',
  arena,
  ...(player && { player }),
});
export const noTurnYet = (arena: Arena): Condition => ({ kind: 'no-turn-yet', arena });
export const lostUnit = (arena: Arena): Condition => ({ kind: 'lost-unit', arena });
export const youControl = (arena: Arena): Condition => ({ kind: 'controls', player: 'you', arena });
