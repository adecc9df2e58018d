import { CARDS_BY_NAME } from './catalogue.js';

const NAMES = [
  [
    'Droid Starfighter Wing',
    'Droid Starfighter Squadron',
    'Droid Starfighter DFS-4CT',
    'Commerce Guild Droid 81',
    'Destroyer Droid Squad',
    'Swoop Bike',
    'Zam Wesell (B)',
    'Geonosian Warrior',
    'Geonosian Guard',
  ],
  [
    'Naboo Starfighter Squadron',
    'Jedi Starfighter 3R3',
    'N-1 Starfighter',
    'Republic Attack Gunship UH-478',
    'Clone Platoon',
    'Clone Squad',
    'Padme Amidala (D)',
    'Clone Warrior 5/373',
    'Naboo Security Guard',
  ],
];

/** The beginner game's units, by seat: 30 points a side, three units to an arena, and no card text. */
export const LINE_UP: readonly (readonly string[])[] = NAMES.map((names) =>
  names.flatMap((name) => CARDS_BY_NAME.get(name)?.id ?? []),
);
