import {
  all,
  battleOrder,
  cannotActivate,
  choose,
  chooseArena,
  discard,
  discarded,
  draw,
  eachTimeThisTurn,
  enemy,
  exists,
  forbid,
  friendly,
  gainForce,
  give,
  is,
  keepOfTop,
  later,
  lookAtHand,
  none,
  onCompletion,
  pickDiscard,
  power,
  provided,
  TURN_ENDS,
  thisTurn,
  where,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

const DARK = cardsOf('rots', 'dark', 'mission', [
  mission(
    28,
    'Rage of Victory',
    3,
    onCompletion(
      chooseArena(),
      eachTimeThisTurn(
        discarded(enemy({ in: 'chosen-arena' })),
        give(friendly({ in: 'chosen-arena' }), 'turn', power(4)),
      ),
    ),
  ),
  mission(
    31,
    'Sacrifice the Expendable',
    3,
    onCompletion(
      choose(friendly({ types: ['ground'] })),
      provided(
        exists('chosen'),
        discard('chosen'),
        provided(
          none('chosen'),
          choose(enemy({ types: ['ground'], ...where('cost', 'at-most', 5) }), { as: 'second' }),
          discard('second'),
        ),
      ),
    ),
  ),
  mission(35, 'Stubborn Personality', 0, onCompletion(thisTurn(forbid('stacking')))),
  mission(65, 'Treachery', 2, onCompletion(lookAtHand(), pickDiscard())),
  mission(91, 'Instill Doubt', 1, onCompletion(choose({}), give('chosen', 'turn', cannotActivate()))),
]);

const LIGHT = cardsOf('rots', 'light', 'mission', [
  mission(
    17,
    'It Just Might Work',
    2,
    onCompletion(
      choose(friendly({ in: 'space' })),
      choose(friendly({ in: 'ground' }), { as: 'second' }),
      choose(friendly({ in: 'character' }), { as: 'third' }),
      later(
        TURN_ENDS,
        provided(
          all(is('chosen', { in: 'space' }), is('second', { in: 'ground' }), is('third', { in: 'character' })),
          gainForce(8),
        ),
      ),
    ),
  ),
  mission(53, 'Jedi Concentration', 2, onCompletion(...keepOfTop(5, 2))),
  mission(95, 'Meditate', 2, onCompletion(draw(2), gainForce(2))),
]);

const NEUTRAL = cardsOf('rots', 'neutral', 'mission', [
  mission(38, 'Unexpected Attack', 0, onCompletion(thisTurn(battleOrder('character', 'ground', 'space')))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
