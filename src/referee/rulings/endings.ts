import { itemAt } from '../../engine/lists.js';
import { invalid, type Refusal, refuse } from '../../engine/refusal.js';
import type { Result } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Position } from '../game.js';
import { finish, forfeit, type GameSoFar, gameOver, type Ruling, reseat, ruling } from './ruling.js';
import { leave } from './seating.js';

/* The ways in which a game ends that are not its rules'. */

const CANCELLED: Result = { winners: [], reason: 'cancelled' };

export function cancel(game: GameSoFar): Ruling | Refusal {
  const { position } = game;
  // Clients tell a game that was played from one that was cancelled by these two codes.
  if (position.state !== null) {
    const advice = position.status === 'active' ? 'Resign instead.' : 'It has finished, too: read its result.';
    return refuse('game-started', `The game has started, so it cannot be cancelled. ${advice}`);
  }
  if (position.result) return refuse('game-over', `The game has already been ${endedAs(position.result)}.`);
  return finish(ruling(game, null, { type: 'cancel' }, []), CANCELLED);
}

export function expire(game: GameSoFar): Ruling | Refusal {
  if (!game.charter.secondsToStart) return refuse('invalid-request', 'The game has no time to start in.');
  if (game.position.status !== 'waiting') return refuse('game-started', 'The game no longer waits.');
  return finish(ruling(game, null, { type: 'expire' }, [{ type: 'game-expired' }]), CANCELLED);
}

/** Whether the caller is a host who may do this is for the caller to check. */
export function adjudicate(game: GameSoFar, named: readonly Seat[]): Ruling | Refusal {
  if (!game.charter.adjudicated) {
    return refuse('forbidden', 'Only a game that was created with `adjudicated: true` can be ended by its host.');
  }
  if (game.position.status === 'finished') return gameOver();
  for (const [index, seat] of named.entries()) {
    const fault = named.indexOf(seat) < index ? 'is named twice' : whyNotWinner(game.position, seat);
    if (fault) return invalid(`/winners/${index}`, `Seat ${seat} ${fault}.`);
  }
  const winners = named.toSorted((one, other) => one - other);
  const decided = ruling(game, null, { type: 'adjudicate', winners }, [{ type: 'game-adjudicated' }]);
  return finish(decided, { winners, reason: 'adjudicated' });
}

export function resign(game: GameSoFar, seat: Seat): Ruling | Refusal {
  const { status, heldByHost, invited } = itemAt(game.position.seats, seat);
  if (status !== 'playing' && status !== 'reserved') return alreadyOut(seat);
  const isActive = game.position.status === 'active';
  if (!isActive && !heldByHost && !invited) return leave(game, seat);
  const position = reseat(game.position, seat, { status: 'resigned' });
  const resigned = ruling(game, seat, { type: 'resign' }, [{ type: 'player-resigned', seat }], position);
  // A seat that the host named or reserved cannot be given to another, so a waiting game could never start without it.
  return isActive ? forfeit(game, seat, resigned) : finish(resigned, CANCELLED);
}

export function alreadyOut(seat: Seat): Refusal {
  return refuse('already-out', `Seat ${seat} is already out of the game.`);
}

function whyNotWinner({ seats }: Position, seat: Seat): string | null {
  const status = seats[seat]?.status;
  if (status === undefined) return `does not exist: the seats run from 0 to ${seats.length - 1}`;
  if (status === 'open') return 'is open, so it cannot win';
  return status === 'playing' || status === 'reserved' ? null : 'is out of the game, so it cannot win';
}

function endedAs({ reason }: Result): string {
  return reason === 'adjudicated' ? reason : 'cancelled';
}
