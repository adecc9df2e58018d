import {
  BATTLE_STARTS,
  choose,
  chooseArena,
  damageDice,
  damaged,
  discard,
  draw,
  enemy,
  forceOf,
  friendly,
  heal,
  later,
  loseForce,
  none,
  onCompletion,
  pickCards,
  play,
  prevent,
  replace,
  send,
  thisTurn,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

const DARK = cardsOf('boy', 'dark', 'mission', [
  mission(35, 'Your Powers Are Weak', 6, onCompletion(loseForce('opponent', forceOf('opponent')))),
]);

const LIGHT = cardsOf('boy', 'light', 'mission', [
  mission(3, 'Celebrate the Victory', 3, play('build', { only: none(enemy({ types: ['space'] })) }, draw(5))),
  mission(
    31,
    'Second Wave',
    6,
    play(
      'build',
      { only: none(friendly({ types: ['space'] })) },
      pickCards('discard', 3, 'arena', { cards: { types: ['space'], kinds: ['Starfighter'] }, min: 0, into: 'space' }),
    ),
  ),
]);

const NEUTRAL = cardsOf('boy', 'neutral', 'mission', [
  mission(
    44,
    'Deflectors Activated',
    2,
    onCompletion(chooseArena(), thisTurn(replace(damaged(friendly({ in: 'chosen-arena' })), prevent('subject', 1)))),
  ),
  mission(
    62,
    'Refit on Yavin',
    3,
    onCompletion(
      choose(friendly({ either: [{ in: 'space' }, { in: 'ground' }] })),
      discard({ presence: 'equipment', on: 'chosen' }),
      heal('chosen', 'all'),
      send('chosen', { buildCounters: 3 }),
    ),
  ),
  mission(
    75,
    'Creature Attack',
    2,
    onCompletion(later(BATTLE_STARTS, choose(enemy({ in: 'character' }), { by: 'opponent' }), damageDice('chosen', 5))),
  ),
  mission(102, 'Visit to Mos Eisley', 4, onCompletion(heal(friendly({ types: ['ground'] }), 'all'))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
