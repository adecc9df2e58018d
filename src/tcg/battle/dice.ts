import type { Chance } from '../../engine/chance.js';
import { range } from '../../engine/lists.js';
import type { Keywords } from '../abilities/in-force.js';

export const NATURAL_SIX = 6;
const HIT = 4;
const HIT_THROUGH_ARMOR = 5;

/** Far above any real card. It keeps a home-made one from stalling the server, or a reroll from outgrowing `choose`. */
export const MOST_DICE = 1000;

/** None, when the count is below 1. */
export function rollDice(chance: Chance, count: number): number[] {
  return range(Math.min(count, MOST_DICE)).map(() => chance.roll());
}

/** The least that a die must show against a unit with these keywords. */
export function hitsOn(defence: Keywords, accuracy = 0): number {
  return ('armor' in defence ? HIT_THROUGH_ARMOR : HIT) - accuracy;
}

export function countHits(dice: readonly number[], least: number): number {
  return dice.filter((die) => die >= least).length;
}
