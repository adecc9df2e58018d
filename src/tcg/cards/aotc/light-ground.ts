import { activated, criticalHit, discardCards, draw, ionCannon, shields } from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const LIGHT_GROUND = cardsOf('aotc', 'light', 'ground', [
  unit(30, 'Naboo Defense Station', 'Naboo Fortification', [8, 10, 6, 12]),
  unit(64, 'AT-TE Walker 23X', 'Republic Assault Walker', [6, 50, 5, 4], criticalHit(2)),
  unit(65, 'AT-TE Walker 71E', 'Republic Assault Walker', [6, 60, 5, 4], shields(1)),
  unit(
    91,
    'Jedi Patrol',
    'Jedi Knight',
    [3, 30, 3, 3],
    activated('build', { tap: true }, draw(1), discardCards('you', 1)),
  ),
  unit(96, 'Naboo Spaceport', 'Naboo Fortification', [9, 10, 7, 9], ionCannon(4)),
  unit(124, "Chancellor's Guard Squad", 'Republic Soldier', [3, 30, 2, 3], criticalHit(2)),
  unit(125, 'Clone Platoon', 'Clone Soldier', [4, 40, 4, 4]),
  unit(126, 'Clone Squad', 'Clone Soldier', [3, 10, 3, 3]),
  unit(135, 'Elite Jedi Squad', 'Jedi Knight', [3, 40, 3, 2], criticalHit(2)),
  unit(155, 'Naboo Senatorial Escort', 'Naboo Soldier', [2, 10, 2, 3]),
  unit(164, 'Republic Attack Gunship UH-478', 'Republic Gunship', [6, 40, 6, 6]),
  unit(170, 'Speeder Bike Squadron', 'Republic Speeder', [5, 60, 3, 4], shields(1)),
]);
