import { ARENAS } from '../../model/card.js';
import {
  BATTLE_STARTS,
  buildStepFor,
  choose,
  chooseUpTo,
  compare,
  damageDice,
  discard,
  draw,
  enemy,
  exists,
  forEach,
  friendly,
  gainForce,
  heal,
  later,
  loseForce,
  numberOf,
  onCompletion,
  provided,
  retreatsFirst,
  roll,
  tap,
  thisTurn,
  wasDiscarded,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

const DARK = cardsOf('sr', 'dark', 'mission', [
  mission(28, 'Twilight of the Republic', 2, onCompletion(buildStepFor('light'), thisTurn(retreatsFirst('light')))),
  mission(
    53,
    'Price of Failure',
    2,
    onCompletion(
      chooseUpTo(1, friendly({ in: 'any-arena' })),
      discard('chosen'),
      provided(wasDiscarded('chosen'), draw(4), gainForce(1)),
    ),
  ),
  mission(
    77,
    "Maul's Strategy",
    3,
    onCompletion(
      gainForce(2),
      loseForce('opponent', 2),
      provided(exists({ named: 'Darth Maul', in: 'character' }), gainForce(1), loseForce('opponent', 1)),
    ),
  ),
]);

const LIGHT = cardsOf('sr', 'light', 'mission', [
  mission(
    55,
    'Recognition of Valor',
    3,
    onCompletion(gainForce(numberOf(friendly({ kinds: ['Jedi'], in: 'any-arena' })))),
  ),
  mission(
    60,
    'Visit the Lake Retreat',
    3,
    onCompletion(...ARENAS.flatMap((type) => [choose(friendly({ types: [type] })), heal('chosen', 2)])),
  ),
]);

const NEUTRAL = cardsOf('sr', 'neutral', 'mission', [
  mission(
    40,
    'Fog of War',
    3,
    onCompletion(forEach({ in: 'any-arena' }, roll(1, 'x'), provided(compare('x', 'at-least', 5), tap('each')))),
  ),
  mission(
    70,
    'Concentrated Fire',
    2,
    onCompletion(later(BATTLE_STARTS, choose(enemy({ in: 'space' })), damageDice('chosen', 4))),
  ),
  mission(82, 'Reassemble C-3PO', 1, onCompletion(choose(friendly()), heal('chosen', 2))),
  mission(
    85,
    'Run the Gauntlet',
    2,
    onCompletion(
      later(BATTLE_STARTS, choose(enemy({ in: 'ground' })), damageDice('chosen', 6), gainForce(2, 'opponent')),
    ),
  ),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
