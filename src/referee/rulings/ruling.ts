import { itemAt } from '../../engine/lists.js';
import { SeededRandom } from '../../engine/random.js';
import { type Refusal, refuse } from '../../engine/refusal.js';
import type { Outcome, Result, Ruleset } from '../../engine/ruleset.js';
import { kindOf } from '../../engine/schema.js';
import type { Seat } from '../../engine/seat.js';
import type { Told, Typed } from '../../engine/secret.js';
import { MOVE_LIMIT, type RefereeAction, type RefereeEvent } from '../contract.js';
import { type Charter, type Game, type GameAtVersion, type Occupant, type Position, turnOf } from '../game.js';

/* The parts that every ruling is made of. */

/** A game as far as the next move depends on it. */
export interface GameSoFar extends GameAtVersion, Partial<Pick<Game, 'deadline'>> {
  version: number;
  charter: Pick<Charter, 'seed'> &
    Partial<Pick<Charter, 'secondsPerMove' | 'secondsToStart' | 'adjudicated' | 'onTimeOut'>>;
}

/** A move that is decided, and not yet committed. */
export interface Ruling {
  seat: Seat | null;
  turn: number;
  action: Told<Typed>;
  events: Told<Typed>[];
  position: Position;
  pool: unknown;
  /** Only on the move that starts the game. */
  setup?: unknown;
  /** The deadline stays as the database has it. */
  keepsClock?: boolean;
}

export function ruling(
  before: GameAtVersion,
  seat: Seat | null,
  action: RefereeAction,
  events: RefereeEvent[],
  position = before.position,
): Ruling {
  return { seat, turn: turnOf(before), action, events, position, pool: before.pool };
}

/** Adds what the rules made of a move, and ends the game if they or the limit say so. */
export function played(game: GameSoFar, begun: Ruling, { state, events }: Outcome, random: SeededRandom): Ruling {
  const position: Position = { ...playedOn(begun.position), status: 'active', rig: random.rig, state };
  const next: Ruling = { ...begun, events: [...begun.events, ...events], position };
  const result = game.ruleset.result(state);
  return result ? finish(next, result) : withinLimit(game, next);
}

export function forfeit(game: GameSoFar, seat: Seat, begun: Ruling): Ruling {
  return played(game, begun, game.ruleset.forfeit(game.position.state, seat), randomFor(game));
}

/** Ends the game on its standing if this is the last move that it may have. */
export function withinLimit({ ruleset, version }: GameSoFar, next: Ruling): Ruling {
  if (version + 1 < MOVE_LIMIT) return next;
  const { state } = next.position;
  return finish(next, { winners: state === null ? [] : ruleset.standing(state, next.pool), reason: 'move-limit' });
}

export function finish(last: Ruling, { winners, reason }: Result): Ruling {
  const finished: RefereeEvent = { type: 'game-finished', winners, reason };
  return {
    ...last,
    events: [...last.events, finished],
    position: { ...playedOn(last.position), status: 'finished', result: { winners, reason } },
    keepsClock: false,
  };
}

export function reseat(position: Position, seat: Seat, change: Partial<Occupant>): Position {
  return { ...position, seats: position.seats.with(seat, { ...itemAt(position.seats, seat), ...change }) };
}

export function randomFor({ charter, version, position }: GameSoFar): SeededRandom {
  return new SeededRandom(charter.seed, version + 1, position.rig);
}

export function hasAction({ contract }: Ruleset, type: string): boolean {
  return contract.actions.some((schema) => kindOf(schema) === type);
}

export function gameOver(): Refusal {
  return refuse('game-over', 'The game has finished. Read its result, its history or its export.');
}

/** The field stays, as null, since a delta cannot remove one. */
function playedOn(position: Position): Position {
  return position.interlude ? { ...position, interlude: null } : position;
}
