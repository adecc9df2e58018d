import type { Seat } from '../../engine/seat.js';
import type { Trigger, TriggeredAbility } from './ability.js';
import type { Arena } from './card.js';
import type { Frame, Resolution } from './frames.js';
import type { Rule } from './rule.js';
import type { Binding, Presence, Variable } from './selectors.js';
import type { Level } from './setup.js';
import type { Duration, Step, TcgReason, Zone } from './terms.js';

/*
 * What is stored of a game. Whatever is `readonly` is shared with earlier states, so it is replaced and never changed.
 */

export const DARK: Seat = 0;
export const LIGHT: Seat = 1;
export const SEATS: readonly Seat[] = [DARK, LIGHT];

/** One physical card. Cards in a deck have no id. */
export interface Copy {
  readonly id: string;
  /** Its id in the game's pool. */
  readonly card: string;
}

/** A card and its controller, as last known: it may have left play since. */
export interface Known extends Copy {
  /** The rules follow a card in play by this. A stack's `id` changes with its top card, and its key never does. */
  readonly key: string;
  readonly seat: Seat;
}

export interface FaceDown extends Copy {
  counters: number;
  /** Everyone has seen which card it is. */
  shown: boolean;
}

/** Stands for a seat where neither may see a card. */
export const NOBODY: Seat = -1;

/** A card that a play has taken out of its place, until something sends it on. */
export interface SetAside extends Copy {
  /** Null when all may see it. */
  readonly seenBy: Seat | null;
  /** The key of the card in play that it lies under. */
  readonly keptBy?: string;
  /** Of a unit that is kept whole: the id of the card that this one was beneath, or aboard. */
  readonly beneath?: string;
  readonly aboard?: string;
  /** It was face down under a card that has gone, and stays so for the rest of the game. */
  readonly abandoned?: true;
  readonly playableBy?: Seat;
  /** Of the cards that share this, only one may be played. */
  readonly oneOf?: string;
}

/** A face-up card in play, with any cards stacked under it. */
export interface InPlay {
  readonly key: string;
  id: string;
  card: string;
  readonly owner: Seat;
  /** Its controller. */
  seat: Seat;
  presence: Presence;
  /** A pilot or Equipment shares the zone of its unit. */
  zone: Zone;
  /** The key of the unit that carries it. */
  host: string | null;
  tapped: boolean;
  damage: number;
  under: readonly Copy[];
  /** The key of the unit against which it last rolled attack dice. */
  lastAttacked: string | null;
  /** The keys of units that one of its abilities has told it to keep in mind. */
  remembered?: readonly string[];
  counters?: Readonly<Record<string, number>>;
}

export interface SideState {
  autoPass: boolean;
  force: number;
  buildPoints: number;
  setupTotal: number;
  setupFinished: boolean;
  /** A bid that the opponent has not seen. */
  sealedBid?: number;
  /** Top card first. */
  deck: readonly string[];
  hand: readonly Copy[];
  discard: readonly Copy[];
  aside: readonly SetAside[];
  /** Removed from the game. */
  removed: readonly Copy[];
  building: FaceDown[];
  /** What this player controls, in the order of arrival. */
  inPlay: InPlay[];
}

/** What the words of an ability refer to: "you", "this unit", "the chosen unit", "that arena" and "X". */
export interface Scope {
  readonly source: Known;
  readonly bound: Readonly<Partial<Record<Binding, readonly Known[]>>>;
  readonly numbers: Readonly<Partial<Record<Variable, number>>>;
  readonly arena: Arena | null;
  /** These two end with a play: the id of the face-down card that it picked, and the name or type that it named. */
  readonly faceDown?: string;
  readonly named?: string;
}

export interface RuleInForce<Some extends Rule = Rule> extends Scope {
  readonly rule: Some;
  /** Which of its source's abilities it comes from. */
  readonly ability: number;
}

export interface LastingEffect extends RuleInForce {
  readonly until: Duration;
}

