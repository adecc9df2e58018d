import {
  activated,
  always,
  BATTLE_ENDS,
  choose,
  chooseUpTo,
  damage,
  deployCost,
  exists,
  friendly,
  give,
  heal,
  modify,
  modifyWhile,
  power,
  speed,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('aotc', 'neutral', 'character', [
  unit(6, 'Boba Fett (A)', 'Clone Boy', [2, 40, 2, 1], always(modify({ kinds: ['Bounty Hunter'] }, speed(-10)))),
  unit(
    16,
    'Dexter Jettster (A)',
    'Diner Owner',
    [4, 50, 1, 4],
    activated(
      'would-attack',
      { tap: true },
      choose(friendly({ types: ['character'] })),
      give('chosen', 'turn', power(3)),
    ),
  ),
  unit(27, 'Lama Su (A)', 'Kaminoan Diplomat', [4, 20, 3, 3], always(deployCost({ kinds: ['Clone'] }, -1))),
  unit(
    49,
    'Taun We (A)',
    'Kaminoan Diplomat',
    [2, 20, 2, 3],
    always(modify(friendly({ kinds: ['Clone'] }), speed(10))),
  ),
  unit(
    84,
    'Elan Sleazebaggano (A)',
    'Coruscant Merchant',
    [3, 50, 3, 1],
    always(modify(friendly({ types: ['character'], except: 'self' }), speed(20))),
    when(BATTLE_ENDS, damage(friendly({ types: ['character'], except: 'self' }), 1)),
  ),
  unit(
    92,
    'Kaminoan Guard',
    'Kaminoan Soldier',
    [4, 50, 3, 3],
    always(modifyWhile(exists({ kinds: ['Clone'], in: 'any-arena' }), 'self', power(1))),
  ),
  unit(
    116,
    'Watto (A)',
    'Tatooine Merchant',
    [4, 20, 3, 3],
    when(
      BATTLE_ENDS,
      chooseUpTo(1, friendly({ kinds: ['Droid', 'Speeder', 'Starfighter'], damaged: true })),
      heal('chosen', 1),
    ),
  ),
]);
