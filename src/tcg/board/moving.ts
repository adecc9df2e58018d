import type { Seat } from '../../engine/seat.js';
import { secret } from '../../engine/secret.js';
import { type Arena, arenasOf, type Card, isUnit } from '../model/card.js';
import type { Destination } from '../model/effect.js';
import type { TcgEvent } from '../model/events.js';
import { type Copy, type FaceDown, type InPlay, NOBODY, type SetAside, withId } from '../model/state.js';
import type { PileName, Zone } from '../model/terms.js';
import { pilotsOf } from './attachments.js';
import { mayEnter } from './bans.js';
import { recordDepartures } from './departures.js';
import { addTo, addToHand, discardCopies, markAside, shuffleDeck, withNewId } from './piles.js';
import { addToStack, namesakeOf, spotBeneath } from './stacks.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';
import { advance, putIntoPlay, takeOutOfPlay } from './units.js';

/* Cards going from any place to any other, by an effect. */

/** A second unit of a unique name that is not stacked is discarded as it arrives. */
export function arrive(draft: Draft, seat: Seat, copy: Copy, zone: Zone, forcePaid: number): InPlay | undefined {
  const isSecond = namesakeOf(draft, seat, draft.card(copy)) !== undefined;
  const unit = isSecond ? undefined : putIntoPlay(draft, seat, copy, 'unit', zone);
  draft.tell({ type: 'unit-deployed', seat, unit: draft.ref(copy), zone, forcePaid });
  if (isSecond) discardCopies(draft, seat, [copy]);
  if (unit) trigger(draft, { on: 'arrived', subject: unit });
  return unit;
}

/** The arenas that an effect could put a card into. */
export function arenasFor(table: Table, seat: Seat, card: Card, into?: Arena | null): Arena[] {
  const arenas = isUnit(card) ? arenasOf(card) : [];
  return arenas.filter((arena) => (!into || arena === into) && mayEnter(table, seat, card, 'placing', arena));
}

/** A dual-arena unit comes by way of the build zone, so that its owner can be asked. */
function putIntoArena(draft: Draft, seat: Seat, copy: Copy, into?: Arena | null): void {
  const [arena, another] = arenasFor(draft, seat, draft.card(copy), into);
  if (!arena) discardCopies(draft, seat, [copy]);
  const unit = arena && arrive(draft, seat, copy, another ? 'build' : arena, 0);
  if (unit) advance(draft, unit);
}

/** A card is discarded if an earlier one of the same effect has taken the stack's last place. */
function putBeneath(draft: Draft, seat: Seat, copy: Copy, isFromHand: boolean): void {
  const spot = spotBeneath(draft, seat, draft.card(copy), isFromHand);
  if (spot) addToStack(draft, copy, spot);
  else discardCopies(draft, seat, [copy]);
}

/** Only its owner learns which card it is, unless it has been shown. */
export function tellBuilt(draft: Draft, seat: Seat, faceDown: FaceDown, added: number, started: boolean): void {
  const { id, counters, shown } = faceDown;
  const cover: TcgEvent = { type: 'card-built', seat, id, face: null, started, added, counters };
  const fact = { ...cover, face: draft.face(faceDown) };
  draft.tell(shown ? fact : secret<TcgEvent>([seat], fact, cover));
}

function startBuilding(draft: Draft, seat: Seat, card: Copy, counters: number, shown: boolean): void {
  const faceDown = { ...withNewId(draft, card), counters, shown };
  draft.side(seat).building.push(faceDown);
  tellBuilt(draft, seat, faceDown, counters, true);
}

/** A destination, with its number worked out. */
export type Landing = Exclude<Destination, 'revealed' | object> | { buildCounters: number; unseen?: true };

function pileNamed(to: Landing): PileName {
  if (typeof to === 'object') return 'building';
  return to === 'arena' || to === 'stack' ? 'play' : to;
}

