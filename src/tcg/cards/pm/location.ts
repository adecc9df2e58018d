import {
  activated,
  addCounters,
  always,
  buildPoints,
  chooseMode,
  countersOn,
  deployCost,
  discard,
  exists,
  friendly,
  gainForce,
  may,
  minus,
  modify,
  pickCards,
  power,
  provided,
  search,
  speed,
  stepEnds,
  UNIT_CARDS,
  when,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, location, unenforced } from '../define.js';

const CREDITS = countersOn('credit', 'self');

const DARK = cardsOf('pm', 'dark', 'location', [
  location(
    6,
    'Corridors of Power',
    ['ground'],
    '',
    2,
    when(
      YOUR_BUILD_STEP,
      chooseMode(
        [addCounters('self', 'credit', 1)],
        [buildPoints('you', CREDITS), addCounters('self', 'credit', minus(CREDITS))],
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
  unenforced(
    location(18, 'Jedi Temple', ['character'], 'Coruscant', 5, always(deployCost({ kinds: ['Jedi'] }, -1))),
    'Taller stacks.',
  ),
  location(
    48,
    'Naboo System',
    ['space'],
    'Naboo',
    2,
    activated('build', { also: [discard('self')] }, buildPoints('you', 1), gainForce(2)),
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
  unenforced(location(25, 'Podracing Course', ['ground'], 'Tatooine', 3), 'Discarding the slowest unit.'),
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
  unenforced(location(83, 'Swamps of Naboo', ['ground'], 'Naboo Aquatic', 2), 'The gift of Evade.'),
  unenforced(location(85, 'Theed Power Generator', ['character'], 'Naboo Facility', 1), 'Changing the build roll.'),
]);

export const LOCATION = [...DARK, ...LIGHT, ...NEUTRAL];
