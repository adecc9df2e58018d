import type { Shape } from '../api/shapes.js';

const LONGEST_WHOLE = 5;
const LETTERS_KEPT = 4;

function shortened(name: string): string {
  const words = name.trim().split(/\s+/);
  if (words.length > 1)
    return words
      .slice(0, LETTERS_KEPT)
      .map((word) => [...word][0])
      .join('');
  const letters = [...name.trim()];
  return letters.slice(0, letters.length > LONGEST_WHOLE ? LETTERS_KEPT : LONGEST_WHOLE).join('');
}

/**
 * Names that fit a small tile, and never make two pairs look alike.
 * @param pairs are a game's own. The standard ones need no more than shortening.
 */
export function shortNamer(pairs: Shape<'Pair'>[] = []): (face: Shape<'Face'>) => string {
  const all = pairs.map(({ name }) => shortened(name));
  return ({ name, pair }) => {
    const short = shortened(name);
    return all.indexOf(short) === all.lastIndexOf(short) ? short : `#${pair + 1}`;
  };
}
