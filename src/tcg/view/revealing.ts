import { isSecret, revealed, type Told } from '../../engine/secret.js';
import type { Table } from '../board/table.js';
import type { TcgEvent } from '../model/events.js';
import { type Copy, SEATS, withId } from '../model/state.js';
import { decisionOf } from '../phases/flow.js';
import { hasOpenHand } from './knowledge.js';

/* Whether a Move showed anyone something hidden. It reads where cards lie and what was told, never which they are. */

/** The id of every card that a part of a state or an event names. */
function idsIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  const inner = Object.values(part).flatMap(idsIn);
  return 'card' in part && 'id' in part ? [part.id as string, ...inner] : inner;
}

/** The ids of the cards that both players can see. A card that gets a new id has come by way of a hidden place. */
function openIds(table: Table): Set<string> {
  const hidden = SEATS.flatMap((seat): Copy[] => {
    const { hand, building, aside } = table.side(seat);
    return [
      ...(hasOpenHand(table, seat) ? [] : hand),
      ...building.filter(({ shown }) => !shown),
      ...aside.filter(({ seenBy }) => seenBy !== null),
    ];
  });
  return new Set(idsIn(table.state).filter((id) => !withId(hidden, id)));
}

function eventReveals(told: Told<TcgEvent>, open: ReadonlySet<string>): boolean {
  const event = revealed(told);
  switch (event.type) {
    // These show cards that have no id, or go without it.
    case 'cards-revealed':
    case 'cards-shown':
      return true;
    case 'cards-taken':
      return event.from === 'deck';
    case 'cards-moved':
      return event.from.startsWith('deck') || (!isSecret(told) && ['hand', 'aside', 'kept'].includes(event.from));
    default:
      return idsIn(event).some((id) => !open.has(id));
  }
}

function opensHand(before: Table, after: Table): boolean {
  return SEATS.some((seat) => {
    const seen = hasOpenHand(before, seat) ? before.side(seat).hand : [];
    return hasOpenHand(after, seat) && after.side(seat).hand.some(({ id }) => !withId(seen, id));
  });
}

function unsealsBid(before: Table, after: Table): boolean {
  return SEATS.some((seat) => before.side(seat).sealedBid !== undefined && after.side(seat).sealedBid === undefined);
}

export function reveals(before: Table, after: Table, events: readonly Told<TcgEvent>[]): boolean {
  const open = openIds(before);
  const next = decisionOf(after);
  return (
    events.some((event) => eventReveals(event, open)) ||
    (next?.kind === 'prompt' && next.reveals) ||
    opensHand(before, after) ||
    unsealsBid(before, after)
  );
}
