import { itemAt } from '../engine/lists.js';
import { listed } from '../engine/prose.js';
import { type Rig, SeededRandom } from '../engine/random.js';
import { isRefusal, type Refusal, refuse } from '../engine/refusal.js';
import type { Outcome, Result, Ruleset } from '../engine/ruleset.js';
import { kindOf } from '../engine/schema.js';
import type { Seat } from '../engine/seat.js';
import { secret, type Told, type Typed } from '../engine/secret.js';
import { MOVE_LIMIT, type RefereeAction, type RefereeEvent, type SeatView } from './contract.js';
import { type GameAtVersion, type Occupant, type Position, poolOf, turnOf, waitingPerson } from './game.js';

/*
 * Every kind of move, as a pure function from one position to the next.
 * The server and `holoref verify` both decide by these.
 */

/** A game as far as the next move depends on it. */
export interface GameSoFar extends GameAtVersion {
  version: number;
  charter: { seed: string };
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
}

const CANCELLED: Result = { winners: [], reason: 'cancelled' };

export const OPEN_SEAT: Occupant = { name: null, bot: null, status: 'open', heldByHost: false, tokenHash: null };

export function seatViews(seats: readonly Occupant[]): SeatView[] {
  return seats.map(({ name, bot, status, heldByHost }, seat) => ({ seat, name, bot, status, heldByHost }));
}

/** @param arrange gives the setup, and is called only if the game starts. */
export function create(ruleset: Ruleset, seed: string, rig: Rig, seats: Occupant[], arrange: () => unknown): Ruling {
  const position: Position = { status: 'waiting', seats, rig, result: null, state: null };
  const game: GameSoFar = { ruleset, position, pool: null, version: -1, charter: { seed } };
  const created = ruling(game, null, { type: 'create' }, { type: 'game-created', seats: seatViews(seats) }, position);
  return startIfFull(game, created, arrange);
}

/** The seat that a guest would take: the one asked for, or the first that is open. */
export function seatToJoin({ position }: GameAtVersion, wanted: Seat | undefined): Seat | Refusal {
  if (position.status === 'finished') return gameOver();
  const open = seatViews(position.seats).flatMap(({ seat, status }) => (status === 'open' ? [seat] : []));
  if (open.length === 0) return refuse('no-open-seat', 'Every seat is taken. Look for another waiting game.');
  if (wanted === undefined) return itemAt(open, 0);
  return open.includes(wanted)
    ? wanted
    : refuse('no-open-seat', `Seat ${wanted} is not open. Take seat ${listed(open, 'or')}.`);
}

export function join(game: GameSoFar, seat: Seat, name: string, tokenHash: string, arrange: () => unknown): Ruling {
  const position = reseat(game.position, seat, { name, status: 'playing', tokenHash });
  return startIfFull(
    game,
    ruling(game, seat, { type: 'join', name }, { type: 'seat-taken', seat, name }, position),
    arrange,
  );
}

export function cancel(game: GameSoFar): Ruling | Refusal {
  const { position } = game;
  // Clients tell a game that was played from one that was cancelled by these two codes.
  if (position.state !== null) {
    const advice = position.status === 'active' ? 'Resign instead.' : 'It has finished, too: read its result.';
    return refuse('game-started', `The game has started, so it cannot be cancelled. ${advice}`);
  }
  if (position.status === 'finished') return refuse('game-over', 'The game has already been cancelled.');
  return finish({ seat: null, turn: 0, action: { type: 'cancel' }, events: [], position, pool: null }, CANCELLED);
}

export function act(game: GameSoFar, seat: Seat, action: Typed): Ruling | Refusal {
  const { ruleset, position, pool } = game;
  if (position.status === 'finished') return gameOver();
  if (action.type === 'resign') return resign(game, seat);
  if (position.status === 'waiting')
    return refuse('game-not-started', 'The game waits for its open seats to be taken.');
  if (!hasAction(ruleset, action.type)) {
    return refuse('wrong-ruleset', `${ruleset.title} has no action \`${action.type}\`. Post one of \`legalActions\`.`);
  }
  const awaited = ruleset.waitingFor(position.state, pool);
  if (!awaited.includes(seat)) {
    return refuse('not-your-turn', `The game waits for seat ${listed(awaited)}, not for seat ${seat}.`);
  }
  const random = randomFor(game);
  const outcome = ruleset.act(position.state, seat, action, random, pool);
  if (isRefusal(outcome)) return outcome;
  const told = outcome.cover ? secret([seat], action, outcome.cover) : action;
  return played(game, { seat, turn: turnOf(game), action: told, events: [], position, pool }, outcome, random);
}

