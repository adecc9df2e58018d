import {
  accuracy,
  activated,
  always,
  attacking,
  BATTLE_STARTS,
  bombard,
  buildPoints,
  choose,
  criticalHit,
  damage,
  deployed,
  discard,
  discarded,
  enemy,
  evade,
  friendly,
  heal,
  intercept,
  is,
  later,
  may,
  mayReplace,
  modifyWhile,
  none,
  provided,
  retaliate,
  retreatUntapped,
  search,
  shields,
  stun,
  when,
  X_BUILD_POINTS,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { SECOND_PILOT } from '../patterns.js';
import { PILOTED } from './patterns.js';

const WEAK_SPOT = always(modifyWhile(attacking('self'), { kinds: ['Starfighter'] }, criticalHit(3)));

const DARK = cardsOf('boy', 'dark', 'space', [
  unit(10, 'Death Star (A)', 'Imperial Battle Station', [15, 10, 15, 15], WEAK_SPOT, bombard(8)),
  unit(
    11,
    'Death Star (C)',
    'Imperial Battle Station',
    [18, 10, 20, 20],
    WEAK_SPOT,
    activated('would-attack', { tap: true, only: none(enemy({ in: 'space' })) }, discard({ in: 'ground' })),
  ),
  unit(
    42,
    'Death Star (B)',
    'Imperial Battle Station',
    [12, 10, 12, 12],
    WEAK_SPOT,
    activated('build', { buildPoints: 1 }, search({ allKinds: ['Imperial', 'Starfighter'] })),
  ),
  unit(
    84,
    'Imperial Landing Craft',
    'Imperial Shuttle',
    [6, 50, 4, 4],
    when(
      deployed('self'),
      choose(enemy({ types: ['ground'] })),
      later(BATTLE_STARTS, provided(is('chosen', { in: 'ground' }), damage('chosen', 2))),
    ),
  ),
  unit(87, 'Star Destroyer', 'Imperial Capital Ship', [7, 20, 7, 7], bombard(2)),
  unit(97, 'TIE Defense Squadron', 'Imperial Squadron', [5, 50, 4, 4]),
  unit(98, 'TIE Fighter DS-73-5', 'Imperial Starfighter', [1, 50, 1, 1]),
  unit(99, 'TIE Fighter DS-29-4', 'Imperial Starfighter', [2, 50, 1, 1], stun(3)),
  unit(100, 'TIE Fighter DS-55-2', 'Imperial Starfighter', [4, 60, 2, 2], accuracy(1), intercept({ force: 1 })),
]);

const LIGHT = cardsOf('boy', 'light', 'space', [
  unit(21, "Luke's X-Wing (B)", 'Rebel Starfighter', [5, 60, 3, 3], criticalHit(4), evade(2, { force: 2 })),
  unit(
    22,
    'Millennium Falcon (A)',
    'Independent Transport',
    [5, 50, 4, 4],
    SECOND_PILOT,
    shields(1),
    activated('build', X_BUILD_POINTS, heal('self', 'x')),
  ),
  unit(
    23,
    'Millennium Falcon (B)',
    'Independent Transport',
    [6, 50, 5, 4],
    SECOND_PILOT,
    when(BATTLE_STARTS, provided(is('self', PILOTED), may(heal('self', 1)))),
    evade(2, { force: 2 }),
  ),
  unit(34, 'X-wing Squadron', 'Rebel Squadron', [6, 50, 6, 5], intercept({ force: 3 }), retaliate(2, { force: 2 })),
  unit(
    74,
    'Corellian Corvette',
    'Rebel Capital Ship',
    [3, 20, 1, 2],
    activated('build', { tap: true }, buildPoints('you', 1)),
  ),
  unit(
    80,
    'Escape Pod',
    'Independent Device',
    [1, 10, 0, 1],
    always(
      mayReplace(
        discarded(friendly({ presence: 'pilot' }), friendly({ types: ['space'] })),
        retreatUntapped('subject'),
        discard('self'),
      ),
    ),
  ),
  unit(103, 'X-wing Red Squadron', 'Rebel Squadron', [6, 50, 5, 4], accuracy(1)),
  unit(104, 'X-wing Red Ten', 'Rebel Starfighter', [3, 60, 3, 2]),
  unit(105, 'Y-wing Gold Two', 'Rebel Starfighter', [3, 50, 2, 1], criticalHit(1), retaliate(2, { force: 1 })),
]);

const NEUTRAL = cardsOf('boy', 'neutral', 'space', [
  unit(24, 'Millennium Falcon (C)', 'Independent Transport', [5, 50, 4, 4], SECOND_PILOT, accuracy(1), shields(1)),
]);

export const SPACE = [...DARK, ...LIGHT, ...NEUTRAL];
