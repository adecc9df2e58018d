import { ARENAS } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import {
  accuracy,
  all,
  choose,
  chooseArena,
  compare,
  criticalHit,
  damageDice,
  discard,
  exists,
  friendly,
  give,
  inEachArena,
  is,
  lucky,
  measureOf,
  modify,
  OVERKILL,
  pickCards,
  play,
  power,
  provided,
  roll,
  set,
  speed,
  status,
  stun,
  thisTurn,
  where,
  wound,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

const GIFTS = [power(2), accuracy(1), speed(20), stun(4), criticalHit(2)];
/** What each face of the die gives. */
const CUBE = [...GIFTS.map((gift) => [gift]), GIFTS];

function onEveryFront(dice: number, critical: number): Effect {
  return inEachArena(choose({ in: 'chosen-arena' }), give('chosen', 'turn', power(dice), criticalHit(critical)));
}

const DARK = cardsOf('pm', 'dark', 'battle', [
  battle(
    82,
    'Sneak Attack',
    play(
      'any',
      { force: 2, enhance: { cost: { force: 6 }, effects: [choose({ in: 'any-arena' }), damageDice('chosen', 8)] } },
      choose({ in: 'any-arena' }),
      damageDice('chosen', 2),
    ),
  ),
]);

const NEUTRAL = cardsOf('pm', 'neutral', 'battle', [
  battle(
    11,
    'Fight on All Fronts',
    play(
      'any',
      {
        force: 3,
        only: all(...ARENAS.map((arena) => exists(friendly({ in: arena })))),
        enhance: { cost: { force: 3 }, effects: [onEveryFront(4, 2)] },
      },
      onEveryFront(2, 1),
    ),
  ),
  battle(
    16,
    'In Disguise',
    play(
      'any',
      {
        force: 3,
        also: [
          choose(friendly({ in: 'character' }), { as: 'paid' }),
          set('x', measureOf('cost', 'paid')),
          set('y', measureOf('damage', 'paid')),
          discard('paid'),
        ],
      },
      pickCards('hand', 1, 'arena', {
        cards: { types: ['character'], maxCost: 'x' },
        min: 0,
        as: 'chosen',
        into: 'character',
      }),
      wound('chosen', 'y'),
    ),
  ),
  battle(
    39,
    'Discuss It in Committee',
    play('any', { force: 4 }, chooseArena(), thisTurn(modify({ in: 'chosen-arena' }, status('invulnerable')))),
  ),
  battle(
    46,
    'Let the Cube Decide',
    play(
      'any',
      { force: 2 },
      choose({}),
      roll(1, 'x'),
      ...CUBE.map((gift, index) => provided(compare('x', 'exactly', index + 1), give('chosen', 'turn', ...gift))),
    ),
  ),
  battle(
    61,
    'A Bigger Fish',
    play(
      'attack',
      { force: 3, only: is('attacker', friendly(where('cost', 'above', measureOf('cost', 'defender')))) },
      give('attacker', 'attack', accuracy(1), OVERKILL),
    ),
  ),
  battle(
    89,
    'Unconventional Maneuvers',
    play('any', { force: 3 }, choose(friendly({ types: ['space', 'ground'] })), give('chosen', 'turn', lucky(3))),
  ),
]);

export const BATTLE = [...DARK, ...NEUTRAL];
