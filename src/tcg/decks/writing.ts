import { isRefusal } from '../../engine/refusal.js';
import type { Card } from '../model/card.js';
import type { Slot } from './construction.js';
import { readDeckFile } from './deck-file.js';
import type { Library } from './library.js';

/*
 * A name may be another card's too, or look like a comment, or hold what XML cannot. So each entry is read back before it
 * is written, and takes the plainest form that gives its card. The card's id always does.
 */

const XML_ESCAPES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
};

/** A list as people type it. */
export function typedListOf(slots: readonly Slot[], library: Library): string {
  const lines = slots.map(({ card, count }) => {
    const forms = [card.name, `${card.name} [${setCodeOf(card)}]`].map((name) => `${count} ${name}`);
    return forms.find((line) => readsAs(line, card, count, library)) ?? `${count} ${library.exactId(card)}`;
  });
  return lines.join('\n');
}

/** A LackeyCCG `.dek` file, which has an element for each copy. */
export function dekOf(slots: readonly Slot[], library: Library): string {
  const elements = slots.flatMap(({ card, count }): string[] => {
    const named = `<card><name>${escaped(card.name)}</name><set>${escaped(setCodeOf(card))}</set></card>`;
    const isClear = readsAs(dekAround([named]), card, 1, library);
    return Array(count).fill(isClear ? named : `<card><name>${library.exactId(card)}</name></card>`);
  });
  return dekAround(elements);
}

function dekAround(elements: readonly string[]): string {
  return [
    '<deck version="0.8">',
    '\t<meta>',
    '\t\t<game>starwars</game>',
    '\t</meta>',
    '\t<superzone name="Deck">',
    ...elements.map((element) => `\t\t${element}`),
    '\t</superzone>',
    '</deck>',
    '',
  ].join('\n');
}

function setCodeOf({ set }: Card): string {
  return set.toUpperCase();
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => XML_ESCAPES[character] ?? character);
}

function readsAs(file: string, card: Card, count: number, library: Library): boolean {
  const reading = readDeckFile(file, library);
  const [entry] = isRefusal(reading) ? [] : reading.entries;
  const found = entry?.count === count ? library.lookUp(entry) : [];
  return found.length === 1 && found[0]?.id === card.id;
}
