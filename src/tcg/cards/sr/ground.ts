import {
  activated,
  always,
  BATTLE_STARTS,
  buildPoints,
  criticalHit,
  deployed,
  evade,
  friendly,
  heal,
  ionCannon,
  lookAtHand,
  modify,
  power,
  search,
  shields,
  stun,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

const DARK = cardsOf('sr', 'dark', 'ground', [
  unit(
    11,
    'Geonosian Picadors',
    'Geonosian Soldier',
    [2, 40, 1, 2],
    always(modify(friendly({ kinds: ['Creature'] }), power(1))),
  ),
  unit(26, 'Trade Federation Control Core', 'Trade Federation Fortification', [10, 10, 12, 14]),
  unit(42, 'Hailfire Droid', 'IG Banking Clan Droid', [6, 40, 5, 5], stun(3)),
  unit(43, 'Homing Spider Droid', 'Commerce Guild Droid', [7, 40, 7, 5], shields(1)),
  unit(65, 'Battle Droid Assault Squad', 'Trade Federation Droid', [4, 40, 4, 3], criticalHit(1)),
  unit(69, 'Commerce Guild Spider Droid', 'Commerce Guild Droid', [3, 50, 3, 2]),
  unit(75, 'Geonosian Artillery Battery', 'Geonosian Fortification', [5, 50, 5, 3]),
  unit(88, 'Super Battle Droid Squad', 'Droid Squad', [5, 30, 5, 6]),
]);

const LIGHT = cardsOf('sr', 'light', 'ground', [
  unit(
    6,
    'Clone Facility',
    'Kaminoan Fortification',
    [7, 10, 2, 5],
    activated('build', { tap: true }, search({ kinds: ['Clone'] }, { buildCounters: 1 })),
  ),
  unit(
    21,
    'Republic Drop Ship',
    'Republic Gunship',
    [5, 50, 2, 3],
    when(deployed('self'), buildPoints('you', 2)),
    shields(1),
  ),
  unit(45, 'Jedi Heroes', 'Jedi Knight', [6, 50, 6, 4], evade(1, { force: 2 })),
  unit(64, 'AT-TE Troop Transport', 'Republic Assault Walker', [5, 50, 4, 4], shields(1)),
  unit(67, 'Clone Trooper Legion', 'Clone Soldier', [7, 30, 7, 7]),
  unit(78, 'Mobile Assault Cannon', 'Republic Assault Walker', [8, 30, 7, 8], ionCannon(2)),
  unit(83, 'Republic LAAT/i Gunship', 'Republic Gunship', [6, 50, 7, 3]),
]);

const NEUTRAL = cardsOf('sr', 'neutral', 'ground', [
  unit(
    27,
    'Tusken Camp',
    'Tatooine Tusken Fortification',
    [4, 30, 3, 3],
    when(BATTLE_STARTS, heal(friendly({ kinds: ['Tusken'] }), 1)),
  ),
  unit(31, 'Aiwha Rider', 'Kaminoan Creature Soldier', [3, 50, 2, 2], when(deployed('self'), lookAtHand())),
  unit(71, 'Coruscant Speeder', 'Independent Speeder', [2, 30, 2, 1]),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
