import type { Seat } from '../../engine/seat.js';
import { secret } from '../../engine/secret.js';
import type { TcgEvent } from '../contract/events.js';
import type { CardFace } from '../contract/terms.js';
import { type Game, refOf, tell } from '../game.js';
import { type Copy, definitionOf, sideOf, type TcgState } from '../state.js';

export function faceOf(state: TcgState, card: string): CardFace {
  return { card, name: definitionOf(state, card).name };
}

export function shuffleDeck(game: Game, seat: Seat): void {
  const side = sideOf(game.state, seat);
  side.deck = game.chance.shuffled(side.deck);
  tell(game, { type: 'deck-shuffled', seat });
}

/** A card gets a new id as it enters a hand, so that nobody can follow it there. */
function addToHand(game: Game, seat: Seat, cards: readonly string[]): Copy[] {
  const side = sideOf(game.state, seat);
  const copies = cards.map((card) => ({ id: game.chance.id(), card }));
  side.hand = [...side.hand, ...copies];
  return copies;
}

/** Draws what there is, up to `wanted`. */
export function drawCards(game: Game, seat: Seat, wanted: number): void {
  const side = sideOf(game.state, seat);
  const count = Math.min(wanted, side.deck.length);
  if (count === 0) return;
  const cards = addToHand(game, seat, side.deck.slice(0, count)).map((copy) => refOf(game.state, copy));
  side.deck = side.deck.slice(count);
  const drawn = { type: 'cards-drawn', seat, count } as const;
  tell(game, secret<TcgEvent>([seat], { ...drawn, cards }, { ...drawn, cards: null }));
}

function showAndTake(game: Game, seat: Seat, from: 'deck' | 'discard', cards: readonly string[]): void {
  addToHand(game, seat, cards);
  tell(game, { type: 'cards-taken', seat, from, cards: cards.map((card) => faceOf(game.state, card)) });
}

/** Takes the topmost copy of a card that the deck is known to hold. */
export function takeFromDeck(game: Game, seat: Seat, card: string): void {
  const side = sideOf(game.state, seat);
  side.deck = side.deck.toSpliced(side.deck.indexOf(card), 1);
  showAndTake(game, seat, 'deck', [card]);
}

export function takeFromDiscard(game: Game, seat: Seat, copies: readonly Copy[]): void {
  if (copies.length === 0) return;
  const side = sideOf(game.state, seat);
  side.discard = side.discard.filter((copy) => !copies.includes(copy));
  const cards = copies.map(({ card }) => card);
  showAndTake(game, seat, 'discard', cards);
}

export function removeFromHand(state: TcgState, seat: Seat, copies: readonly Copy[]): void {
  const side = sideOf(state, seat);
  side.hand = side.hand.filter((copy) => !copies.includes(copy));
}

export function addToDiscard(state: TcgState, seat: Seat, copies: readonly Copy[]): void {
  const side = sideOf(state, seat);
  side.discard = [...side.discard, ...copies.map(({ id, card }) => ({ id, card }))];
}

/** Discards cards that are not in play, such as those in a hand. */
export function discardCopies(game: Game, seat: Seat, copies: readonly Copy[]): void {
  if (copies.length === 0) return;
  removeFromHand(game.state, seat, copies);
  addToDiscard(game.state, seat, copies);
  tell(game, { type: 'cards-discarded', seat, cards: copies.map((copy) => refOf(game.state, copy)) });
}
