import { itemAt, sum } from '../../engine/lists.js';
import { type Combatants, combatants, leastToHit, wayToAttack } from '../board/attacks.js';
import { statOf } from '../board/stats.js';
import { Table } from '../board/table.js';
import { isPreventedByRule } from '../effects/replacing.js';
import { ARENAS, type Arena } from '../model/card.js';
import { type AttackFrame, innermost } from '../model/frames.js';
import { type InPlay, SEATS, type TcgState } from '../model/state.js';
import type { AttackMode } from '../model/terms.js';
import { diceOf } from '../phases/battle/attack.js';
import { clamp, type Odds, spreadOf } from './odds.js';
import { type Profile, profileOf } from './profile.js';

/* Plays out the attacks still to come this turn on the odds of the dice, taking each unit's fate as independent. */

export interface Fate {
  unit: InPlay;
  profile: Profile;
  /** The chance that it is still in play. */
  alive: number;
  /** The damage that it has on average, if it is. */
  damage: number;
  /** The chance of each amount of life left, once it has been attacked. */
  lives: number[] | null;
  isWaiting: boolean;
  /** The power that it is expected to have lost to Stun. */
  stunned: number;
}

export interface Forecast {
  /** As it stands between attacks. */
  table: Table;
  fates: Fate[];
  /** By seat, what is left after the Evades. */
  force: number[];
}

/** In a crowd, only so many attacks in an arena are played out, each with a choice of so many targets. */
const MOST_ATTACKS = 16;
const MOST_TARGETS = 8;
/** An imported unit may have any health. One with more than this is sure to last the turn. */
const MOST_LIFE = 40;
/** Killing a unit before it acts also saves its attack. */
const WAITING_TARGET = 1.5;
const WOUND_SHARE = 0.6;
const NEGLIGIBLE = 0.02;

function arenasToFight({ step, thisTurn }: TcgState): Arena[] {
  return ARENAS.filter((arena) => arena === step || !thisTurn.fought.includes(arena));
}

function oddsOfAttack(table: Table, units: Combatants, mode: AttackMode, stunned = 0): Odds {
  const dice = diceOf(table, units, mode) - Math.round(stunned);
  return spreadOf(dice, leastToHit(table, units), table.stats(units.attacker).keywords['critical-hit']).odds;
}

/** The chance that there is Force for the unit's guard. An average of 1.5 Force is 2 half of the time. */
function guardChance({ profile: { guard }, unit }: Fate, force: readonly number[]): number {
  return guard ? clamp(itemAt(force, unit.seat) - guard.price + 1, 0, 1) : 0;
}

function appeal(target: Fate, odds: Odds, force: readonly number[]): number {
  const { threat, health, guard } = target.profile;
  const life = health - target.damage;
  const stopped = guard ? guard.amount * guardChance(target, force) : 0;
  let [kill, wound] = [0, 0];
  for (let rolled = 1; rolled < odds.length; rolled++) {
    const [chance, damage] = [odds[rolled] ?? 0, Math.max(rolled / 4, rolled - stopped)];
    kill += chance * clamp(damage - life + 1, 0, 1);
    wound += chance * Math.min(1, damage / life);
  }
  return threat * (kill * (target.isWaiting ? WAITING_TARGET : 1) + WOUND_SHARE * wound);
}

/** @param share The chance that the attack is made, given that the target is there. */
function strike(target: Fate, odds: Odds, share: number, force: number[]): void {
  const { unit, profile } = target;
  const { amount = 0, price = 0 } = profile.guard ?? {};
  const most = clamp(profile.health - unit.damage, 1, MOST_LIFE);
  if (!target.lives) {
    target.lives = new Array<number>(most + 1).fill(0);
    target.lives[most] = 1;
  }
  const { lives } = target;
  const guarded = guardChance(target, force);
  let uses = 0;
  // Life only falls, so going upward moves no chance twice.
  for (let life = 1; life <= most; life++) {
    const struck = (lives[life] ?? 0) * share;
    if (struck === 0) continue;
    for (let damage = 1; damage < odds.length; damage++) {
      const chance = struck * (odds[damage] ?? 0);
      const isWorthGuarding = damage - amount < life && (damage >= life || 2 * damage > price);
      const saved = isWorthGuarding ? chance * guarded : 0;
      const [hurt, spared] = [Math.max(0, life - damage), life - clamp(damage - amount, 0, life)];
      lives[life] = (lives[life] ?? 0) - chance;
      lives[hurt] = (lives[hurt] ?? 0) + chance - saved;
      lives[spared] = (lives[spared] ?? 0) + saved;
      uses += saved;
    }
  }
  force[unit.seat] = Math.max(0, itemAt(force, unit.seat) - uses * price);
  let lost = 0;
  for (let life = 1; life <= most; life++) lost += (lives[life] ?? 0) * (most - life);
  target.alive = clamp(1 - (lives[0] ?? 0), 0, 1);
  target.damage = unit.damage + (target.alive > 1e-9 ? lost / target.alive : 0);
}

