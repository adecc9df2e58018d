import type { Seat } from '../../engine/seat.js';
import type { Arena } from '../model/card.js';
import { departureOf, SEATS, type SetAside } from '../model/state.js';
import { board } from './attachments.js';
import { type Landing, moveCards } from './moving.js';
import { markAside, removeFrom } from './piles.js';
import type { Draft } from './table.js';
import { setTapped } from './units.js';

/* Cards that are kept under a card in play, and are no part of its stack. */

/** A unit comes back as it went, but for its damage. What was beneath a card that cannot come back is discarded. */
function restoreUnits(draft: Draft, seat: Seat, cards: readonly SetAside[], into: Arena | null): void {
  for (const card of cards.filter(({ beneath }) => !beneath)) {
    moveCards(draft, [card], { seat, from: 'kept', to: 'arena', seenBy: null, into: card.aboard ? null : into });
    const under = cards.filter(({ beneath }) => beneath === card.id).map(({ id, card }) => ({ id, card }));
    const [unit, craft] = [draft.find(card.id), draft.find(card.aboard)];
    if (!unit) {
      moveCards(draft, under, { seat, from: 'kept', to: 'discard', seenBy: null });
      continue;
    }
    unit.under = under;
    setTapped(draft, unit, true);
    if (craft) board(draft, unit, craft);
  }
}

export function releaseKept(draft: Draft, keeper: string, to: Landing, into: Arena | null = null): void {
  for (const seat of SEATS) {
    const cards = draft.side(seat).aside.filter(({ keptBy }) => keptBy === keeper);
    removeFrom(draft, seat, 'aside', cards);
    const seenBy = cards.find((card) => card.seenBy !== null)?.seenBy ?? null;
    if (to === 'arena') restoreUnits(draft, seat, cards, into);
    else moveCards(draft, cards, { seat, from: 'kept', to, seenBy });
  }
}

/** The removed pile is face up, so cards that not everyone has seen stay aside instead. */
function abandonKept(draft: Draft, keeper: string): void {
  markAside(draft, (copy) => {
    const { id, card, seenBy, keptBy } = copy;
    return keptBy === keeper && seenBy !== null ? { id, card, seenBy, abandoned: true } : copy;
  });
  releaseKept(draft, keeper, 'removed');
}

/** Cards whose keeper has gone follow it to the discard pile, or else leave the game. Its own abilities come first. */
export function releaseOrphanedKept(draft: Draft): void {
  const { sides, frames, triggered } = draft.state;
  const lostKeeper = sides[0].aside.concat(sides[1].aside).find(({ keptBy }) => keptBy && !draft.find(keptBy))?.keptBy;
  if (!lostKeeper || triggered.length > 0 || frames.some(({ kind }) => kind === 'triggers' || kind === 'resolution'))
    return;
  if (departureOf(draft.state, lostKeeper)?.discarded) releaseKept(draft, lostKeeper, 'discard');
  else abandonKept(draft, lostKeeper);
  releaseOrphanedKept(draft);
}
