import { itemAt } from '../../engine/lists.js';
import { listed } from '../../engine/prose.js';
import type { Rig } from '../../engine/random.js';
import { type Refusal, refuse } from '../../engine/refusal.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { RefereeEvent, SeatView } from '../contract.js';
import { type GameAtVersion, type Occupant, type Position, poolOf } from '../game.js';
import { type GameSoFar, gameOver, played, type Ruling, randomFor, reseat, ruling, withinLimit } from './ruling.js';

/** Whoever takes a seat. */
export interface Guest {
  name: string;
  tokenHash: string | null;
  player?: string | null | undefined;
}

/** What a guest asks for, and has proved. */
export interface JoinClaim {
  wanted?: Seat | undefined;
  player?: string | undefined;
  /** The guest held `wanted` in the game before. A rematch reserves seats for those who are no players too. */
  isReturning?: boolean;
}

export const OPEN_SEAT: Occupant = { name: null, bot: null, status: 'open', heldByHost: false, tokenHash: null };

export function seatViews(seats: readonly Occupant[]): SeatView[] {
  return seats.map(({ name, bot, status, heldByHost, player = null }, seat) => ({
    seat,
    name,
    bot,
    status,
    heldByHost,
    player,
  }));
}

/** A seat without a player is recorded as it was before there were players. */
export function gameCreated(seats: readonly Occupant[]): RefereeEvent {
  return {
    type: 'game-created',
    seats: seatViews(seats).map(({ player, ...seat }) => (player ? { ...seat, player } : seat)),
  };
}

/** @param arrange gives the setup, and is called only if the game starts. */
export function create(ruleset: Ruleset, seed: string, rig: Rig, seats: Occupant[], arrange: () => unknown): Ruling {
  const position: Position = { status: 'waiting', seats: seats.map(markInvited), rig, result: null, state: null };
  const game: GameSoFar = { ruleset, position, pool: null, version: -1, charter: { seed } };
  return startIfFull(game, ruling(game, null, { type: 'create' }, [gameCreated(seats)]), arrange);
}

/** The seat that a guest would take: the one that is reserved for them, the one asked for, or the first that is open. */
export function seatToJoin({ position }: GameAtVersion, claim: JoinClaim): Seat | Refusal {
  if (position.status === 'finished') return gameOver();
  const { wanted } = claim;
  const own = ownSeat(position, claim);
  if (own >= 0) {
    if (itemAt(position.seats, own).status !== 'reserved') return noSeat(`You already have seat ${own}.`);
    return wanted === undefined || wanted === own ? own : noSeat(`Seat ${own} is reserved for you. Take that one.`);
  }
  const open = position.seats.flatMap(({ status }, seat) => (status === 'open' ? [seat] : []));
  if (open.length === 0) return noSeat('Every seat is taken or reserved. Look for another waiting game.');
  if (wanted === undefined) return itemAt(open, 0);
  return open.includes(wanted) ? wanted : noSeat(`Seat ${wanted} is not open. Take seat ${listed(open, 'or')}.`);
}

export function join(game: GameSoFar, seat: Seat, { name, tokenHash, player }: Guest, arrange: () => unknown): Ruling {
  const guest = player ? { name, player } : { name };
  const position = reseat(game.position, seat, { ...guest, status: 'playing', tokenHash });
  const seated = ruling(game, seat, { type: 'join', ...guest }, [{ type: 'seat-taken', seat, ...guest }], position);
  return startIfFull(game, seated, arrange);
}

/** A guest gives back an open seat before the start. */
export function leave(game: GameSoFar, seat: Seat): Ruling {
  const { position } = game;
  const left: RefereeEvent = { type: 'seat-left', seat, name: itemAt(position.seats, seat).name ?? '' };
  const seats = position.seats.with(seat, OPEN_SEAT);
  return stillWaiting(game, ruling(game, seat, { type: 'resign' }, [left], { ...position, seats }));
}

/** The seat that is a guest's own, or -1. */
function ownSeat({ seats }: Position, { wanted, player, isReturning }: JoinClaim): Seat {
  if (player) return seats.findIndex((each) => each.player === player);
  return seats.findIndex((each, seat) => isReturning && seat === wanted && each.status === 'reserved' && !each.player);
}

function markInvited(occupant: Occupant): Occupant {
  const { status, bot, heldByHost } = occupant;
  return status === 'open' || bot || heldByHost ? occupant : { ...occupant, invited: true };
}

function startIfFull(game: GameSoFar, seated: Ruling, arrange: () => unknown): Ruling {
  const { ruleset } = game;
  if (seated.position.seats.some(({ status }) => status !== 'playing')) return stillWaiting(game, seated);
  const setup = arrange();
  const random = randomFor(game);
  const pool = poolOf(ruleset, setup);
  const outcome = ruleset.start(setup, random, pool);
  const events = [...seated.events, { type: 'game-started' } satisfies RefereeEvent];
  return played(game, { ...seated, turn: ruleset.turn(outcome.state), events, setup, pool }, outcome, random);
}

/** The time to start runs from the creation. */
function stillWaiting(game: GameSoFar, next: Ruling): Ruling {
  return withinLimit(game, { ...next, keepsClock: game.version >= 0 });
}

function noSeat(detail: string): Refusal {
  return refuse('no-open-seat', detail);
}
