import type { Arena } from '../cards/card.js';
import type {
  Ability,
  CardFilter,
  Condition,
  Cost,
  Duration,
  Effect,
  Modifier,
  Moment,
  PlayedAbility,
  Player,
  Role,
  Rule,
  Status,
  Timing,
  UnitFilter,
  Units,
} from './ability.js';

/* Short ways to write the vocabulary, so that a card reads like its text. Keywords are in keywords.ts. */

// Abilities

type Terms = Cost & { only?: Condition };

function played(kind: PlayedAbility['kind'], timing: Timing, terms: Terms, effects: Effect[]): PlayedAbility {
  const { only, ...cost } = terms;
  return { kind, timing, cost, ...(only && { only }), effects };
}

export const activated = (timing: Timing, terms: Terms, ...effects: Effect[]): PlayedAbility =>
  played('activated', timing, terms, effects);
export const play = (timing: Timing, terms: Terms, ...effects: Effect[]): Ability =>
  played('play', timing, terms, effects);
export const onCompletion = (...effects: Effect[]): Ability => played('play', 'build', {}, effects);
export const when = (moment: Moment, ...effects: Effect[]): Ability => ({ kind: 'triggered', moment, effects });
export const always = (rule: Rule): Ability => ({ kind: 'static', rule });

// Units

export const friendly = (filter: UnitFilter = {}): UnitFilter => ({ owner: 'you', ...filter });
export const enemy = (filter: UnitFilter = {}): UnitFilter => ({ owner: 'opponent', ...filter });

// Conditions

export const exists = (units: Units, atLeast = 1): Condition => ({ kind: 'exists', units, atLeast });
export const none = (units: UnitFilter): Condition => ({ kind: 'none', units });
export const is = (unit: Role, units: Units): Condition => ({ kind: 'is', unit, units });
export const attacking = (units: Units): Condition => ({ kind: 'attacking', units });
export const noAttackYet = (arena: Arena): Condition => ({ kind: 'no-attack-yet', arena });
export const lostUnit = (arena: Arena): Condition => ({ kind: 'lost-unit', arena });

// Modifiers and rules

export const speed = (change: number): Modifier => ({ kind: 'stat', stat: 'speed', change });
export const power = (change: number): Modifier => ({ kind: 'stat', stat: 'power', change });
export const status = (which: Status): Modifier => ({ kind: 'status', status: which });
export const abilitiesCost = (force: number): Modifier => ({ kind: 'ability-cost', force });

export const modify = (units: Units, ...modifiers: Modifier[]): Rule => ({ kind: 'modify', units, modifiers });
export const modifyWhile = (condition: Condition, units: Units, ...modifiers: Modifier[]): Rule => ({
  kind: 'modify',
  units,
  modifiers,
  while: condition,
});
export const deployCost = (cards: CardFilter, change: number): Rule => ({ kind: 'deploy-cost', cards, change });
export const battleCardsCost = (force: number): Rule => ({ kind: 'battle-card-cost', force });
export const noDamageFrom = (type: Arena): Rule => ({ kind: 'no-damage-from', type });
export const buildsFaceUp = (player: Player): Rule => ({ kind: 'build-face-up', player });

// Effects that steer

export const choose = (units: UnitFilter, by: Player = 'you'): Effect => ({
  kind: 'choose-units',
  units,
  min: 1,
  max: 1,
  by,
});
export const chooseUpTo = (max: number | null, units: UnitFilter): Effect => ({
  kind: 'choose-units',
  units,
  min: 0,
  max,
  by: 'you',
});
export const chooseAnyNumber = (units: UnitFilter): Effect => chooseUpTo(null, units);
export const chooseArena = (terms: { withoutAttack?: true } = {}): Effect => ({ kind: 'choose-arena', ...terms });
export const chooseMode = (...modes: Effect[][]): Effect => ({ kind: 'choose-mode', modes });
export const may = (...effects: Effect[]): Effect => ({ kind: 'may', effects });
export const provided = (condition: Condition, ...effects: Effect[]): Effect => ({ kind: 'if', condition, effects });
export const unlessPaid = (terms: { force: number; payableIf?: Condition }, ...effects: Effect[]): Effect => ({
  kind: 'unless-paid',
  ...terms,
  effects,
});
export const later = (moment: Moment, ...effects: Effect[]): Effect => ({ kind: 'later', moment, effects });
export const cull = (crowd: number): Effect => ({ kind: 'cull', crowd });

// Effects on units

export const give = (units: Units, until: Duration, ...modifiers: Modifier[]): Effect => ({
  kind: 'give',
  units,
  modifiers,
  until,
});
export const thisTurn = (rule: Rule): Effect => ({ kind: 'decree', rule, until: 'turn' });
export const tap = (units: Units): Effect => ({ kind: 'tap', units });
export const untap = (units: Units): Effect => ({ kind: 'untap', units });
export const retreat = (units: Units): Effect => ({ kind: 'retreat', units });
export const advance = (units: Units): Effect => ({ kind: 'advance', units });
export const discard = (units: Units): Effect => ({ kind: 'discard', units });
export const heal = (units: Units, amount: number | 'all'): Effect => ({ kind: 'heal', units, amount });
export const wound = (units: Units, amount: number): Effect => ({ kind: 'wound', units, amount });

// Effects in combat

export const damage = (units: Units, amount: number): Effect => ({ kind: 'damage', units, amount });
export const damageDice = (units: Units, dice: number): Effect => ({ kind: 'damage-dice', units, dice });
export const prevent = (units: Units, amount: number | 'all'): Effect => ({ kind: 'prevent', units, amount });
export const dealPrevented = (): Effect => ({ kind: 'deflect' });
export const redirect = (to: Role): Effect => ({ kind: 'redirect', to });
export const reroll = (dice: number | 'all' | 'some' | 'any'): Effect => ({ kind: 'reroll', dice });

// Effects on players and their cards

export const gainForce = (change: number | 'prevented'): Effect => ({ kind: 'force', player: 'you', change });
export const loseForce = (player: Player, amount: number): Effect => ({ kind: 'force', player, change: -amount });
export const buildPoints = (player: Player, change: number): Effect => ({ kind: 'build-points', player, change });
export const draw = (count: number): Effect => ({ kind: 'draw', count });
export const discardCards = (player: Player, count: number | 'all'): Effect => ({
  kind: 'discard-cards',
  player,
  count,
});
export const search = (cards: CardFilter): Effect => ({ kind: 'search', cards });
export const dig = (): Effect => ({ kind: 'dig' });
export const recover = (max: number, cards: CardFilter): Effect => ({ kind: 'recover', cards, max });
export const lookAtHand = (): Effect => ({ kind: 'look-at-hand' });
export const pickDiscard = (cards: CardFilter): Effect => ({ kind: 'pick-discard', cards });
