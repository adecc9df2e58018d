import type { Seat } from '../../engine/seat.js';
import type { DamageCause, EventKind, Occasion, Window } from './ability.js';
import type { Arena } from './card.js';
import type { Effect, PreventionLimits } from './effect.js';
import { DARK, type Known, known, type Scope, type TcgState } from './state.js';
import type { AttackMode, Origin, Step, Zone } from './terms.js';

/* A frame is one piece of unfinished work. It is plain data, so any process can take a game up where it stopped. */

/** Work that needs nothing but a seat. */
export interface SeatFrame {
  kind: 'mulligan' | 'retreat';
  seat: Seat;
}

/** Work that needs nothing. `income` is Force and the build roll, and `lapse` ends the turn's effects. */
export interface PlainFrame {
  kind: 'income' | 'contests' | 'lapse';
}

/** Asks about the units that may stay tapped. */
export interface UntapFrame {
  kind: 'untap';
  seat: Seat;
  /** Their keys. All of them, in a game that was stored without it. */
  among?: string[];
}

/** Ends the untapping. */
export interface UntappedFrame {
  kind: 'untapped';
  /** The keys of the units that an effect has kept tapped so far. */
  held: string[];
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
  /** Outside a build step: only counters may be bought, and so many points must be left. */
  reserve?: number;
}

/** Goes over to a build step out of turn, or back to the one that it interrupted. */
export interface InterludeFrame {
  kind: 'interlude';
  step: Step;
  resumes: boolean;
}

/** Triggers the abilities that wait for a moment of the turn. */
export interface MomentFrame {
  kind: 'moment';
  event: Extract<EventKind, 'step-starts' | 'step-ends' | 'build-roll' | 'draw-step' | 'turn-ends'>;
  seat?: Seat;
}

/** A Pass-or-Play chance. */
export interface ChanceFrame {
  kind: 'chance';
  window: Window;
  seat: Seat;
  /** The other player has just passed. */
  afterPass: boolean;
  /** The ids of cards set aside that may be played in it. */
  playable?: string[];
}

/** A battle step, between one unit's turn and the next. */
export interface ArenaFrame {
  kind: 'arena';
  arena: Arena;
}

/** A dual-arena unit is about to leave the build zone, for an arena that its controller picks. */
export interface EnteringFrame {
  kind: 'entering';
  unit: string;
}

export interface UnitTurnFrame {
  kind: 'unit-turn';
  seat: Seat;
  /** The keys of the equally fast units of which one acts. */
  ready: string[];
  /** The one unit is tamed, and its controller has done nothing else with it. */
  isYielded?: true;
}

export interface AttackFrame {
  kind: 'attack';
  /** What happens next. */
  stage: 'roll' | 'score' | 'divide' | 'overkill' | 'end' | 'lapse';
  attacker: Known;
  defender: Known;
  mode: AttackMode;
  dice: number[] | null;
  /** The key of the unit picked to take the spare hits of Overkill. */
  overkill: string | null;
  /** The abilities activated in this attack. */
  used: string[];
  /** An attack that an effect has ordered, which starts when this one is over. */
  next?: { attacker: string; defender: string };
  /** In place of the printed power. */
  power?: number;
  /** Where the attacker and the defender must stay. Any arena will do in a game that was stored without them. */
  from?: Zone;
  at?: Zone;
  /** The key of a unit that shares the hits, and how many it takes. */
  divided?: { key: string; hits: number };
  /** The damage that it has done, by key. */
  dealt?: Record<string, number>;
  /** What was prevented, and what was deflected, before secret dice were rolled. */
  blind?: { prevented: number; deflected: PendingDamage[] };
}

/** The source of damage, and how it deals it. */
export type Dealer = Known & { readonly cause?: DamageCause };

export interface PendingDamage extends PreventionLimits {
  source: Dealer;
  /** Its prevention chance came before the roll, and stopped up to this much. */
  preventedBlind?: number;
  target: Known;
  /** What is left after prevention. */
  amount: number;
  prevented: number;
  preventable: boolean;
  /** The abilities activated, and the replacements tried, against it. */
  used: string[];
}

/** Damage that lands together, once each instance has had its prevention chance. */
export interface DamageFrame {
  kind: 'damage';
  pending: PendingDamage[];
  /** How many instances have been opened to prevention. The last of those is the open one. */
  opened: number;
  /** The open one has yet to meet the replacements, and then its chance. */
  replacing: boolean;
  /** It has had both, and has yet to meet the replacements of lethal damage. */
  closing?: true;
  /** The first instance is the most that secret dice could do. None of it lands. */
  isBlind?: true;
}

