import { isDeepStrictEqual } from 'node:util';
import type { Ruleset } from '../../engine/ruleset.js';
import { isSecret, type Told, type Typed } from '../../engine/secret.js';
import type { MoveRecord, NewMove, Retry } from '../../store/records.js';
import {
  CHARTER_DEFAULTS,
  type Charter,
  clockOf,
  type Game,
  type GameAtVersion,
  type Move,
  offerOf,
  type Position,
  turnOf,
  waitingBot,
  waitingFor,
} from '../game.js';
import type { Ruling } from '../rulings/index.js';
import { deltaBetween } from './delta.js';
import { listingOf, rosterOf } from './listing.js';

/* A move as a row of the log, and back. */

/** Every version that is a multiple of this is a snapshot, which bounds the cost of a load. It is part of the format. */
export const SNAPSHOT_INTERVAL = 64;

/** The process that commits a move plays the bot's reply at once. After this long, any process may. */
const BOT_GRACE_SECONDS = 2;

/** A ruling, with what else its commit stores. */
export interface Proposal extends Ruling {
  entrants?: unknown[];
}

/** What a game has before its first move. */
export type GameBasis = Pick<Game, 'id' | 'ruleset' | 'charter'>;

export function rowOf(
  basis: GameBasis & Pick<Game, 'stamp'>,
  before: Game | null,
  proposal: Proposal,
  retry: Retry | undefined,
): NewMove {
  const { ruleset } = basis;
  const { position, pool } = proposal;
  const game = { ruleset, position, pool };
  const version = before ? before.version + 1 : 0;
  const isSnapshot = version % SNAPSHOT_INTERVAL === 0 || before?.revision !== ruleset.revision;
  const isRelisted = !before || !isListedAlike(before.position, position);
  const clock = clockOf(game, basis.charter);
  return {
    gameId: basis.id,
    stamp: basis.stamp,
    version,
    turn: proposal.turn,
    seat: proposal.seat,
    revision: ruleset.revision,
    isSnapshot,
    action: proposal.action,
    events: shortened(ruleset, proposal.events),
    change: isSnapshot ? packed(ruleset, position) : (deltaBetween(before?.position, position) ?? {}),
    setup: proposal.setup,
    retry,
    nextTurn: turnOf(game),
    waitingFor: waitingFor(game),
    seating: isRelisted ? seatingOf(proposal) : undefined,
    listing: isRelisted ? listingOf(basis.charter, position, before?.position) : undefined,
    clock,
    keepsClock: clock !== undefined && proposal.keepsClock === true,
    due: waitingBot(game) === undefined ? undefined : BOT_GRACE_SECONDS,
    finishes: position.status === 'finished',
  };
}

/** Defaults are left out, as in the charters of earlier releases. */
export function storedCharter(charter: Charter): object {
  const defaults: Record<string, unknown> = CHARTER_DEFAULTS;
  return Object.fromEntries(
    Object.entries(charter).filter(([field, value]) => !isDeepStrictEqual(value, defaults[field])),
  );
}

/** It takes the game at that move, or at any later one. */
export function moveOf({ ruleset: { shorthand }, position }: GameAtVersion, record: MoveRecord): Move {
  const { version, turn, seat, at, action, events: stored } = record as Move;
  const events = shorthand
    ? stored.map((told) => (isSecret(told) ? told : shorthand.restore(told, position.state)))
    : stored;
  return { version, turn, seat, at, action, events };
}

/** The position that a snapshot holds. */
export function unpacked({ packing }: Ruleset, snapshot: unknown): Position {
  const position = snapshot as Position;
  return packing && position.state !== null ? { ...position, state: packing.unpack(position.state) } : position;
}

function packed({ packing }: Ruleset, position: Position): Position {
  return packing && position.state !== null ? { ...position, state: packing.pack(position.state) } : position;
}

/** Only those of seats that are taken, and only while the game waits. */
export function entrantsOf({ position, entrants }: Proposal): unknown[] | null {
  if (position.status !== 'waiting' || !entrants) return null;
  return position.seats.map(({ status }, seat) => (status === 'open' ? null : entrants[seat]));
}

function isListedAlike(one: Position, other: Position): boolean {
  return one.seats === other.seats && one.status === other.status && offerOf(one) === offerOf(other);
}

function shortened({ shorthand }: Ruleset, events: Told<Typed>[]): Told<Typed>[] {
  return shorthand ? events.map((told) => (isSecret(told) ? told : shorthand.shorten(told))) : events;
}

function seatingOf(proposal: Proposal): NewMove['seating'] {
  const { position } = proposal;
  return {
    status: position.status,
    players: position.seats.flatMap(({ name }) => name ?? []),
    roster: rosterOf(position),
    entrants: entrantsOf(proposal),
  };
}
