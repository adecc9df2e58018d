import { ARENAS } from '../../model/card.js';
import type { UnitFilter } from '../../model/selectors.js';
import {
  ARMOR,
  accuracy,
  activated,
  all,
  always,
  attacking,
  attacks,
  choose,
  criticalHit,
  deployCost,
  deployed,
  discarded,
  during,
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
  moveTo,
  noAttackYet,
  OVERKILL,
  pickCards,
  power,
  release,
  search,
  send,
  shields,
  speed,
  stun,
  thisTurn,
  untap,
  when,
  where,
  whileFaceDown,
  whilst,
  wound,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { discardOne } from '../patterns.js';

const DROIDS: UnitFilter = { kinds: ['Droid'] };
const OTHER_GUNGANS = friendly({ kinds: ['Gungan'], types: ['ground'], except: 'self' });

const AT_HOME_IN_WATER = whileFaceDown(
  always(whilst(exists(locations({ kinds: ['Aquatic'], in: 'ground' })), deployCost({}, -1))),
);

const DARK = cardsOf('pm', 'dark', 'ground', [
  unit(
    29,
    'Walking Droid Starfighter',
    'Trade Federation Droid Starfighter',
    [4, 20, 3, 2],
    activated(
      'open',
      { force: 3, only: all(during('space'), ...ARENAS.map((arena) => noAttackYet(arena))) },
      moveTo('self', 'space'),
    ),
    criticalHit(1),
  ),
  unit(
    57,
    'Trade Federation MTT',
    'Trade Federation Droid Transport',
    [6, 10, 4, 4],
    when(
      deployed('self'),
      may(pickCards('deck', 3, 'hand', { cards: { allKinds: ['Trade Federation', 'Droid'] }, min: 0 })),
    ),
    ARMOR,
  ),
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
        also: discardOne(friendly({ kinds: ['Gungan'], in: 'any-arena', except: 'self' })),
      },
      heal('self', 3),
    ),
    when(attacks('self', DROIDS), give('self', 'attack', criticalHit(1))),
    OVERKILL,
  ),
  unit(
    27,
    'Sando Aqua Monster',
    'Naboo Aquatic Creature',
    [10, 30, 10, 7],
    AT_HOME_IN_WATER,
    activated(
      'would-attack',
      { tap: true },
      choose({ in: 'ground', ...where('health', 'at-most', 4) }),
      send('chosen', 'kept'),
    ),
    when(discarded('self'), release('arena', { into: 'ground' })),
  ),
  unit(38, 'Colo Claw Fish', 'Naboo Aquatic Creature', [6, 30, 5, 6], AT_HOME_IN_WATER, stun(5)),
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
  unit(78, 'Opee Sea Killer', 'Naboo Aquatic Creature', [4, 40, 3, 3], AT_HOME_IN_WATER),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
