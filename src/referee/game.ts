import type { BotName } from '../engine/bot.js';
import type { Rig } from '../engine/random.js';
import type { Result, Ruleset } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import type { Told, Typed } from '../engine/secret.js';
import { Unavailable } from '../store/failures.js';
import type { GameRecord, Time } from '../store/records.js';

export const STATUSES = ['waiting', 'active', 'finished'] as const;
export type Status = (typeof STATUSES)[number];

export const SEAT_STATUSES = ['open', 'playing', 'resigned', 'timed-out', 'reserved'] as const;
export type SeatStatus = (typeof SEAT_STATUSES)[number];

export const VISIBILITIES = ['public', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export type TimeOutRule = 'forfeit' | 'pass';

export const OFFER_KINDS = ['draw', 'takeback'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

/** What is fixed when a game is created. */
export interface Charter {
  options: unknown;
  visibility: Visibility;
  secondsPerMove: number | null;
  seed: string;
  commitment: string;
  rig: Rig | null;
  /** With the key of a retried create or join, it gives the same tokens again. */
  salt: string;
  hostHash: string;
  watchHash: string;
  inviteHash: string;
  tags: readonly string[];
  secondsToStart: number | null;
  adjudicated: boolean;
  onTimeOut: TimeOutRule;
  /** The id of the player who created the game. */
  host: string | null;
  /** Of a fork that holds the hands of a game still in play: that game's id. Until it ends, only the host may export. */
  sealedBy: string | null;
}

/** What a charter means by a field that it lacks. */
export const CHARTER_DEFAULTS = {
  tags: [],
  secondsToStart: null,
  adjudicated: false,
  onTimeOut: 'forfeit',
  host: null,
  sealedBy: null,
} as const satisfies Partial<Charter>;

export function charterIn({ charter }: GameRecord): Charter {
  return { ...CHARTER_DEFAULTS, ...(charter as Charter) };
}

export interface Occupant {
  name: string | null;
  bot: BotName | null;
  status: SeatStatus;
  heldByHost: boolean;
  tokenHash: string | null;
  /** The id of the player who sits here, or for whom the seat is reserved. */
  player?: string;
  /** The seat was meant for this guest from the start, so nobody else can have it. */
  invited?: true;
}

export interface Offer {
  what: OfferKind;
  seat: Seat;
  /** The seats that have yet to accept. */
  waitingFor: Seat[];
}

/** What has happened since the last action of play. */
export interface Interlude {
  offer: Offer | null;
  /** The actions that a seat may use only once, and has. */
  used: { seat: Seat; type: string }[];
  /** The version of the last Move that changed the ruleset's state. */
  changedAt: number;
  /** The deadline that these Moves left running, for a look at their versions. */
  deadline: Time | null;
}

/** Everything that moves change. The log holds it as snapshots and deltas. Most games never get the optional parts. */
export interface Position {
  status: Status;
  seats: Occupant[];
  rig: Rig;
  result: Result | null;
  /** The ruleset's own state, or null until the game starts. */
  state: unknown;
  interlude?: Interlude | null;
  /** By seat, how many time-outs in a row have passed for it. */
  timeOuts?: number[];
}

/** A move with every audience's form of it. */
export interface Move {
  version: number;
  turn: number;
  seat: Seat | null;
  at: Time;
  action: Told<Typed>;
  events: Told<Typed>[];
}

/** A game at one version. It never changes: a move makes a new one. */
export interface Game {
  id: string;
  ruleset: Ruleset;
  charter: Charter;
  createdAt: Time;
  /** That of its row when it was read. */
  stamp: number;
  version: number;
  position: Position;
  /** What the ruleset made of the setup. Null until the game starts, or if the ruleset has none. */
  pool: unknown;
  /** The move that made this version. */
  move: Move;
  deadline: Time | null;
  /** By seat, what the ruleset admitted. It is kept out of the log, and only while the game waits. */
  entrants: unknown[] | null;
  /** The revision of the rules that stored this version. */
  revision: number;
  /** The length of the latest snapshot and the charter, as a measure of memory. */
  weight: number;
  /** The same measure of the setup that the pool was made from. */
  poolWeight: number;
}

/** A game at a version, as far as rules are concerned. */
export type GameAtVersion = Pick<Game, 'ruleset' | 'position' | 'pool'>;

/** @throws Unavailable if the setup needs a later release. */
export function poolOf(ruleset: Ruleset, setup: unknown): unknown {
  const pool = ruleset.poolOf?.(setup);
  if (pool === null)
    throw new Unavailable('This game is played with cards that need a newer Holoref. Upgrade this one.');
  return pool ?? null;
}

export function waitingFor({ ruleset, position, pool }: GameAtVersion): Seat[] {
  return position.status === 'active' ? ruleset.waitingFor(position.state, pool) : [];
}

export function turnOf({ ruleset, position }: GameAtVersion): number {
  return position.state === null ? 0 : ruleset.turn(position.state);
}

export function offerOf({ interlude }: Position): Offer | null {
  return interlude?.offer ?? null;
}

/** The seat of a bot that has an offer to answer, or else of one whose turn it is. */
export function waitingBot(game: GameAtVersion): Seat | undefined {
  const { seats } = game.position;
  if (!seats.some(({ bot }) => bot)) return undefined;
  return [...(offerOf(game.position)?.waitingFor ?? []), ...waitingFor(game)].find((seat) => seats[seat]?.bot);
}

/** The seat whose clock runs, in a game that has one. Bots have no clock. */
export function waitingPerson(game: GameAtVersion): Seat | undefined {
  return waitingFor(game).find((seat) => !game.position.seats[seat]?.bot);
}

/** The seconds that a position gives for the next move, or for the start, if a clock runs in it. */
export function clockOf(game: GameAtVersion, { secondsPerMove, secondsToStart }: Charter): number | undefined {
  if (game.position.status === 'waiting') return secondsToStart ?? undefined;
  return secondsPerMove !== null && waitingPerson(game) !== undefined ? secondsPerMove : undefined;
}

/** The deadline as a Move made at `at` left it. Downtime may have moved it since. */
export function deadlineAfter(game: GameAtVersion, charter: Charter, at: Time, createdAt: Time): Time | null {
  const seconds = clockOf(game, charter);
  if (seconds === undefined) return null;
  const { status, interlude } = game.position;
  return interlude?.deadline ?? (status === 'waiting' ? createdAt : at) + seconds * 1000;
}
