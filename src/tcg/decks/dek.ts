import { SaxesParser } from 'saxes';
import { counted } from '../../engine/prose.js';
import { type FileRefusal, invalidFile } from '../files/decode.js';
import { quoted, tidy } from '../files/tidy.js';
import { CARD_NAME_LENGTH } from '../sets/card-set.js';
import type { Reading } from './list.js';

const MAIN_ZONE = /^(?:|deck|main|main ?deck)$/i;
const DEEPEST = 32;

interface CardElement {
  line: number;
  /** The name of the superzone that holds it. */
  zone: string;
  name: string;
  set: string;
}

/** Stops the parser, which has no other way out. */
class Unreadable extends Error {}

/** Reads a LackeyCCG `.dek` file, which has an element for each copy of a card. */
export function readDek(text: string): Reading | FileRefusal {
  try {
    return readingOf(cardElements(text));
  } catch (error) {
    if (error instanceof Unreadable) return invalidFile(error.message);
    throw error;
  }
}

function cardElements(text: string): CardElement[] {
  // XML allows nothing before its declaration, but a pasted file often starts with a blank line.
  const xml = text.trimStart();
  const skipped = text.slice(0, text.length - xml.length).split('\n').length - 1;
  const parser = new SaxesParser();
  const line = (): number => parser.line + skipped;
  const cards: CardElement[] = [];
  const path: string[] = [];
  const zones: string[] = [];

  const addText = (content: string): void => {
    const card = cards.at(-1);
    const field = path.includes('card') ? path[path.lastIndexOf('card') + 1] : undefined;
    if (card && (field === 'name' || field === 'set')) card[field] += content;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    const tag = name.toLowerCase();
    if (path.length === 0 && tag !== 'deck') {
      throw new Unreadable(`The file starts with the element ${quoted(name)}. A LackeyCCG deck starts with <deck>.`);
    }
    if (path.push(tag) > DEEPEST) throw new Unreadable(`Line ${line()} is nested more than ${DEEPEST} deep.`);
    if (tag === 'superzone') zones.push(tidy(String(attributes.name ?? '').slice(0, CARD_NAME_LENGTH)));
    if (tag === 'card') cards.push({ line: line(), zone: zones.at(-1) ?? '', name: '', set: '' });
  });
  parser.on('closetag', () => {
    if (path.pop() === 'superzone') zones.pop();
  });
  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    throw new Unreadable('The file defines entities in a DOCTYPE, and those are never expanded. Take the DOCTYPE out.');
  });
  parser.on('error', ({ message }) => {
    const cause = tidy(message.replace(/^\d+:\d+: |\.$/g, '').slice(0, CARD_NAME_LENGTH));
    throw new Unreadable(`The XML is broken at line ${line()}: ${cause}. Save the deck again from LackeyCCG.`);
  });
  parser.write(xml).close();
  return cards;
}

function readingOf(elements: readonly CardElement[]): Reading {
  const reading: Reading = { entries: [], problems: [], notes: [] };
  const aside = new Map<string, number>();
  for (const { line, zone, ...element } of elements) {
    const [card, set] = [tidy(element.name), tidy(element.set.slice(0, CARD_NAME_LENGTH))];
    const last = reading.entries.at(-1);
    if (!MAIN_ZONE.test(zone)) {
      aside.set(zone, (aside.get(zone) ?? 0) + 1);
    } else if (card === '' || card.length > CARD_NAME_LENGTH) {
      const detail = `The card on line ${line} needs a <name> of 1 to ${CARD_NAME_LENGTH} characters.`;
      reading.problems.push({ code: 'unreadable-line', detail, line });
    } else if (last?.card === card && (last.set ?? '') === set) {
      last.count++;
    } else {
      reading.entries.push({ card, count: 1, place: { line }, ...(set && { set }) });
    }
  }
  for (const [zone, count] of aside) {
    reading.notes.push(`Not counted: ${counted(count, 'card')} in the zone ${quoted(zone)}. Only “Deck” is played.`);
  }
  return reading;
}
