import {
  ARMOR,
  accuracy,
  activated,
  always,
  attacking,
  choose,
  chooseUpTo,
  criticalHit,
  deployed,
  discard,
  discarded,
  enemy,
  evade,
  exists,
  friendly,
  intercept,
  locations,
  lucky,
  may,
  modify,
  modifyWhile,
  numberOf,
  power,
  retaliate,
  search,
  shields,
  status,
  stun,
  thisTurn,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

const DARK = cardsOf('pm', 'dark', 'space', [
  unit(
    5,
    'C-9979',
    'Trade Federation Transport',
    [8, 20, 4, 6],
    when(
      deployed('self'),
      may(...['MTT', 'AAT', 'STAP'].map((craft) => search({ titled: `Trade Federation ${craft}` }))),
    ),
  ),
  unit(
    28,
    'Sith Infiltrator (B)',
    'Dark Jedi Sith Transport',
    [5, 50, 4, 4],
    evade(1, { force: 1 }),
    when(
      deployed('self'),
      chooseUpTo(1, locations({ either: [{ in: 'ground' }, { in: 'space' }] })),
      discard('chosen'),
    ),
  ),
  unit(
    64,
    'Blockade Battleship',
    'Trade Federation Capital Ship',
    [8, 20, 8, 8],
    always(modify(enemy(), status('cannot-retreat'))),
  ),
  unit(90, 'Yinchorri Fighter', 'Yinchorri Starfighter', [3, 50, 2, 2], retaliate(2, { force: 0 }), criticalHit(1)),
]);

const LIGHT = cardsOf('pm', 'light', 'space', [
  unit(
    34,
    'Bravo Starfighter',
    'Naboo Starfighter',
    [3, 50, 1, 2],
    shields(1),
    always(modify('self', power(numberOf(locations({ kinds: ['Naboo'] }))))),
  ),
  unit(
    51,
    'Royal Cruiser',
    'Naboo Transport',
    [6, 40, 4, 4],
    shields(1),
    always(modifyWhile(exists(locations({ kinds: ['Naboo'], in: 'space' })), 'self', lucky(2))),
  ),
  unit(67, 'Delta Six Jedi Starfighter', 'Jedi Starfighter', [3, 50, 3, 3], criticalHit(1), evade(1, { force: 1 })),
  unit(
    73,
    'Jedi Transport',
    'Jedi Transport',
    [6, 30, 3, 3],
    shields(1),
    evade(1, { force: 1 }),
    when(discarded('self'), may(search({ kinds: ['Jedi'] }))),
  ),
]);

const NEUTRAL = cardsOf('pm', 'neutral', 'space', [
  unit(
    15,
    'Guardian Mantis (A)',
    'Starfighter',
    [4, 50, 3, 3],
    shields(1),
    activated(
      'would-attack',
      { tap: true },
      choose(enemy({ types: ['space'] })),
      thisTurn(modifyWhile(attacking('chosen'), friendly(), accuracy(1))),
    ),
  ),
  unit(
    20,
    'Marauder-Class Corvette',
    'Patrol Ship',
    [6, 30, 3, 5],
    intercept({ force: 0 }),
    retaliate(3, { force: 0 }),
  ),
  unit(37, 'Citadel Cruiser', 'Transport', [4, 40, 3, 3], ARMOR, stun(3)),
  unit(44, 'Inferno (A)', 'Starfighter', [5, 50, 3, 3], criticalHit(1), lucky(2)),
  unit(47, 'Modified YV-330 (A)', 'Cruiser', [5, 50, 5, 4], shields(2), criticalHit(1)),
  unit(65, 'Cloakshape Fighter', 'Starfighter', [2, 40, 2, 2], criticalHit(1)),
]);

export const SPACE = [...DARK, ...LIGHT, ...NEUTRAL];
