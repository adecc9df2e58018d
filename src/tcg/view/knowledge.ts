import type { Seat } from '../../engine/seat.js';
import type { Table } from '../board/table.js';
import type { Pool } from '../model/pool.js';
import type { Copy, SideState, TcgState } from '../model/state.js';

/** Stands in for a card that the seat cannot see. */
export const UNSEEN = '';

/**
 * A seat's view, in the form that the rules run on. It holds what the view shows, the work in hand and the effects
 * in force, all of which came about in the open, and the cards of the seat's own deck in no order.
 */
export interface Knowledge {
  state: TcgState;
  pool: Pool;
}

/** What the deck lacks would name the cards that the opponent is looking at, so any of them may be listed in it. */
function ownDeck({ deck, aside }: SideState, seat: Seat): string[] {
  const unseen = aside.filter(({ seenBy }) => (seenBy ?? seat) !== seat).map(({ card }) => card);
  return [...deck, ...unseen].sort().slice(unseen.length);
}

function knownSide(side: SideState, isOwn: boolean, seat: Seat): SideState {
  const unless = (isSeen: boolean, { card }: Copy): string => (isSeen ? card : UNSEEN);
  return {
    // Which seats skip their idle decisions is no part of a view.
    autoPass: true,
    force: side.force,
    buildPoints: side.buildPoints,
    setupTotal: side.setupTotal,
    setupFinished: side.setupFinished,
    deck: isOwn ? ownDeck(side, seat) : side.deck.map(() => UNSEEN),
    hand: isOwn ? side.hand : side.hand.map((_, index) => ({ id: `hand-${index}`, card: UNSEEN })),
    discard: side.discard,
    aside: side.aside.map((card) => ({
      id: card.id,
      card: unless((card.seenBy ?? seat) === seat, card),
      seenBy: card.seenBy,
    })),
    removed: side.removed,
    building: side.building.map(({ counters, shown, ...copy }) => ({
      id: copy.id,
      card: unless(isOwn || shown, copy),
      counters,
      shown,
    })),
    inPlay: side.inPlay,
  };
}

/** Like a view, it is built up from what may be seen. */
export function knowledgeOf({ state, pool }: Table, seat: Seat): Knowledge {
  const { level, turn, step, sides, frames, triggered, lasting, delayed, thisTurn, result } = state;
  const known: TcgState = {
    level,
    turn,
    step,
    sides: [knownSide(sides[0], seat === 0, seat), knownSide(sides[1], seat === 1, seat)],
    frames,
    triggered,
    lasting,
    delayed,
    thisTurn,
    result,
  };
  return { state: known, pool: pool.narrowedTo(known) };
}
