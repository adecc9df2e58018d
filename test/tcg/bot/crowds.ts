import { range } from '../../../src/engine/lists.js';
import { type Scene, type SidePlan, scene } from '../scene.js';

/* Crowded tables, at each kind of decision that grows with them. */

const DARK = ['Destroyer Droid Squad', 'Droid Starfighter Wing', 'Super Battle Droid 8EX', 'Reek'];
const LIGHT = ['Clone Platoon', 'Naboo Starfighter Squadron', 'Clone Officer', 'Jedi Patrol'];

function side(names: string[], units: number, plan: SidePlan = {}): SidePlan {
  return { force: 8, units: range(units).map((index) => names[index % names.length]), ...plan };
}

/** By the decision that Dark faces. */
export function crowdedScenes(units: number): Record<string, Scene> {
  const at = (step: 'dark-build' | 'dark-retreat' | 'ground', plan?: SidePlan): Scene =>
    scene({ at: step, dark: side(DARK, units, plan), light: side(LIGHT, units) });
  const boosting = (): Scene => at('ground', { hand: ['Strength of Hate'] }).do('attack Reek > Clone Platoon');
  return {
    build: at('dark-build', { buildPoints: 6, hand: [...DARK, 'Return to Spaceport'], equipment: ['Blaster Pistol'] }),
    retreat: at('dark-retreat'),
    'unit-turn': at('ground'),
    'open-chance': at('ground', { hand: ['Dark Speed', 'Confusion'] }),
    'attack-chance': boosting(),
    prompt: boosting().do('play-card Strength of Hate'),
  };
}
