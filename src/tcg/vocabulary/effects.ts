import type { Cost, Trigger } from '../model/ability.js';
import type { Destination, Effect, EffectOf, PlayKind } from '../model/effect.js';
import type { Modifier, Rule } from '../model/rule.js';
import type { Amount, CardFilter, Condition, Player, Role, UnitFilter, Units, Variable } from '../model/selectors.js';
import type { Duration } from '../model/terms.js';
import { forceOf, minus } from './selectors.js';

/** The fields of an effect that a card may set, where the usual ones will not do. */
type Terms<Kind extends Effect['kind']> = Partial<Omit<EffectOf<Kind>, 'kind'>>;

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
export const chooseMode = (...modes: Effect[][]): Effect => ({ kind: 'choose-mode', by: 'you', modes });
export const may = (...effects: Effect[]): Effect => ({ kind: 'may', by: 'you', effects });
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
/** The next time this turn. */
export const later = (trigger: Trigger, ...effects: Effect[]): Effect => ({
  kind: 'later',
  trigger,
  effects,
  until: 'turn',
});
/** The next time, in this turn or a later one. */
export const eventually = (trigger: Trigger, ...effects: Effect[]): Effect => ({
  kind: 'later',
  trigger,
  effects,
  until: 'game',
});
export const eachTimeThisTurn = (trigger: Trigger, ...effects: Effect[]): Effect => ({
  kind: 'later',
  trigger,
  effects,
  repeats: true,
  until: 'turn',
});
export const set = (variable: Variable, amount: Amount): Effect => ({ kind: 'set', variable, amount });
export const arenaOf = (of: Role): Effect => ({ kind: 'set-arena', of });
export const roll = (dice: number, as: Variable, by: Player = 'you'): Effect => ({ kind: 'roll', by, dice, as });
export const remember = (units: Units): Effect => ({ kind: 'remember', units });
export const disrupt = (plays: PlayKind[], terms: Terms<'disrupt'> = {}): Effect => ({
  kind: 'disrupt',
  plays,
  ...terms,
});

// Cards in play

export const give = (units: Units, until: Duration, ...modifiers: Modifier[]): Effect => ({
  kind: 'give',
  units,
  modifiers,
  until,
});
export const thisTurn = (rule: Rule): Effect => ({ kind: 'decree', rule, until: 'turn' });
export const takeControl = (units: Units, until: Duration, player: Player = 'you'): Effect => ({
  kind: 'take-control',
  player,
  units,
  until,
});
export const tap = (units: Units): Effect => ({ kind: 'tap', units });
export const untap = (units: Units): Effect => ({ kind: 'untap', units });
export const retreat = (units: Units): Effect => ({ kind: 'retreat', units });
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

export const damage = (units: Units, amount: Amount): Effect => ({ kind: 'damage', units, amount });
export const damageDice = (units: Units, dice: Amount): Effect => ({ kind: 'damage-dice', units, dice });
export const prevent = (units: Units, amount: Amount | 'all'): Effect => ({ kind: 'prevent', units, amount });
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
export const X_FORCE: Cost = { force: 0, also: [chooseNumber('x', forceOf('you')), loseForce('you', 'x')] };

// Cards that are not in play

/** Exactly `count` of your own cards, or as many as there are. */
export const pickCards = (
  from: EffectOf<'pick-cards'>['from'],
  count: number | 'all',
  to: Destination,
  terms: Terms<'pick-cards'> = {},
): Effect => ({
  kind: 'pick-cards',
  by: 'you',
  player: 'you',
  from,
  min: count === 'all' ? 0 : count,
  max: count,
  to,
  ...terms,
});
export const discardCards = (player: Player, count: number | 'all'): Effect =>
  pickCards('hand', count, 'discard', { by: player, player });
export const search = (cards: CardFilter, to: Destination = 'hand'): Effect =>
  pickCards('deck', 1, to, { cards, min: 0 });
export const recover = (max: number, cards: CardFilter): Effect => pickCards('discard', max, 'hand', { cards, min: 0 });
export const lookAtHand = (): Effect => ({ kind: 'show-hand', player: 'opponent' });
/** It follows `lookAtHand`. */
export const pickDiscard = (terms: Terms<'pick-cards'> = {}): Effect =>
  pickCards('hand', 1, 'discard', { player: 'opponent', ...terms });
export const takeTop = (player: Player, count: Amount, seenBy: Player | 'all' = 'you'): Effect => ({
  kind: 'take-top',
  player,
  count,
  seenBy,
});
export const revealTop = (): Effect => ({ kind: 'reveal-top', player: 'you' });
export const mayPlayAside = (): Effect => ({ kind: 'may-play-aside', player: 'you' });
export const recall = (card: Role, to: Destination): Effect => ({ kind: 'recall', card, to });
export const dig = (): Effect => ({ kind: 'dig', player: 'you' });

/** Look at the top of your deck, keep some, and put the rest under it. */
export const keepOfTop = (seen: number, kept: number): Effect[] => [
  takeTop('you', seen),
  pickCards('aside', kept, 'hand'),
  pickCards('aside', 'all', 'deck-bottom'),
];
/** Look at the top card of a deck, and discard it or put it back. */
export const lookAndMayDiscard = (player: Player): Effect[] => [
  takeTop(player, 1),
  pickCards('aside', 1, 'discard', { player, min: 0 }),
  pickCards('aside', 'all', 'deck-top', { player }),
];
