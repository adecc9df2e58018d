import type { Result } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import { concede } from './battle.js';
import { andThen, type MatchingState, playersLeft, type Step, tileCount } from './state.js';
import { passTurn } from './turn.js';

export const MATCHING_REASONS = {
  'most-tiles': 'The last pair was matched. Players level on most tiles share the win.',
  'last-player-left': 'Everyone else resigned or ran out of time.',
} as const;

export function standing(state: MatchingState): Seat[] {
  const seats = playersLeft(state);
  const most = Math.max(...seats.map((seat) => tileCount(state, seat)));
  return seats.filter((seat) => tileCount(state, seat) === most);
}

export function result(state: MatchingState): Result | null {
  if (state.piles.length - state.out.length === 1) return { winners: playersLeft(state), reason: 'last-player-left' };
  if (state.layout.every((pair) => pair === null)) return { winners: standing(state), reason: 'most-tiles' };
  return null;
}

export function forfeit(state: MatchingState, seat: Seat): Step {
  const without = { ...state, out: [...state.out, seat] };
  if (seat === state.player) return andThen(abandonTurn(without), passTurnUnlessOver);
  if (seat === state.challenge?.defender) return andThen(concede(without, state.challenge), passTurnUnlessOver);
  return { state: without, events: [] };
}

function abandonTurn(state: MatchingState): Step {
  const { faceUp, challenge, player } = state;
  const step: Step = { state: { ...state, faceUp: null, challenge: null }, events: [] };
  if (faceUp !== null) step.events.push({ type: 'tile-turned-back', position: faceUp });
  if (challenge) step.events.push({ type: 'battle-dropped', challenger: player, defender: challenge.defender });
  return step;
}

function passTurnUnlessOver(state: MatchingState): Step {
  return result(state) ? { state, events: [] } : passTurn(state);
}
