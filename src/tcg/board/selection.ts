import { sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { keywordOf } from '../model/ability.js';
import { type Arena, arenasOf, type Card, identityOf, isArena, isUnit, namesKind } from '../model/card.js';
import { innermost, openDamage } from '../model/frames.js';
import type { Keyword } from '../model/keywords.js';
import type {
  Amount,
  Binding,
  CardFilter,
  FaceFilter,
  Measure,
  Player,
  Relation,
  Role,
  UnitFilter,
  Units,
} from '../model/selectors.js';
import { DARK, type InPlay, inArena, type Known, LIGHT, newInPlay, opponentOf, type Scope } from '../model/state.js';
import { statOf } from './stats.js';
import type { Table } from './table.js';

/* What the nouns of the vocabulary mean at the table. Filters hold amounts and amounts hold filters, so both are here. */

export interface Context extends Scope {
  /** The card that a rule would change. */
  readonly it?: InPlay;
}

export function seatOf({ source }: Scope, player: Player): Seat {
  switch (player) {
    case 'you':
      return source.seat;
    case 'opponent':
      return opponentOf(source.seat);
    case 'dark':
      return DARK;
    case 'light':
      return LIGHT;
  }
}

/** The card in a role, as last known. Of several, the first. */
export function knownAs(table: Table, context: Context, role: Role): Known | undefined {
  switch (role) {
    case 'self':
      return context.source;
    case 'it':
      return context.it ?? context.source;
    case 'attacker':
    case 'defender':
      return innermost(table.state, 'attack')?.[role];
    case 'endangered':
      return openDamage(table.state)?.target;
    case 'host':
      return table.find(table.find(context.source.key)?.host);
    case 'last-attacked':
      return table.find(table.find(context.source.key)?.lastAttacked);
    case 'remembered':
      return table.find(table.find(context.source.key)?.remembered?.[0]);
    default:
      return context.bound[role]?.[0];
  }
}

export function inRole(table: Table, context: Context, role: Role): InPlay | undefined {
  const card = knownAs(table, context, role);
  return card && table.find(card.key);
}

function hasRole(table: Table, context: Context, { key }: Known, role: Role): boolean {
  if (role === 'self') return key === context.source.key;
  // Equipment and pilots ask this of every unit, so it must not search the table.
  if (role === 'host' && 'host' in context.source) return key === context.source.host;
  if (role === 'remembered') return table.find(context.source.key)?.remembered?.includes(key) === true;
  const bound = context.bound[role as Binding];
  return bound ? bound.some((card) => card.key === key) : knownAs(table, context, role)?.key === key;
}

/** The card in play, or else as it is printed. */
export function lastKnown(table: Table, card: Known): InPlay {
  return (
    table.find(card.key) ?? {
      ...newInPlay(card, card.seat, 'unit', arenasOf(table.card(card))[0] ?? 'build'),
      key: card.key,
    }
  );
}

/** A dual-arena unit in an arena counts only there. */
export function typesOf(table: Table, unit: InPlay): readonly Arena[] {
  return inArena(unit) ? [unit.zone] : arenasOf(table.card(unit));
}

/** The top card's cost, and 1 for each card beneath. */
export function totalCost(table: Table, card: InPlay): number {
  return (table.card(card).cost ?? 0) + card.under.length;
}

export function measured(table: Table, card: InPlay, measure: Measure): number {
  switch (measure) {
    case 'cost':
      return totalCost(table, card);
    case 'printed-cost':
      return table.card(card).cost ?? 0;
    case 'damage':
      return card.damage;
    case 'stack':
      return card.under.length + 1;
    case 'pilots':
      return table.side(card.seat).inPlay.filter(({ presence, host }) => presence === 'pilot' && host === card.key)
        .length;
    default:
      return statOf(table.stats(card), measure);
  }
}

export function amountOf(table: Table, context: Context, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  if (typeof amount === 'string') return context.numbers[amount] ?? 0;
  switch (amount.kind) {
    case 'count':
      return select(table, context, amount.units).length;
    case 'measure': {
      const card = knownAs(table, context, amount.of);
      return card ? measured(table, lastKnown(table, card), amount.measure) : 0;
    }
    case 'counters':
      return inRole(table, context, amount.on)?.counters?.[amount.name] ?? 0;
    case 'force-of':
      return table.side(seatOf(context, amount.player)).force;
    case 'sum':
      return sum(amount.of.map((each) => amountOf(table, context, each)));
    case 'times':
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      return Math.floor(amount.factor * amountOf(table, context, amount.of)) + 0;
  }
}

export function relates(one: number, relation: Relation, other: number): boolean {
  if (one === other) return relation !== 'below' && relation !== 'above';
  return one < other ? relation === 'below' || relation === 'at-most' : relation === 'above' || relation === 'at-least';
}

/** Every rule that names a unit asks this of every unit, and the names are the vocabulary's, so they are few. */
const identities = new Map<string, string>();

function isNamed({ unique }: Card, named: string): boolean {
  if (!identities.has(named)) identities.set(named, identityOf(named));
  return unique?.identity === identities.get(named);
}

export function fitsFace(card: Card, subtypes: readonly string[], filter: FaceFilter): boolean {
  const { side, kinds, notKinds, named, unique } = filter;
  return (
    (!side || card.side === side) &&
    (!kinds || kinds.some((kind) => namesKind(subtypes, kind))) &&
    !notKinds?.some((kind) => namesKind(subtypes, kind)) &&
    (!named || isNamed(card, named)) &&
    (unique === undefined || unique === (card.unique !== null))
  );
}

function fitsPlace(table: Table, context: Context, card: InPlay, filter: UnitFilter): boolean {
  if (filter.beside && !(inArena(card) && card.zone === inRole(table, context, filter.beside)?.zone)) return false;
  if (filter.on && card.host !== (knownAs(table, context, filter.on)?.key ?? '')) return false;
  if (filter.in === 'any-arena') return inArena(card);
  return filter.in === undefined || card.zone === (filter.in === 'chosen-arena' ? context.arena : filter.in);
}

function hasKeyword(table: Table, card: InPlay, keyword: Keyword): boolean {
  const { keywords, abilities } = table.stats(card);
  return keyword in keywords || abilities.some((each) => each.kind !== 'keyword' && keywordOf(each) === keyword);
}

function fitsStats(table: Table, context: Context, card: InPlay, filter: UnitFilter): boolean {
  const { where, having, lacking, attackable } = filter;
  return (
    (!where || relates(measured(table, card, where.measure), where.is, amountOf(table, context, where.amount))) &&
    (!having || hasKeyword(table, card, having)) &&
    (!lacking || !hasKeyword(table, card, lacking)) &&
    (!attackable || !table.stats(card).statuses.includes('unattackable'))
  );
}

function wasAttacked(table: Table, context: Context, card: InPlay, by: Role): boolean {
  const key = knownAs(table, context, by)?.key;
  return table.state.thisTurn.attacks.some(({ attacker, defender }) => attacker === key && defender === card.key);
}

function fitsFilter(table: Table, context: Context, card: InPlay, filter: UnitFilter): boolean {
  const { types, kinds, notKinds, side, named, unique } = filter;
  return (
    (!filter.controller || card.seat === seatOf(context, filter.controller)) &&
    (filter.tapped === undefined || card.tapped === filter.tapped) &&
    (!filter.damaged || card.damage > 0) &&
    (!filter.is || hasRole(table, context, card, filter.is)) &&
    (!filter.except || !hasRole(table, context, card, filter.except)) &&
    fitsPlace(table, context, card, filter) &&
    (!types || typesOf(table, card).some((type) => types.includes(type))) &&
    ((kinds ?? notKinds ?? side ?? named ?? unique) === undefined ||
      fitsFace(table.card(card), table.traits(card).subtypes, filter)) &&
    fitsStats(table, context, card, filter) &&
    (!filter.notAttackedBy || !wasAttacked(table, context, card, filter.notAttackedBy)) &&
    (!filter.either || filter.either.some((each) => fitsFilter(table, context, card, each)))
  );
}

export function matches(table: Table, context: Context, card: InPlay, units: Units): boolean {
  if (typeof units === 'string') return hasRole(table, context, card, units);
  return card.presence === (units.presence ?? 'unit') && fitsFilter(table, context, card, units);
}

/** The same, for a card that may have left play, or may be no unit at all. */
export function matchesKnown(table: Table, context: Context, card: Known, units: Units): boolean {
  if (typeof units === 'string') return hasRole(table, context, card, units);
  const isThere = table.find(card.key) !== undefined || isUnit(table.card(card));
  return isThere && matches(table, context, lastKnown(table, card), units);
}

export function select(table: Table, context: Context, units: Units): InPlay[] {
  const selected: InPlay[] = [];
  for (const { inPlay } of table.state.sides) {
    for (const card of inPlay) if (matches(table, context, card, units)) selected.push(card);
  }
  return selected;
}

/** A test for cards that are not in play. */
export function cardTest(table: Table, context: Context, filter: CardFilter = {}): (card: Card) => boolean {
  const { types, maxCost, namesakeOf } = filter;
  const namesakes = namesakeOf && select(table, context, namesakeOf).map((unit) => identityOf(table.name(unit)));
  const isOfType = (card: Card): boolean =>
    !types ||
    types.some((type) => type === card.type || (isArena(type) && isUnit(card) && arenasOf(card).includes(type)));
  return (card) =>
    isOfType(card) &&
    fitsFace(card, card.subtypes, filter) &&
    (maxCost === undefined || (card.cost ?? 0) <= amountOf(table, context, maxCost)) &&
    (!namesakes || namesakes.includes(identityOf(card.name)));
}
