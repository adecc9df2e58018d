import {
  ARMOR,
  accuracy,
  activated,
  always,
  attacking,
  battleCardsCost,
  bombard,
  choose,
  criticalHit,
  discard,
  during,
  enemy,
  exists,
  friendly,
  give,
  heal,
  health,
  hiddenCost,
  intercept,
  lucky,
  modify,
  modifyWhile,
  numberOf,
  OVERKILL,
  power,
  shields,
  stun,
  whilst,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { SECOND_PILOT } from '../patterns.js';

const DARK = cardsOf('rotj', 'dark', 'space', [
  unit(
    8,
    'Death Star II (B)',
    'Imperial Battle Station',
    [14, 10, 15, 15],
    activated('would-attack', { tap: true }, choose({ kinds: ['Capital Ship'], in: 'space' }), discard('chosen')),
  ),
  unit(10, 'Endor Imperial Fleet', 'Imperial', [10, 10, 8, 8], hiddenCost(3), OVERKILL),
  unit(
    36,
    'Scythe Squadron (A)',
    'Imperial Squad',
    [7, 40, 6, 5],
    criticalHit(1),
    activated('would-attack', { tap: true, only: exists(friendly({ kinds: ['Capital Ship'] })) }, heal('self', 'all')),
  ),
  unit(79, 'Death Star II (A)', 'Imperial Battle Station', [13, 10, 14, 14], bombard(10)),
  unit(
    96,
    'Imperial-Class Star Destroyer',
    'Imperial Capital Ship',
    [7, 20, 3, 6],
    shields(1),
    always(modify('self', power(numberOf(enemy({ in: 'space' }))))),
  ),
  unit(109, 'TIE Interceptor', 'Imperial Starfighter', [3, 60, 3, 2], criticalHit(1), intercept({ force: 1 })),
]);

const ESCORTS = numberOf(friendly({ in: 'space', except: 'self' }));

const LIGHT = cardsOf('rotj', 'light', 'space', [
  unit(11, 'Endor Rebel Fleet', 'Rebel', [10, 10, 7, 7], always(modify('self', power(ESCORTS), health(ESCORTS)))),
  unit(
    17,
    'Home One (A)',
    'Rebel Mon Calamari Capital Ship',
    [8, 20, 7, 7],
    always(whilst(during('space'), battleCardsCost(-1, 'you'))),
    shields(1),
  ),
  unit(27, 'Mixed Battlegroup', 'Rebel Squad', [8, 40, 5, 5], accuracy(1), criticalHit(1), lucky(1)),
  unit(
    59,
    'Millennium Falcon (J)',
    'Rebel Transport',
    [7, 50, 5, 5],
    SECOND_PILOT,
    activated('any', { force: 3 }, give('self', 'turn', lucky(3))),
  ),
  unit(65, 'Red Squadron X-Wing', 'Rebel Starfighter', [3, 50, 2, 2], criticalHit(1), shields(1)),
  unit(71, 'A-Wing', 'Rebel Starfighter', [3, 70, 2, 2]),
  unit(
    72,
    'B-Wing',
    'Rebel Starfighter',
    [4, 30, 4, 3],
    always(modifyWhile(attacking({ kinds: ['Capital Ship'] }), 'self', accuracy(1), criticalHit(1))),
  ),
  unit(93, 'Gray Squadron Y-Wing', 'Rebel Starfighter', [4, 40, 2, 2], ARMOR, stun(2)),
  unit(101, 'Mon Calamari Cruiser', 'Rebel Mon Calamari Capital Ship', [7, 20, 6, 6], shields(1)),
]);

export const SPACE = [...DARK, ...LIGHT];
