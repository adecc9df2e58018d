import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { Objection } from '../board/decision.js';
import { findSpot, namesakeOf } from '../board/stacks.js';
import type { Table } from '../board/table.js';
import { ARENAS, arenasOf, type Card, isInert, isUnit } from '../model/card.js';
import { playOf } from '../model/pool.js';
import { type Copy, DARK, type FaceDown, type InPlay, inArena, type TcgState } from '../model/state.js';
import { SETUP_LIMIT } from '../phases/setup/placement.js';
import type { Forecast } from './forecast.js';
import { isGuessed } from './guess.js';
import { clamp } from './odds.js';
import { printedProfile } from './profile.js';
import { WEIGHTS } from './weights.js';

/* What a side has besides its units, which could serve in any arena: Force, build points, cards and counters. */

/** Each card in a hand is worth this share of the one before, since few can be played in a turn. */
const NEXT_CARD = 0.9;
/** No unit card is worth more than this many usual ones, however cheap it is. */
const MOST_FOR_COST = 1.5;
/** The Force that a card in a hand asks for on average, units included. */
const USUAL_PRICE = 0.8;
/** How much more strength than cost a plain unit has. */
const USUAL_BARGAIN = 0.3;
const MOST_TALENT = 3;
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

/** What a unit card adds to an arena, before any enemy is considered. */
function strengthOf(card: Card): number {
  const { threat, health, hardness } = printedProfile(card);
  return Math.sqrt(threat * health * hardness);
}

/** A unit counts in its arena too, and one that would join a stack only there: see `reinforcements`. */
export function cardWorth(table: Table, seat: Seat, card: Card): number {
  if (!isUnit(card)) {
    if (isInert(card) || card.abilities.length === 0) return 0;
    return card.type === 'battle' && playOf(card) ? WEIGHTS.battleCard : WEIGHTS.otherCard;
  }
  if (namesakeOf(table, seat, card)) return 0;
  return WEIGHTS.unitCard * Math.min(MOST_FOR_COST, strengthOf(card) / ((card.cost ?? 0) + 0.5));
}

/** In set-up every card that is placed is replaced, by one that the bot can only guess at. */
function isKnown({ state }: Table, copy: Copy, isOwn: boolean): boolean {
  return (isOwn && state.turn > 0) || !isGuessed(copy);
}

function handWorth(table: Table, seat: Seat, isOwn: boolean): number {
  const worths = table
    .side(seat)
    .hand.map((copy) => (isKnown(table, copy, isOwn) ? cardWorth(table, seat, table.card(copy)) : WEIGHTS.unseenCard));
  return worths.sort((one, other) => one - other).reduce((total, worth) => worth + NEXT_CARD * total, 0);
}

function partMissing(table: Table, faceDown: FaceDown): number {
  const cost = table.card(faceDown).cost ?? 0;
  return faceDown.counters >= cost ? 0 : 1 - faceDown.counters / cost;
}

/** By arena, the strength that the units in a hand will add, as far as there are points to come for them. */
export function reinforcements(table: Table, seat: Seat, viewer: Seat): number[] {
  const { level, turn } = table.state;
  const { hand, building, setupFinished, setupTotal } = table.side(seat);
  const left = turn > 0 || setupFinished ? 0 : SETUP_LIMIT - setupTotal;
  const points = left + (level === 'complete' ? WEIGHTS.pointsToCome : 0);
  if (points === 0) return ARENAS.map(() => 0);
  const unbuilt = { space: 0, ground: 0, character: 0 };
  const stacked = { space: 0, ground: 0, character: 0 };
  const uniques: Card[] = [];
  const add = (card: Card, part: number): void => {
    if (!isUnit(card) || uniques.includes(card)) return;
    const joins =
      namesakeOf(table, seat, card) || uniques.some((each) => each.unique?.identity === card.unique?.identity);
    if (card.unique) uniques.push(card);
    const arenas = arenasOf(card);
    for (const arena of arenas) {
      if (!joins) unbuilt[arena] += (part * strengthOf(card)) / arenas.length;
      else if (hasPlace(table, seat, card)) stacked[arena] += WEIGHTS.stackableCard / arenas.length;
    }
  };
  for (const each of building) if (seat === viewer || each.shown) add(table.card(each), partMissing(table, each));
  let unseen = 0;
  for (const copy of hand) {
    if (isKnown(table, copy, seat === viewer)) add(table.card(copy), 1);
    else unseen += WEIGHTS.unseenUnit;
  }
  const share = WEIGHTS.inHand + (WEIGHTS.inOpeningHand * left) / SETUP_LIMIT;
  return ARENAS.map((arena) => stacked[arena] + share * points * (1 - Math.exp(-(unbuilt[arena] + unseen) / points)));
}

/** Force is worth more to a hand that has cards to spend it on. */
function forceWorth(table: Table, seat: Seat, isOwn: boolean, force: number): number {
  let plenty = WEIGHTS.plentyOfForce;
  for (const copy of table.side(seat).hand) {
    const price = isKnown(table, copy, isOwn) ? playOf(table.card(copy))?.cost.force : USUAL_PRICE;
    if (typeof price === 'number') plenty += WEIGHTS.forceWanted * price;
  }
  return WEIGHTS.force * plenty * (1 - Math.exp(-force / plenty));
}

function faceDownWorth(table: Table, faceDown: FaceDown, isSeen: boolean): number {
  if (!isSeen) return faceDown.counters * WEIGHTS.unseenCounter;
  const card = table.card(faceDown);
  // What is built of a unit counts in its arena.
  if (isUnit(card)) return WEIGHTS.unitCard * partMissing(table, faceDown);
  return Math.min(faceDown.counters, card.cost ?? 0) * WEIGHTS.buildPoint * IDLE_COUNTER;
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

/**
 * An ability whose results the table does not show yet is taken to be fairly priced: it is worth what the unit costs
 * beyond its numbers. That is less than nothing for a drawback, such as Upkeep.
 */
function talentWorth(card: Card): number {
  if (!printedProfile(card).hasTalent) return 0;
  return WEIGHTS.talent * clamp((card.cost ?? 0) - strengthOf(card) + USUAL_BARGAIN, -MOST_TALENT, MOST_TALENT);
}

export function holdings(table: Table, seat: Seat, viewer: Seat, { force, fates }: Forecast): number {
  const { level, delayed } = table.state;
  const { building, inPlay } = table.side(seat);
  let worth = forceWorth(table, seat, seat === viewer, itemAt(force, seat));
  worth += pointsWorth(table, seat);
  if (level === 'complete') worth += handWorth(table, seat, seat === viewer);
  for (const faceDown of building) worth += faceDownWorth(table, faceDown, seat === viewer || faceDown.shown);
  for (const card of inPlay) if (card.presence !== 'unit') worth += permanentWorth(table, card);
  for (const { unit, alive } of fates) {
    if (unit.seat === seat && inArena(unit)) worth += alive * talentWorth(table.card(unit));
  }
  for (const { resolution } of delayed) if (resolution.source.seat === seat) worth += WEIGHTS.promise;
  return worth;
}
