import {
  accuracy,
  activated,
  always,
  buildPoints,
  choose,
  deployCost,
  friendly,
  gains,
  give,
  modify,
  nameA,
  pickCards,
  replace,
  retreat,
  speed,
  status,
  stepStarts,
  turnUpUntil,
  when,
  wound,
  YOUR_BUILD_STEP,
  YOUR_DRAW_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, location } from '../define.js';
import { DISCARD_SELF, YOUR_CHARACTERS } from '../patterns.js';
import { BOUNTY_HUNTER, REPAIR } from './patterns.js';

const DARK = cardsOf('ras', 'dark', 'location', [
  location(
    31,
    'Trash Compactor',
    ['character'],
    'Imperial Facility',
    2,
    when(stepStarts('character'), wound({ in: 'character' }, 1)),
  ),
  location(
    45,
    'Death Star Control Room',
    ['character'],
    'Imperial Facility',
    4,
    always(modify(friendly({ types: ['space'] }), accuracy(1))),
  ),
  location(
    50,
    'Holoprojection Chamber',
    ['character'],
    'Communication Center',
    3,
    always(deployCost({ types: ['mission'] }, -1, 'you')),
  ),
]);

const LIGHT = cardsOf('ras', 'light', 'location', [
  location(
    7,
    'Dantooine System',
    ['space'],
    'Star System',
    2,
    activated('any', DISCARD_SELF, give(friendly({ tapped: true }), 'turn', status('unattackable'))),
  ),
  location(70, 'Lars Homestead', ['character'], 'Tatooine Farm', 2, always(deployCost({ maxCost: 5 }, -1, 'you'))),
  location(87, "Luke's Garage", ['character'], 'Tatooine Facility', 1, always(modify(YOUR_CHARACTERS, gains(REPAIR)))),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'location', [
  location(
    52,
    'Kessel System',
    ['space'],
    '',
    2,
    always(modify(YOUR_CHARACTERS, gains(activated('build', { tap: true }, buildPoints('you', 1))))),
  ),
  location(
    90,
    'Mos Eisley',
    ['ground'],
    'Tatooine City',
    1,
    always(
      replace(
        YOUR_DRAW_STEP,
        nameA('card-type'),
        turnUpUntil(1, { asNamed: true }),
        pickCards('aside', 'all', 'hand', { cards: { asNamed: true } }),
        pickCards('aside', 'all', 'discard'),
      ),
    ),
  ),
  location(
    91,
    'Mos Eisley Cantina',
    ['character'],
    'Tatooine Bar',
    1,
    when(YOUR_BUILD_STEP, choose(YOUR_CHARACTERS), give('chosen', 'turn', status('no-upkeep'))),
  ),
  location(94, 'Ord Mantell System', ['space'], '', 2, always(deployCost(BOUNTY_HUNTER, -1, 'you'))),
  location(
    100,
    'Streets of Tatooine',
    ['ground'],
    'Tatooine',
    1,
    always(
      modify(
        friendly({ side: 'neutral', types: ['ground', 'character'] }),
        gains(activated('open', { force: 1 }, retreat('self'))),
      ),
    ),
  ),
  location(
    101,
    'Tatooine Desert',
    ['ground'],
    'Tatooine Landscape',
    4,
    always(deployCost({ kinds: ['Tatooine'] }, -1)),
    always(modify({ types: ['ground'], notKinds: ['Tatooine'] }, speed(-20))),
  ),
]);

export const LOCATION = [...DARK, ...LIGHT, ...NEUTRAL];
