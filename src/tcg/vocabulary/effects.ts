import type { Cost, Trigger } from '../model/ability.js';
import type { DamageTerms, Effect, EffectOf, PlayKind } from '../model/effect.js';
import type { Modifier, Rule } from '../model/rule.js';
import type {
  Amount,
  ArenaRef,
  Binding,
  Condition,
  Player,
  Role,
  UnitFilter,
  Units,
  Variable,
} from '../model/selectors.js';
import { type Duration, MOST_REPEATS } from '../model/terms.js';
import { minus } from './selectors.js';

/** The fields of an effect that a card may set, where the usual ones will not do. */
export type Terms<Kind extends Effect['kind']> = Partial<Omit<EffectOf<Kind>, 'kind'>>;

// Choices

export const choose = (units: UnitFilter, terms: Terms<'choose-units'> = {}): Effect => ({
  kind: 'choose-units',
  by: 'you',
  units,
  min: 1,
  max: 1,
  as: 'chosen',
  ...terms,
});
export const chooseUpTo = (max: number | null, units: UnitFilter): Effect => choose(units, { min: 0, max });
export const chooseAnyNumber = (units: UnitFilter): Effect => chooseUpTo(null, units);
export const chooseDifferent = (count: number, distinct: 'name' | 'speed', units: UnitFilter): Effect =>
  choose(units, { min: count, max: count, distinct });
export const chooseArena = (terms: Terms<'choose-arena'> = {}): Effect => ({
  kind: 'choose-arena',
  by: 'you',
  ...terms,
});
export const chooseNumber = (as: Variable, max: Amount): Effect => ({ kind: 'choose-number', by: 'you', max, as });
export const predict = (as: Variable): Effect => ({ kind: 'choose-number', by: 'you', as });
export const payX = (resource: 'force' | 'build-points', max?: Amount): Effect => ({
  kind: 'pay-x',
  by: 'you',
  resource,
  ...(max !== undefined && { max }),
});
export const secretBids = (): Effect => ({ kind: 'secret-bids', by: 'you' });
export const nameA = (what: 'card' | 'card-type'): Effect => ({ kind: 'name', by: 'you', what });
export const chooseMode = (...modes: Effect[][]): Effect => ({ kind: 'choose-mode', by: 'you', modes });
export const may = (...effects: Effect[]): Effect => ({ kind: 'may', by: 'you', effects });
export const opponentMay = (...effects: Effect[]): Effect => ({ kind: 'may', by: 'opponent', effects });
export const askPayment = (by: Player, costs: Cost[], terms: Terms<'ask-payment'>): Effect => ({
  kind: 'ask-payment',
  by,
  costs,
  paid: [],
  unpaid: [],
  ...terms,
});
export const mayPay = (by: Player, cost: Cost, ...paid: Effect[]): Effect => askPayment(by, [cost], { paid });
export const unlessPaid = ({ payableIf, ...cost }: Cost & { payableIf?: Condition }, ...unpaid: Effect[]): Effect =>
  askPayment('opponent', [cost], { ...(payableIf && { payableIf }), unpaid });

// What follows, and when

export const provided = (condition: Condition, ...effects: Effect[]): Effect => ({ kind: 'if', condition, effects });
export const either = (condition: Condition, effects: Effect[], otherwise: Effect[]): Effect => ({
  kind: 'if',
  condition,
  effects,
  otherwise,
});
export const inEachArena = (...effects: Effect[]): Effect => ({ kind: 'each-arena', effects });
export const forEach = (units: Units, ...effects: Effect[]): Effect => ({ kind: 'for-each', units, effects });
export const repeat = (times: Amount, ...effects: Effect[]): Effect => ({ kind: 'repeat', times, effects });
export const repeatWhile = (condition: Condition, ...effects: Effect[]): Effect => ({
  kind: 'repeat',
  times: MOST_REPEATS,
  while: condition,
  effects,
});
export const bind = (role: Role, as: Binding): Effect => ({ kind: 'bind', role, as });

function delayed(until: Duration, trigger: Trigger, effects: Effect[], terms: Terms<'later'> = {}): Effect {
  return { kind: 'later', trigger, effects, until, ...terms };
}

export const laterThisAttack = (trigger: Trigger, ...effects: Effect[]): Effect => delayed('attack', trigger, effects);
/** The next time this turn. */
export const later = (trigger: Trigger, ...effects: Effect[]): Effect => delayed('turn', trigger, effects);
/** The next time, in this turn or a later one. */
export const eventually = (trigger: Trigger, ...effects: Effect[]): Effect => delayed('game', trigger, effects);
export const eachTime = (until: Duration, trigger: Trigger, ...effects: Effect[]): Effect =>
  delayed(until, trigger, effects, { repeats: true });
export const eachTimeThisTurn = (trigger: Trigger, ...effects: Effect[]): Effect =>
  eachTime('turn', trigger, ...effects);
/** The cards set aside stay there until the trigger, and you may play any of the Battle cards among them, or one. */
export const holdAside = (holds: 'any' | 'one', trigger: Trigger, ...effects: Effect[]): Effect =>
  delayed('turn', trigger, effects, { holds });
