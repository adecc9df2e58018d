import type { Seat } from '../../engine/seat.js';
import type { Effect, Moment, Window } from '../abilities/ability.js';
import type { Arena } from '../cards/card.js';
import type { AttackMode, Origin } from '../contract/terms.js';
import type { Source, TcgState } from '../state.js';

/* A frame is one piece of unfinished work. It is plain data, so any process can take a game up where it stopped. */

export interface MulliganFrame {
  kind: 'mulligan';
  seat: Seat;
}

export interface PlacementFrame {
  kind: 'placement';
  seat: Seat;
  /** Dark's first placement, after which Light is next whatever the totals. */
  opening: boolean;
}

export interface BuildFrame {
  kind: 'build';
  seat: Seat;
  restacked: boolean;
}

export interface RetreatFrame {
  kind: 'retreat';
  seat: Seat;
}

/** Triggers the abilities that wait for a moment of the turn. */
export interface MomentFrame {
  kind: 'moment';
  moment: Moment;
}

/** A Pass-or-Play chance. */
export interface ChanceFrame {
  kind: 'chance';
  window: Window;
  seat: Seat;
  /** The other player has just passed. */
  afterPass: boolean;
}

/** A battle step, between one unit's turn and the next. */
export interface ArenaFrame {
  kind: 'arena';
  arena: Arena;
}

export interface UnitTurnFrame {
  kind: 'unit-turn';
  seat: Seat;
  /** The equally fast units of which one acts. */
  ready: string[];
}

export interface AttackFrame {
  kind: 'attack';
  /** What happens next. */
  stage: 'roll' | 'score' | 'overkill' | 'end' | 'lapse';
  attacker: string;
  defender: string;
  mode: AttackMode;
  dice: number[] | null;
  /** The unit picked to take the spare hits of Overkill. */
  overkill: string | null;
  /** The abilities activated in this attack. */
  used: string[];
}

export interface PendingDamage {
  source: Source;
  /** The unit that faces it, as last known. */
  target: Source;
  /** What is left after prevention. */
  amount: number;
  prevented: number;
  /** The abilities activated against it. */
  used: string[];
}

/** Damage that lands together, once each instance has had its prevention chance. */
export interface DamageFrame {
  kind: 'damage';
  pending: PendingDamage[];
  /** How many instances have been opened to prevention. The last of those is the open one. */
  opened: number;
}

/** A card or ability that is resolving. It is also the scope of its own effects. */
export interface Resolution {
  kind: 'resolution';
  origin: Origin;
  source: Source;
  ability: number;
  /** What it has still to do. */
  effects: readonly Effect[];
  chosen: readonly string[];
  arena: Arena | null;
  /** The damage that it has prevented. */
  prevented: number;
}

/** Abilities that triggered together. */
export interface TriggersFrame {
  kind: 'triggers';
  waiting: Readonly<Resolution>[];
}

/** One or more contests are due, and Dark picks the next. */
export interface ContestsFrame {
  kind: 'contests';
}

export interface ContestFrame {
  kind: 'contest';
  /** These two are by seat. */
  units: string[];
  bids: (number | null)[];
  seat: Seat;
  /** The other player has just stood. */
  afterStand: boolean;
}

export type Frame =
  | MulliganFrame
  | PlacementFrame
  | BuildFrame
  | RetreatFrame
  | MomentFrame
  | ChanceFrame
  | ArenaFrame
  | UnitTurnFrame
  | AttackFrame
  | DamageFrame
  | Resolution
  | TriggersFrame
  | ContestsFrame
  | ContestFrame;

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;

export function innermost<Kind extends Frame['kind']>({ frames }: TcgState, kind: Kind): FrameOf<Kind> | undefined {
  for (let depth = frames.length - 1; depth >= 0; depth--) {
    const frame = frames[depth];
    if (frame?.kind === kind) return frame as FrameOf<Kind>;
  }
  return undefined;
}

/** Puts work ahead of all that is in hand, to run in the order given. */
export function schedule(state: TcgState, ...frames: Frame[]): void {
  state.frames.push(...frames.reverse());
}

/** Drops the running frame, whose work is done. */
export function finishFrame(state: TcgState): void {
  state.frames.pop();
}

/** The damage that can be prevented now. */
export function openDamage(state: TcgState): PendingDamage | undefined {
  const frame = innermost(state, 'damage');
  return frame?.pending[frame.opened - 1];
}
