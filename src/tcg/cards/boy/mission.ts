import {
  BATTLE_STARTS,
  choose,
  chooseArena,
  damageDice,
  damaged,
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
  thisTurn,
} from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';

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
      pickCards('discard', 3, 'arena', { cards: { types: ['space'], kinds: ['Starfighter'] }, min: 0 }),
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
  unenforced(mission(62, 'Refit on Yavin', 3, onCompletion()), 'All of it'),
  mission(
    75,
    'Creature Attack',
    2,
    onCompletion(later(BATTLE_STARTS, choose(enemy({ in: 'character' }), { by: 'opponent' }), damageDice('chosen', 5))),
  ),
  mission(102, 'Visit to Mos Eisley', 4, onCompletion(heal(friendly({ types: ['ground'] }), 'all'))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
