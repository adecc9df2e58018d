import type { Seat } from '../../engine/seat.js';
import { secret } from '../../engine/secret.js';
import type { TcgEvent } from '../model/events.js';
import { innermost } from '../model/frames.js';
import { type Copy, SEATS, type SetAside } from '../model/state.js';
import { appliesTo } from './bans.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';

/* Decks, hands and discard piles. */

export function shuffleDeck(draft: Draft, seat: Seat): void {
  const side = draft.side(seat);
  side.deck = draft.random.shuffled(side.deck);
  draft.tell({ type: 'deck-shuffled', seat });
}

/** A card gets a new id as it enters a hidden place or leaves a deck, so that nobody can follow it. */
export function withNewId({ random }: Draft, { card }: Pick<Copy, 'card'>): Copy {
  return { id: random.id(), card };
}

export function addToHand(draft: Draft, seat: Seat, cards: readonly Pick<Copy, 'card'>[]): Copy[] {
  const side = draft.side(seat);
  const copies = cards.map((card) => withNewId(draft, card));
  side.hand = [...side.hand, ...copies];
  return copies;
}

/** Takes what there is from the top of a deck, up to `count`. */
export function takeFromTop(draft: Draft, seat: Seat, count: number): Pick<Copy, 'card'>[] {
  const side = draft.side(seat);
  const taken = side.deck.slice(0, Math.max(0, count));
  side.deck = side.deck.slice(taken.length);
  return taken.map((card) => ({ card }));
}

export function drawCards(draft: Draft, seat: Seat, wanted: number): void {
  const cards = addToHand(draft, seat, takeFromTop(draft, seat, wanted)).map((copy) => draft.ref(copy));
  if (cards.length === 0) return;
  const drawn = { type: 'cards-drawn', seat, count: cards.length } as const;
  const seenBy = draft.rules('shows-draws').some((each) => appliesTo(each, seat)) ? [...SEATS] : [seat];
  draft.tell(secret<TcgEvent>(seenBy, { ...drawn, cards }, { ...drawn, cards: null }));
  for (const _ of cards) trigger(draft, { on: 'drew', seat });
}

export function removeFrom(
  draft: Draft,
  seat: Seat,
  pile: 'hand' | 'discard' | 'aside',
  copies: readonly Copy[],
): void {
  const side = draft.side(seat);
  const ids = new Set(copies.map(({ id }) => id));
  Object.assign(side, { [pile]: side[pile].filter(({ id }) => !ids.has(id)) });
}

export function addTo(draft: Draft, seat: Seat, pile: 'discard' | 'removed', copies: readonly Copy[]): void {
  const side = draft.side(seat);
  side[pile] = [...side[pile], ...copies.map(({ id, card }) => ({ id, card }))];
}

/** Discards cards that have been taken from wherever they were. */
export function discardCopies(draft: Draft, seat: Seat, copies: readonly Copy[]): void {
  if (copies.length === 0) return;
  addTo(draft, seat, 'discard', copies);
  draft.tell({ type: 'cards-discarded', seat, cards: copies.map((copy) => draft.ref(copy)) });
}

/** The cards set aside that a player may play now as if from the hand, each with its owner. */
export function playableAside(table: Table, seat: Seat): [copy: SetAside, owner: Seat][] {
  const inChance = innermost(table.state, 'chance')?.playable;
  return SEATS.flatMap((owner) =>
    table
      .side(owner)
      .aside.filter(({ id, playableBy }) => playableBy === seat || (owner === seat && inChance?.includes(id)))
      .map((copy): [SetAside, Seat] => [copy, owner]),
  );
}

/** Changes what is noted of some cards set aside, whoever owns them. */
export function markAside({ state }: Draft, change: (card: SetAside) => SetAside): void {
  for (const side of state.sides) side.aside = side.aside.map(change);
}

/** Discards those of these cards that are still set aside, whoever owns them. */
export function discardAside(draft: Draft, ids: readonly string[]): void {
  if (ids.length === 0) return;
  draft.state.sides.forEach(({ aside }, seat) => {
    const left = aside.filter(({ id }) => ids.includes(id));
    removeFrom(draft, seat, 'aside', left);
    discardCopies(draft, seat, left);
  });
}
