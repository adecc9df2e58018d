import {
  activated,
  always,
  BATTLE_STARTS,
  bombard,
  criticalHit,
  draw,
  exists,
  friendly,
  heal,
  modifyWhile,
  power,
  shields,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const LIGHT_SPACE = cardsOf('aotc', 'light', 'space', [
  unit(
    32,
    "Obi-Wan's Starfighter (A)",
    'Jedi Starfighter',
    [4, 50, 3, 3],
    criticalHit(2),
    when(BATTLE_STARTS, heal('self', 'all')),
  ),
  unit(36, "Padme's Yacht (A)", 'Naboo Transport', [5, 40, 3, 5], shields(1)),
  unit(103, 'Republic Assault Ship', 'Republic Capital Ship', [7, 30, 6, 7], bombard(2)),
  unit(104, 'Republic Cruiser', 'Republic Transport', [4, 30, 4, 3], shields(1)),
  unit(123, 'Bravo N-1 Starfighter', 'Naboo Starfighter', [3, 50, 3, 2], criticalHit(1)),
  unit(129, 'Corellian Star Shuttle', 'Republic Transport', [4, 20, 3, 4], activated('build', { tap: true }, draw(1))),
  unit(
    144,
    'Hyperdrive Ring',
    'Republic Device',
    [3, 30, 1, 3],
    always(modifyWhile(exists(friendly({ kinds: ['Starfighter'], in: 'space' })), 'self', power(2))),
  ),
  unit(147, 'Jedi Starfighter 3R3', 'Jedi Starfighter', [3, 50, 3, 3]),
  unit(152, 'N-1 Starfighter', 'Naboo Starfighter', [2, 60, 2, 1]),
  unit(153, 'Naboo Cruiser', 'Naboo Transport', [6, 10, 6, 7]),
  unit(154, 'Naboo Royal Starship', 'Naboo Transport', [5, 20, 5, 6]),
  unit(156, 'Naboo Starfighter Squadron', 'Naboo Starfighter', [4, 40, 4, 4]),
]);
