import type { Arena } from '../../model/card.js';
import {
  always,
  buildPoints,
  choose,
  damage,
  discarded,
  draw,
  during,
  extraDraws,
  forbid,
  friendly,
  gainForce,
  health,
  modify,
  numberOf,
  pickCards,
  power,
  speed,
  stepEnds,
  when,
  whilst,
  wound,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, location } from '../define.js';
import { preventedUnlessPaid } from './patterns.js';

const ANY_ARENA: Arena[] = ['space', 'ground', 'character'];

const RECYCLES = when(YOUR_BUILD_STEP, pickCards('discard', 1, 'deck-bottom', { min: 0 }));

const GIVES_FORCE = when(YOUR_BUILD_STEP, gainForce(1));

const DARK = cardsOf('rotj', 'dark', 'location', [
  location(30, 'Occupied Tatooine', ANY_ARENA, 'Imperial Tatooine', 1, RECYCLES),
  location(
    33,
    'Reactor Core',
    ['space'],
    'Imperial',
    3,
    when(YOUR_BUILD_STEP, buildPoints('you', 1), gainForce(1)),
    when(discarded('self'), choose(friendly({ types: ['space'] })), wound('chosen', 3)),
  ),
  location(
    37,
    'Throne Room',
    ['character'],
    'Imperial',
    5,
    when(YOUR_BUILD_STEP, gainForce(numberOf(friendly({ kinds: ['Jedi'], in: 'any-arena' })))),
  ),
  location(60, 'Occupied Bespin', ANY_ARENA, 'Imperial Bespin', 3, always(extraDraws(1, 'you'))),
  location(61, 'Occupied Endor', ANY_ARENA, 'Imperial Endor', 2, GIVES_FORCE),
  location(102, 'Occupied Coruscant', ANY_ARENA, 'Imperial Coruscant', 2, GIVES_FORCE),
]);

const LIGHT = cardsOf('rotj', 'light', 'location', [
  location(15, 'Free Tatooine', ANY_ARENA, 'Rebel Tatooine', 1, RECYCLES),
  location(49, 'Ewok Village', ['ground'], 'Endor', 2, always(preventedUnlessPaid(friendly({ types: ['ground'] }), 1))),
  location(50, 'Free Bespin', ANY_ARENA, 'Rebel Bespin', 3, when(YOUR_BUILD_STEP, draw(1))),
  location(51, 'Free Endor', ANY_ARENA, 'Rebel Endor', 2, GIVES_FORCE),
  location(92, 'Free Coruscant', ANY_ARENA, 'Rebel Coruscant', 2, when(YOUR_BUILD_STEP, buildPoints('you', 1))),
]);

const NEUTRAL = cardsOf('rotj', 'neutral', 'location', [
  location(
    21,
    "Jabba's Palace",
    ['character'],
    'Tatooine',
    4,
    always(modify({ side: 'neutral' }, speed(10), power(1), health(1))),
  ),
  location(64, 'Rancor Pit', ['character'], 'Tatooine', 2, always(whilst(during('character'), forbid('battle-cards')))),
  location(
    81,
    'Dune Sea',
    ['ground'],
    'Tatooine',
    3,
    when(stepEnds('ground'), damage({ types: ['ground'], notKinds: ['Tatooine'] }, 1)),
  ),
  location(
    91,
    'Forests of Endor',
    ['ground'],
    'Endor',
    4,
    always(preventedUnlessPaid(friendly({ types: ['ground'] }), 2, { types: ['ground'], notKinds: ['Endor'] })),
  ),
]);

export const LOCATION = [...DARK, ...LIGHT, ...NEUTRAL];
