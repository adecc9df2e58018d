import type { Ability } from '../../src/tcg/model/ability.js';
import type { Arena, Card } from '../../src/tcg/model/card.js';
import type { Effect } from '../../src/tcg/model/effect.js';
import { onCompletion, play } from '../../src/tcg/vocabulary/index.js';
import { homeMade } from './home-made.js';
import { names, type Plan, type Scene, type SidePlan, scene } from './scene.js';

/* Scenes with home-made cards alone, for the rules themselves. */

/** It costs 3, and is 30/2/4. */
export function unitCard(name: string, type: Arena, ...abilities: Ability[]): Card {
  return homeMade(name, type, [3, 30, 2, 4], ...abilities);
}

export function ofKind(typeLine: string, card: Card): Card {
  return { ...card, subtypes: typeLine.split(' ') };
}

export function dualCard(name: string, ...abilities: Ability[]): Card {
  return { ...unitCard(name, 'space', ...abilities), type: 'dual-arena', arenas: ['space', 'ground'] };
}

export function battleCard(name: string, ability: Ability): Card {
  return homeMade(name, 'battle', [null, null, null, null], ability);
}

/** Missions, Locations and Equipment cost 2. */
export function missionCard(name: string, ability: Ability): Card {
  return homeMade(name, 'mission', [2, null, null, null], ability);
}

export function locationCard(name: string, arenas: Arena[], ...abilities: Ability[]): Card {
  return { ...homeMade(name, 'location', [2, null, null, null], ...abilities), arenas };
}

export function equipmentCard(name: string, fits: Arena[], ...abilities: Ability[]): Card {
  return { ...locationCard(name, fits, ...abilities), type: 'equipment' };
}

const PROPS: Card[] = [
  ofKind('Starfighter', unitCard('Fighter', 'space')),
  ofKind('Transport', unitCard('Barge', 'space')),
  unitCard('Walker', 'ground'),
  unitCard('Trooper', 'character'),
  battleCard('Pause', play('open', {})),
];

/** Each player also holds a Riddle, which might be a Pause, so both are asked in every build step and open chance. */
export function stage({ dark = {}, light = {}, cards = [], ...plan }: Plan): Scene {
  const alert = (side: SidePlan): SidePlan => ({ autoPass: false, ...side, hand: [...(side.hand ?? []), 'Riddle'] });
  return scene({ sets: [], ...plan, dark: alert(dark), light: alert(light), cards: [...cards, ...PROPS] });
}

/** Dark plays Trick, a free Battle card with these effects, as the battle phase opens. */
export function afterTrick(effects: Effect[], { dark = {}, cards = [], ...plan }: Partial<Plan>): Scene {
  return stage({
    at: 'battle-start',
    ...plan,
    dark: { ...dark, hand: ['Trick', ...(dark.hand ?? [])] },
    cards: [...cards, battleCard('Trick', play('open', {}, ...effects))],
  }).do('play-card Trick');
}

/** Dark completes Plot, a Mission with these effects, in its build step. */
export function afterPlot(effects: Effect[], { dark = {}, cards = [], ...plan }: Partial<Plan>): Scene {
  return stage({
    at: 'dark-build',
    ...plan,
    dark: { ...dark, building: [['Plot', 2], ...(dark.building ?? [])] },
    cards: [...cards, missionCard('Plot', onCompletion(...effects))],
  }).do('play-card Plot');
}

/** A hand without its Riddle. */
export function held({ hand }: Scene['dark']): (string | null)[] {
  return names(hand).filter((name) => name !== 'Riddle');
}

/** Where each of a side's Equipment is, as in `Scope on Walker`. */
export function carried({ equipment }: Scene['dark']): string[] {
  return equipment.map(({ name, on }) => `${name} on ${on ?? 'nothing'}`);
}
