import type { CardType } from '../cards/card.js';
import { ask, cardOptions, pickedFrom, type Question } from '../flow/decision.js';
import { finishFrame, type MulliganFrame } from '../flow/frames.js';
import { cardOf, sideOf, type TcgState } from '../state.js';
import { discardCopies, drawCards } from '../zones/cards.js';

const EXCHANGEABLE: readonly CardType[] = ['battle', 'mission', 'location', 'equipment'];

export function mulligan(state: TcgState, { seat }: MulliganFrame): Question {
  const cards = sideOf(state, seat).hand.filter((copy) => EXCHANGEABLE.includes(cardOf(state, copy).type));
  const text = 'Discard any of these cards, and draw as many.';
  const options = cardOptions(state, cards);
  return ask('mulligan', { seat, text, options, min: 0, max: cards.length, secret: true }, (game, picked) => {
    discardCopies(game, seat, pickedFrom(cards, picked));
    drawCards(game, seat, picked.length);
    finishFrame(state);
  });
}
