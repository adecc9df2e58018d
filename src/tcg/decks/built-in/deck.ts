import type { Side } from '../../model/card.js';

/** The trilogy that a deck's cards are from. It is balanced against the other side's decks of that era. */
export const ERAS = ['prequel', 'original'] as const;
export type Era = (typeof ERAS)[number];

/** A built-in deck as it is written, with its cards by name. */
export interface NamedDeck {
  id: string;
  name: string;
  side: Side;
  era: Era;
  summary: string;
  copies: Readonly<Record<string, number>>;
}
