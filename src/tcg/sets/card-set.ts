import Type, { type Static } from 'typebox';
import { glossary, named, nullable } from '../../engine/schema.js';
import type { CardSide } from '../model/card.js';

/*
 * A set is stored as what its cards say, not as what the rules make of them, so that the stored form outlives any
 * change to the ability vocabulary. Add fields freely, but rename nothing.
 */

export const SET_ID_LENGTH = 32;
export const SET_ID_PATTERN = `^[0-9a-f]{${SET_ID_LENGTH}}$`;

export function isSetId(text: string): boolean {
  return new RegExp(SET_ID_PATTERN).test(text);
}

/** The longest name that a card may have, or be asked for by. */
export const CARD_NAME_LENGTH = 200;

export const STATS = ['cost', 'speed', 'power', 'health'] as const;
export type StatName = (typeof STATS)[number];

/** A string is a value that the card's text defines, such as `*`. */
export type PrintedStat = number | string | null;

/** One row of a set file, tidied. */
export interface PrintedCard extends Record<StatName, PrintedStat> {
  /** Unique within its card set. */
  id: string;
  set: string;
  /** Null where the card has no number of its own. */
  number: number | null;
  name: string;
  side: CardSide;
  /** In lower case, as in `space/ground`. */
  type: string;
  subtypes: string[];
  text: string[];
}

export const SetProblem = named('CardSetProblem', 'Something in a set file that was not imported.', {
  code: glossary('CardSetProblemCode', 'What is wrong. Later releases may add codes.', {
    'missing-value': 'A cell that the card needs is empty.',
    'bad-value': 'A cell holds something that its column does not take.',
    'bad-row': 'The cells of the row do not line up with the header.',
    'duplicate-card': 'An earlier row has the same name and set.',
    'missing-column': 'The header lacks a column, so every card goes without it.',
    'more-problems': 'There are more problems than are listed.',
  }),
  line: Type.Integer({ description: 'The line of the file, counted from 1.' }),
  column: nullable(Type.String(), 'The heading of the column, where the problem lies in one.'),
  detail: Type.String(),
});
export type SetProblem = Static<typeof SetProblem>;

export interface CardSet {
  id: string;
  cards: PrintedCard[];
  problems: SetProblem[];
  /** What was passed over or assumed, though it cost no card: a title, an unknown column, a missing cost. */
  notes: string[];
}
