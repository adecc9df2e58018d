import { always, friendly, modify, pilot, speed } from '../../vocabulary/index.js';
import { cardsOf, unenforced, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('jg', 'neutral', 'character', [
  unenforced(
    unit(4, 'Boba Fett (B)', 'Clone Boy', [3, 50, 2, 2], pilot(['Patrol Ship'])),
    'Attacking Characters from Space',
  ),
  unit(
    70,
    'RIC-920',
    'Tatooine Service Droid',
    [3, 30, 1, 2],
    always(modify(friendly({ kinds: ['Tatooine'], except: 'self' }), speed(20))),
  ),
  unenforced(unit(102, 'Scurrier', 'Tatooine Creature', [2, 30, 1, 1]), 'The bonus for a pack'),
]);
