import { activated, always, friendly, heal, modify, numberOf, power, stun } from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('sr', 'neutral', 'character', [
  unit(19, 'Massiff', 'Tatooine Tusken Creature', [3, 60, 2, 2], stun(2)),
  unit(
    39,
    'Female Tusken Raider',
    'Tatooine Tusken Warrior',
    [2, 20, 2, 2],
    activated('build', { tap: true }, heal(friendly({ kinds: ['Tusken'] }), 1)),
  ),
  unit(
    59,
    'Tusken Raider',
    'Tatooine Tusken Warrior',
    [2, 30, 1, 2],
    always(modify('self', power(numberOf({ kinds: ['Tusken'], in: 'any-arena', except: 'self' })))),
  ),
]);
