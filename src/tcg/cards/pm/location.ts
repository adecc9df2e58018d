import type { UnitFilter } from '../../model/selectors.js';
import {
  activated,
  addCounters,
  always,
  BUILD_ROLL,
  buildPoints,
  choose,
  chooseMode,
  clearCounters,
  countersOn,
  deployCost,
  discard,
  evade,
  exists,
  friendly,
  gainForce,
  gains,
  lowest,
  may,
  modify,
  pickCards,
  power,
  provided,
  search,
  setBuildRoll,
  speed,
  status,
  stepEnds,
  sumOf,
  THE_BUILD_ROLL,
  UNIT_CARDS,
  when,
  where,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, location } from '../define.js';
import { DISCARD_SELF } from '../patterns.js';

const ON_THE_GROUND: UnitFilter = { in: 'ground' };

const DARK = cardsOf('pm', 'dark', 'location', [
  location(
    6,
    'Corridors of Power',
    ['ground'],
    '',
    2,
    when(
      YOUR_BUILD_STEP,
      may(
        chooseMode(
          [addCounters('self', 'credit', 1)],
          [buildPoints('you', countersOn('credit', 'self')), clearCounters('self', 'credit')],
        ),
      ),
    ),
  ),
  location(
    56,
    'Trade Federation Hangar',
    ['character'],
    'Trade Federation',
    3,
    always(deployCost({ kinds: ['Droid'] }, -1)),
  ),
]);

const LIGHT = cardsOf('pm', 'light', 'location', [
  location(
    18,
    'Jedi Temple',
    ['character'],
    'Coruscant',
    5,
    always(deployCost({ kinds: ['Jedi'] }, -1)),
    always(modify({ kinds: ['Jedi'], types: ['character'] }, status('no-stack-limit'))),
  ),
  location(
    48,
    'Naboo System',
    ['space'],
    'Naboo',
    2,
    activated('build', DISCARD_SELF, buildPoints('you', 1), gainForce(2)),
  ),
  location(55, 'Streets of Theed', ['ground'], 'Naboo', 1, always(modify({ notKinds: ['Naboo'] }, speed(-10)))),
  location(
    86,
    'Theed Royal Palace',
    ['character'],
    'Naboo',
    3,
    when(stepEnds('character'), provided(exists(friendly({ in: 'character' })), gainForce(2))),
  ),
]);

const NEUTRAL = cardsOf('pm', 'neutral', 'location', [
  location(
    24,
    'Otoh Gunga',
    ['ground'],
    'Naboo Gungan Aquatic City',
    2,
    when(YOUR_BUILD_STEP, may(search({ ...UNIT_CARDS, kinds: ['Gungan'] }))),
  ),
  location(
    25,
    'Podracing Course',
    ['ground'],
    'Tatooine',
    3,
    when(
      stepEnds('ground'),
      provided(
        exists(ON_THE_GROUND, 3),
        choose({ ...ON_THE_GROUND, ...where('speed', 'exactly', lowest('speed', ON_THE_GROUND)) }),
        discard('chosen'),
      ),
    ),
  ),
  location(
    30,
    "Watto's Shop",
    ['character'],
    'Tatooine',
    1,
    activated(
      'build',
      { also: [pickCards('hand', 1, 'discard', { cards: { types: ['space', 'ground'] } })] },
      buildPoints('you', 1),
    ),
  ),
  location(75, 'Mos Espa', ['ground'], 'Tatooine City', 3, always(modify({ side: 'neutral' }, power(1)))),
  location(
    83,
    'Swamps of Naboo',
    ['ground'],
    'Naboo Aquatic',
    2,
    always(
      modify({ either: [{ allKinds: ['Naboo', 'Creature'] }, { kinds: ['Gungan'] }] }, gains(evade(1, { force: 0 }))),
    ),
  ),
  location(
    85,
    'Theed Power Generator',
    ['character'],
    'Naboo Facility',
    1,
    when(
      BUILD_ROLL,
      may(chooseMode([setBuildRoll(sumOf(THE_BUILD_ROLL, 1))], [setBuildRoll(sumOf(THE_BUILD_ROLL, -1))])),
    ),
  ),
]);

export const LOCATION = [...DARK, ...LIGHT, ...NEUTRAL];
