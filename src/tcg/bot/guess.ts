import { withoutNumber } from '../../engine/labels.js';
import { itemAt } from '../../engine/lists.js';
import { memoized } from '../../engine/memo.js';
import type { Prompt } from '../../engine/prompt.js';
import type { Seat } from '../../engine/seat.js';
import { isUnit } from '../model/card.js';
import type { PublicCards } from '../model/pool.js';
import { fitsSeat } from '../model/pool.js';
import type { Copy, SideState, TcgState } from '../model/state.js';
import { SEATS } from '../model/state.js';
import { type Knowledge, UNSEEN } from '../view/knowledge.js';
import { IMAGINED, type QuickRandom } from './generator.js';

/* Makes a whole state of what a seat knows, so that the rules can run on it. */

const GUESSED = 'guessed-';

/** Whether a card in a hand is only a guess, dealt at the start or drawn since. */
export function isGuessed({ id }: Copy): boolean {
  return id.startsWith(GUESSED) || id.startsWith(IMAGINED);
}

/** By seat, the cards that its deck could hold. */
const candidatesOf = memoized((cards: PublicCards) =>
  SEATS.map((seat) => {
    const any = cards.all.filter((card) => fitsSeat(card, seat));
    return { any, units: any.filter(isUnit) };
  }),
);

/** A prompt to pick from the opponent's hand names cards that the view does not. */
function cardsOnOffer({ state, pool }: Knowledge, prompt: Prompt | null): Copy[] {
  if (!prompt) return [];
  const piles = state.sides.flatMap((side) => [side.hand, side.discard, side.aside, side.building, side.inPlay]);
  const known = new Set(piles.flat().map(({ id }) => id));
  return prompt.options
    .filter(({ id }) => !known.has(id))
    .flatMap(({ id, label }) => {
      const card = pool.builtIn.all.find(({ name }) => name === withoutNumber(label));
      // A deck's cards go by their catalogue ids.
      return card && !id.startsWith(card.id) ? [{ id, card: card.id }] : [];
    });
}

/** Shuffles the seat's own deck, and deals every unseen card from the public pool. */
export function guessState(knowledge: Knowledge, you: Seat, prompt: Prompt | null, random: QuickRandom): TcgState {
  const { state, pool } = knowledge;
  const guessSide = (side: SideState, seat: Seat): SideState => {
    const { any, units } = itemAt(candidatesOf(pool.builtIn), seat);
    const dealt = state.level === 'complete' ? any : units;
    const guess = (card: string, from = dealt): string =>
      card === UNSEEN ? itemAt(from, random.below(from.length)).id : card;
    const guessInHand = (copy: Copy): Copy =>
      copy.card === UNSEEN ? { id: GUESSED + copy.id, card: guess(copy.card) } : copy;
    const offered = seat === you ? [] : cardsOnOffer(knowledge, prompt);
    return {
      ...side,
      deck: seat === you ? random.shuffled(side.deck) : side.deck.map((card) => guess(card)),
      hand: side.hand.map((copy, index) => offered[index] ?? guessInHand(copy)),
      aside: side.aside.map((copy) => ({ ...copy, card: guess(copy.card) })),
      building: side.building.map((copy) => ({ ...copy, card: guess(copy.card, units) })),
    };
  };
  return { ...state, sides: [guessSide(state.sides[0], 0), guessSide(state.sides[1], 1)] };
}