export interface DelayedEffect {
  readonly trigger: Trigger;
  readonly resolution: Readonly<Resolution>;
  readonly repeats: boolean;
  readonly until: Duration;
}

/** What a card had as it left play. */
export interface Departure {
  readonly key: string;
  readonly id: string;
  readonly damage: number;
  readonly under: readonly Copy[];
  readonly discarded: boolean;
  /** Its damage was at least twice its health. */
  readonly overwhelmed?: true;
  /** The ids of its pilots, and of the cards beneath them. */
  readonly crew?: readonly string[];
  /** The granted abilities that wait for damage which it may yet deal, each with its place in the list. */
  readonly granted?: readonly { ability: TriggeredAbility; index: number; grantor: Known }[];
}

/** What has happened so far this turn. Most turns need none of the optional parts. */
export interface TurnRecord {
  /** Optional plays and moves, by seat. */
  plays: readonly number[];
  /** How often each ability has been activated or triggered, and each pilot or Equipment moved. */
  uses: Readonly<Record<string, number>>;
  /** The abilities that may not be activated again. */
  barred: readonly string[];
  /** The arenas whose battle step has begun. */
  fought: readonly Arena[];
  /** Attacker and defender by key. An attack that is redirected is here twice. */
  attacks: readonly { from: Arena; attacker: string; defender: string; seat?: Seat; hits?: number }[];
  losses: readonly { seat: Seat; arena: Arena }[];
  departures?: readonly Departure[];
  buildRoll?: number;
  battleCards?: readonly { seat: Seat; card: string }[];
  /** The arenas in which a unit has had its turn. */
  acted?: readonly Arena[];
  /** How many attacks there had been when the present battle step began. */
  attacksBefore?: number;
  /** A build step that has been taken out of turn. */
  takenEarly?: Step;
  /** The extra battles still to be fought, the next one first, and how many have been ordered in all. */
  extraBattles?: { readonly due: readonly Arena[]; readonly count: number };
  /** The players whose chances to play pass unasked. */
  passing?: readonly Seat[];
  /** The players who could not lose as the turn's effects lapsed. */
  safe?: readonly Seat[];
}

export interface TcgState {
  readonly level: Level;
  turn: number;
  step: Step;
  sides: [SideState, SideState];
  /** The work in hand. The last frame is the one that runs. */
  frames: Frame[];
  /** Abilities that have triggered, and resolve next. */
  triggered: readonly Readonly<Resolution>[];
  lasting: readonly LastingEffect[];
  delayed: readonly DelayedEffect[];
  thisTurn: TurnRecord;
  result: { readonly winners: readonly Seat[]; readonly reason: TcgReason } | null;
}

export function newTurnRecord(): TurnRecord {
  return { plays: [0, 0], uses: {}, barred: [], fought: [], attacks: [], losses: [] };
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function withId<T extends { readonly id: string }>(copies: readonly T[], id: string): T | undefined {
  for (const copy of copies) if (copy.id === id) return copy;
  return undefined;
}

export function inArena(card: InPlay | undefined): card is InPlay & { zone: Arena } {
  return card !== undefined && card.zone !== 'build';
}

export function known({ key, id, card, seat }: Known): Known {
  return { key, id, card, seat };
}

/** A card that is not in play, such as one being played from the hand. */
export function knownCopy({ id, card }: Copy, seat: Seat): Known {
  return { key: id, id, card, seat };
}

export function departureOf({ thisTurn }: TcgState, key: string | undefined): Departure | undefined {
  return thisTurn.departures?.findLast((each) => each.key === key);
}

export function newInPlay({ id, card }: Copy, seat: Seat, presence: Presence, zone: Zone): InPlay {
  const unmarked = { host: null, tapped: false, damage: 0, under: [], lastAttacked: null };
  return { key: id, id, card, owner: seat, seat, presence, zone, ...unmarked };
}

const NOTHING = {};

export function scopeOf(source: Known, bound: Scope['bound'] = NOTHING): Scope {
  return { source, bound, numbers: NOTHING, arena: null };
}
