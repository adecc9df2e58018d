import { randomInt } from 'node:crypto';

/**
 * The format of everything stored as JSON. It rises when an older release could misread what a newer one writes;
 * a reader of each earlier format then stays. Format 2 only adds to format 1, so one reader serves both.
 */
export const FORMAT = 2;

/** Milliseconds since 1970, by the database's clock. */
export type Time = number;

/** A move's Idempotency-Key and its request, each hashed to 64 bits. */
export interface Retry {
  key: bigint;
  request: bigint;
}

export interface MoveRecord {
  version: number;
  turn: number;
  seat: number | null;
  at: Time;
  action: unknown;
  events: unknown;
}

/** A move with what it did to the position. */
export interface LogEntry extends MoveRecord {
  revision: number;
  isSnapshot: boolean;
  change: unknown;
}

export type Outcome = 'won' | 'drawn' | 'lost';

/** A row of `seats`. */
export interface ListedSeat {
  player: string;
  isHost: boolean;
  holds: number[];
  isAsked: boolean;
  outcome: Outcome | null;
}

/** What a game can be found by. */
export interface Listing {
  tags: string[];
  seats: ListedSeat[];
}

/** The parts of a game's row that few moves change. */
export interface Seating {
  status: string;
  players: string[];
  roster: unknown;
  entrants: unknown;
}

/** A move to append, and what it makes of the game's row. */
export interface NewMove {
  gameId: string;
  /** That of the game which the move was decided on. */
  stamp: number;
  version: number;
  turn: number;
  seat: number | null;
  revision: number;
  isSnapshot: boolean;
  action: unknown;
  events: unknown;
  change: unknown;
  setup: unknown;
  retry: Retry | undefined;
  nextTurn: number;
  waitingFor: number[];
  seating: Seating | undefined;
  listing: Listing | undefined;
  /** Seconds from this move to its deadline, if a clock now runs. */
  clock: number | undefined;
  /** Whether a deadline that is running stays as it is instead. */
  keepsClock: boolean;
  /** Seconds from this move until any process should look at the game, other than for its deadline. */
  due: number | undefined;
  finishes: boolean;
}

export interface NewGame {
  ruleset: string;
  charter: unknown;
  listed: boolean;
  secondsPerMove: number | null;
}

/** A game's newest version, and its deadline, which can move without a new version. */
export interface Head {
  version: number;
  deadline: Time | null;
  /** It changes if the log is rewritten, if another game takes the id of one that was removed, and at a failover. */
  stamp: number;
}

/** Never 0, which is the stamp of the games that are older than stamps. */
export function newStamp(): number {
  return randomInt(1, 2 ** 31);
}

export interface GameRecord extends Omit<Head, 'stamp'> {
  id: string;
  ruleset: string;
  charter: unknown;
  status: string;
  turn: number;
  waitingFor: number[];
  roster: unknown;
  entrants: unknown;
  createdAt: Time;
  finishedAt: Time | null;
}
