import { itemAt } from '../engine/lists.js';
import type { Refusal } from '../engine/refusal.js';
import { refuseAction } from './actions.js';
import { andThen, faceOf, type MatchingState, playersLeft, type Step } from './state.js';

export function canFlip(state: MatchingState, position: number): boolean {
  return typeof state.layout[position] === 'number' && position !== state.faceUp;
}

export function flip(state: MatchingState, position: number): Step | Refusal {
  if (!canFlip(state, position)) return whyNotFlip(state, position);
  const pair = pairAt(state, position);
  const flipped: Step = {
    state: { ...state, faceUp: position, lastMiss: [], justMatched: null },
    events: [{ type: 'tile-flipped', seat: state.player, position, face: faceOf(state, pair) }],
  };
  if (state.faceUp === null) return flipped;
  const positions = [state.faceUp, position];
  const isMatch = pairAt(state, state.faceUp) === pair;
  return andThen(flipped, (next) => (isMatch ? takePair(next, pair, positions) : miss(next, positions)));
}

export function passTurn(state: MatchingState): Step {
  const seats = playersLeft(state);
  const player = seats.find((seat) => seat > state.player) ?? itemAt(seats, 0);
  return {
    state: { ...state, turn: state.turn + 1, player, justMatched: null },
    events: [{ type: 'turn-passed', seat: player }],
  };
}

export function pairAt(state: MatchingState, position: number): number {
  const pair = itemAt(state.layout, position);
  if (pair === null) throw new RangeError(`The tile at ${position} is taken.`);
  return pair;
}

function whyNotFlip(state: MatchingState, position: number): Refusal {
  if (position >= state.layout.length) {
    return refuseAction(
      'no-such-tile',
      `There is no tile ${position}. Positions run from 0 to ${state.layout.length - 1}.`,
    );
  }
  return position === state.faceUp
    ? refuseAction('tile-face-up', `Tile ${position} is already face up. Turn over another.`)
    : refuseAction('tile-taken', `Tile ${position} has been matched. Turn over one that is face down.`);
}

function takePair(state: MatchingState, pair: number, positions: number[]): Step {
  const { player } = state;
  return {
    state: {
      ...state,
      layout: state.layout.map((each) => (each === pair ? null : each)),
      piles: state.piles.with(player, [...itemAt(state.piles, player), { pair, spent: false }]),
      faceUp: null,
      justMatched: pair,
    },
    events: [{ type: 'pair-matched', seat: player, positions, face: faceOf(state, pair) }],
  };
}

function miss(state: MatchingState, positions: number[]): Step {
  return andThen(
    { state: { ...state, faceUp: null, lastMiss: positions }, events: [{ type: 'pair-missed', positions }] },
    passTurn,
  );
}
