import { activated, criticalHit, discardCards, draw, ionCannon, search, shields } from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const DARK_GROUND = cardsOf('aotc', 'dark', 'ground', [
  unit(50, 'Trade Federation Battleship Core', 'Trade Federation Fortification', [9, 10, 10, 12]),
  unit(
    52,
    "Tyranus's Geonosian Speeder (A)",
    'Geonosian Speeder',
    [6, 40, 2, 1],
    activated('build', { tap: true }, search({ types: ['battle'] })),
  ),
  unit(75, 'Commerce Guild Droid Platoon', 'Commerce Guild Droid', [7, 30, 5, 6], ionCannon(3)),
  unit(
    102,
    'Reek',
    'Geonosian Creature',
    [3, 50, 2, 2],
    activated('build', { tap: true }, draw(1), discardCards('you', 1)),
  ),
  unit(120, "Zam's Airspeeder (A)", 'Coruscant Speeder', [2, 60, 1, 1], criticalHit(3)),
  unit(122, 'Battle Droid Squad', 'Trade Federation Droid', [2, 10, 2, 3]),
  unit(127, 'Commerce Guild Droid 81', 'Commerce Guild Droid', [6, 30, 7, 5]),
  unit(131, 'Destroyer Droid Squad', 'Trade Federation Droid', [5, 40, 5, 5]),
  unit(136, 'Flying Geonosian Squad', 'Geonosian Soldier', [6, 30, 4, 6]),
  unit(137, 'Geonosian Defense Platform', 'Geonosian Fortification', [7, 20, 7, 7]),
  unit(139, 'Geonosian Squad', 'Geonosian Soldier', [4, 30, 2, 3], criticalHit(3)),
  unit(179, 'Walking Droid Fighter', 'Trade Federation Droid', [4, 20, 6, 2], shields(1)),
]);
