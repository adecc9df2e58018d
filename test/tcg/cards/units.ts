import type { Scene } from '../scene.js';

/* Short ways to lay out a unit in a scene, and to read several back. */

/** By arena, the prop that attacks before any other. */
export const FASTEST = { space: 'Raider', ground: 'Rider', character: 'Thug' } as const;

/** In the build zone. */
export const resting = (name: string, more = {}) => ({ name, zone: 'build' as const, ...more });
export const tapped = (name: string) => ({ name, tapped: true });
export const hurt = (name: string, damage: number) => ({ name, damage });
export const flown = (name: string, ...pilots: string[]) => ({ name, pilots });

export function statsOf(table: Scene, ...units: string[]): string[] {
  return units.map((unit) => table.stats(unit));
}

/** Each unit's value of a keyword, or 0. */
export function valuesOf(table: Scene, keyword: string, ...units: string[]): number[] {
  return units.map((unit) => table.keywords(unit)[keyword] ?? 0);
}

export function areTapped(table: Scene, ...units: string[]): boolean[] {
  return units.map((unit) => table.unit(unit).tapped);
}

export function forces(table: Scene): number[] {
  return [table.dark.force, table.light.force];
}
