import Type, { type Static } from 'typebox';
import { best, range } from '../engine/lists.js';
import { refuseName } from '../engine/names.js';
import type { Random } from '../engine/random.js';
import { invalid, type Refusal } from '../engine/refusal.js';
import { count, named, seatNumber } from '../engine/schema.js';
import { MOST_PAIRS, Pair, STANDARD_PAIRS } from './pairs.js';
import type { Step } from './state.js';

export const MatchingOptions = named('MatchingOptions', 'Give `pairs` or `tiles`, not both.', {
  pairs: Type.Optional(
    Type.Integer({
      minimum: 2,
      maximum: STANDARD_PAIRS.length,
      description: 'How many of the standard pairs to play with. All 36 if left out.',
    }),
  ),
  tiles: Type.Optional(
    Type.Array(Pair, { minItems: 1, maxItems: MOST_PAIRS, description: 'Your own pairs, each given once.' }),
  ),
});
export type MatchingOptions = Static<typeof MatchingOptions>;

export const matchingEntry = {
  age: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: 1000,
      description:
        'Battle Matching: the youngest starts. An age is never shown, and is forgotten when the game starts.',
    }),
  ),
};
export interface Entry {
  age?: number;
}

export const MatchingSetup = named('MatchingSetup', 'What a game of Battle Matching starts from.', {
  pairs: Type.Array(Pair),
  seats: count('How many seats there are.'),
  starter: seatNumber('The seat that starts.'),
});
export type MatchingSetup = Static<typeof MatchingSetup>;

export function settle({ pairs, tiles }: MatchingOptions): MatchingOptions | Refusal {
  if (!tiles) return { pairs: pairs ?? STANDARD_PAIRS.length };
  if (pairs !== undefined)
    return invalid('/pairs', 'Give `pairs` for the standard set or `tiles` for your own, not both.');
  const badName = tiles.map(({ name }, at) => refuseName(`/tiles/${at}/name`, name)).find(Boolean);
  return badName ?? { tiles: tiles.map(({ name, faction, value }) => ({ name, faction, value })) };
}

export function arrange(options: MatchingOptions, entrants: Entry[]): MatchingSetup {
  const youngest = best(range(entrants.length), (seat) => -(entrants[seat]?.age ?? Number.POSITIVE_INFINITY));
  return {
    pairs: options.tiles ?? STANDARD_PAIRS.slice(0, options.pairs),
    seats: entrants.length,
    starter: youngest ?? 0,
  };
}

/** Ages are forgotten, so the seat that started stands in as the youngest. */
export function entrantsIn({ seats, starter }: MatchingSetup): Entry[] {
  return range(seats).map((seat) => (seat === starter ? { age: 0 } : {}));
}

export function start({ pairs, seats, starter }: MatchingSetup, random: Random): Step {
  const layout = random.shuffled(pairs.flatMap((_, pair) => [pair, pair]));
  return {
    state: {
      pairs,
      layout,
      piles: range(seats).map(() => []),
      out: [],
      turn: 1,
      player: starter,
      faceUp: null,
      lastMiss: [],
      justMatched: null,
      challenge: null,
    },
    events: [{ type: 'tiles-laid', tiles: layout.length, seat: starter }],
  };
}
