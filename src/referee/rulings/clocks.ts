import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { TIME_OUTS_TO_FORFEIT } from '../contract.js';
import { waitingPerson } from '../game.js';
import { forfeit, type GameSoFar, played, type Ruling, randomFor, reseat, ruling } from './ruling.js';

export function timeOut(game: GameSoFar): Ruling | Refusal {
  if (!game.charter.secondsPerMove) return refuse('invalid-request', 'The game has no clock.');
  const seat = waitingPerson(game);
  if (seat === undefined) return refuse('not-your-turn', 'The game waits for no person, so no clock runs.');
  return passFor(game, seat) ?? loseOnTime(game, seat);
}

function passFor(game: GameSoFar, seat: Seat): Ruling | Refusal | null {
  const { ruleset, position, pool, charter } = game;
  const inARow = (position.timeOuts?.[seat] ?? 0) + 1;
  const mayPass = charter.onTimeOut === 'pass' && inARow < TIME_OUTS_TO_FORFEIT;
  const pass = mayPass && ruleset.passAction?.(position.state, seat, pool);
  if (!pass) return null;
  const random = randomFor(game);
  const outcome = ruleset.act(position.state, seat, pass, random, pool);
  if (isRefusal(outcome)) return outcome;
  const timeOuts = (position.timeOuts ?? position.seats.map(() => 0)).with(seat, inARow);
  const begun = ruling(game, seat, { type: 'time-out' }, [{ type: 'time-out-passed', seat, inARow }], {
    ...position,
    timeOuts,
  });
  return played(game, begun, outcome, random);
}

function loseOnTime(game: GameSoFar, seat: Seat): Ruling {
  const position = reseat(game.position, seat, { status: 'timed-out' });
  return forfeit(game, seat, ruling(game, seat, { type: 'time-out' }, [{ type: 'player-timed-out', seat }], position));
}
