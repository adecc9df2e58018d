import type { Ability } from '../../model/ability.js';
import type { Arena } from '../../model/card.js';
import type { Amount, Player } from '../../model/selectors.js';
import {
  ARMOR,
  activated,
  addCounters,
  advance,
  always,
  attacks,
  BUILD_ROLL,
  battleCardsCost,
  battleOrder,
  buildPoints,
  choose,
  chooseAnyNumber,
  clearCounters,
  countersOn,
  damageDice,
  deployCost,
  deployed,
  doubled,
  draw,
  enemy,
  exists,
  extraDraws,
  forceOf,
  friendly,
  gainForce,
  gains,
  heal,
  loseForce,
  may,
  modify,
  numberOf,
  provided,
  returnToHand,
  roll,
  set,
  setBuildRoll,
  speed,
  status,
  stepStarts,
  TURN_ENDS,
  takeControl,
  tap,
  unlessPaid,
  untap,
  when,
  where,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, location } from '../define.js';
import { YOUR_CHARACTERS } from '../patterns.js';
import { YOUR_VEHICLES } from './patterns.js';

const CHARACTERS_FIGHT = stepStarts('character');
const CORRUPTION = countersOn('corruption', 'self');

const DARK = cardsOf('esb', 'dark', 'location', [
  location(
    9,
    'Carbon-Freezing Chamber',
    ['character'],
    '',
    4,
    when(
      CHARACTERS_FIGHT,
      choose(enemy({ types: ['character'] })),
      provided(exists('chosen'), unlessPaid({ force: 3 }, returnToHand('chosen'))),
    ),
  ),
  location(
    14,
    'Dark Cave',
    ['character'],
    '',
    3,
    when(attacks({ side: 'light', types: ['character'] }), addCounters('self', 'corruption', 1)),
    when(
      CHARACTERS_FIGHT,
      may(
        set('x', CORRUPTION),
        clearCounters('self', 'corruption'),
        choose(enemy({ in: 'character', ...where('cost', 'at-most', 'x') })),
        takeControl('chosen', 'turn'),
      ),
    ),
  ),
  location(
    82,
    'Cloud City Prison',
    ['character'],
    '',
    1,
    when(TURN_ENDS, loseForce('you', forceOf('you')), loseForce('opponent', forceOf('opponent'))),
  ),
  location(97, 'Executor Bridge', ['character'], '', 1, always(deployCost({ having: 'pilot' }, -2, 'you'))),
  location(
    98,
    'Executor Hangar',
    ['character'],
    '',
    1,
    when(
      CHARACTERS_FIGHT,
      chooseAnyNumber(friendly({ presence: 'pilot', in: 'space' })),
      advance('chosen'),
      untap('chosen'),
    ),
  ),
  location(
    135,
    'Torture Room',
    ['character'],
    '',
    1,
    when(CHARACTERS_FIGHT, choose(enemy({ in: 'character' })), damageDice('chosen', 3)),
  ),
  location(170, 'Hoth Battle Plains', ['ground'], '', 1, always(doubled('damage', { in: 'ground' }))),
  location(181, 'Meditation Chamber', ['character'], '', 1, when(TURN_ENDS, gainForce(1), loseForce('opponent', 1))),
]);

const jediOf = (controller: Player): Amount =>
  numberOf({ controller, kinds: ['Jedi'], types: ['character'], in: 'any-arena' });

const LIGHT = cardsOf('esb', 'light', 'location', [
  location(81, 'Cloud City Penthouse', ['character'], '', 1, always(deployCost({ types: ['character'] }, -1))),
  location(
    111,
    'Medical Center',
    ['character'],
    '',
    1,
    always(modify(YOUR_CHARACTERS, gains(activated('build', { tap: true }, heal('self', 3))))),
  ),
  location(121, 'Rebel Trenches', ['ground'], '', 2, always(modify(friendly({ in: 'ground' }), ARMOR))),
  location(
    139,
    "Yoda's Hut",
    ['character'],
    '',
    3,
    when(BUILD_ROLL, buildPoints('you', jediOf('you')), buildPoints('opponent', jediOf('opponent'))),
  ),
  location(159, 'Dagobah System', ['space'], '', 1, when(YOUR_BUILD_STEP, gainForce(2))),
  location(
    185,
    'Rebel Command Center',
    ['character'],
    '',
    1,
    when(deployed('self'), draw(1)),
    always(modify(friendly(), status('wins-ties'))),
  ),
  location(
    187,
    'Rebel Hangar',
    ['character'],
    '',
    1,
    when(stepStarts('ground'), choose(YOUR_VEHICLES), heal('chosen', 2)),
  ),
]);

const hazard = (arena: Arena): Ability => when(stepStarts(arena), damageDice({ in: arena }, 2));

const NEUTRAL = cardsOf('esb', 'neutral', 'location', [
  location(60, 'Streets of Cloud City', ['ground'], '', 1, always(battleOrder('ground', 'space', 'character'))),
  location(63, 'Wampa Cave', ['character'], '', 1, always(deployCost({ kinds: ['Creature'] }, -1, 'you'))),
  location(77, 'Asteroid Field', ['space'], '', 1, hazard('space')),
  location(103, 'Hoth Icefields', ['ground'], '', 1, hazard('ground')),
  location(
    106,
    'Jungles of Dagobah',
    ['ground'],
    '',
    1,
    always(modify({ types: ['ground'], notKinds: ['Creature'] }, speed(-20))),
  ),
  location(
    149,
    'Belly of the Beast',
    ['character'],
    '',
    1,
    when(CHARACTERS_FIGHT, choose({ in: 'character', tapped: false }, { atRandom: true }), tap('chosen')),
  ),
  location(150, 'Cloud City Battleground', ['ground'], '', 1, always(battleCardsCost(-2, 'you'))),
  location(
    151,
    'Cloud City Dining Hall',
    ['character'],
    '',
    1,
    always(modify({ types: ['character'] }, status('cannot-retreat'))),
  ),
  location(
    152,
    'Cloud City Landing Platform',
    ['ground'],
    '',
    1,
    when(deployed('self'), draw(1)),
    when(BUILD_ROLL, may(roll(1, 'x'), setBuildRoll('x'))),
  ),
  location(153, 'Bespin System', ['space'], '', 1, always(extraDraws(1))),
  location(171, 'Hoth System', ['space'], '', 1, always(deployCost({ types: ['space'] }, -1))),
  location(198, 'Swamps of Dagobah', ['ground'], '', 2, always(deployCost({}, 1))),
]);

export const LOCATION = [...DARK, ...LIGHT, ...NEUTRAL];
