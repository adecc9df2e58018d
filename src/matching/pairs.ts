import Type, { type Static } from 'typebox';
import { choice, named, userName } from '../engine/schema.js';

export const FACTIONS = ['first-order', 'resistance'] as const;
export type Faction = (typeof FACTIONS)[number];
export const Faction = choice(FACTIONS, {
  title: 'Faction',
  description: 'The side of a pair, or the face of a coin.',
});

export const MOST_PAIRS = 100;

export const Pair = named('Pair', 'Two identical tiles.', {
  name: userName('What the tiles show.'),
  faction: Faction,
  value: Type.Integer({ minimum: 0, maximum: 1000, description: 'The battle value of the pair as a whole.' }),
});
export type Pair = Static<typeof Pair>;

export function opposite(faction: Faction): Faction {
  return faction === 'first-order' ? 'resistance' : 'first-order';
}

/** Each value once for each faction, so that any number of pairs from the top is an even match. */
const RIVALS: readonly [value: number, firstOrder: string, resistance: string][] = [
  [11, 'Kylo Ren', 'Rey'],
  [9, 'Captain Phasma', 'Poe Dameron'],
  [8, 'General Hux', 'Finn'],
  [6, 'Flametrooper', 'BB-8'],
  [10, 'Star Destroyer', 'Millennium Falcon'],
  [7, 'TIE Fighter', 'X-wing'],
  [5, 'Stormtrooper', 'Resistance Trooper'],
  [12, 'Supreme Leader Snoke', 'Luke Skywalker'],
  [4, 'Sentry Droid', 'C-3PO'],
  [9, 'Command Shuttle', 'Chewbacca'],
  [10, 'Starkiller Base', 'General Leia'],
  [7, 'Riot Control Trooper', 'Admiral Ackbar'],
  [6, 'TIE Pilot', 'R2-D2'],
  [5, 'Snowtrooper', 'Snap Wexley'],
  [8, 'Special Forces TIE', 'Han Solo'],
  [3, 'Mouse Droid', 'PZ-4CO'],
  [7, 'Assault Lander', 'Maz Kanata'],
  [4, 'Lieutenant Mitaka', 'Nien Nunb'],
];

export const STANDARD_PAIRS: readonly Pair[] = RIVALS.flatMap(([value, firstOrder, resistance]): Pair[] => [
  { name: firstOrder, faction: 'first-order', value },
  { name: resistance, faction: 'resistance', value },
]);