export function timeOut(game: GameSoFar): Ruling | Refusal {
  const seat = waitingPerson(game);
  if (seat === undefined) return refuse('not-your-turn', 'The game waits for no person, so no clock runs.');
  const position = reseat(game.position, seat, { status: 'timed-out' });
  return forfeit(game, seat, ruling(game, seat, { type: 'time-out' }, { type: 'player-timed-out', seat }, position));
}

function resign(game: GameSoFar, seat: Seat): Ruling | Refusal {
  const { status, name, heldByHost } = itemAt(game.position.seats, seat);
  if (status !== 'playing') return refuse('already-out', `Seat ${seat} is already out of the game.`);
  if (game.position.status === 'active' || heldByHost) {
    const position = reseat(game.position, seat, { status: 'resigned' });
    const resigned = ruling(game, seat, { type: 'resign' }, { type: 'player-resigned', seat }, position);
    // A seat that the host named cannot be given to a guest, so a waiting game could never start without it.
    return position.status === 'active' ? forfeit(game, seat, resigned) : finish(resigned, CANCELLED);
  }
  const left: RefereeEvent = { type: 'seat-left', seat, name: name ?? '' };
  return stillWaiting(game, ruling(game, seat, { type: 'resign' }, left, reseat(game.position, seat, OPEN_SEAT)));
}

function forfeit(game: GameSoFar, seat: Seat, begun: Ruling): Ruling {
  const random = randomFor(game);
  return played(game, begun, game.ruleset.forfeit(game.position.state, seat, random), random);
}

function startIfFull(game: GameSoFar, seated: Ruling, arrange: () => unknown): Ruling {
  const { ruleset } = game;
  if (seated.position.seats.some(({ status }) => status === 'open')) return stillWaiting(game, seated);
  const setup = arrange();
  const random = randomFor(game);
  const pool = poolOf(ruleset, setup);
  const outcome = ruleset.start(setup, random, pool);
  const events = [...seated.events, { type: 'game-started' } satisfies RefereeEvent];
  return played(game, { ...seated, turn: ruleset.turn(outcome.state), events, setup, pool }, outcome, random);
}

function stillWaiting(game: GameSoFar, next: Ruling): Ruling {
  return isLastMove(game) ? finish(next, { winners: [], reason: 'move-limit' }) : next;
}

/** Adds what the rules made of a move, and ends the game if they or the limit say so. */
function played(game: GameSoFar, begun: Ruling, { state, events }: Outcome, random: SeededRandom): Ruling {
  const { ruleset } = game;
  const position: Position = { status: 'active', seats: begun.position.seats, rig: random.rig, result: null, state };
  const next: Ruling = { ...begun, events: [...begun.events, ...events], position };
  const result = ruleset.result(state);
  if (result) return finish(next, result);
  return isLastMove(game) ? finish(next, { winners: ruleset.standing(state, begun.pool), reason: 'move-limit' }) : next;
}

function finish(last: Ruling, { winners, reason }: Result): Ruling {
  const finished: RefereeEvent = { type: 'game-finished', winners, reason };
  return {
    ...last,
    events: [...last.events, finished],
    position: { ...last.position, status: 'finished', result: { winners, reason } },
  };
}

function ruling(
  before: GameAtVersion,
  seat: Seat | null,
  action: RefereeAction,
  event: RefereeEvent,
  position: Position,
): Ruling {
  return { seat, turn: turnOf(before), action, events: [event], position, pool: before.pool };
}

function reseat(position: Position, seat: Seat, change: Partial<Occupant>): Position {
  return { ...position, seats: position.seats.with(seat, { ...itemAt(position.seats, seat), ...change }) };
}

function randomFor({ charter, version, position }: GameSoFar): SeededRandom {
  return new SeededRandom(charter.seed, version + 1, position.rig);
}

function isLastMove({ version }: GameSoFar): boolean {
  return version + 1 >= MOVE_LIMIT;
}

function hasAction({ contract }: Ruleset, type: string): boolean {
  return contract.actions.some((schema) => kindOf(schema) === type);
}

function gameOver(): Refusal {
  return refuse('game-over', 'The game has finished. Read its result, its history or its export.');
}