function stun(table: Table, attacker: InPlay, target: Fate, odds: Odds, share: number): void {
  target.stunned += share * (1 - (odds[0] ?? 0)) * (table.stats(attacker).keywords.stun ?? 0);
}

/** It goes for its best target, or for the next where that one has fallen already. */
function attack(table: Table, attacker: Fate, fates: readonly Fate[], force: number[]): void {
  const choices: { target: Fate; odds: Odds; appeal: number }[] = [];
  const { seat, zone } = attacker.unit;
  for (const target of fates) {
    if (target.unit.seat === seat || target.alive < 1e-9) continue;
    const isInRange = target.unit.zone === zone || attacker.profile.reach > 0;
    const mode = isInRange && wayToAttack(table, attacker.unit, target.unit);
    if (!mode) continue;
    const odds = oddsOfAttack(table, { attacker: attacker.unit, defender: target.unit }, mode, attacker.stunned);
    choices.push({ target, odds, appeal: appeal(target, odds, force) });
    if (choices.length === MOST_TARGETS) break;
  }
  let share = attacker.alive;
  for (const { target, odds } of choices.sort((one, other) => other.appeal - one.appeal)) {
    if (share < NEGLIGIBLE) return;
    if (isPreventedByRule(table, attacker.unit, target.unit)) continue;
    const { alive } = target;
    strike(target, odds, share, force);
    stun(table, attacker.unit, target, odds, share);
    share *= 1 - alive;
  }
}

/** The table without the attack in progress, and what lasts only for that. */
function afterAttack({ state, pool }: Table): Table {
  return new Table({ ...state, frames: [], lasting: state.lasting.filter(({ until }) => until !== 'attack') }, pool);
}

function strikeNow(table: Table, attack: AttackFrame, fates: readonly Fate[], force: number[]): void {
  const units = attack.stage === 'roll' && combatants(table, attack);
  const target = units && fates.find(({ unit }) => unit === units.defender);
  if (!target || isPreventedByRule(table, units.attacker, units.defender)) return;
  const odds = oddsOfAttack(table, units, attack.mode);
  strike(target, odds, 1, force);
  stun(table, units.attacker, target, odds, 1);
}

export function forecast(now: Table): Forecast {
  const current = innermost(now.state, 'attack');
  const table = current ? afterAttack(now) : now;
  const { state } = table;
  const arenas: readonly string[] = arenasToFight(state);
  const force = state.sides.map((side) => side.force);
  const fates = table.units().map((unit): Fate => {
    const isWaiting = !unit.tapped && arenas.includes(unit.zone);
    return { unit, profile: profileOf(table, unit), alive: 1, damage: unit.damage, lives: null, isWaiting, stunned: 0 };
  });
  if (current) strikeNow(now, current, fates, force);
  const speedOf = ({ unit }: Fate): number => statOf(table.stats(unit), 'speed');
  for (const arena of arenas) {
    const waiting = fates.filter(({ unit, isWaiting }) => isWaiting && unit.zone === arena);
    // The sort is stable, so Dark's units stay ahead at equal speed.
    for (const fate of waiting.sort((one, other) => speedOf(other) - speedOf(one)).slice(0, MOST_ATTACKS)) {
      fate.isWaiting = false;
      attack(table, fate, fates, force);
    }
  }
  return { table, fates, force };
}

/** By seat, the life that is expected to be left in the arena whose battle is being fought. */
export function lifeAfterBattle({ table, fates }: Forecast): number[] {
  const here = fates.filter(({ unit }) => unit.zone === table.state.step);
  const lifeOf = ({ alive, profile, damage }: Fate): number => alive * (profile.health - damage);
  return SEATS.map((seat) => sum(here.filter(({ unit }) => unit.seat === seat).map(lifeOf)));
}
