import t, { type Test } from 'tap';
import type { Ability } from '../../../src/tcg/model/ability.js';
import type { Arena, Card } from '../../../src/tcg/model/card.js';
import type { Effect } from '../../../src/tcg/model/effect.js';
import { play } from '../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../home-made.js';
import { type Plan, type Scene, scene, setsIn } from '../scene.js';

/* What the scenes of the sets share. A card is played by whichever side is handier, whatever its printed one. */

/** It costs 4 and is 10/3/20, so it acts last and outlives a scene. */
export function prop(name: string, type: Arena, kind = '', ...abilities: Ability[]): Card {
  return { ...homeMade(name, type, [4, 10, 3, 20], ...abilities), subtypes: kind ? kind.split(' ') : [] };
}

export function freeCard(name: string, timing: Parameters<typeof play>[0], ...effects: Effect[]): Card {
  return homeMade(name, 'battle', [null, null, null, null], play(timing, {}, ...effects));
}

const PROPS: Card[] = [
  prop('Barge', 'space'),
  prop('Scow', 'space'),
  prop('Skiff', 'space', 'Starfighter'),
  prop('Wagon', 'ground'),
  prop('Cart', 'ground'),
  prop('Clerk', 'character'),
  prop('Cook', 'character'),
  prop('Monk', 'character', 'Jedi Knight'),
  { ...prop('Raider', 'space'), speed: 90, power: 5 },
  { ...prop('Rider', 'ground'), speed: 90, power: 5 },
  { ...prop('Thug', 'character'), speed: 90, power: 5 },
];

export function stage(plan: Plan): Scene {
  return scene({ sets: ['rots', ...setsIn(plan)], ...plan, cards: [...PROPS, ...(plan.cards ?? [])] });
}

/** Dark's build step, with a Riddle in the hand that holds the step open and fits no other chance. */
export function building(dark: Plan['dark'] = {}, light: Plan['light'] = {}, more: Partial<Plan> = {}): Scene {
  const deck = ['Riddle', ...(dark.deck ?? [])];
  return stage({ at: 'dark-build', dark: { autoPass: false, ...dark, deck }, light, ...more });
}

/** Passes the chances in which nothing can be played, such as that to disrupt. */
export function settled(table: Scene): Scene {
  while (table.asking.endsWith('-chance') && table.choices().length === 1) table.do('pass');
  return table;
}

export function damage(table: Scene, ...units: string[]): number[] {
  return units.map((unit) => table.unit(unit).damage);
}

/** How many dice each attack has rolled. */
export function diceRolled(table: Scene): number[] {
  return table.events('attack-rolled').map(({ dice }) => dice.length);
}

/** Whether an action is legal now. */
export function can(table: Scene, choice: string): boolean {
  return table.choices().includes(choice);
}

/** The code with which one of a unit's abilities is refused now. */
export function whyNot(table: Scene, id: string, ability: number): string {
  return table.refusal({ type: 'activate', id, ability });
}

export function whyNotCard(table: Scene, id: string): string {
  return table.refusal({ type: 'play-card', id });
}

export function ruling(name: string, check: (t: Test) => void): void {
  t.test(`ruling: ${name}`, async (t) => check(t));
}