export const set = (variable: Variable, amount: Amount): Effect => ({ kind: 'set', variable, amount });
export const arenaOf = (of: Role): Effect => ({ kind: 'set-arena', of });
export const roll = (dice: number, as: Variable, by: Player = 'you'): Effect => ({ kind: 'roll', by, dice, as });
export const remember = (units: Units): Effect => ({ kind: 'remember', units });
export const disrupt = (plays: PlayKind[], terms: Terms<'disrupt'> = {}): Effect => ({
  kind: 'disrupt',
  plays,
  ...terms,
});

// The turn and the game

export const setBuildRoll = (to: Amount): Effect => ({ kind: 'set-build-roll', to });
export const buildStepFor = (player: Player): Effect => ({ kind: 'build-step', player });
export const buildNow = (player: Player, points: number): Effect => ({ kind: 'build-now', player, points });
export const extraBattle = (arena: ArenaRef): Effect => ({ kind: 'extra-battle', arena });
export const win = (): Effect => ({ kind: 'win', player: 'you' });

// Cards in play

export const give = (units: Units, until: Duration, ...modifiers: Modifier[]): Effect => ({
  kind: 'give',
  units,
  modifiers,
  until,
});
export const decree = (until: Duration, rule: Rule): Effect => ({ kind: 'decree', rule, until });
export const thisTurn = (rule: Rule): Effect => decree('turn', rule);
export const takeControl = (units: Units, until: Duration, player: Player = 'you'): Effect => ({
  kind: 'take-control',
  player,
  units,
  until,
});
export const tap = (units: Units): Effect => ({ kind: 'tap', units });
export const untap = (units: Units): Effect => ({ kind: 'untap', units });
export const retreat = (units: Units): Effect => ({ kind: 'retreat', units });
export const retreatUntapped = (units: Units): Effect => ({ kind: 'retreat', units, untapped: true });
export const moveTo = (units: Units, to: ArenaRef): Effect => ({ kind: 'move', units, to });
export const send = (units: Units, to: EffectOf<'send'>['to']): Effect => ({ kind: 'send', units, to });
export const copyAbilities = (units: Units, what: 'activated' | 'pilot', of: Role): Effect => ({
  kind: 'copy-abilities',
  units,
  of,
  what,
});
export const moveDamage = (units: Units, to: Role, amount: Amount): Effect => ({
  kind: 'move-damage',
  units,
  to,
  amount,
});
export const clearCounters = (units: Units, name: string): Effect => ({ kind: 'clear-counters', units, name });
export const restack = (unit: Binding): Effect => ({ kind: 'restack', by: 'you', unit });
export const bury = (unit: Binding): Effect => ({ kind: 'bury', unit });
export const board = (pilot: Role, units: UnitFilter): Effect => ({ kind: 'board', by: 'you', pilot, units });
export const advance = (units: Units): Effect => ({ kind: 'advance', units });
export const discard = (units: Units): Effect => ({ kind: 'discard', units });
export const returnToHand = (units: Units): Effect => ({ kind: 'return-to-hand', units });
export const heal = (units: Units, amount: Amount | 'all'): Effect => ({ kind: 'heal', units, amount });
export const wound = (units: Units, amount: Amount): Effect => ({ kind: 'wound', units, amount });
export const addCounters = (units: Units, name: string, amount: Amount): Effect => ({
  kind: 'add-counters',
  units,
  name,
  amount,
});

// Combat

export const damage = (units: Units, amount: Amount, terms: Terms<'damage'> = {}): Effect => ({
  kind: 'damage',
  units,
  amount,
  ...terms,
});
export const damageDice = (units: Units, dice: Amount, terms: DamageTerms = {}): Effect => ({
  kind: 'damage-dice',
  units,
  dice,
  ...terms,
});
export const prevent = (units: Units, amount: Amount | 'all', terms: Terms<'prevent'> = {}): Effect => ({
  kind: 'prevent',
  units,
  amount,
  ...terms,
});
/** All the pending damage from the source of the open instance. */
export const preventWholly = (): Effect => ({ kind: 'prevent', units: {}, amount: 'all', wholly: true });
export const divideHits = (to: Role): Effect => ({ kind: 'divide-hits', to });
export const dealPrevented = (): Effect => ({ kind: 'deflect' });
export const redirect = (to: Role): Effect => ({ kind: 'redirect', to });
export const attack = (attacker: Role, to: Role): Effect => ({ kind: 'attack', attacker, to });
export const reroll = (dice: EffectOf<'reroll'>['dice']): Effect => ({ kind: 'reroll', by: 'you', dice });

// Players

export const gainForce = (change: Amount, player: Player = 'you'): Effect => ({ kind: 'force', player, change });
export const loseForce = (player: Player, amount: Amount): Effect => gainForce(minus(amount), player);
export const buildPoints = (player: Player, change: Amount): Effect => ({ kind: 'build-points', player, change });
export const draw = (count: Amount, player: Player = 'you'): Effect => ({ kind: 'draw', player, count });

/** The cost "pay X Force". */
export const X_FORCE: Cost = { force: 0, also: [payX('force')] };
export const X_BUILD_POINTS: Cost = { also: [payX('build-points')] };
export const COPIED_COST: Cost = { also: [{ kind: 'copy-play', by: 'you' }] };
