import {
  always,
  criticalHit,
  deployed,
  discarded,
  is,
  mayPay,
  modifyWhile,
  power,
  recall,
  recover,
  shields,
  stun,
  when,
  where,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { reckless } from '../patterns.js';

const UNDAMAGED = is('self', where('damage', 'exactly', 0));

const DARK = cardsOf('sr', 'dark', 'space', [
  unit(
    23,
    'Sith Infiltrator (A)',
    'Dark Jedi Sith Transport',
    [4, 50, 4, 3],
    when(discarded('self'), mayPay('you', { force: 2 }, recall('self', 'hand'))),
  ),
  unit(24, 'Slave I (B)', 'Patrol Ship', [5, 50, 5, 4], stun(3)),
  unit(57, 'Techno Union Warship', 'Techno Union Transport', [7, 30, 3, 10], reckless(5, 2)),
  unit(68, 'Commerce Guild Cruiser', 'Commerce Guild Transport', [7, 40, 7, 5], shields(1)),
  unit(74, 'Droid Starfighter DFS-1VR', 'Trade Federation Droid Starfighter', [2, 50, 1, 1], reckless(5, 1)),
  unit(76, 'Geonosian Defense Fighter', 'Geonosian Starfighter', [3, 60, 2, 3]),
  unit(90, 'Trade Federation Warship', 'Trade Federation Capital Ship', [8, 20, 8, 8]),
]);

const LIGHT = cardsOf('sr', 'light', 'space', [
  unit(15, 'Jedi Starfighter Wing', 'Jedi Squadron', [7, 50, 4, 5], always(modifyWhile(UNDAMAGED, 'self', power(4)))),
  unit(46, 'Jedi Starfighter Scout', 'Jedi Starfighter', [4, 50, 3, 3], stun(2)),
  unit(61, 'Acclamator-Class Assault Ship', 'Republic Capital Ship', [8, 10, 8, 10]),
  unit(73, 'Diplomatic Cruiser', 'Republic Transport', [3, 10, 2, 4], criticalHit(1)),
  unit(79, 'Naboo Starfighter Wing', 'Naboo Squadron', [4, 40, 2, 4], always(modifyWhile(UNDAMAGED, 'self', power(3)))),
  unit(80, 'Nubian Yacht', 'Naboo Transport', [5, 40, 4, 5]),
  unit(
    86,
    'Senatorial Cruiser',
    'Naboo Transport',
    [6, 40, 4, 5],
    when(deployed('self'), recover(1, { kinds: ['Starfighter'] })),
    shields(1),
  ),
]);

export const SPACE = [...DARK, ...LIGHT];
