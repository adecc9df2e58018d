import { sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { keywordOf } from '../model/ability.js';
import { type Arena, arenasOf, type Card, identityOf, isUnit, kindsOf, titleOf } from '../model/card.js';
import { innermost, occasionOf, openDamage } from '../model/frames.js';
import type { Keyword } from '../model/keywords.js';
import type {
  Amount,
  Binding,
  CardFilter,
  Measure,
  Player,
  Relation,
  Role,
  UnitFilter,
  Units,
} from '../model/selectors.js';
import {
  DARK,
  departureOf,
  type InPlay,
  inArena,
  type Known,
  LIGHT,
  newInPlay,
  opponentOf,
  type Scope,
} from '../model/state.js';
import { asksOfFace, fitsFace } from './faces.js';
import { arenaFor, faceDownCards, factOf } from './facts.js';
import { statOf } from './stats.js';
import type { Table } from './table.js';

/* What the vocabulary's nouns mean at the table. Filters and amounts hold each other, so both are here. */

export interface Context extends Scope {
  /** The card that a rule would change. */
  readonly it?: InPlay;
  /** The ids of the cards that a play has set aside. */
  readonly aside?: readonly string[];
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
    case 'dealer':
      return openDamage(table.state)?.source;
    case 'last-attacker':
      return table.find(table.state.thisTurn.attacks.at(-1)?.attacker);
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

/** The card in play, or else as it is printed, with the damage and stack that it left play with this turn. */
export function lastKnown(table: Table, card: Known): InPlay {
  const inPlay = table.find(card.key);
  if (inPlay) return inPlay;
  const { damage = 0, under = [] } = departureOf(table.state, card.key) ?? {};
  const printed = newInPlay(card, card.seat, 'unit', arenasOf(table.card(card))[0] ?? 'build');
  return { ...printed, key: card.key, damage, under };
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
    case 'damage':
      return card.damage;
    case 'stack':
      return card.under.length + 1;
    case 'pilots':
      return table.side(card.seat).inPlay.filter(({ presence, host }) => presence === 'pilot' && host === card.key)
        .length;
    case 'kept':
      return table.state.sides.flatMap(({ aside }) => aside).filter(({ keptBy }) => keptBy === card.key).length;
    default:
      return statOf(table.stats(card), measure);
  }
}

function cardsIn(
  table: Table,
  context: Context,
  { player, pile, cards }: Extract<Amount, { kind: 'cards-in' }>,
): number {
  const side = table.side(seatOf(context, player));
  if (pile === 'deck') return side.deck.length;
  const fits = cardTest(table, context, cards);
  const copies = pile === 'aside' ? side.aside.filter(({ id }) => context.aside?.includes(id)) : side[pile];
  return copies.filter((copy) => copy.id !== context.source.id && (!cards || fits(table.card(copy), copy.id))).length;
}

function over(table: Table, context: Context, { take, measure, units }: Extract<Amount, { kind: 'over' }>): number {
  const values = select(table, context, units).map((unit) => measured(table, unit, measure));
  if (take === 'total' || values.length === 0) return sum(values);
  return take === 'lowest' ? Math.min(...values) : Math.max(...values);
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
    case 'fact':
      return factOf(table.state, amount.fact);
    case 'cards-in':
      return cardsIn(table, context, amount);
    case 'build-counters':
      return sum(faceDownCards(table, context, amount.on).map(([{ counters }]) => counters));
    case 'over':
      return over(table, context, amount);
    case 'least':
      return Math.min(...amount.of.map((each) => amountOf(table, context, each)));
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

function fitsPlace(table: Table, context: Context, card: InPlay, filter: UnitFilter): boolean {
  if (filter.beside && !(inArena(card) && card.zone === inRole(table, context, filter.beside)?.zone)) return false;
  if (filter.on && card.host !== (knownAs(table, context, filter.on)?.key ?? '')) return false;
  if (filter.accompanied && !(inArena(card) && table.units().some((each) => each !== card && each.zone === card.zone)))
    return false;
  if (filter.besideLoss && !table.state.thisTurn.losses.some(({ arena }) => arena === card.zone)) return false;
  if (filter.in === 'any-arena') return inArena(card);
  return (
    filter.in === undefined || card.zone === (filter.in === 'build' ? 'build' : arenaFor(table, context, filter.in))
  );
}

function hasKeyword(table: Table, card: InPlay, keyword: Keyword): boolean {
  const { keywords, abilities } = table.stats(card);
  return keyword in keywords || abilities.some((each) => each.kind !== 'keyword' && keywordOf(each) === keyword);
}

/** No card is played while a unit is about to act, so what is meant for then counts in the open chance before it. */
function isUsableNow(table: Table, card: InPlay): boolean {
  const now = occasionOf(table.state);
  return table
    .traits(card)
    .abilities.some(
      (each) =>
        each.kind === 'activated' &&
        each.timing.some((occasion) => occasion === now || (occasion === 'would-attack' && now === 'open')),
    );
}

function fitsStats(table: Table, context: Context, card: InPlay, filter: UnitFilter): boolean {
  const { where, having, lacking, attackable, withStatus, notStatus } = filter;
  return (
    (!where || relates(measured(table, card, where.measure), where.is, amountOf(table, context, where.amount))) &&
    (!having || hasKeyword(table, card, having)) &&
    (!lacking || !hasKeyword(table, card, lacking)) &&
    (!withStatus || table.stats(card).statuses.includes(withStatus)) &&
    (!notStatus || !table.stats(card).statuses.includes(notStatus)) &&
    (!filter.destroyed || card.damage >= measured(table, card, 'health')) &&
    (!filter.usableNow || isUsableNow(table, card)) &&
    (!attackable || !table.stats(card).statuses.includes('unattackable'))
  );
}

function wasAttacked(table: Table, context: Context, card: InPlay, by: Role): boolean {
  const key = knownAs(table, context, by)?.key;
  return table.state.thisTurn.attacks.some(({ attacker, defender }) => attacker === key && defender === card.key);
}

function fitsFilter(table: Table, context: Context, card: InPlay, filter: UnitFilter): boolean {
  const { types } = filter;
  return (
    (!filter.controller || card.seat === seatOf(context, filter.controller)) &&
    (filter.tapped === undefined || card.tapped === filter.tapped) &&
    (!filter.damaged || card.damage > 0) &&
    (!filter.is || hasRole(table, context, card, filter.is)) &&
    (!filter.except || !hasRole(table, context, card, filter.except)) &&
    fitsPlace(table, context, card, filter) &&
    (!types || typesOf(table, card).some((type) => types.includes(type))) &&
    (!filter.withoutCounter || !card.counters?.[filter.withoutCounter]) &&
    (!asksOfFace(filter) || fitsFace(table.card(card), table.traits(card).subtypes, filter)) &&
    fitsStats(table, context, card, filter) &&
    (!filter.notAttackedBy || !wasAttacked(table, context, card, filter.notAttackedBy)) &&
    (!filter.either || filter.either.some((each) => fitsFilter(table, context, card, each)))
  );
}

export function matches(table: Table, context: Context, card: InPlay, units: Units): boolean {
  if (typeof units === 'string') return hasRole(table, context, card, units);
  const { presence = 'unit' } = units;
  return (card.presence === presence || presence === 'any') && fitsFilter(table, context, card, units);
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

function namesakes(table: Table, context: Context, units: Units): string[] {
  const cards = typeof units === 'string' ? context.bound[units as Binding] : undefined;
  return (cards ?? select(table, context, units)).map((card) => identityOf(table.name(card)));
}

function fitsRoles(table: Table, context: Context, card: Card, filter: CardFilter): boolean {
  const { notNamesakeOf, copyOf, typeLineOf } = filter;
  const passes = (role: Role | undefined, test: (other: Card) => boolean): boolean => {
    const other = role && knownAs(table, context, role);
    return !role || (other !== undefined && test(table.card(other)));
  };
  return (
    passes(notNamesakeOf, ({ name }) => identityOf(name) !== identityOf(card.name)) &&
    passes(copyOf, ({ id }) => id === card.id) &&
    passes(typeLineOf, ({ type, subtypes }) => type === card.type && subtypes.join() === card.subtypes.join())
  );
}

function isOfType(card: Card, type: string | undefined): boolean {
  return type === card.type || (isUnit(card) && arenasOf(card).some((arena) => arena === type));
}

/** A test for cards that are not in play. Only `overwhelmed` needs the id of the copy. */
export function cardTest(
  table: Table,
  context: Context,
  filter: CardFilter = {},
): (card: Card, id?: string) => boolean {
  const { types, maxCost, namesakeOf, having } = filter;
  const names = namesakeOf && namesakes(table, context, namesakeOf);
  const arena = filter.in && arenaFor(table, context, filter.in);
  return (card, id) =>
    (!types || types.some((type) => isOfType(card, type))) &&
    fitsFace(card, kindsOf(card), filter) &&
    (maxCost === undefined || (card.cost ?? 0) <= amountOf(table, context, maxCost)) &&
    (!names || names.includes(identityOf(card.name))) &&
    (!having || card.abilities.some((ability) => keywordOf(ability) === having)) &&
    (!filter.in || arenasOf(card).some((each) => each === arena)) &&
    (!filter.asNamed || isOfType(card, context.named) || titleOf(card.name) === context.named) &&
    (!filter.overwhelmed || !!table.state.thisTurn.departures?.findLast((each) => each.id === id)?.overwhelmed) &&
    fitsRoles(table, context, card, filter);
}
