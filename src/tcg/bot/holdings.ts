import type { Seat } from '../../engine/seat.js';
import { Objection } from '../board/decision.js';
import { findSpot, namesakeOf } from '../board/stacks.js';
import type { Table } from '../board/table.js';
import { type Card, isInert, isUnit } from '../model/card.js';
import { playOf } from '../model/pool.js';
import { DARK, type FaceDown, type InPlay, type TcgState } from '../model/state.js';
import { SETUP_LIMIT } from '../phases/setup/placement.js';
import { printedProfile } from './profile.js';
import { WEIGHTS } from './weights.js';

/* What a side has besides its units, which could serve in any arena: Force, build points, cards and counters. */

/** Each card in a hand is worth this share of the one before, since few can be played in a turn. */
const NEXT_CARD = 0.9;
/** A card that joins a stack for 1 counter is worth this many other unit cards. */
const STACKABLE = 1.5;
/** Counters on a card that is no unit are worth this share of a build point. */
const IDLE_COUNTER = 0.4;
/** Hardly any unit costs less, so a smaller remainder places nothing. */
const CHEAPEST_UNIT = 2;

/** Whether the seat can still spend this turn's build points. */
export function isYetToBuild({ level, step, frames }: TcgState, seat: Seat): boolean {
  if (level !== 'complete') return false;
  if (step === 'ready' || (step === 'dark-build' && seat !== DARK)) return true;
  return frames.some((frame) => frame.kind === 'build' && frame.seat === seat);
}

/** False for a second copy of a unique unit that cannot join its stack. */
export function hasPlace(table: Table, seat: Seat, card: Card): boolean {
  const on = namesakeOf(table, seat, card)?.id;
  return on === undefined || !(findSpot(table, seat, card, { on, place: 'under' }) instanceof Objection);
}

export function cardWorth(table: Table, seat: Seat, card: Card): number {
  if (!isUnit(card)) {
    if (isInert(card) || card.abilities.length === 0) return 0;
    return card.type === 'battle' && playOf(card) ? WEIGHTS.battleCard : WEIGHTS.otherCard;
  }
  if (namesakeOf(table, seat, card)) return WEIGHTS.unitCard * (hasPlace(table, seat, card) ? STACKABLE : 0.2);
  const { threat, health, hardness } = printedProfile(card);
  return WEIGHTS.unitCard * Math.min(STACKABLE, Math.sqrt(threat * health * hardness) / ((card.cost ?? 0) + 0.5));
}

function handWorth(table: Table, seat: Seat): number {
  const worths = table.side(seat).hand.map((copy) => cardWorth(table, seat, table.card(copy)));
  return worths.sort((one, other) => one - other).reduce((total, worth) => worth + NEXT_CARD * total, 0);
}

function faceDownWorth(table: Table, faceDown: FaceDown, isSeen: boolean): number {
  if (!isSeen) return faceDown.counters * WEIGHTS.buildPoint;
  const card = table.card(faceDown);
  // A unit counts in its arena.
  return isUnit(card) ? 0 : Math.min(faceDown.counters, card.cost ?? 0) * WEIGHTS.buildPoint * IDLE_COUNTER;
}

/** What the stats of units do not show. */
function permanentWorth(table: Table, card: InPlay): number {
  const { cost, abilities } = table.card(card);
  if (card.presence === 'equipment') return WEIGHTS.otherCard + (cost ?? 0) * WEIGHTS.buildPoint * IDLE_COUNTER;
  if (card.presence !== 'location') return 0;
  return abilities.some(({ kind }) => kind !== 'static') ? WEIGHTS.promise : 0;
}

function pointsWorth(table: Table, seat: Seat): number {
  const { state } = table;
  const { setupFinished, setupTotal, buildPoints } = table.side(seat);
  if (state.turn > 0) return isYetToBuild(state, seat) ? buildPoints * WEIGHTS.buildPoint : 0;
  const left = setupFinished ? 0 : SETUP_LIMIT - setupTotal;
  if (left >= CHEAPEST_UNIT) return left * WEIGHTS.setupPoint;
  return state.level === 'complete' ? left * WEIGHTS.setupPoint * WEIGHTS.unfinished : 0;
}

/** @param force What the seat is expected to have left when the turn ends. */
export function holdings(table: Table, seat: Seat, viewer: Seat, force: number): number {
  const { level, turn, delayed } = table.state;
  const { building, inPlay } = table.side(seat);
  let worth = WEIGHTS.force * WEIGHTS.plentyOfForce * (1 - Math.exp(-force / WEIGHTS.plentyOfForce));
  worth += pointsWorth(table, seat);
  // In set-up every card that is placed is replaced, by one that the bot can only guess at.
  if (level === 'complete' && turn > 0) worth += handWorth(table, seat);
  for (const faceDown of building) worth += faceDownWorth(table, faceDown, seat === viewer || faceDown.shown);
  for (const card of inPlay) if (card.presence !== 'unit') worth += permanentWorth(table, card);
  for (const { resolution } of delayed) if (resolution.source.seat === seat) worth += WEIGHTS.promise;
  return worth;
}
