import { ask, cardOptions, pickedFrom, type Question } from '../../board/decision.js';
import { discardCopies, drawCards, removeFrom } from '../../board/piles.js';
import type { Table } from '../../board/table.js';
import type { CardType } from '../../model/card.js';
import { finishFrame, type SeatFrame } from '../../model/frames.js';

const EXCHANGEABLE: readonly CardType[] = ['battle', 'mission', 'location', 'equipment'];

export function mulligan(table: Table, { seat }: SeatFrame): Question {
  const cards = table.side(seat).hand.filter((copy) => EXCHANGEABLE.includes(table.card(copy).type));
  const text = (): string => 'Discard any of these cards, and draw as many.';
  const options = cardOptions(table, cards);
  return ask('mulligan', { seat, text, options, min: 0, max: cards.length, secret: true }, (draft, picked) => {
    const exchanged = pickedFrom(cards, picked);
    removeFrom(draft, seat, 'hand', exchanged);
    discardCopies(draft, seat, exchanged);
    drawCards(draft, seat, exchanged.length);
    finishFrame(draft.state);
  });
}
