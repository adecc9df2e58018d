import {
  accuracy,
  activated,
  always,
  attacking,
  choose,
  criticalHit,
  dieBonus,
  discarded,
  exists,
  friendly,
  intercept,
  ionCannon,
  modify,
  modifyWhile,
  pickCards,
  power,
  search,
  status,
  stun,
  takeTop,
  tap,
  untap,
  when,
  where,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { DISCARD_SELF } from '../patterns.js';
import { speedsBuilding } from './patterns.js';

const DARK = cardsOf('anh', 'dark', 'ground', [
  unit(14, 'Elite Stormtrooper Squad', 'Imperial Clone Stormtrooper', [6, 40, 4, 5], criticalHit(1), accuracy(1)),
  unit(
    68,
    'Death Star Hangar Bay',
    'Imperial Fortification',
    [7, 20, 2, 7],
    activated(
      'build',
      { tap: true, buildPoints: 1 },
      choose({ types: ['space'], tapped: false, ...where('power', 'at-most', 5) }),
      tap('chosen'),
    ),
  ),
  unit(
    81,
    'Imperial Control Station',
    'Imperial Fortification',
    [4, 10, 2, 4],
    always(modify(friendly({ allKinds: ['Imperial', 'Starfighter'] }), power(1))),
  ),
  unit(
    94,
    'Mounted Stormtrooper',
    'Imperial Clone Stormtrooper Creature',
    [4, 10, 4, 5],
    speedsBuilding(DISCARD_SELF, { kinds: ['Stormtrooper'], types: ['character'] }, 2),
  ),
  unit(126, 'Death Star Cannon Tower', 'Imperial Fortification', [3, 20, 0, 3], ionCannon(3)),
  unit(127, 'Death Star Guard Squad', 'Imperial Soldier', [3, 20, 3, 3]),
  unit(
    131,
    'Imperial Detention Block',
    'Imperial Fortification',
    [5, 10, 1, 4],
    activated(
      'build',
      { tap: true },
      choose({ types: ['character'], notKinds: ['Jedi'], tapped: false }),
      tap('chosen'),
    ),
  ),
  unit(
    158,
    'Stormtrooper Assault Team',
    'Imperial Clone Stormtrooper',
    [2, 30, 2, 2],
    always(modify('self', status('unpreventable-attack'))),
  ),
  unit(160, 'Stormtrooper Patrol', 'Imperial Clone Stormtrooper', [5, 40, 4, 5], stun(2)),
  unit(161, 'Stormtrooper Squad', 'Imperial Clone Stormtrooper', [3, 20, 4, 2]),
]);

const LIGHT = cardsOf('anh', 'light', 'ground', [
  unit(
    27,
    "Luke's Speeder (A)",
    'Tatooine Speeder',
    [3, 50, 2, 2],
    speedsBuilding(DISCARD_SELF, { types: ['space'] }, 3),
  ),
  unit(
    60,
    'Yavin 4 Hangar Base',
    'Rebel Fortification',
    [7, 20, 5, 9],
    activated('build', { tap: true }, search({ kinds: ['Starfighter'] })),
  ),
  unit(
    102,
    'Rebel Control Post',
    'Rebel Fortification',
    [5, 10, 2, 4],
    activated(
      'would-attack',
      { tap: true },
      takeTop('opponent', 5),
      pickCards('aside', 5, 'discard', { player: 'opponent', min: 0, cards: { types: ['space'] } }),
      pickCards('aside', 'all', 'deck-top', { player: 'opponent' }),
    ),
  ),
  unit(133, 'Incom T-16 Skyhopper', 'Tatooine Speeder', [3, 50, 2, 2], accuracy(1)),
  unit(
    140,
    'Moisture Farm',
    'Tatooine Fortification',
    [3, 10, 1, 4],
    activated(
      'build',
      DISCARD_SELF,
      pickCards('discard', 1, 'hand', { cards: { kinds: ['Jedi'], types: ['character'] } }),
    ),
  ),
  unit(141, 'Planetary Defense Turret', 'Rebel Fortification', [5, 30, 6, 4]),
  unit(150, 'Rebel Honor Company', 'Rebel Soldier', [7, 40, 7, 7]),
  unit(151, 'Rebel Marine Squad', 'Rebel Soldier', [6, 30, 7, 6], always(modify('self', dieBonus(-1)))),
  unit(153, 'Rebel Squad', 'Rebel Soldier', [2, 20, 2, 2], intercept({ force: 2 })),
  unit(156, 'Sorusuub V-35 Courier', 'Independent Speeder', [2, 30, 2, 2]),
]);

const NEUTRAL = cardsOf('anh', 'neutral', 'ground', [
  unit(
    23,
    'Krayt Dragon',
    'Tatooine Dragon Creature',
    [9, 30, 8, 7],
    when(discarded({ except: 'self' }, 'self'), untap('self')),
  ),
  unit(
    66,
    'Tatooine Sandcrawler',
    'Tatooine Jawa Sandcrawler',
    [6, 10, 2, 6],
    activated('build', { tap: true }, search({ kinds: ['Droid', 'Jawa'] })),
  ),
  unit(
    86,
    'Jawa Collection Team',
    'Tatooine Jawa',
    [3, 30, 2, 3],
    always(modifyWhile(attacking({ kinds: ['Droid'] }), 'self', stun(4))),
  ),
  unit(116, 'Tatooine Speeder', 'Tatooine Speeder', [3, 40, 2, 2], intercept({ force: 2 })),
  unit(
    128,
    'Domesticated Bantha',
    'Tatooine Creature',
    [3, 20, 2, 4],
    always(modifyWhile(exists(friendly({ kinds: ['Tusken'], in: 'any-arena' })), 'self', power(2))),
  ),
  unit(129, 'Flare-S Swoop', 'Independent Speeder', [2, 50, 1, 2]),
  unit(135, 'Jawa Squad', 'Tatooine Jawa', [3, 20, 2, 3], accuracy(1)),
  unit(168, 'Tusken Squad', 'Tatooine Tusken Warrior', [4, 30, 4, 3]),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
