import { oneLine } from '../../engine/names.js';

const ALREADY_TIDY = /^[!-~]*$/;
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
/** Control characters that are no kind of space, and the invisible marks that come with pasted text. */
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/gu;
/** Composing a pile of accents takes quadratic time, and no script piles up this many. */
const ACCENT_PILE = /(\p{M}{8})\p{M}+/gu;
const QUOTED_LENGTH = 60;

/** Text as a reader sees it: on one line, single-spaced, with composed accents and nothing invisible. */
export function tidy(text: string): string {
  if (ALREADY_TIDY.test(text)) return text;
  return text
    .toWellFormed()
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(ACCENT_PILE, '$1')
    .normalize()
    .trim();
}

/** The start of what a file says, fit to stand in a message. */
export function quoted(text: string): string {
  return `“${oneLine(tidy(text.slice(0, QUOTED_LENGTH)))}${text.length > QUOTED_LENGTH ? '…' : ''}”`;
}

/** A whole number as people and spreadsheets write it: `12`, `12.0`, `12,00`, `1.2E+01`, `'12` or `１２`. */
export function wholeNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/^['+]/, '').replace(',', '.');
  // Three decimals may as well be a thousands separator.
  if (!/^\d+(?:\.(?!\d{3}$)\d*)?(?:e[+-]?\d{1,2})?$/i.test(digits)) return undefined;
  const number = Number(digits);
  return Number.isSafeInteger(number) ? number : undefined;
}
