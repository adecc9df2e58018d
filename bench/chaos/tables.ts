import { anyOf } from '../player.js';

const ALL_SETS = ['aotc', 'sr', 'anh', 'boy', 'jg', 'esb', 'ras', 'pm', 'rotj', 'rots'];
const DARK_DECKS = ['starter-dark', 'blockade-dark', 'empire-dark', 'hunters-dark', 'sith-dark'];
const LIGHT_DECKS = ['starter-light', 'clones-light', 'yavin-light', 'hoth-light', 'jedi-light'];

type Pair = [object, object];

export function matching(seats: Pair, pairs: number): object {
  return { ruleset: 'battle-matching', seats, options: { pairs } };
}

/** A card game whose pool is all ten sets, between any two built-in decks. */
export function cards([dark, light]: Pair): object {
  return {
    ruleset: 'tcg',
    seats: [
      { ...dark, deck: anyOf(DARK_DECKS), autoPass: true },
      { ...light, deck: anyOf(LIGHT_DECKS) },
    ],
    options: { sets: ALL_SETS },
  };
}
