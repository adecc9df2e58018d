import { LARGEST_NUMBER } from '../../engine/schema.js';
import { tidy, wholeNumber } from '../files/tidy.js';
import { nameKey } from '../model/names.js';
import { CARD_NAME_LENGTH } from '../sets/card-set.js';

export type TypedLine =
  /** A blank, a comment, or a heading that only sorts the cards. */
  | { kind: 'nothing' }
  | { kind: 'zone'; zone: 'main' | 'sideboard' }
  /** Any other heading, or a field such as `Author: Rey`. */
  | { kind: 'caption' }
  /** A `count` of null is a name on its own. */
  | { kind: 'entry'; card: string; count: number | null; set: string; sideboard: boolean }
  | { kind: 'unreadable'; cause: string };

/** Whether some card goes by this name. Names have digits too, and only the cards can tell those from counts. */
export type IsCard = (name: string) => boolean;

const LINE_LENGTH = 400;
const NOTHING: TypedLine = { kind: 'nothing' };

const COMMENT = /^(?:#|\/\/|;|--|```|~~~)/;
const END_COMMENT = /\s(?:#|\/\/)(?!\d).*/;
const BULLET = /^[-*•·–+] /;
const SIDEBOARD_MARK = /^SB: ?/i;
const SET_SUFFIX = / \[([^[\]]+)\]$/;

/** These three read a line's key, less its numbers. */
const SIDEBOARD = /^(?:side ?(?:board|deck)|sb|maybe ?board|supply)(?: cards?)?$/;
const MAIN = /^(?:main|main ?(?:board|deck)|deck|deck ?list)(?: cards?)?$/;
const SORTING =
  /^(?:(?:space|ground|character|battle|mission|location|equipment|unit|card|total|dark|light|neutral|side|arena|and|other|count|qty|quantity|name|set)s? ?)+$/;
const CAPTION = /:$|^\[.*\]$|^(?:==|\*\*|__)|^(?:deck ?name|deck|name|title|author|by|side|format|date|notes?) ?:/i;

const COUNT = String.raw`(?<count>[-+]?\d+(?:[.,]\d+)?)`;
const form = (source: string): RegExp => new RegExp(`^${source}$`, 'i');

/** Forms in which the number can only be a count. */
const PLAIN_FORMS = [
  form(`${COUNT} ?[x×*] (?<card>.+)`),
  form(`[x×]?${COUNT}(?: ?[,;:] ?| - | )(?<card>.+)`),
  form(`(?<card>.+?),? [(]?[x×*] ?${COUNT}[)]?`),
  form(`(?<card>.+?),? [(]?${COUNT}[x×][)]?`),
];

/** Forms that hold only when what is left is the name of a card. */
const DOUBTFUL_FORMS = [form(`${COUNT}[x×](?<card>.+)`), form(`(?<card>.+?)(?: ?[,;:x×] ?| - | )[(]?${COUNT}[)]?`)];

/** @param isCited Whether a text means a card, if its set and number may stand around the name. */
export function readLine(raw: string, isCard: IsCard, isCited: IsCard = isCard): TypedLine {
  const trimmed = raw.trim();
  if (trimmed.length > LINE_LENGTH) {
    return COMMENT.test(trimmed) ? NOTHING : { kind: 'unreadable', cause: `is over ${LINE_LENGTH} characters long` };
  }
  const whole = tidy(trimmed);
  if (COMMENT.test(whole)) return zoneOf(whole) ?? NOTHING;
  if (!/[\p{L}\p{N}]/u.test(whole)) return isCard(whole) ? entry(whole, null) : NOTHING;

  const uncommented = isCard(whole) ? trimmed : trimmed.replace(END_COMMENT, '');
  const text = tidy(uncommented).replace(BULLET, '');
  if (SIDEBOARD_MARK.test(text) && !zoneOf(text)) {
    const line = entryIn(text.replace(SIDEBOARD_MARK, ''), isCard, isCited);
    return line.kind === 'entry' ? { ...line, sideboard: true } : line;
  }
  const line = entryInCells(uncommented) ?? entryIn(text, isCard, isCited);
  if (line.kind === 'entry' && isCard(line.card)) return line;
  const isCounted = line.kind === 'entry' && line.count !== null;
  const heading = headingOf(text);
  // "12 Space units" is most likely a heading, but has the shape of an entry.
  if (heading) return isCounted && heading === NOTHING ? { kind: 'caption' } : heading;
  return !isCounted && CAPTION.test(text) ? { kind: 'caption' } : line;
}

function wordsOf(text: string): string {
  return nameKey(text.replace(/\b[x×]?\d+\b/gi, ''));
}

function zoneOf(text: string): TypedLine | undefined {
  const words = wordsOf(text);
  if (SIDEBOARD.test(words)) return { kind: 'zone', zone: 'sideboard' };
  return MAIN.test(words) ? { kind: 'zone', zone: 'main' } : undefined;
}

function headingOf(text: string): TypedLine | undefined {
  const words = wordsOf(text);
  if (SORTING.test(words)) return NOTHING;
  // "Sideboard (against Jedi):" is a sideboard all the same.
  return zoneOf(text) ?? (/^side ?board\b/.test(words) ? { kind: 'zone', zone: 'sideboard' } : undefined);
}

/** A row of a spreadsheet: a count and a name in either order, and then perhaps a set. */
function entryInCells(line: string): TypedLine | undefined {
  const cells = line.split('\t').map(tidy).filter(Boolean);
  const [first = '', second = '', set = ''] = cells.map((cell) => cell.replace(/^"(.*)"$/, '$1'));
  if (cells.length < 2 || cells.length > 3) return undefined;
  const [before, after] = [first, second].map((cell) => /^[x×]?([-+]?[\d.,]+)[x×]?$/i.exec(cell)?.[1]);
  if (before !== undefined) return entry(second, before, set);
  return after === undefined ? undefined : entry(first, after, set);
}

function entryIn(line: string, isCard: IsCard, isCited: IsCard): TypedLine {
  if (isCard(line)) return entry(line, null);
  const set = SET_SUFFIX.exec(line)?.[1];
  const text = line.replace(SET_SUFFIX, '');
  const readings = (forms: readonly RegExp[]): { card: string; count: string }[] =>
    forms.flatMap((each) => {
      const { card, count } = each.exec(text)?.groups ?? {};
      return card && count ? [{ card, count }] : [];
    });
  const plain = readings(PLAIN_FORMS);
  const reading =
    [...plain, ...readings(DOUBTFUL_FORMS)].find(({ card }) => isCard(card)) ??
    // In `126 Clone Squad x4` either number could be the count.
    (plain.length > 1 ? plain.find(({ card }) => isCited(card)) : undefined) ??
    plain[0];
  return reading && !isCard(text) ? entry(reading.card, reading.count, set) : entry(text, null, set);
}

function entry(card: string, digits: string | null, set = ''): TypedLine {
  const count = digits === null ? null : wholeNumber(digits);
  if (count === undefined || (count ?? 0) > LARGEST_NUMBER) {
    return { kind: 'unreadable', cause: `has a count that is no whole number from 0 to ${LARGEST_NUMBER}` };
  }
  if (card === '' || card.length > CARD_NAME_LENGTH) {
    return { kind: 'unreadable', cause: `needs a name of 1 to ${CARD_NAME_LENGTH} characters` };
  }
  return { kind: 'entry', card, count, set, sideboard: false };
}
