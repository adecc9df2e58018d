import { itemAt } from '../../../engine/lists.js';
import type { Seat } from '../../../engine/seat.js';
import { drawCards, shuffleDeck, withNewId } from '../../board/piles.js';
import type { Draft } from '../../board/table.js';
import { LINE_UP } from '../../cards/line-up.js';
import { arenasOf, isUnit } from '../../model/card.js';
import type { Setup } from '../../model/setup.js';
import { newTurnRecord, SEATS, type SideState, type TcgState } from '../../model/state.js';
import { firstStep } from '../turn.js';
import { placeUnit } from './placement.js';

const OPENING_HAND = 7;

function emptySide({ autoPass }: Setup['sides'][number]): SideState {
  const numbers = { force: 0, buildPoints: 0, setupTotal: 0, setupFinished: false };
  return { autoPass, ...numbers, deck: [], hand: [], discard: [], aside: [], removed: [], building: [], inPlay: [] };
}

export function emptyState({ level, sides }: Pick<Setup, 'level' | 'sides'>): TcgState {
  return {
    level,
    turn: 0,
    step: firstStep(level),
    sides: [emptySide(itemAt(sides, 0)), emptySide(itemAt(sides, 1))],
    frames: [],
    triggered: [],
    lasting: [],
    delayed: [],
    thisTurn: newTurnRecord(),
    result: null,
  };
}

function placeLineUp(draft: Draft, seat: Seat): void {
  for (const card of itemAt(LINE_UP, seat)) {
    placeUnit(draft, seat, withNewId(draft, { card }), itemAt(arenasOf(draft.card({ card })), 0));
  }
  draft.side(seat).setupFinished = true;
}

function dealHand(draft: Draft, seat: Seat, deck: readonly string[]): void {
  draft.side(seat).deck = deck.filter((card) => draft.state.level === 'complete' || isUnit(draft.card({ card })));
  shuffleDeck(draft, seat);
  drawCards(draft, seat, OPENING_HAND);
}

export function deal(draft: Draft, { level, sides }: Setup): void {
  for (const seat of SEATS) {
    if (level === 'beginner') placeLineUp(draft, seat);
    else dealHand(draft, seat, itemAt(sides, seat).deck);
  }
}
