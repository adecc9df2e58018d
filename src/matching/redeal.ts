import { itemAt } from '../engine/lists.js';
import type { Random } from '../engine/random.js';
import type { MatchingEvent } from './events.js';
import type { MatchingState } from './state.js';

/** Shuffles the tiles that have never been turned over among their places. */
export function redeal(state: MatchingState, events: readonly MatchingEvent[], random: Random): MatchingState {
  const flipped = events.flatMap((event) => (event.type === 'tile-flipped' ? [event.position] : []));
  const seen = new Set([...flipped, ...state.lastMiss, state.faceUp]);
  const isUnseen = (pair: number | null, position: number): pair is number => pair !== null && !seen.has(position);
  const unseen = random.shuffled(state.layout.filter(isUnseen).sort((one, other) => one - other));
  let next = 0;
  return {
    ...state,
    layout: state.layout.map((pair, position) => (isUnseen(pair, position) ? itemAt(unseen, next++) : pair)),
  };
}
