import {
  BATTLE_STARTS,
  choose,
  damageDice,
  discard,
  discardCards,
  draw,
  enemy,
  friendly,
  gainForce,
  later,
  loseForce,
  modify,
  onCompletion,
  search,
  status,
  thisTurn,
  where,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

export const DARK_MISSION = cardsOf('aotc', 'dark', 'mission', [
  mission(10, 'Dark Rendezvous', 4, onCompletion(loseForce('opponent', 7))),
  mission(15, 'Destruction of Hope', 2, onCompletion(discardCards('opponent', 2), gainForce(1))),
  mission(38, 'Plot the Secession', 3, onCompletion(discardCards('you', 'all'), draw(5))),
  mission(
    48,
    'Target the Senator',
    3,
    onCompletion(later(BATTLE_STARTS, choose(enemy({ in: 'any-arena' })), damageDice('chosen', 4))),
  ),
  mission(
    51,
    "Tyranus's Edict",
    3,
    onCompletion(
      choose(friendly()),
      thisTurn(modify(friendly({ beside: 'chosen', except: 'chosen' }), status('unattackable'))),
    ),
  ),
  mission(68, 'Capture Obi-Wan', 2, onCompletion(loseForce('opponent', 2), gainForce(2))),
  mission(107, 'Splinter the Republic', 1, onCompletion(search({ namesakeOf: friendly({ in: 'any-arena' }) }))),
  mission(
    109,
    'Subtle Assassination',
    3,
    onCompletion(choose(enemy({ in: 'character', ...where('power', 'at-most', 3) })), discard('chosen')),
  ),
]);
