import { type Refusal, refuse } from '../../engine/refusal.js';
import { waitingPerson } from '../game.js';
import { forfeit, type GameSoFar, type Ruling, reseat, ruling } from './ruling.js';

export function timeOut(game: GameSoFar): Ruling | Refusal {
  const seat = waitingPerson(game);
  if (seat === undefined) return refuse('not-your-turn', 'The game waits for no person, so no clock runs.');
  const position = reseat(game.position, seat, { status: 'timed-out' });
  return forfeit(game, seat, ruling(game, seat, { type: 'time-out' }, [{ type: 'player-timed-out', seat }], position));
}
