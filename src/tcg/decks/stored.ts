import { hash } from 'node:crypto';
import { setIdIn } from './card-index.js';
import type { Slot } from './construction.js';
import type { Library } from './library.js';
import { appendEntry, type DeckEntry } from './list.js';

const ID_LENGTH = 32;
const DECK_ID = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);

/** A deck as it is stored. Its ids mean the same cards in any pool, and whatever sets a later release adds. */
export interface StoredDeck {
  id: string;
  /** In the order listed, since a rigged game draws in it. */
  cards: DeckEntry[];
}

export function isDeckId(text: string): boolean {
  return DECK_ID.test(text);
}

/** Users keep the id, so the same cards must get the same one in every release. */
export function storedDeck(slots: readonly Slot[], library: Library): StoredDeck {
  const cards: DeckEntry[] = [];
  for (const { card, count } of slots) appendEntry(cards, { card: library.exactId(card), count });
  const content = cards.map(({ card, count }) => `${count} ${card}`).join('\n');
  return { id: hash('sha256', content, 'hex').slice(0, ID_LENGTH), cards };
}

/** The imported sets that a stored deck draws on. */
export function cardSetsIn(cards: readonly DeckEntry[]): string[] {
  return [...new Set(cards.flatMap(({ card }) => setIdIn(card) ?? []))];
}
