import { isSecret, revealed, type Told } from '../../engine/secret.js';
import type { Table } from '../board/table.js';
import type { TcgEvent } from '../model/events.js';
import { type Copy, SEATS, withId } from '../model/state.js';
import { decisionOf } from '../phases/flow.js';
import { hasOpenHand } from './knowledge.js';

/* Whether a Move showed anyone something hidden. It reads where cards lie and what was told, never which they are. */

/** The ids of the cards that some player cannot see. Those in a deck have none. */
function hiddenIds(table: Table): Set<string> {
  const hidden = SEATS.flatMap((seat): Copy[] => {
    const { hand, building, aside } = table.side(seat);
    return [
      ...(hasOpenHand(table, seat) ? [] : hand),
      ...building.filter(({ shown }) => !shown),
      ...aside.filter(({ seenBy }) => seenBy !== null),
    ];
  });
  return new Set(hidden.map(({ id }) => id));
}

function namesOneOf(ids: ReadonlySet<string>, part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  if ('card' in part && 'id' in part && ids.has(part.id as string)) return true;
  return Object.values(part).some((each) => namesOneOf(ids, each));
}

function eventReveals(told: Told<TcgEvent>, hidden: ReadonlySet<string>): boolean {
  const event = revealed(told);
  switch (event.type) {
    // These show cards that have no id, or go without it.
    case 'cards-drawn':
    case 'cards-revealed':
    case 'cards-shown':
      return true;
    case 'cards-taken':
      return event.from === 'deck';
    case 'cards-moved':
      return event.from.startsWith('deck') || (!isSecret(told) && ['hand', 'aside', 'kept'].includes(event.from));
    default:
      return namesOneOf(hidden, event);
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
  const hidden = hiddenIds(before);
  const next = decisionOf(after);
  return (
    events.some((event) => eventReveals(event, hidden)) ||
    (next?.kind === 'prompt' && next.reveals) ||
    opensHand(before, after) ||
    unsealsBid(before, after)
  );
}
