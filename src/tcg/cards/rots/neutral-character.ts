import { always, exists, locations, modifyWhile, speed } from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('rots', 'neutral', 'character', [
  unit(
    24,
    'Nos Monster',
    'Aquatic Utapau Creature',
    [3, 20, 4, 4],
    always(modifyWhile(exists(locations({ kinds: ['Aquatic'] })), 'self', speed(30))),
  ),
]);
