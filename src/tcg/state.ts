import type { Seat } from '../engine/seat.js';
import type { Duration, Moment, Rule } from './abilities/ability.js';
import type { Arena, Card } from './cards/card.js';
import { builtInCard } from './cards/catalogue.js';
import type { Step, TcgReason, Zone } from './contract/terms.js';
import type { Frame, Resolution } from './flow/frames.js';
import type { Level } from './setup/setup.js';

/*
 * What is stored of a game. Whatever is `readonly` is shared with earlier states, so it is replaced and never changed.
 */

export const DARK: Seat = 0;
export const LIGHT: Seat = 1;
export const SEATS: readonly Seat[] = [DARK, LIGHT];

/** One physical card. Cards in a deck have no id. */
export interface Copy {
  readonly id: string;
  /** Its id in the catalogue. */
  readonly card: string;
}

/** A card and its owner, as last known: it may have left play since. */
export interface Source extends Copy {
  readonly seat: Seat;
}

export interface FaceDown extends Copy {
  counters: number;
  /** Everyone has seen which card it is. */
  shown: boolean;
}

/** A face-up unit. A stack goes by the id of its top card. */
export interface Unit {
  id: string;
  card: string;
  readonly seat: Seat;
  zone: Zone;
  tapped: boolean;
  damage: number;
  under: readonly Copy[];
}

export interface SideState {
  readonly autoPass: boolean;
  force: number;
  buildPoints: number;
  setupTotal: number;
  setupFinished: boolean;
  /** Top card first. */
  deck: readonly string[];
  hand: readonly Copy[];
  discard: readonly Copy[];
  building: FaceDown[];
  units: Unit[];
}

/** What the words of an ability refer to: "you", "this unit", "the chosen unit" and "that arena". */
export interface Scope {
  readonly source: Source;
  readonly chosen: readonly string[];
  readonly arena: Arena | null;
}

export interface LastingEffect extends Scope {
  readonly rule: Rule;
  readonly until: Duration;
}

export interface DelayedEffect {
  readonly moment: Moment;
  readonly resolution: Readonly<Resolution>;
}

/** What has happened so far this turn. */
export interface TurnRecord {
  /** Optional plays and moves, by seat. */
  plays: readonly number[];
  /** How often each ability has been activated or triggered. */
  uses: Readonly<Record<string, number>>;
  attacksFrom: readonly Arena[];
  losses: readonly { seat: Seat; arena: Arena }[];
}

export interface TcgState {
  readonly level: Level;
  readonly imported: Readonly<Record<string, Card>>;
  turn: number;
  step: Step;
  sides: [SideState, SideState];
  /** The work in hand. The last frame is the one that runs. */
  frames: Frame[];
  /** Abilities that have triggered, and wait for the play in progress to end. */
  triggered: readonly Readonly<Resolution>[];
  lasting: readonly LastingEffect[];
  delayed: readonly DelayedEffect[];
  thisTurn: TurnRecord;
  result: { readonly winners: readonly Seat[]; readonly reason: TcgReason } | null;
}

export function newTurnRecord(): TurnRecord {
  return { plays: [0, 0], uses: {}, attacksFrom: [], losses: [] };
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function sideOf(state: TcgState, seat: Seat): SideState {
  return seat === DARK ? state.sides[0] : state.sides[1];
}

export function definitionOf(state: TcgState, id: string): Card {
  const card = builtInCard(id) ?? state.imported[id];
  if (!card) throw new RangeError(`No card has the id ${id}.`);
  return card;
}

export function cardOf(state: TcgState, copy: Pick<Copy, 'card'>): Card {
  return definitionOf(state, copy.card);
}

export function nameOf(state: TcgState, copy: Pick<Copy, 'card'>): string {
  return cardOf(state, copy).name;
}

/** Dark's units, then Light's. */
export function allUnits({ sides }: TcgState): Unit[] {
  return [...sides[0].units, ...sides[1].units];
}

export function withId<T extends Copy>(copies: readonly T[], id: string): T | undefined {
  for (const copy of copies) if (copy.id === id) return copy;
  return undefined;
}

export function findUnit({ sides }: TcgState, id: string): Unit | undefined {
  return withId(sides[0].units, id) ?? withId(sides[1].units, id);
}

export function inArena(unit: Unit | undefined): unit is Unit & { zone: Arena } {
  return unit !== undefined && unit.zone !== 'build';
}

export function sourceOf({ id, card, seat }: Source): Source {
  return { id, card, seat };
}
