import type { Seat } from '../../engine/seat.js';
import { innermost } from '../model/frames.js';
import { opponentOf } from '../model/state.js';
import { detachMisfits } from './attachments.js';
import { cannotLose } from './bans.js';
import { settleControl } from './control.js';
import { discardDestroyed } from './discarding.js';
import { lapseWithSources } from './lasting.js';
import { seatOf } from './selection.js';
import type { Draft } from './table.js';

/** Shows the face-down cards of a player who must build face up. Once seen, they stay known. */
function showBuilding(draft: Draft): void {
  if (draft.state.sides.every(({ building }) => building.every(({ shown }) => shown))) return;
  for (const inForce of draft.rules('build-face-up')) {
    const seat = seatOf(inForce, inForce.rule.player);
    const hidden = draft.side(seat).building.filter(({ shown }) => !shown);
    for (const faceDown of hidden) faceDown.shown = true;
    if (hidden.length > 0) draft.tell({ type: 'building-shown', seat, cards: hidden.map((copy) => draft.ref(copy)) });
  }
}

export function win(draft: Draft, seat: Seat): void {
  if (!cannotLose(draft, opponentOf(seat))) draft.state.result ??= { winners: [seat], reason: 'card-effect' };
}

/**
 * Applies the rules that hold "whenever" something is so, until none has more to do: one loss may lower another
 * unit's health. They wait while a discard is still being decided.
 */
export function settle(draft: Draft): void {
  const isWaiting = (): boolean => innermost(draft.state, 'discard') !== undefined;
  while (draft.isUnsettled && !isWaiting()) {
    draft.isUnsettled = false;
    lapseWithSources(draft);
    settleControl(draft);
    if (isWaiting()) return;
    detachMisfits(draft);
    if (discardDestroyed(draft)) continue;
    showBuilding(draft);
    for (const { source } of draft.rules('victory')) win(draft, source.seat);
  }
}
