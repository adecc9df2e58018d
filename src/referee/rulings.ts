import { itemAt } from '../engine/lists.js';
import { listed } from '../engine/prose.js';
import { type Rig, SeededRandom } from '../engine/random.js';
import { Refusal, refuse } from '../engine/refusal.js';
import type { Outcome, Result, Ruleset } from '../engine/ruleset.js';
import { kindOf } from '../engine/schema.js';
import type { Seat } from '../engine/seat.js';
import { secret, type Told, type Typed } from '../engine/secret.js';
import { MOVE_LIMIT, type RefereeAction, type RefereeEvent, type SeatView } from './contract.js';
import { type Occupant, type Position, poolOf, type Table, turnOf, waitingPerson } from './game.js';

/*
 * Every kind of move, as a pure function from one position to the next.
 * The server and `holoref verify` both decide by these.
 */

/** A game as far as the next move depends on it. */
export interface Sitting extends Table {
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
  const sitting: Sitting = { ruleset, position, pool: null, version: -1, charter: { seed } };
  const created = ruling(
    sitting,
    null,
    { type: 'create' },
    { type: 'game-created', seats: seatViews(seats) },
    position,
  );
  return startIfFull(sitting, created, arrange);
}

/** The seat that a guest would take: the one asked for, or the first that is open. */
export function seatToJoin({ position }: Table, wanted: Seat | undefined): Seat | Refusal {
  if (position.status === 'finished') return gameOver();
  const open = seatViews(position.seats).flatMap(({ seat, status }) => (status === 'open' ? [seat] : []));
  if (open.length === 0) return refuse('no-open-seat', 'Every seat is taken. Look for another waiting game.');
  if (wanted === undefined) return itemAt(open, 0);
  return open.includes(wanted)
    ? wanted
    : refuse('no-open-seat', `Seat ${wanted} is not open. Take seat ${listed(open, 'or')}.`);
}

export function join(sitting: Sitting, seat: Seat, name: string, tokenHash: string, arrange: () => unknown): Ruling {
  const position = reseat(sitting.position, seat, { name, status: 'playing', tokenHash });
  return startIfFull(
    sitting,
    ruling(sitting, seat, { type: 'join', name }, { type: 'seat-taken', seat, name }, position),
    arrange,
  );
}

export function cancel(sitting: Sitting): Ruling | Refusal {
  const { position } = sitting;
  // Clients tell a game that was played from one that was cancelled by these two codes.
  if (position.state !== null) {
    const advice = position.status === 'active' ? 'Resign instead.' : 'It has finished, too: read its result.';
    return refuse('game-started', `The game has started, so it cannot be cancelled. ${advice}`);
  }
  if (position.status === 'finished') return refuse('game-over', 'The game has already been cancelled.');
  return finish({ seat: null, turn: 0, action: { type: 'cancel' }, events: [], position, pool: null }, CANCELLED);
}

export function act(sitting: Sitting, seat: Seat, action: Typed): Ruling | Refusal {
  const { ruleset, position, pool } = sitting;
  if (position.status === 'finished') return gameOver();
  if (action.type === 'resign') return resign(sitting, seat);
  if (position.status === 'waiting')
    return refuse('game-not-started', 'The game waits for its open seats to be taken.');
  if (!hasAction(ruleset, action.type)) {
    return refuse('wrong-ruleset', `${ruleset.title} has no action \`${action.type}\`. Post one of \`legalActions\`.`);
  }
  const awaited = ruleset.waitingFor(position.state, pool);
  if (!awaited.includes(seat)) {
    return refuse('not-your-turn', `The game waits for seat ${listed(awaited)}, not for seat ${seat}.`);
  }
  const random = randomFor(sitting);
  const outcome = ruleset.act(position.state, seat, action, random, pool);
  if (outcome instanceof Refusal) return outcome;
  const told = outcome.cover ? secret([seat], action, outcome.cover) : action;
  return played(sitting, { seat, turn: turnOf(sitting), action: told, events: [], position, pool }, outcome, random);
}

export function timeOut(sitting: Sitting): Ruling | Refusal {
  const seat = waitingPerson(sitting);
  if (seat === undefined) return refuse('not-your-turn', 'The game waits for no person, so no clock runs.');
  const position = reseat(sitting.position, seat, { status: 'timed-out' });
  return forfeit(
    sitting,
    seat,
    ruling(sitting, seat, { type: 'time-out' }, { type: 'player-timed-out', seat }, position),
  );
}

function resign(sitting: Sitting, seat: Seat): Ruling | Refusal {
  const { status, name, heldByHost } = itemAt(sitting.position.seats, seat);
  if (status !== 'playing') return refuse('already-out', `Seat ${seat} is already out of the game.`);
  if (sitting.position.status === 'active' || heldByHost) {
    const position = reseat(sitting.position, seat, { status: 'resigned' });
    const resigned = ruling(sitting, seat, { type: 'resign' }, { type: 'player-resigned', seat }, position);
    // A seat that the host named cannot be given to a guest, so a waiting game could never start without it.
    return position.status === 'active' ? forfeit(sitting, seat, resigned) : finish(resigned, CANCELLED);
  }
  const left: RefereeEvent = { type: 'seat-left', seat, name: name ?? '' };
  return stillWaiting(
    sitting,
    ruling(sitting, seat, { type: 'resign' }, left, reseat(sitting.position, seat, OPEN_SEAT)),
  );
}

function forfeit(sitting: Sitting, seat: Seat, begun: Ruling): Ruling {
  const random = randomFor(sitting);
  return played(sitting, begun, sitting.ruleset.forfeit(sitting.position.state, seat, random), random);
}

function startIfFull(sitting: Sitting, seated: Ruling, arrange: () => unknown): Ruling {
  const { ruleset } = sitting;
  if (seated.position.seats.some(({ status }) => status === 'open')) return stillWaiting(sitting, seated);
  const setup = arrange();
  const random = randomFor(sitting);
  const pool = poolOf(ruleset, setup);
  const outcome = ruleset.start(setup, random, pool);
  const events = [...seated.events, { type: 'game-started' } satisfies RefereeEvent];
  return played(sitting, { ...seated, turn: ruleset.turn(outcome.state), events, setup, pool }, outcome, random);
}

function stillWaiting(sitting: Sitting, next: Ruling): Ruling {
  return isLastMove(sitting) ? finish(next, { winners: [], reason: 'move-limit' }) : next;
}

/** Adds what the rules made of a move, and ends the game if they or the limit say so. */
function played(sitting: Sitting, begun: Ruling, { state, events }: Outcome, random: SeededRandom): Ruling {
  const { ruleset } = sitting;
  const position: Position = { status: 'active', seats: begun.position.seats, rig: random.rig, result: null, state };
  const next: Ruling = { ...begun, events: [...begun.events, ...events], position };
  const result = ruleset.result(state);
  if (result) return finish(next, result);
  return isLastMove(sitting)
    ? finish(next, { winners: ruleset.standing(state, begun.pool), reason: 'move-limit' })
    : next;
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
  before: Table,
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

function randomFor({ charter, version, position }: Sitting): SeededRandom {
  return new SeededRandom(charter.seed, version + 1, position.rig);
}

function isLastMove({ version }: Sitting): boolean {
  return version + 1 >= MOVE_LIMIT;
}

function hasAction({ contract }: Ruleset, type: string): boolean {
  return contract.actions.some((schema) => kindOf(schema) === type);
}

function gameOver(): Refusal {
  return refuse('game-over', 'The game has finished. Read its result, its history or its export.');
}
