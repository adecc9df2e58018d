import type { UnitFilter } from '../../model/selectors.js';
import {
  ARMOR,
  accuracy,
  activated,
  always,
  attacking,
  attacks,
  choose,
  criticalHit,
  deployed,
  discard,
  enemy,
  evade,
  exists,
  friendly,
  give,
  heal,
  is,
  locations,
  lucky,
  may,
  modify,
  modifyWhile,
  OVERKILL,
  power,
  search,
  shields,
  speed,
  stun,
  thisTurn,
  untap,
  when,
  wound,
} from '../../vocabulary/index.js';
import { cardsOf, unenforced, unit } from '../define.js';

const DROIDS: UnitFilter = { kinds: ['Droid'] };
const OTHER_GUNGANS = friendly({ kinds: ['Gungan'], types: ['ground'], except: 'self' });

const DARK = cardsOf('pm', 'dark', 'ground', [
  unenforced(
    unit(29, 'Walking Droid Starfighter', 'Trade Federation Droid Starfighter', [4, 20, 3, 2], criticalHit(1)),
    'Moving to the Space arena.',
  ),
  unenforced(unit(57, 'Trade Federation MTT', 'Trade Federation Droid Transport', [6, 10, 4, 4], ARMOR), 'The search.'),
  unit(87, 'Trade Federation AAT', 'Trade Federation Droid Tank', [4, 30, 4, 4]),
  unit(88, 'Trade Federation STAP', 'Trade Federation Droid Speeder', [2, 50, 2, 1], accuracy(1)),
]);

const LIGHT = cardsOf('pm', 'light', 'ground', [
  unit(33, "Anakin's Podracer (A)", 'Speeder', [3, 80, 2, 4], evade(1, { force: 1 }), lucky(1)),
  unit(
    70,
    'Flash Speeder',
    'Naboo Speeder',
    [4, 40, 3, 3],
    always(modifyWhile(exists(locations({ kinds: ['Naboo'] })), 'self', speed(20))),
    criticalHit(2),
  ),
  unit(
    71,
    'Gian Speeder',
    'Naboo Speeder',
    [4, 20, 4, 3],
    always(modifyWhile(exists(locations({ kinds: ['Naboo'], in: 'ground' })), 'self', speed(20))),
    ARMOR,
  ),
]);

const NEUTRAL = cardsOf('pm', 'neutral', 'ground', [
  unit(
    3,
    'Bongo Sub',
    'Aquatic Speeder',
    [3, 50, 2, 2],
    when(deployed('self'), may(search({ types: ['location'], kinds: ['Aquatic'] }))),
    shields(1),
  ),
  unit(
    10,
    'Fambaa Shield Beast',
    'Naboo Gungan Creature',
    [4, 20, 4, 4],
    always(modify(friendly({ kinds: ['Gungan'], in: 'ground' }), shields(1))),
  ),
  unit(
    14,
    'Gungan Grand Army',
    'Naboo Gungan',
    [9, 20, 10, 11],
    activated(
      'any',
      {
        also: [
          choose(friendly({ kinds: ['Gungan'], in: 'any-arena', except: 'self' }), { as: 'paid' }),
          discard('paid'),
        ],
      },
      heal('self', 3),
    ),
    when(attacks('self', DROIDS), give('self', 'attack', criticalHit(1))),
    OVERKILL,
  ),
  unenforced(
    unit(27, 'Sando Aqua Monster', 'Naboo Aquatic Creature', [10, 30, 10, 7]),
    'The lower cost, and swallowing units.',
  ),
  unenforced(unit(38, 'Colo Claw Fish', 'Naboo Aquatic Creature', [6, 30, 5, 6], stun(5)), 'The lower cost.'),
  unit(
    41,
    'Falumpaset',
    'Naboo Creature',
    [5, 20, 4, 5],
    always(modifyWhile(exists(friendly({ kinds: ['Gungan'], in: 'any-arena' })), 'self', accuracy(1))),
    always(modifyWhile(exists({ presence: 'pilot', on: 'self' }), 'self', accuracy(1))),
  ),
  unit(
    42,
    'Gungan Battle Wagon',
    'Naboo Gungan',
    [3, 10, 2, 4],
    always(modify(OTHER_GUNGANS, power(1))),
    always(modifyWhile(attacking(DROIDS), OTHER_GUNGANS, criticalHit(1))),
  ),
  unit(
    43,
    'Gungan Catapult',
    'Naboo Gungan',
    [5, 10, 3, 4],
    activated('any', { force: 0, only: is('self', { tapped: true }) }, untap('self')),
    when(attacks('self', DROIDS), give('self', 'attack', criticalHit(2))),
  ),
  unit(
    45,
    'Kaadu Scout',
    'Gungan Naboo Creature',
    [3, 50, 2, 3],
    activated(
      'would-attack',
      { tap: true },
      choose(enemy({ in: 'ground' })),
      thisTurn(modifyWhile(attacking('chosen'), friendly({ types: ['ground'] }), accuracy(1))),
    ),
  ),
  unit(
    54,
    "Sebulba's Podracer (A)",
    'Speeder',
    [6, 80, 2, 4],
    activated('would-attack', { tap: true }, choose({ in: 'ground' }), wound('chosen', 3), wound('self', 1)),
  ),
  unit(68, 'Eopie', 'Tatooine Creature', [2, 20, 1, 2]),
  unit(72, 'Gungan Kaadu Squad', 'Naboo Gungan Creature Squad', [7, 50, 5, 5], accuracy(1), criticalHit(1)),
  unenforced(unit(78, 'Opee Sea Killer', 'Naboo Aquatic Creature', [4, 40, 3, 3]), 'The lower cost.'),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
