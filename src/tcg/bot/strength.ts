import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { lapse } from '../board/lasting.js';
import { settle } from '../board/settling.js';
import { namesakeOf } from '../board/stacks.js';
import { Draft, type Table } from '../board/table.js';
import { ARENAS, type Arena, arenasOf, isUnit } from '../model/card.js';
import { DARK, inArena, opponentOf, SEATS } from '../model/state.js';
import type { Forecast } from './forecast.js';
import { QuickRandom } from './generator.js';
import { type Profile, printedProfile, profileOf } from './profile.js';
import { WEIGHTS } from './weights.js';

/* How strong each side is in each arena, for the turns after this one. */

/** A unit that a side can count on. */
interface Member {
  seat: Seat;
  arena: Arena;
  profile: Profile;
  alive: number;
  life: number;
  /** How much of it counts. */
  share: number;
  holdsArena: boolean;
}

export interface Standing {
  /** The chance that the side has a unit in the arena as this turn ends. */
  presence: number;
  strength: number;
}

/** The Force that comes in while a side's guards are being used. */
const FORCE_TO_COME = 5;

/** The table as it would be next turn: effects have lapsed, abilities are on, and every unit is in an arena. */
function nextTurn(table: Table): Table {
  const { state, pool } = table;
  const isWaiting = state.sides.some(({ inPlay }) =>
    inPlay.some(({ zone, presence }) => zone === 'build' && presence === 'unit'),
  );
  if (state.turn > 0 && state.lasting.length === 0 && !isWaiting) return table;
  const draft = new Draft({ ...state, turn: state.turn + 1, frames: [] }, pool, new QuickRandom(0));
  lapse(draft, 'attack', 'step', 'turn');
  if (state.lasting.length > 0) settle(draft);
  for (const card of draft.inPlay()) {
    const unit = card.zone === 'build' && (card.host === null ? card : draft.find(card.host));
    if (unit && unit.presence === 'unit') card.zone = itemAt(arenasOf(draft.card(unit)), 0);
  }
  draft.changed();
  return draft;
}

function faceUpMembers({ table, fates }: Forecast): Member[] {
  const later = nextTurn(table);
  const lasting = later === table ? null : new Map(later.units().map((unit) => [unit.key, unit]));
  const members: Member[] = [];
  for (const fate of fates) {
    const unit = lasting ? lasting.get(fate.unit.key) : fate.unit;
    if (!inArena(unit)) continue;
    const profile = lasting ? profileOf(later, unit) : fate.profile;
    const isFielded = inArena(fate.unit);
    members.push({
      seat: unit.seat,
      arena: unit.zone,
      profile,
      alive: fate.alive,
      life: Math.max(0, profile.health - fate.damage),
      share: isFielded ? 1 : WEIGHTS.reserve,
      holdsArena: isFielded && !later.stats(unit).statuses.includes('holds-no-arena'),
    });
  }
  return members;
}

/** The face-down units that the viewer can see, each in so far as it is built. */
function addFaceDownMembers(table: Table, viewer: Seat, members: Member[]): void {
  for (const seat of SEATS) {
    for (const faceDown of table.side(seat).building) {
      const card = table.card(faceDown);
      if ((seat !== viewer && !faceDown.shown) || !isUnit(card) || namesakeOf(table, seat, card)) continue;
      const cost = card.cost ?? 0;
      const built = faceDown.counters >= cost ? 1 : (WEIGHTS.unfinished * faceDown.counters) / cost;
      const [arena, profile] = [itemAt(arenasOf(card), 0), printedProfile(card)];
      const share = built * WEIGHTS.reserve;
      members.push({ seat, arena, profile, alive: 1, life: profile.health, share, holdsArena: false });
    }
  }
}

/** How many times each of a side's guards can be paid for. */
function evadesOf(members: readonly Member[], seat: Seat, force: number): number {
  let wanted = 0;
  for (const member of members) {
    if (member.seat === seat) wanted += member.alive * member.share * (member.profile.guard?.price ?? 0);
  }
  return WEIGHTS.evades * (1 - Math.exp(-(force + FORCE_TO_COME) / (wanted * WEIGHTS.evades)));
}

/** In a crowd, a unit's speed is held against only so many enemies. */
const MOST_ENEMIES = 8;

/** The damage a turn that comes after a unit's attack, less that which comes before it. */
function headStart({ seat, profile: { speed } }: Member, enemies: readonly Member[]): number {
  let lead = 0;
  for (const { profile, alive, share } of enemies) {
    const isFirst = speed > profile.speed || (speed === profile.speed && seat === DARK);
    lead += ((isFirst ? 1 : -1) * alive * share * profile.threat) / 2;
  }
  return lead;
}

/**
 * Lanchester's square law for whole units: the sum of each one's threat, times the damage that the enemy must deal
 * before it falls. The enemy starts with those that have the most threat for their toughness.
 */
function standingOf(units: readonly Member[], enemies: readonly Member[], evades: number, support: number): Standing {
  const fighters = units.map((member) => {
    const { profile, life, share } = member;
    const takes = profile.hardness * (life + WEIGHTS.wastedDamage + evades * (profile.guard?.amount ?? 0));
    return { member, deals: share * profile.threat, takes: share * takes, priority: profile.threat / takes };
  });
  const rivals = enemies.slice(0, MOST_ENEMIES);
  let [square, toughness, absence, extinction] = [0, 0, 1, 1];
  for (const { member, deals, takes } of fighters.sort((one, other) => other.priority - one.priority)) {
    const { alive } = member;
    const lasts = toughness + takes;
    square += alive * deals * Math.max(lasts / 4, lasts + (WEIGHTS.firstStrike * headStart(member, rivals)) / 2);
    toughness += alive * takes;
    extinction *= 1 - alive;
    if (member.holdsArena) absence *= 1 - alive;
  }
  return { presence: 1 - absence, strength: Math.sqrt((1 - extinction) * (square + support * toughness)) };
}

/** The threat that a side's units can spare for an arena from the one beside it. */
function supportFor(members: readonly Member[], seat: Seat, arena: Arena): number {
  let [reach, clear] = [0, 1];
  for (const member of arena === 'character' ? [] : members) {
    if (member.arena === arena || member.arena === 'character') continue;
    if (member.seat === opponentOf(seat)) clear *= 1 - member.alive * member.share;
    else reach += member.alive * member.share * member.profile.reach;
  }
  return WEIGHTS.reach * reach * clear;
}

/** By seat, then by arena. */
export function standings(forecast: Forecast, viewer: Seat): Standing[][] {
  const members = faceUpMembers(forecast);
  addFaceDownMembers(forecast.table, viewer, members);
  const unitsOf = (seat: Seat, arena: Arena): Member[] =>
    members.filter((each) => each.seat === seat && each.arena === arena);
  const armies = SEATS.map((seat) => ARENAS.map((arena) => unitsOf(seat, arena)));
  return SEATS.map((seat) => {
    const [ours, theirs] = [itemAt(armies, seat), itemAt(armies, opponentOf(seat))];
    const evades = evadesOf(members, seat, itemAt(forecast.force, seat));
    return ARENAS.map((arena, at) =>
      standingOf(itemAt(ours, at), itemAt(theirs, at), evades, supportFor(members, seat, arena)),
    );
  });
}
