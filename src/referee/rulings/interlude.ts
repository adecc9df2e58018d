import { type Refusal, refuse } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import type { Interlude } from '../game.js';
import { type GameSoFar, type Ruling, withinLimit } from './ruling.js';

/* Offers, answers and settings are no play. They keep the clock, so each must be rationed. */

export function interludeOf({ position, version, deadline = null }: GameSoFar): Interlude {
  return position.interlude ?? { offer: null, used: [], changedAt: version, deadline };
}

/** Makes a Move one that is no play. */
export function inInterlude(game: GameSoFar, next: Ruling, change: Partial<Interlude>): Ruling {
  const interlude = { ...interludeOf(game), deadline: game.deadline ?? null, ...change };
  return withinLimit(game, { keepsClock: true, ...next, position: { ...next.position, interlude } });
}

/** What has been used, once the seat has used this type of action. */
export function useOnce(game: GameSoFar, seat: Seat, type: string): Interlude['used'] | Refusal {
  const { used } = interludeOf(game);
  return used.some((each) => each.seat === seat && each.type === type)
    ? refuse('already-used', `Seat ${seat} has already used \`${type}\`. It may again after the next action of play.`)
    : [...used, { seat, type }];
}
