import { LRUCache } from 'lru-cache';
import Type, { type Static } from 'typebox';
import { choice, count, named, nullable, seatNumber, union } from '../engine/schema.js';
import { constant } from '../engine/serialise.js';
import { Face, pairNumber, position } from './events.js';
import { faceOf, type MatchingState, tileCount } from './state.js';
import { pairAt } from './turn.js';

const Tile = union('Tile', 'One place on the table.', 'status', [
  named('FaceDownTile', 'A tile that nobody can see.', { status: choice(['face-down']) }),
  named('FaceUpTile', 'The first tile of two.', { status: choice(['face-up']), face: Face }),
  named('TakenTile', 'The gap that a matched tile left.', { status: choice(['taken']) }),
]);
type Tile = Static<typeof Tile>;

const Pile = named('Pile', 'The pairs that one seat has won.', {
  tiles: count('The seat’s score.'),
  pairs: Type.Array(
    named('WonPair', 'A pair in a pile.', {
      ...Face.properties,
      spent: Type.Boolean({ description: 'A spent pair has fought, and never fights again.' }),
    }),
  ),
});

export const MatchingView = named('MatchingState', 'The table, which looks the same from every seat.', {
  rows: count(),
  columns: count('The last row may be short.'),
  tiles: Type.Array(Tile, { description: 'By position.' }),
  lastMiss: Type.Array(named('MissedTile', 'One tile of a miss.', { position, face: Face }), {
    description: 'The two tiles of the latest miss, until the next flip.',
  }),
  battle: nullable(
    named('Battle', 'A battle that waits for the defender to pick a pair.', {
      challenger: seatNumber(),
      defender: seatNumber(),
      pair: pairNumber,
      face: Face,
    }),
  ),
  piles: Type.Array(Pile, { description: 'By seat.' }),
});
export type MatchingView = Static<typeof MatchingView>;

const FACE_DOWN: Tile = constant({ status: 'face-down' });
const TAKEN: Tile = constant({ status: 'taken' });

export function columnsOf({ layout }: MatchingState): number {
  return Math.ceil(Math.sqrt(layout.length));
}

export function view(state: MatchingState): MatchingView {
  const { layout, challenge } = state;
  const columns = columnsOf(state);
  return {
    rows: Math.ceil(layout.length / columns),
    columns,
    tiles: layout.map((pair, position): Tile => {
      if (pair === null) return TAKEN;
      return position === state.faceUp ? { status: 'face-up', face: faceOf(state, pair) } : FACE_DOWN;
    }),
    lastMiss: state.lastMiss.map((position) => ({ position, face: faceOf(state, pairAt(state, position)) })),
    battle: challenge && {
      challenger: state.player,
      defender: challenge.defender,
      pair: challenge.pair,
      face: faceOf(state, challenge.pair),
    },
    piles: shownPiles.memo(state.piles, { context: state }),
  };
}

/** Few Moves change the piles, and they are the dearest part of a view. */
const shownPiles = new LRUCache<object, MatchingView['piles'], MatchingState>({
  max: 1000,
  memoMethod: (_piles, _stale, { context }) => constant(pilesOf(context)),
});

function pilesOf(state: MatchingState): MatchingView['piles'] {
  return state.piles.map((pile, seat) => ({
    tiles: tileCount(state, seat),
    pairs: pile.map(({ pair, spent }) => {
      const { name, faction, value } = faceOf(state, pair);
      return { pair, name, faction, value, spent };
    }),
  }));
}
