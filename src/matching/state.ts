import { itemAt, range } from '../engine/lists.js';
import type { Seat } from '../engine/seat.js';
import type { Face, MatchingEvent } from './events.js';
import type { Pair } from './pairs.js';

export interface HeldPair {
  pair: number;
  spent: boolean;
}

/** A battle that waits for the defender's choice. */
export interface Challenge {
  pair: number;
  defender: Seat;
}

export interface MatchingState {
  /** A pair's number is its index here. */
  pairs: readonly Pair[];
  /** The pair at each position, or null where the tile is taken. This is the game's one secret. */
  layout: readonly (number | null)[];
  piles: readonly (readonly HeldPair[])[];
  /** Seats that resigned or ran out of time. */
  out: readonly Seat[];
  turn: number;
  player: Seat;
  /** The position of the first tile of two. */
  faceUp: number | null;
  lastMiss: readonly number[];
  /** The pair that may start a battle, until its owner flips again. */
  justMatched: number | null;
  challenge: Challenge | null;
}

/** A state, and the events that led to it. Nothing that happens in this game is hidden. */
export interface Step {
  state: MatchingState;
  events: MatchingEvent[];
}

export function andThen(step: Step, next: (state: MatchingState) => Step): Step {
  const { state, events } = next(step.state);
  return { state, events: [...step.events, ...events] };
}

export function faceOf(state: MatchingState, pair: number): Face {
  const { name, faction, value } = itemAt(state.pairs, pair);
  return { pair, name, faction, value };
}

export function playersLeft(state: MatchingState): Seat[] {
  return range(state.piles.length).filter((seat) => !state.out.includes(seat));
}

export function tileCount(state: MatchingState, seat: Seat): number {
  return 2 * itemAt(state.piles, seat).length;
}
