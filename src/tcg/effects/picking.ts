import type { Seat } from '../../engine/seat.js';
import { ask, type Change, cardOptions, nothing, pickedFrom, type Question } from '../board/decision.js';
import { arenaFor } from '../board/facts.js';
import { arenasFor } from '../board/moving.js';
import { removeFrom, shuffleDeck, withNewId } from '../board/piles.js';
import { amountOf, cardTest, seatOf } from '../board/selection.js';
import { spotBeneath } from '../board/stacks.js';
import type { Draft, Table } from '../board/table.js';
import type { Card } from '../model/card.js';
import type { EffectOf } from '../model/effect.js';
import { fallShort, type Resolution } from '../model/frames.js';
import { type Copy, knownCopy, type SetAside } from '../model/state.js';
import type { PromptKind } from '../model/terms.js';
import { deliver } from './delivering.js';
import { promptOf } from './prompts.js';

/* Picking cards out of a pile and sending them somewhere: discarding, searching, taking back and the like. */

type Pick = EffectOf<'pick-cards'>;

/** Hidden cards are listed by name, since their own order would tell when each was drawn, or will be. */
export function sortedByName(table: Table, copies: readonly Copy[]): Copy[] {
  return copies.toSorted((one, other) => {
    const [first, second] = [table.name(one), table.name(other)];
    return (first === second ? one.id < other.id : first < second) ? -1 : 1;
  });
}

/** A deck's cards have no ids, so they go by the catalogue's. No more copies are listed than may be taken. */
function copiesIn(deck: readonly string[], most: number): Copy[] {
  const counts = new Map<string, number>();
  return deck.flatMap((card) => {
    const count = (counts.get(card) ?? 0) + 1;
    counts.set(card, count);
    return count > most ? [] : [{ id: count === 1 ? card : `${card}:${count}`, card }];
  });
}

function cardsIn(table: Table, play: Resolution, { from, by, player }: Pick, most: number): readonly Copy[] {
  const side = table.side(seatOf(play, player));
  switch (from) {
    case 'deck':
      return sortedByName(table, copiesIn(side.deck, most));
    case 'hand':
      return by === player && table.pool.picksInDrawOrder ? side.hand : sortedByName(table, side.hand);
    case 'discard':
      return side.discard;
    case 'aside':
      return side.aside.filter(({ id }) => play.aside.includes(id));
  }
}

function promptFor({ from, to, by, player }: Pick): PromptKind {
  if (from === 'deck') return 'search';
  if (from === 'discard' && to === 'hand') return 'recover';
  if (from === 'hand' && to === 'discard') return by === player ? 'discard' : 'discard-opponent-card';
  return 'choose-cards';
}

/** Each is the topmost copy. One that goes on to a hand or the build zone gets its id there. */
function takeFromDeck(draft: Draft, seat: Seat, cards: readonly Copy[], { to }: Pick): Copy[] {
  const side = draft.side(seat);
  for (const { card } of cards) side.deck = side.deck.toSpliced(side.deck.indexOf(card), 1);
  return cards.map((card) => (to === 'hand' ? card : withNewId(draft, card)));
}

/** What comes from a deck or a discard pile is shown. The rest stays with whoever knew it. */
function whoKnows(draft: Draft, owner: Seat, cards: readonly Copy[], { from }: Pick): Seat | null {
  if (from === 'hand') return owner;
  return from === 'aside' ? (draft.side(owner).aside.find(({ id }) => id === cards[0]?.id)?.seenBy ?? null) : null;
}

function goesOnDeck({ to }: Pick): boolean {
  return to === 'deck-top' || to === 'deck-bottom';
}

function send(draft: Draft, play: Resolution, effect: Pick, cards: readonly Copy[]): void {
  const { from, to, countAs } = effect;
  const seat = seatOf(play, effect.player);
  // Whether a hidden pile holds the right cards is not judged beforehand.
  if (play.payment && cards.length < amountOf(draft, play, effect.min)) fallShort(play);
  if (to === 'revealed') {
    // The binding has no id, which would let the opponent follow the card.
    play.bound = { ...play.bound, revealed: cards.map(({ card }) => knownCopy({ id: '', card }, seat)) };
    if (cards.length > 0) draft.tell({ type: 'cards-shown', seat, cards: cards.map((card) => draft.face(card)) });
  } else if (from === 'deck') {
    const taken = takeFromDeck(draft, seat, cards, effect);
    if (goesOnDeck(effect)) shuffleDeck(draft, seat);
    deliver(draft, play, taken, { seat, from, seenBy: null }, { ...effect, to });
  } else {
    const seenBy = whoKnows(draft, seat, cards, effect);
    removeFrom(draft, seat, from, cards);
    deliver(draft, play, cards, { seat, from, seenBy }, { ...effect, to });
  }
  if (countAs) play.numbers = { ...play.numbers, [countAs]: (play.numbers[countAs] ?? 0) + cards.length };
  if (from === 'deck' && !goesOnDeck(effect)) shuffleDeck(draft, seat);
}

function canGo(table: Table, play: Resolution, { player, from, to, into }: Pick, card: Card): boolean {
  const seat = seatOf(play, player);
  if (to === 'arena') return arenasFor(table, seat, card, into && arenaFor(table, play, into)).length > 0;
  return to !== 'stack' || !!spotBeneath(table, seat, card, from === 'hand');
}

/** @param isChoiceUnseen There are several cards to pick from, and not everyone sees them. */
function hidesAnswer({ from, to }: Pick, most: number, isChoiceUnseen: boolean): boolean {
  // Naming a deck's second copy would tell that it has two.
  if (from === 'deck') return most > 1;
  // Whoever knew the top of a deck could follow its cards into their new order.
  return from === 'hand' ? to !== 'discard' : to === 'deck-top' && isChoiceUnseen;
}

export function pickCards(table: Table, play: Resolution, effect: Pick): Change | Question {
  const { from, to, max, cards: filter } = effect;
  const most = max === 'all' || max === 'any' ? Infinity : Math.max(0, amountOf(table, play, max));
  if (most === 0 && effect.countAs) return nothing;
  const fits = cardTest(table, play, filter);
  const pile = cardsIn(table, play, effect, effect.distinct ? 1 : most);
  const found = pile.filter((copy) => fits(table.card(copy), copy.id) && canGo(table, play, effect, table.card(copy)));
  const min = max === 'all' ? found.length : Math.max(0, Math.min(amountOf(table, play, effect.min), most));
  const isHidden = from === 'hand' || (from === 'aside' && pile.some((copy) => (copy as SetAside).seenBy !== null));
  const isNarrowed = filter !== undefined || to === 'stack' || to === 'arena';
  const asked = {
    ...promptOf(table, play, seatOf(play, effect.by)),
    options: cardOptions(table, found),
    min,
    max: most,
    secret: pile.length > 0 && (from === 'deck' || (isHidden && isNarrowed)),
    hidesAnswer: hidesAnswer(effect, most, isHidden && pile.length > 1),
    reveals: from === 'deck' || (isHidden && (from === 'aside' || effect.by !== effect.player)),
  };
  if (!goesOnDeck(effect)) {
    return ask(promptFor(effect), asked, (draft, picked) => send(draft, play, effect, pickedFrom(found, picked)));
  }
  // On a deck, the order of the answer is the order of the cards. Everyone sees the kind of prompt.
  const takesAll = asked.secret ? max === 'all' : min >= found.length;
  return ask(takesAll ? 'order-cards' : 'choose-cards', asked, (draft, picked) =>
    send(
      draft,
      play,
      effect,
      picked.flatMap((id) => pickedFrom(found, [id])),
    ),
  );
}
