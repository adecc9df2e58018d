import { range, sum } from '../../engine/lists.js';

/** The chance of each amount of damage, from 0 up. */
export type Odds = readonly number[];

/** An imported card may have any power. More dice than this kill anything that the bot plans around. */
const MOST_DICE = 30;
const MOST_CRITICAL = 10;
const FACES = 6;

const KNOWN = new Map<number, Odds>();

function clamp(number: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, number));
}

function hitCounts(dice: number, hit: number, miss: number): number[] {
  let odds = [1];
  for (const rolled of range(dice)) {
    const before = odds;
    odds = range(rolled + 2).map((hits) => (before[hits] ?? 0) * miss + (before[hits - 1] ?? 0) * hit);
  }
  return odds;
}

function workOut(dice: number, hittingFaces: number, critical: number): Odds {
  const lowerHits = Math.max(0, hittingFaces - 1);
  const all = hitCounts(dice, hittingFaces / FACES, 1 - hittingFaces / FACES);
  const sixless = hitCounts(dice, lowerHits / FACES, (FACES - 1 - lowerHits) / FACES);
  const withSix = all.map((chance, hits) => chance - (sixless[hits] ?? 0));
  return range(dice + critical + 1).map((damage) => (sixless[damage] ?? 0) + (withSix[damage - critical] ?? 0));
}

/** What so many dice do when they hit on `hitsOn` or more, and any six adds `critical`. */
export function oddsOfRoll(dice: number, hitsOn: number, critical = 0): Odds {
  const count = clamp(dice, 0, MOST_DICE);
  const hittingFaces = clamp(FACES + 1 - hitsOn, 0, FACES);
  const bonus = clamp(critical, 0, MOST_CRITICAL);
  const key = (count * (FACES + 1) + hittingFaces) * (MOST_CRITICAL + 1) + bonus;
  const odds = KNOWN.get(key) ?? workOut(count, hittingFaces, bonus);
  KNOWN.set(key, odds);
  return odds;
}

export function expectedDamage(odds: Odds): number {
  return sum(odds.map((chance, damage) => chance * damage));
}

/** A roll, and the damage that is certain besides. Prevention makes that negative. */
export interface Blow {
  odds: Odds;
  extra: number;
}

export function sureBlow(damage: number): Blow {
  return { odds: [1], extra: damage };
}

export interface Harm {
  /** The chance that the blow kills. */
  kill: number;
  /** The life that is left on average, counting a death as none. */
  left: number;
}

/** @param life May be an average: 2.4 stands for 2 or, less often, 3. */
export function harmOf({ odds, extra }: Blow, life: number): Harm {
  const harm = { kill: 0, left: 0 };
  for (let rolled = 0; rolled < odds.length; rolled++) {
    const chance = odds[rolled] ?? 0;
    const left = life - Math.max(0, rolled + extra);
    harm.kill += chance * clamp(1 - left, 0, 1);
    harm.left += chance * Math.max(0, left);
  }
  return harm;
}

export interface Vitals {
  /** The chance that the unit is still in play. */
  alive: number;
  /** Its health less its damage, if it is. */
  life: number;
}

/** @param chance That the blow is struck at all. */
export function afterBlow({ alive, life }: Vitals, blow: Blow, chance = 1): Vitals {
  const { kill, left } = harmOf(blow, life);
  const survival = 1 - chance * kill;
  if (survival < 1e-9) return { alive: 0, life };
  return { alive: alive * survival, life: ((1 - chance) * life + chance * left) / survival };
}
