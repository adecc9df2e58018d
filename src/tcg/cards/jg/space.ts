import type { UnitFilter } from '../../model/selectors.js';
import {
  accuracy,
  activated,
  addBuildCounters,
  always,
  attacking,
  attacks,
  bombard,
  canAttack,
  choose,
  chooseUpTo,
  enemy,
  evade,
  friendly,
  gains,
  give,
  modifyWhile,
  moveTo,
  OVERKILL,
  pickCards,
  pickFaceDown,
  power,
  prevent,
  reserves,
  retreat,
  shields,
  takeTop,
  untap,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { DISCARD_SELF, WEAKER_WHEN_DAMAGED } from '../patterns.js';
import { converts } from './patterns.js';

const DOCKED: UnitFilter = { types: ['space'], in: 'build' };

const DARK = cardsOf('jg', 'dark', 'space', [
  unit(
    22,
    'Trade Federation Battle Freighter',
    'Trade Federation Capital Ship',
    [8, 10, 7, 7],
    converts('Fortification', 'ground'),
  ),
  unit(
    34,
    'Slave I (C)',
    'Patrol Ship',
    [8, 50, 4, 4],
    always(modifyWhile(attacking({ kinds: ['Jedi'] }), 'self', power(2))),
    accuracy(2),
  ),
  unit(35, 'Trade Federation Blockade Ship', 'Trade Federation Capital Ship', [6, 20, 4, 4], bombard(5), OVERKILL),
  unit(
    62,
    'Neimoidian Shuttle (A)',
    'Trade Federation Transport',
    [5, 30, 3, 5],
    activated(
      'open',
      { force: 2 },
      choose(friendly({ kinds: ['Trade Federation'], in: 'any-arena' })),
      retreat('chosen'),
    ),
  ),
  unit(
    76,
    "Tyranus's Solar Sailer (B)",
    'Geonosian Dark Jedi Sith Starfighter',
    [5, 50, 3, 2],
    reserves(
      activated(
        'prevention',
        { tap: true, force: 4 },
        prevent(friendly({ in: 'character' }), 1),
        retreat('endangered'),
      ),
    ),
  ),
  unit(
    88,
    'Droid Starfighter Assault Wing',
    'Trade Federation Droid Squadron',
    [4, 40, 4, 4],
    WEAKER_WHEN_DAMAGED,
    OVERKILL,
  ),
  unit(89, 'Trade Federation Droid Bomber', 'Trade Federation Droid Starfighter', [3, 60, 2, 2], bombard(2)),
  unit(91, 'Geonosian Fighter Escort', 'Geonosian Squadron', [5, 50, 3, 4], accuracy(1)),
]);

const LIGHT = cardsOf('jg', 'light', 'space', [
  unit(
    24,
    "Obi-Wan's Starfighter (B)",
    'Jedi Starfighter',
    [4, 60, 3, 3],
    activated(
      'any',
      { force: 2 },
      give(
        'self',
        'turn',
        gains(always(canAttack('self', enemy(DOCKED)))),
        gains(always(modifyWhile(attacking(DOCKED), 'self', power(2)))),
      ),
    ),
    evade(2, { force: 2 }),
  ),
  unit(
    65,
    "Padme's Yacht (B)",
    'Naboo Transport',
    [5, 50, 3, 4],
    shields(1),
    activated(
      'build',
      { tap: true },
      takeTop('you', 3, 'all'),
      pickCards('aside', 1, { buildCounters: 1 }, { cards: { types: ['character'] } }),
      pickCards('aside', 'all', 'discard'),
    ),
  ),
  unit(
    86,
    'Diplomatic Barge',
    'Naboo Transport',
    [7, 20, 5, 7],
    when(
      attacks('self'),
      chooseUpTo(1, friendly({ kinds: ['Starfighter'], in: 'build' })),
      moveTo('chosen', 'space'),
      untap('chosen'),
    ),
  ),
  unit(94, 'Jedi Starfighter Squadron', 'Jedi Squadron', [6, 50, 5, 4], OVERKILL, evade(1, { force: 3 })),
  unit(
    97,
    'Republic Assault Transport',
    'Republic Capital Ship',
    [9, 30, 7, 7],
    activated('build', { tap: true }, pickFaceDown('you', { types: ['ground'] }), addBuildCounters('picked', 3)),
  ),
  unit(99, 'Republic Light Assault Cruiser', 'Republic Capital Ship', [5, 40, 4, 4], accuracy(1), shields(1)),
  unit(
    100,
    'Republic Hyperdrive Ring',
    'Republic Device',
    [2, 30, 1, 2],
    reserves(activated('prevention', DISCARD_SELF, prevent(friendly({ allKinds: ['Jedi', 'Starfighter'] }), 'all'))),
  ),
]);

const NEUTRAL = cardsOf('jg', 'neutral', 'space', [
  unit(101, 'Sabaoth Starfighter', 'Independent Starfighter', [2, 40, 2, 1], OVERKILL),
]);

export const SPACE = [...DARK, ...LIGHT, ...NEUTRAL];
