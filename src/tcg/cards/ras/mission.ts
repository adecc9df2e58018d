import {
  arenaOf,
  BATTLE_STARTS,
  choose,
  chooseNumber,
  compare,
  discarded,
  enemy,
  friendly,
  gains,
  give,
  heal,
  later,
  leastOf,
  measureOf,
  onCompletion,
  pickCards,
  play,
  provided,
  repeat,
  search,
  upkeep,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';
import { buildPointsNextTurn, tapping } from '../patterns.js';
import { BOUNTY_HUNTER } from './patterns.js';

const DARK = cardsOf('ras', 'dark', 'mission', [
  mission(
    30,
    'Take a Prisoner',
    1,
    onCompletion(
      pickCards('deck', 1, 'discard', {
        player: 'opponent',
        cards: { types: ['character'] },
        min: 0,
        as: 'chosen',
        countAs: 'x',
      }),
      provided(
        compare('x', 'above', 0),
        pickCards('deck', 3, 'discard', {
          player: 'opponent',
          cards: { types: ['character'], namesakeOf: 'chosen' },
          min: 0,
        }),
      ),
    ),
  ),
]);

const LIGHT = cardsOf('ras', 'light', 'mission', [
  mission(
    71,
    "2-1B's Touch",
    0,
    onCompletion(
      choose(enemy()),
      chooseNumber('x', leastOf(3, measureOf('damage', 'chosen'))),
      heal('chosen', 'x'),
      repeat('x', choose(friendly({ damaged: true }), { as: 'second' }), heal('second', 1)),
    ),
  ),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'mission', [
  mission(
    4,
    'Call for Hunters',
    2,
    play('build', tapping({ in: 'character' }), pickCards('deck', 4, 'hand', { cards: BOUNTY_HUNTER, min: 0 })),
  ),
  mission(
    81,
    "Falcon's Needs",
    2,
    onCompletion(choose(enemy()), give('chosen', 'game', gains(upkeep({ buildPoints: 2 }, { tap: true })))),
  ),
  mission(
    82,
    "Jabba's Death Mark",
    2,
    onCompletion(
      later(
        BATTLE_STARTS,
        choose(enemy({ in: 'any-arena' })),
        arenaOf('chosen'),
        later(discarded({ is: 'chosen', in: 'chosen-arena' }), buildPointsNextTurn(5)),
      ),
    ),
  ),
  mission(85, 'Lando System?', 1, onCompletion(search({ types: ['location'] }))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
