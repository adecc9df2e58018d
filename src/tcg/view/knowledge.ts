import type { Seat } from '../../engine/seat.js';
import { appliesTo } from '../board/bans.js';
import type { Table } from '../board/table.js';
import { sortedByName } from '../effects/picking.js';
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

export function hasOpenHand(table: Table, seat: Seat): boolean {
  return table.rules('open-hand').some((each) => appliesTo(each, seat));
}

function knownHand(table: Table, owner: Seat, seat: Seat): readonly Copy[] {
  const { hand } = table.side(owner);
  if (owner === seat) return hand;
  return hasOpenHand(table, owner)
    ? sortedByName(table, hand)
    : hand.map((_, index) => ({ id: `hand-${index}`, card: UNSEEN }));
}

function knownSide(table: Table, owner: Seat, seat: Seat): SideState {
  const [side, isOwn] = [table.side(owner), owner === seat];
  const unless = (isSeen: boolean, { card }: Copy): string => (isSeen ? card : UNSEEN);
  return {
    // Whether the opponent skips idle decisions is no part of a view.
    autoPass: true,
    force: side.force,
    buildPoints: side.buildPoints,
    setupTotal: side.setupTotal,
    setupFinished: side.setupFinished,
    deck: isOwn ? ownDeck(side, seat) : side.deck.map(() => UNSEEN),
    hand: knownHand(table, owner, seat),
    discard: side.discard,
    aside: side.aside.map((card) => ({ ...card, card: unless((card.seenBy ?? seat) === seat, card) })),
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
export function knowledgeOf(table: Table, seat: Seat): Knowledge {
  const { state, pool } = table;
  const { level, turn, step, frames, triggered, lasting, delayed, thisTurn, result } = state;
  const known: TcgState = {
    level,
    turn,
    step,
    sides: [knownSide(table, 0, seat), knownSide(table, 1, seat)],
    frames,
    triggered,
    lasting,
    delayed,
    thisTurn,
    result,
  };
  return { state: known, pool: pool.narrowedTo(known) };
}
