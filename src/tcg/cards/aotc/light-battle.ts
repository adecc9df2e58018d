import {
  attackEnds,
  choose,
  chooseAnyNumber,
  chooseArena,
  chooseUpTo,
  dealPrevented,
  discard,
  exists,
  friendly,
  give,
  later,
  lostUnit,
  modifyWhile,
  play,
  power,
  prevent,
  retreat,
  speed,
  status,
  thisTurn,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

export const LIGHT_BATTLE = cardsOf('aotc', 'light', 'battle', [
  battle(
    18,
    "Hero's Duty",
    play(
      'attack',
      { force: 4 },
      choose(friendly()),
      give('chosen', 'attack', power(5)),
      later(attackEnds(), discard('chosen')),
    ),
  ),
  battle(26, "Jedi Knight's Deflection", play('prevention', { force: 6 }, prevent(friendly(), 2), dealPrevented())),
  battle(
    47,
    'Spirit of the Fallen',
    play('any', { force: 2, only: lostUnit('character') }, give(friendly({ types: ['character'] }), 'turn', power(2))),
  ),
  battle(
    56,
    'Ward of the Jedi',
    play(
      'any',
      { force: 4 },
      choose(friendly()),
      thisTurn(modifyWhile(exists(friendly({ beside: 'chosen', except: 'chosen' })), 'chosen', status('unattackable'))),
    ),
  ),
  battle(
    57,
    "Windu's Solution",
    play('any', { force: 2 }, choose(friendly()), give('chosen', 'turn', speed(30), power(2))),
  ),
  battle(59, "Yoda's Intervention", play('prevention', { force: 3 }, prevent(friendly(), 3))),
  battle(
    63,
    "Anakin's Inspiration",
    play('any', { force: 2 }, chooseArena(), give(friendly({ in: 'chosen-arena' }), 'turn', speed(20))),
  ),
  battle(
    87,
    'Go to the Temple',
    play('open', { force: 2 }, chooseArena(), chooseAnyNumber(friendly({ in: 'chosen-arena' })), retreat('chosen')),
  ),
  battle(
    94,
    'Master and Apprentice',
    play('any', { force: 3 }, chooseUpTo(2, friendly()), give('chosen', 'turn', power(2))),
  ),
]);