/** @param seenBy The one seat that may know what they are, or null for everyone. */
export function tellMoved(
  draft: Draft,
  seat: Seat,
  cards: readonly Copy[],
  from: PileName,
  to: PileName,
  seenBy: Seat | null,
): void {
  const cover = { type: 'cards-moved', seat, from, to, count: cards.length, cards: null } as const;
  const fact = { ...cover, cards: cards.map((card) => draft.face(card)) };
  draft.tell(seenBy === null ? fact : secret<TcgEvent>(seenBy === NOBODY ? [] : [seenBy], fact, cover));
}

export interface Journey {
  /** Their owner. */
  seat: Seat;
  from: PileName;
  to: Landing;
  /** The one seat that knows what they are, or null for everyone. It counts only on the way to a hidden place. */
  seenBy: Seat | null;
  into?: Arena | null;
  /** The key of the card that they are to be kept under. */
  keeper?: string;
}

export function staysHidden(to: Landing): boolean {
  return typeof to === 'object' ? to.unseen === true : to === 'hand' || to === 'kept' || to.startsWith('deck');
}

function putAside(draft: Draft, cards: readonly Copy[], { seat, to, seenBy, keeper }: Journey): void {
  const side = draft.side(seat);
  const isKept = to === 'kept' && keeper !== undefined;
  const copies = cards.map((copy): SetAside => {
    const { id, card } = isKept && seenBy !== null ? withNewId(draft, copy) : copy;
    return isKept ? { id, card, seenBy, keptBy: keeper } : { id, card, seenBy: null };
  });
  side.aside = [...side.aside, ...copies];
}

/** Puts cards that have been taken from where they were into their new place. On a deck, the first ends up highest. */
export function moveCards(draft: Draft, cards: readonly Copy[], journey: Journey): void {
  if (cards.length === 0) return;
  const { seat, from, to, seenBy, into } = journey;
  const side = draft.side(seat);
  const ids = cards.map(({ card }) => card);
  if (to === 'discard') {
    discardCopies(draft, seat, cards);
  } else if (to === 'hand' && (from === 'deck' || from === 'discard')) {
    addToHand(draft, seat, cards);
    draft.tell({ type: 'cards-taken', seat, from, cards: cards.map((card) => draft.face(card)) });
  } else {
    if (to === 'hand') addToHand(draft, seat, cards);
    if (to === 'removed') addTo(draft, seat, 'removed', cards);
    if (to === 'aside' || to === 'kept') putAside(draft, cards, journey);
    if (to === 'deck-top') side.deck = [...ids, ...side.deck];
    if (to === 'deck-bottom' || to === 'deck') side.deck = [...side.deck, ...ids];
    const isHidden = staysHidden(to) && seenBy !== null;
    tellMoved(draft, seat, cards, from, pileNamed(to), isHidden ? seenBy : null);
    if (to === 'deck') shuffleDeck(draft, seat);
    if (to === 'arena') for (const card of cards) putIntoArena(draft, seat, card, into);
    if (to === 'stack') for (const card of cards) putBeneath(draft, seat, card, from === 'hand');
    if (typeof to === 'object') for (const card of cards) startBuilding(draft, seat, card, to.buildCounters, !isHidden);
  }
}

/** The whole stack goes, and its pilots, each to its owner. Only the top card can go face down, and the rest is discarded. */
export function sendOutOfPlay(draft: Draft, unit: InPlay, to: Landing, keeper?: string): void {
  const cards = [unit, ...pilotsOf(draft, unit)];
  recordDepartures(draft, cards, false);
  for (const card of cards) {
    const journey: Journey = { seat: card.owner, from: 'play', to, seenBy: null, ...(keeper && { keeper }) };
    const stack = [card, ...card.under];
    const going = typeof to !== 'object' ? stack : stack.slice(0, card === unit ? 1 : 0);
    takeOutOfPlay(draft, card);
    moveCards(draft, going, journey);
    discardCopies(draft, card.owner, stack.slice(going.length));
    if (to !== 'kept') continue;
    markAside(draft, (copy) => {
      if (withId(card.under, copy.id)) return { ...copy, beneath: card.id };
      return copy.id === card.id && card !== unit ? { ...copy, aboard: unit.id } : copy;
    });
  }
}
