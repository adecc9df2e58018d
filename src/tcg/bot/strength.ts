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
  /** Its life if it fights no more this turn. */
  lifeNow: number;
  /** How much of it counts. */
  share: number;
  isFielded: boolean;
  isTapped: boolean;
  holdsArena: boolean;
}

export interface Standing {
  /** The chance that the side has a unit in the arena as this turn ends. */
  presence: number;
  /** Its strength if it has. */
  strength: number;
  /** Its strength if it has not, which is what waits outside. */
  reserve: number;
  /** How far this turn's dice could move the strength, as a variance. */
  doubt: number;
}

/** One arena, by seat. */
export type Front = readonly Standing[];

export interface Fronts {
  /** By arena, if both sides fight on. */
  fought: Front[];
  /** An arena after a side has left it before the battle, or null if that side cannot. */
  withdrawn(seat: Seat, arena: Arena): Front | null;
}

/** The Force that comes in while a side's guards are being used. */
const FORCE_TO_COME = 5;
const POINTS_A_TURN = 4;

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
      lifeNow: Math.max(0, profile.health - fate.unit.damage),
      share: isFielded ? 1 : WEIGHTS.reserve,
      isFielded,
      isTapped: fate.unit.tapped,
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
      const turns = 1 + (cost - faceDown.counters) / POINTS_A_TURN;
      const built = faceDown.counters >= cost ? 1 : (WEIGHTS.unfinished ** turns * faceDown.counters) / cost;
      const [arena, profile] = [itemAt(arenasOf(card), 0), printedProfile(card)];
      const share = built * WEIGHTS.reserve;
      const life = profile.health;
      members.push({
        seat,
        arena,
        profile,
        alive: 1,
        life,
        lifeNow: life,
        share,
        isFielded: false,
        isTapped: false,
        holdsArena: false,
      });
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
  let absence = 1;
  const fighters = units.map((member) => {
    const { profile, life, share } = member;
    if (member.holdsArena) absence *= 1 - member.alive;
    const takes = profile.hardness * (life + WEIGHTS.wastedDamage + evades * (profile.guard?.amount ?? 0));
    return { member, deals: share * profile.threat, takes: share * takes, priority: profile.threat / takes };
  });
  const presence = 1 - absence;
  const rivals = enemies.length > MOST_ENEMIES ? enemies.slice(0, MOST_ENEMIES) : enemies;
  let square = 0;
  let toughness = 0;
  let reserveSquare = 0;
  let reserveToughness = 0;
  let doubt = 0;
  for (const { member, deals, takes } of fighters.sort((one, other) => other.priority - one.priority)) {
    const alive = member.holdsArena && presence > 0 ? Math.min(1, member.alive / presence) : member.alive;
    const ahead = (WEIGHTS.firstStrike * headStart(member, rivals)) / 2;
    square += alive * deals * Math.max((toughness + takes) / 4, toughness + takes + ahead);
    toughness += alive * takes;
    doubt += alive * (1 - alive) * deals * takes;
    if (member.holdsArena) continue;
    reserveSquare += alive * deals * Math.max((reserveToughness + takes) / 4, reserveToughness + takes + ahead);
    reserveToughness += alive * takes;
  }
  return {
    presence,
    strength: Math.sqrt(square + support * toughness),
    reserve: Math.sqrt(reserveSquare + support * reserveToughness),
    doubt,
  };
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

/** A member of an arena that one side leaves, so that nothing there is hurt. */
function spared(member: Member, leaver: Seat): Member {
  const unhurt = { ...member, alive: 1, life: member.lifeNow };
  return member.seat === leaver && member.isFielded ? { ...unhurt, share: WEIGHTS.reserve, holdsArena: false } : unhurt;
}

export function frontsOf(forecast: Forecast, viewer: Seat): Fronts {
  const members = faceUpMembers(forecast);
  addFaceDownMembers(forecast.table, viewer, members);
  const evades = SEATS.map((seat) => evadesOf(members, seat, itemAt(forecast.force, seat)));
  const membersIn = (arena: Arena): Member[] => members.filter((each) => each.arena === arena);
  const frontOf = (arena: Arena, here: readonly Member[]): Front => {
    const armies = SEATS.map((seat) => here.filter((each) => each.seat === seat));
    return armies.map((army, seat) =>
      standingOf(army, itemAt(armies, opponentOf(seat)), itemAt(evades, seat), supportFor(members, seat, arena)),
    );
  };
  return {
    fought: ARENAS.map((arena) => frontOf(arena, membersIn(arena))),
    withdrawn(seat, arena) {
      const here = membersIn(arena);
      if (here.some((each) => each.seat === seat && each.isFielded && each.isTapped)) return null;
      return frontOf(
        arena,
        here.map((each) => spared(each, seat)),
      );
    },
  };
}
