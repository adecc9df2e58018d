import type { Seat } from '../../engine/seat.js';
import { type InPlay, opponentOf } from '../model/state.js';
import { discardFromPlay } from './discarding.js';
import { namesakeOf } from './stacks.js';
import type { Draft, Table } from './table.js';
import { takeOutOfPlay } from './units.js';

/** The latest effect that takes control of a card decides. Without one, its owner has it. */
function controllerOf({ state }: Table, { key, owner }: InPlay): Seat {
  const effect = state.lasting.findLast(
    ({ rule, bound }) => rule.kind === 'control' && bound.chosen?.some((card) => card.key === key),
  );
  return effect?.source.seat ?? owner;
}

/** Moves each card to the side that now controls it. A second unit of a unique name is discarded as it arrives. */
export function settleControl(draft: Draft): void {
  const seconds: InPlay[] = [];
  const passing = draft.inPlay().filter((card) => card.seat !== controllerOf(draft, card));
  for (const card of passing) takeOutOfPlay(draft, card);
  for (const card of passing) {
    card.seat = opponentOf(card.seat);
    if (namesakeOf(draft, card.seat, draft.card(card))) seconds.push(card);
    draft.side(card.seat).inPlay.push(card);
    draft.tell({ type: 'control-changed', seat: card.seat, card: draft.ref(card) });
  }
  if (seconds.length > 0) discardFromPlay(draft, seconds, { cause: 'uniqueness' });
}
