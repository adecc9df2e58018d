import { type Plan, type Scene, scene } from '../scene.js';

export const SPACE = ['Droid Starfighter Wing', 'Naboo Starfighter Squadron'];
export const GROUND = ['Destroyer Droid Squad', 'Clone Platoon'];
export const CHARACTER = ['Zam Wesell (B)', 'Clone Warrior 5/373'];

/** Adds a plain unit for each side to each of these arenas. */
export function contesting(arenas: string[][], plan: Plan): Scene {
  const [dark, light] = [plan.dark, plan.light].map((side, seat) => ({
    ...side,
    units: [...(side?.units ?? []), ...arenas.map((names) => names[seat])],
  }));
  return scene({ ...plan, dark, light });
}
