import { itemAt } from '../../engine/lists.js';

/** As many as 50 units make with 50. */
const MOST_PAIRS = 2500;

/**
 * For actions that name two cards: the seconds to list with each first. Pairs grow with the square of a table, so past
 * a limit there are only enough legal ones that each card appears in each part that it can play. All stay legal.
 */
export function partnersOf<Card>(
  firsts: readonly Card[],
  seconds: readonly Card[],
  isLegal: (first: Card, second: Card) => boolean,
): (first: Card) => readonly Card[] {
  if (firsts.length * seconds.length <= MOST_PAIRS) return () => seconds;
  const partners = new Map(
    firsts.map((first, index) => [first, findFrom(seconds, index, (second) => isLegal(first, second))]),
  );
  const listed = new Set([...partners.values()].flat());
  for (const [index, second] of seconds.entries()) {
    if (listed.has(second)) continue;
    for (const first of findFrom(firsts, index, (each) => isLegal(each, second))) partners.get(first)?.push(second);
  }
  return (first) => partners.get(first) ?? [];
}

/** One item that fits, or none. Each search starts at a place of its own, which spreads the pairs. */
function findFrom<Item>(items: readonly Item[], start: number, fits: (item: Item) => boolean): Item[] {
  for (let step = 0; step < items.length; step++) {
    const item = itemAt(items, (start + step) % items.length);
    if (fits(item)) return [item];
  }
  return [];
}
