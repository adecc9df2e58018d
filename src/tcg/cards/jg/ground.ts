import {
  accuracy,
  activated,
  advance,
  always,
  askPayment,
  attacks,
  cannotActivate,
  choose,
  criticalHit,
  deployed,
  discard,
  discarded,
  draw,
  enemy,
  evade,
  friendly,
  give,
  may,
  mayReplace,
  measureOf,
  modify,
  OVERKILL,
  power,
  prevent,
  reserves,
  retreatUntapped,
  search,
  shields,
  speed,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unenforced, unit } from '../define.js';
import { converts } from './patterns.js';

const DARK = cardsOf('jg', 'dark', 'ground', [
  unit(
    38,
    'Trade Federation Core Ship',
    'Trade Federation Fortification',
    [8, 10, 7, 7],
    converts('Capital Ship', 'space'),
  ),
  unit(
    39,
    "Tyranus's Geonosian Speeder (B)",
    'Geonosian Dark Jedi Speeder',
    [3, 50, 2, 1],
    when(attacks(enemy(), 'self'), may(search({ kinds: ['Geonosian'] }))),
    evade(2, { force: 1 }),
  ),
  unit(
    43,
    "Zam's Airspeeder (B)",
    'Coruscant Speeder',
    [2, 50, 2, 2],
    always(mayReplace(discarded({ presence: 'pilot', on: 'self' }, 'self'), retreatUntapped('subject'))),
  ),
  unit(44, 'Battle Droid Division', 'Trade Federation Droid', [10, 30, 8, 7], OVERKILL),
  unit(50, 'Corporate Alliance Tank Droid', 'Corporate Alliance Droid', [6, 40, 5, 4], OVERKILL, shields(1)),
  unit(
    53,
    'Executioner Cart',
    'Geonosian Vehicle',
    [4, 20, 2, 2],
    activated(
      'would-attack',
      { tap: true },
      choose(enemy({ in: 'character' })),
      give('chosen', 'turn', cannotActivate('evade')),
    ),
  ),
  unit(
    64,
    'Orray',
    'Geonosian Creature',
    [4, 40, 3, 3],
    when(deployed(friendly({ kinds: ['Creature'], except: 'self' })), draw(1)),
  ),
  unenforced(
    unit(85, 'Destroyer Droid Team', 'Trade Federation Droid', [6, 40, 4, 4], shields(1)),
    'An ability that the card list garbles',
  ),
]);

const LIGHT = cardsOf('jg', 'light', 'ground', [
  unit(
    37,
    'Tipoca Training Ground',
    'Kaminoan Fortification',
    [5, 10, 3, 3],
    reserves(activated('prevention', { tap: true }, prevent(friendly({ kinds: ['Clone'] }), 2))),
    reserves(
      activated('attack', { tap: true }, choose(friendly({ kinds: ['Clone'] })), give('chosen', 'attack', accuracy(1))),
    ),
  ),
  unit(
    51,
    'Coruscant Air Bus',
    'Republic Speeder',
    [3, 20, 1, 3],
    reserves(activated('build', { tap: true }, draw(1))),
  ),
  unit(
    69,
    'Republic Communications Tower',
    'Republic Fortification',
    [7, 10, 4, 9],
    always(modify(friendly({ types: ['ground'], except: 'self' }), criticalHit(1))),
  ),
  unit(80, 'Mobile Artillery Division', 'Republic Assault Walker', [8, 20, 7, 7], accuracy(1)),
  unit(
    81,
    'Captured Reek',
    'Geonosian Creature',
    [3, 50, 4, 3],
    when(attacks('self'), askPayment('you', [{ force: 1 }], { unpaid: [discard('self')] })),
  ),
  unit(
    82,
    'Clone Fire Team',
    'Clone Soldier',
    [5, 40, 4, 4],
    always(modify(friendly({ kinds: ['Clone'], except: 'self' }), speed(10))),
  ),
  unit(
    90,
    'Forward Command Center',
    'Republic Fortification',
    [5, 20, 3, 5],
    activated('attack', { tap: true }, choose(friendly({ in: 'ground' })), give('chosen', 'attack', power(5))),
  ),
  unit(
    92,
    'Gondola Speeder',
    'Naboo Speeder',
    [2, 30, 1, 1],
    activated('would-attack', { tap: true }, choose(friendly({ presence: 'pilot', in: 'space' })), advance('chosen')),
  ),
  unit(98, 'Republic Attack Gunship', 'Republic Gunship', [5, 60, 4, 4], OVERKILL),
]);

const NEUTRAL = cardsOf('jg', 'neutral', 'ground', [
  unit(104, 'Shaak', 'Naboo Creature', [2, 30, 1, 4], always(modify('self', power(measureOf('damage', 'self'))))),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
