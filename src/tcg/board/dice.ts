import { range } from '../../engine/lists.js';
import type { Random } from '../../engine/random.js';
import type { Keywords } from '../model/keywords.js';
import { MOST_DICE } from '../model/terms.js';

export const NATURAL_SIX = 6;
const HIT = 4;
const HIT_THROUGH_ARMOR = 5;

/** None, when the count is below 1. */
export function rollDice(random: Random, count: number): number[] {
  return range(Math.min(count, MOST_DICE)).map(() => random.roll());
}

/** The least that a die must show against a unit with these keywords. */
export function hitsOn(defence: Keywords, accuracy = 0): number {
  return ('armor' in defence ? HIT_THROUGH_ARMOR : HIT) - accuracy;
}

export function countHits(dice: readonly number[], least: number): number {
  return dice.filter((die) => die >= least).length;
}
