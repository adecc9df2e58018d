import {
  addCounters,
  always,
  countersOn,
  criticalHit,
  discarded,
  enemy,
  friendly,
  gainForce,
  gains,
  health,
  loseForce,
  measureOf,
  modify,
  power,
  provided,
  retaliate,
  speed,
  stepEnds,
  stepStarts,
  when,
  wound,
  youControl,
} from '../../vocabulary/index.js';
import { cardsOf, location } from '../define.js';

const VADER = { named: 'Darth Vader' };
const MASTERY = countersOn('mastery', 'self');

const DARK = cardsOf('rots', 'dark', 'location', [
  location(
    15,
    "Palpatine's Sanctum",
    ['character'],
    '',
    0,
    when(discarded(enemy({ kinds: ['Jedi'] }), VADER), addCounters('self', 'mastery', 2)),
    always(modify(VADER, power(MASTERY), health(MASTERY))),
  ),
  location(44, "Chancellor's Office", ['character'], '', 1, when(stepStarts('character'), loseForce('opponent', 1))),
]);

const OWN_POWER = measureOf('power', 'self');

const LIGHT = cardsOf('rots', 'light', 'location', [
  location(
    55,
    'Kashyyyk System',
    ['space'],
    '',
    1,
    always(
      modify(friendly({ types: ['space'], lacking: 'retaliate' }), gains(retaliate(OWN_POWER, { force: OWN_POWER }))),
    ),
  ),
]);

const NEUTRAL = cardsOf('rots', 'neutral', 'location', [
  location(
    22,
    'Mustafar Battle Grounds',
    ['ground', 'character'],
    '',
    3,
    when(stepStarts('here'), wound({ beside: 'self' }, 1)),
  ),
  location(
    23,
    'Mustafar System',
    ['space'],
    '',
    1,
    when(stepEnds('space'), provided(youControl('space'), gainForce(1))),
  ),
  location(67, 'Utapau System', ['space'], '', 0, always(modify(friendly({ types: ['space'] }), criticalHit(1)))),
  location(
    108,
    'Utapau Sinkhole',
    ['ground'],
    'Aquatic',
    1,
    always(modify({ types: ['ground'], notKinds: ['Creature', 'Aquatic'] }, speed(-10), power(-1))),
  ),
]);

export const LOCATION = [...DARK, ...LIGHT, ...NEUTRAL];
