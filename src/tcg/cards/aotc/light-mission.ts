import {
  choose,
  draw,
  enemy,
  exists,
  friendly,
  gainForce,
  give,
  lookAtHand,
  modify,
  onCompletion,
  play,
  search,
  status,
  thisTurn,
  UNIT_CARDS,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

export const LIGHT_MISSION = cardsOf('aotc', 'light', 'mission', [
  mission(
    24,
    'Jedi Call for Help',
    3,
    play('build', { only: exists(friendly({ kinds: ['Jedi'], in: 'character' })) }, search(UNIT_CARDS)),
  ),
  mission(25, 'Jedi Council Summons', 2, onCompletion(search({ kinds: ['Jedi'] }), gainForce(1))),
  mission(29, "A Moment's Rest", 3, onCompletion(choose(friendly()), give('chosen', 'turn', status('invulnerable')))),
  mission(44, "Seek the Council's Wisdom", 2, onCompletion(gainForce(4))),
  mission(
    70,
    'Chase the Villain',
    2,
    onCompletion(thisTurn(modify(enemy({ types: ['character'] }), status('pinned')))),
  ),
  mission(114, 'Underworld Connections', 1, onCompletion(lookAtHand(), gainForce(1))),
  mission(118, 'Wedding of Destiny', 2, onCompletion(draw(3), gainForce(1))),
]);
