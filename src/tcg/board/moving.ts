import type { Seat } from '../../engine/seat.js';
import { secret } from '../../engine/secret.js';
import { arenasOf, isUnit } from '../model/card.js';
import type { Destination, Pile } from '../model/effect.js';
import type { TcgEvent } from '../model/events.js';
import type { Copy, InPlay } from '../model/state.js';
import type { PileName, Zone } from '../model/terms.js';
import { pilotsOf } from './attachments.js';
import { addTo, addToHand, discardCopies, withNewId } from './piles.js';
import { addToStack, namesakeOf, spotBeneath } from './stacks.js';
import type { Draft } from './table.js';
import { advance, putIntoPlay, takeOutOfPlay } from './units.js';

/* Cards going from any place to any other, by an effect. */

/** A second unit of a unique name that is not stacked is discarded as it arrives. */
export function arrive(draft: Draft, seat: Seat, copy: Copy, zone: Zone, forcePaid: number): InPlay | undefined {
  const isSecond = namesakeOf(draft, seat, draft.card(copy)) !== undefined;
  const unit = isSecond ? undefined : putIntoPlay(draft, seat, copy, 'unit', zone);
  draft.tell({ type: 'unit-deployed', seat, unit: draft.ref(copy), zone, forcePaid });
  if (isSecond) discardCopies(draft, seat, [copy]);
  return unit;
}

/** A dual-arena unit comes by way of the build zone, so that its owner can be asked. */
function putIntoArena(draft: Draft, seat: Seat, copy: Copy): void {
  const card = draft.card(copy);
  const [arena, another] = isUnit(card) ? arenasOf(card) : [];
  if (!arena) discardCopies(draft, seat, [copy]);
  const unit = arena && arrive(draft, seat, copy, another ? 'build' : arena, 0);
  if (unit) advance(draft, unit);
}

/** Of several cards, one may take the last place that another needed. */
function putBeneath(draft: Draft, seat: Seat, copy: Copy, isFromHand: boolean): void {
  const spot = spotBeneath(draft, seat, draft.card(copy), isFromHand);
  if (spot) addToStack(draft, copy, spot);
  else discardCopies(draft, seat, [copy]);
}

function startBuilding(draft: Draft, seat: Seat, card: Copy, counters: number): void {
  const { id } = withNewId(draft, card);
  draft.side(seat).building.push({ id, card: card.card, counters, shown: true });
  draft.tell({ type: 'card-built', seat, id, face: draft.face(card), started: true, added: counters, counters });
}

function pileNamed(to: Exclude<Destination, 'revealed'>): PileName {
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
  draft.tell(seenBy === null ? fact : secret<TcgEvent>([seenBy], fact, cover));
}

export interface Journey {
  /** Their owner. */
  seat: Seat;
  from: Pile | 'play';
  to: Exclude<Destination, 'revealed'>;
  /** The one seat that knows what they are, or null for everyone. It counts only on the way to a hand or a deck. */
  seenBy: Seat | null;
}

/** Puts cards that have been taken from where they were into their new place. On a deck, the first ends up highest. */
export function moveCards(draft: Draft, cards: readonly Copy[], { seat, from, to, seenBy }: Journey): void {
  if (cards.length === 0) return;
  const side = draft.side(seat);
  const ids = cards.map(({ card }) => card);
  if (to === 'discard') {
    discardCopies(draft, seat, cards);
  } else if (to === 'hand' && (from === 'deck' || from === 'discard')) {
    addToHand(draft, seat, cards);
    draft.tell({ type: 'cards-taken', seat, from, cards: cards.map((card) => draft.face(card)) });
  } else {
    const isHidden = to === 'hand' || to === 'deck-top' || to === 'deck-bottom';
    if (to === 'hand') addToHand(draft, seat, cards);
    if (to === 'removed') addTo(draft, seat, 'removed', cards);
    if (to === 'deck-top') side.deck = [...ids, ...side.deck];
    if (to === 'deck-bottom') side.deck = [...side.deck, ...ids];
    tellMoved(draft, seat, cards, from, pileNamed(to), isHidden ? seenBy : null);
    if (to === 'arena') for (const card of cards) putIntoArena(draft, seat, card);
    if (to === 'stack') for (const card of cards) putBeneath(draft, seat, card, from === 'hand');
    if (typeof to === 'object') for (const card of cards) startBuilding(draft, seat, card, to.buildCounters);
  }
}

/** The whole stack goes, and its pilots, each to its owner. */
export function returnToHand(draft: Draft, unit: InPlay): void {
  for (const card of [unit, ...pilotsOf(draft, unit)]) {
    takeOutOfPlay(draft, card);
    moveCards(draft, [card, ...card.under], { seat: card.owner, from: 'play', to: 'hand', seenBy: null });
  }
}
