import type { Card } from '../model/card.js';
import { nameKey, spacelessKey, withoutPrinting } from '../model/names.js';

/* Deck builders write a card's set and number around its name, each in its own order and with its own punctuation. */

/** Enough for a set's title and a number such as `126/180`. */
const MOST_WORDS_AROUND = 7;
const FOIL_MARK = /\*[a-z]+\*/gi;
const DECORATION = /[([][^()[\]]{3,}[)\]]|(?<![\w-])(?:\d+|[A-Z]{2,5})(?![\w-])/g;

export interface Split {
  /** The spaceless key of the words that are taken for the name. */
  key: string;
  /** The other words. */
  around: string;
}

/** Each way to take some of a text's words for a name, the longest first. */
export function* splitsOf(text: string): Generator<Split> {
  const words = nameKey(withoutPrinting(text.replace(FOIL_MARK, ''))).split(' ');
  for (let length = words.length; length >= Math.max(1, words.length - MOST_WORDS_AROUND); length--) {
    for (let start = 0; start + length <= words.length; start++) {
      yield { key: words.slice(start, start + length).join(''), around: words.toSpliced(start, length).join(' ') };
    }
  }
}

/** Whether a text holds nothing but the card's own set, its number or both. */
export function cites(text: string, { set, number }: Card): boolean {
  const key = nameKey(text);
  const withoutNumber = [...key.matchAll(/\d+/g)]
    .filter(([digits]) => Number(digits) === number)
    // The size of the set may follow, as in `126/180`.
    .map(({ 0: digits, index }) => key.slice(0, index) + key.slice(index + digits.length).replace(/^ \d+/, ''));
  return [key, ...withoutNumber].some((rest) => rest.trim() === '' || namesSet(rest.trim(), set));
}

/** A set's code is the initials of its title. */
function namesSet(key: string, set: string): boolean {
  const words = key.replace(/^the /, '').split(' ');
  const initials = words.length > 1 ? words.map((word) => word.charAt(0)).join('') : undefined;
  return [spacelessKey(key), initials].includes(spacelessKey(set));
}

/** The id that a set and a number stand for, as in `AOTC #126`. */
export function idCitedBy(text: string): string {
  return nameKey(text)
    .replace(/ ?(?<!\d)0*(\d+)$/, ' $1')
    .replaceAll(' ', '-');
}

/** A guess at the name alone, where it is misspelt and so no card can tell. */
export function withoutCitation(text: string): string {
  return text.replace(DECORATION, ' ').trim();
}
