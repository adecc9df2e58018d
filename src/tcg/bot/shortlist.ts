import { itemAt, range } from '../../engine/lists.js';

/** More than an ordinary table ever offers. */
const MOST_WEIGHED = 32;

/**
 * An even sample of the items, if there are too many to weigh.
 * Open decks of free units can fill a table, and a bot's thinking holds up every other request.
 */
export function shortlist<T>(items: readonly T[], most = MOST_WEIGHED): readonly T[] {
  if (items.length <= most) return items;
  return range(most).map((index) => itemAt(items, Math.floor((index * items.length) / most)));
}
