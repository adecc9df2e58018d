import Type, { type Static } from 'typebox';
import { glossary, LARGEST_NUMBER, named, PRINTABLE } from '../../engine/schema.js';
import { CARD_NAME_LENGTH } from '../sets/card-set.js';

/** The most entries that a list may have, in any form. */
export const MOST_ENTRIES = 1000;

export const DeckEntry = named('DeckEntry', 'Some copies of one card.', {
  card: Type.String({
    minLength: 1,
    maxLength: CARD_NAME_LENGTH,
    pattern: PRINTABLE,
    description: 'The card’s id, such as `aotc-130`, or its name, such as `Darth Tyranus (C)`.',
  }),
  count: Type.Integer({ minimum: 1, maximum: LARGEST_NUMBER }),
});
export type DeckEntry = Static<typeof DeckEntry>;

/** Joins neighbours only, since a rigged game draws in the order listed. */
export function appendEntry(deck: DeckEntry[], entry: DeckEntry): void {
  const last = deck.at(-1);
  if (last?.card === entry.card && last.count + entry.count <= LARGEST_NUMBER) last.count += entry.count;
  else deck.push(entry);
}

export type DeckChoice = string | DeckEntry[];
export const DeckChoice = Type.Unsafe<DeckChoice>({
  title: 'DeckChoice',
  description:
    'The card game: the id of a built-in or stored deck, or a list. A seat without one plays its side’s starter deck.',
  type: ['string', 'array'],
  maxLength: CARD_NAME_LENGTH,
  pattern: PRINTABLE,
  items: DeckEntry,
  maxItems: MOST_ENTRIES,
});

/** Where in a request something stands: a line of a file, or a JSON Pointer. */
export type RequestPlace = { line: number } | { pointer: string };

/** An entry as it was read, before its card is looked up. */
export interface Listed extends DeckEntry {
  place: RequestPlace;
  /** The set that the list gives for the card. */
  set?: string;
  /** From a built-in or stored deck, where a short id is a built-in card's, and an imported card has its long one. */
  isExact?: true;
}

export const DeckProblem = named('DeckProblem', 'One reason why a deck cannot be played.', {
  code: glossary('DeckProblemCode', 'What is wrong. Later releases may add codes.', {
    'unreadable-line': 'A line of the list is no entry, heading or comment.',
    'unknown-deck': 'No built-in or stored deck has that id.',
    'unknown-card': 'No card has that name or id. `suggestions` holds the nearest names.',
    'ambiguous-card': 'Several cards have that name. `suggestions` holds a name or id for each.',
    'too-few-cards': 'The deck is smaller than its format allows.',
    'too-many-cards': 'The deck is larger than its format allows.',
    'too-few-units': 'The deck has fewer than 12 units of one type.',
    'unbalanced-units': 'One type of unit outnumbers another by more than two to one.',
    'too-many-copies': 'The deck has more than 4 copies of a card.',
    'mixed-sides': 'The deck has both Dark and Light cards.',
    'wrong-side': 'The card belongs to the other seat’s side.',
    'unenforced-card': 'The rules do not run all that the card says, and `allowUnenforced` is not set.',
  }),
  detail: Type.String(),
  card: Type.Optional(Type.String({ description: 'The card concerned, by name.' })),
  line: Type.Optional(Type.Integer({ description: 'The line of a file or a typed list, counted from 1.' })),
  pointer: Type.Optional(Type.String({ description: 'The place in a JSON list.' })),
  suggestions: Type.Optional(Type.Array(Type.String())),
});
export type DeckProblem = Static<typeof DeckProblem>;

/** What a reader makes of a list. */
export interface Reading {
  entries: Listed[];
  problems: DeckProblem[];
  /** What was left out or assumed, though it makes no deck illegal. */
  notes: string[];
}