export interface ProposedDiscard {
  key: string;
  /** The sources of the damage that brings it about, or the unit that takes this pilot along. */
  by: Dealer[];
  /** A cost asks for it, or it is a second unit of a unique name or an arena's old Location, which nothing saves. */
  cause?: 'cost' | 'uniqueness';
  /** The replacements that have been offered. */
  used: string[];
}

/** Cards that leave play together, once each has met the replacements that could save it. */
export interface DiscardFrame {
  kind: 'discard';
  proposed: ProposedDiscard[];
  /** Damage brings it about, and the chance to heal that is still to come, or has just been. */
  rescue?: 'due' | 'over';
}

/** A card or ability on its way through being paid for, disrupted and resolved. It is the scope of its own effects. */
export interface Resolution {
  kind: 'resolution';
  origin: Origin;
  source: Known;
  ability: number;
  /** What counts the uses of an activated ability. */
  useKey?: string;
  /** What has still to be done to pay for it. Null once that is over, or for what is never paid for. */
  payment: readonly Effect[] | null;
  /** While it takes a payment that one of its effects has asked for: its effects, should that fall short. */
  unpaid?: readonly Effect[];
  effects: readonly Effect[];
  bound: Scope['bound'];
  numbers: Scope['numbers'];
  arena: Arena | null;
  faceDown?: string;
  named?: string;
  /** What changes to its cost take off X, and the least that they leave of it. */
  discount?: { force: number; least: number };
  /** Whose discard pile its card goes to, if not its player's. */
  owner?: Seat;
  /** The ids of the cards that it has set aside. */
  aside: readonly string[];
  /** Abilities that have triggered meanwhile, and wait for it to end. */
  triggered: readonly Readonly<Resolution>[];
  /** A triggered ability lapses if its card has entered or left the build zone since. */
  inBuildZone?: true;
  /** One that works anywhere outlasts such a move, and a Bounty even the loss of its card. */
  outlasts?: 'move' | 'loss';
}

/** Abilities that triggered together. */
export interface TriggersFrame {
  kind: 'triggers';
  waiting: Readonly<Resolution>[];
  /** This player has still to draw for the build step, which may come before or after any of their abilities. */
  drawer?: Seat;
}

export interface ContestFrame {
  kind: 'contest';
  /** These two are by seat. The first holds keys. */
  units: string[];
  bids: (number | null)[];
  seat: Seat;
  /** The other player has just stood. */
  afterStand: boolean;
}

export type Frame =
  | SeatFrame
  | PlainFrame
  | UntapFrame
  | UntappedFrame
  | PlacementFrame
  | BuildFrame
  | InterludeFrame
  | MomentFrame
  | ChanceFrame
  | ArenaFrame
  | EnteringFrame
  | UnitTurnFrame
  | AttackFrame
  | DamageFrame
  | DiscardFrame
  | Resolution
  | TriggersFrame
  | ContestFrame;

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;

export function chanceTo(window: Window): ChanceFrame {
  return { kind: 'chance', window, seat: DARK, afterPass: false };
}

export function newResolution(origin: Origin, scope: Scope, ability: number, effects: readonly Effect[]): Resolution {
  const { source, bound, numbers, arena } = scope;
  const begun = { payment: null, effects, bound, numbers, arena, aside: [], triggered: [] };
  return { kind: 'resolution', origin, source: known(source), ability, ...begun };
}

/** A cost that is not met in full buys nothing. */
export function fallShort(play: Resolution): void {
  play.effects = play.unpaid ?? [];
}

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

/** The moment at which the innermost play is made, or could be. */
export function occasionOf({ frames }: TcgState): Occasion | undefined {
  const frame = frames.findLast(({ kind }) => kind === 'chance' || kind === 'build' || kind === 'unit-turn');
  if (frame?.kind === 'chance') return frame.window;
  return frame && (frame.kind === 'build' ? 'build' : 'would-attack');
}

/** Puts work ahead of the innermost frame of a kind, and behind all that is now ahead of that frame. */
export function scheduleOn(state: TcgState, kind: Frame['kind'], ...frames: Frame[]): void {
  state.frames.splice(state.frames.findLastIndex((frame) => frame.kind === kind) + 1, 0, ...frames.reverse());
}

/** The play that can be disrupted now. */
export function openPlay({ frames }: TcgState): Resolution | undefined {
  const frame = frames[frames.findLastIndex((each) => each.kind === 'chance' && each.window === 'disrupt') - 1];
  return frame?.kind === 'resolution' ? frame : undefined;
}

/** The play that triggers and contests must wait for. An attack is no part of the play that ordered it. */
export function playInProgress({ frames }: TcgState): Resolution | undefined {
  const frame = frames.findLast(({ kind }) => kind === 'resolution' || kind === 'attack');
  return frame?.kind === 'resolution' ? frame : undefined;
}
