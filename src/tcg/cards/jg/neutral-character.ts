import {
  always,
  canAttack,
  enemy,
  friendly,
  gains,
  modify,
  numberOf,
  pilot,
  power,
  speed,
  times,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('jg', 'neutral', 'character', [
  unit(
    4,
    'Boba Fett (B)',
    'Clone Boy',
    [3, 50, 2, 2],
    pilot(['Patrol Ship'], gains(always(canAttack('self', enemy({ in: 'character' }), 5)))),
  ),
  unit(
    70,
    'RIC-920',
    'Tatooine Service Droid',
    [3, 30, 1, 2],
    always(modify(friendly({ kinds: ['Tatooine'], except: 'self' }), speed(20))),
  ),
  unit(
    102,
    'Scurrier',
    'Tatooine Creature',
    [2, 30, 1, 1],
    always(modify('self', power(times(2, numberOf({ titled: 'Scurrier', in: 'character', except: 'self' }))))),
  ),
]);
