import {
  ARMOR,
  accuracy,
  activated,
  criticalHit,
  deployed,
  evade,
  friendly,
  ionCannon,
  may,
  prevent,
  search,
  shields,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { WEAKER_WHEN_DAMAGED } from '../patterns.js';

const DARK = cardsOf('rots', 'dark', 'ground', [
  unit(4, 'Commerce Guild Droid 81-X', 'Commerce Guild Droid', [3, 40, 2, 4], criticalHit(2), ionCannon(2)),
  unit(60, 'Patrol Mode Vulture Droid', 'Trade Federation Droid', [7, 20, 8, 8], accuracy(1), shields(1)),
  unit(90, 'IBC Hailfire Droid', 'IG Banking Clan Droid', [6, 20, 4, 4]),
  unit(102, 'STAP Squad', 'Trade Federation Squad', [3, 50, 2, 2], accuracy(1)),
  unit(104, 'Tank Droid', 'Corporate Alliance Droid', [6, 40, 6, 4], ARMOR),
  unit(105, 'TF Battle Droid Army', 'Trade Federation Droid', [8, 20, 10, 10], WEAKER_WHEN_DAMAGED),
]);

const LIGHT = cardsOf('rots', 'light', 'ground', [
  unit(
    6,
    'Coruscant Shuttle',
    'Jedi Speeder',
    [4, 40, 3, 3],
    when(deployed('self'), may(search({ kinds: ['Jedi'] }))),
    evade(1, { force: 1 }),
  ),
  unit(42, 'AT-AP', 'Republic Vehicle', [5, 20, 5, 5], ARMOR, criticalHit(1)),
  unit(74, 'AT-RT', 'Republic Vehicle', [4, 20, 4, 4], ARMOR),
  unit(75, 'BARC Speeder', 'Republic Speeder', [5, 40, 4, 3], accuracy(1)),
  unit(83, 'DC0052 Intergalactic Airspeeder', 'Speeder', [3, 40, 2, 2], criticalHit(1)),
  unit(88, 'HAVw A6 Juggernaut', 'Assault Tank', [6, 30, 5, 6]),
]);

const NEUTRAL = cardsOf('rots', 'neutral', 'ground', [
  unit(
    80,
    'Coruscant Emergency ship',
    'Coruscant Speeder',
    [5, 20, 3, 5],
    activated('prevention', { force: 0, limit: 'turn' }, prevent(friendly({ types: ['ground'] }), 2)),
  ),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
