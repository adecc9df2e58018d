import { itemAt, range, sum } from '../../engine/lists.js';
import { NATURAL_SIX } from '../board/dice.js';

/** The chance of each amount of damage, from 0 up. */
export type Odds = readonly number[];

/** An imported card may have any power. More dice than this kill anything that the bot plans around. */
const MOST_DICE = 30;
const MOST_CRITICAL = 10;
const FACES = 6;

export function clamp(number: number, least: number, most: number): number {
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

/** One way in which dice can fall. */
export interface Roll {
  dice: number[];
  damage: number;
  chance: number;
}

interface Spread {
  /** From the least damage to the most. */
  rolls: Roll[];
  odds: Odds;
  mean: number;
}

function workOut(count: number, hittingFaces: number, critical: number): Spread {
  const lowerHits = Math.max(0, hittingFaces - 1);
  const all = hitCounts(count, hittingFaces / FACES, 1 - hittingFaces / FACES);
  const sixless = critical > 0 ? hitCounts(count, lowerHits / FACES, (FACES - 1 - lowerHits) / FACES) : all;
  const hit = lowerHits > 0 ? NATURAL_SIX - 1 : NATURAL_SIX;
  const rolls = all
    .flatMap((chance, hits): Roll[] => {
      const dice = range(count).map((index): number => (index < hits ? hit : 1));
      const plain = itemAt(sixless, hits);
      return [
        { dice, damage: hits, chance: plain },
        { dice: [NATURAL_SIX, ...dice.slice(1)], damage: hits + critical, chance: chance - plain },
      ];
    })
    .filter(({ chance }) => chance > 1e-12)
    .sort((one, other) => one.damage - other.damage);
  const odds = range(count + critical + 1).map((amount) =>
    sum(rolls.map(({ damage, chance }) => (damage === amount ? chance : 0))),
  );
  return { rolls, odds, mean: sum(odds.map((chance, damage) => chance * damage)) };
}

const spreads = new Map<number, Spread>();

/** What so many dice do when they hit on `hitsOn` or more, and any six adds `critical`. */
export function spreadOf(dice: number, hitsOn: number, critical = 0): Spread {
  const count = clamp(dice, 0, MOST_DICE);
  const hittingFaces = clamp(FACES + 1 - hitsOn, 0, FACES);
  const bonus = clamp(critical, 0, MOST_CRITICAL);
  const key = (count * (FACES + 1) + hittingFaces) * (MOST_CRITICAL + 1) + bonus;
  let spread = spreads.get(key);
  if (!spread) {
    spread = workOut(count, hittingFaces, bonus);
    spreads.set(key, spread);
  }
  return spread;
}

/** Folds the rarest rolls into their likelier neighbours, until few enough are left. */
export function likeliestRolls(rolls: readonly Roll[], most: number): Roll[] {
  const kept = rolls.map((roll) => ({ ...roll }));
  while (kept.length > most) {
    const chances = kept.map(({ chance }) => chance);
    const rarest = chances.indexOf(Math.min(...chances));
    const heir = (chances[rarest - 1] ?? 0) > (chances[rarest + 1] ?? 0) ? rarest - 1 : rarest + 1;
    itemAt(kept, heir).chance += itemAt(chances, rarest);
    kept.splice(rarest, 1);
  }
  return kept;
}
