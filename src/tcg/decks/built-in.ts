import { CARDS_BY_NAME } from '../cards/catalogue.js';
import type { NamedDeck } from './built-in/deck.js';
import { FIRST_DECKS } from './built-in/first.js';
import { ORIGINAL_DECKS } from './built-in/original.js';
import { PREQUEL_DECKS } from './built-in/prequel.js';
import type { DeckEntry } from './list.js';

export interface BuiltInDeck extends Omit<NamedDeck, 'copies'> {
  cards: DeckEntry[];
}

function withCardIds({ copies, ...deck }: NamedDeck): BuiltInDeck {
  const cards = Object.entries(copies).map(([name, count]) => {
    const card = CARDS_BY_NAME.get(name);
    if (!card) throw new Error(`A built-in deck lists ${name}, which is not in the catalogue.`);
    return { card: card.id, count };
  });
  return { ...deck, cards };
}

export const BUILT_IN_DECKS: readonly BuiltInDeck[] = [...FIRST_DECKS, ...PREQUEL_DECKS, ...ORIGINAL_DECKS].map(
  withCardIds,
);
