import type { Renaming } from '../../store/removal.js';

/* Where a stored game holds its seats' names. The rules never see one, so a renamed game replays as before. */

/** Any other event's `name` is that of a card or a tile, which a player may share. */
const NAMING_TYPES = new Set(['join', 'game-created', 'seat-taken', 'seat-left']);

export function renamingOf(from: string, to: string): Renaming {
  const everywhere = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (key, inner: unknown) => (key === 'name' && inner === from ? to : inner));
  const inTold = (told: unknown): unknown =>
    NAMING_TYPES.has((told as { type?: string }).type ?? '') ? everywhere(told) : told;
  /** A roster, a snapshot or a delta, which is an array if it replaces the whole position. */
  const inSeats = (holder: unknown): unknown => {
    if (Array.isArray(holder)) return holder.map(inSeats);
    const { seats } = holder as { seats?: unknown };
    return seats === undefined ? holder : { ...(holder as object), seats: everywhere(seats) };
  };
  return {
    from,
    to,
    roster: inSeats,
    move: ({ action, events, change }) => ({
      action: inTold(action),
      events: (events as unknown[]).map(inTold),
      change: inSeats(change),
    }),
  };
}
