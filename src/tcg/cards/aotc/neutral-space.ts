import { activated, discardCards, draw } from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_SPACE = cardsOf('aotc', 'neutral', 'space', [
  unit(
    77,
    'Coruscant Freighter AA-9 (A)',
    'Independent Transport',
    [7, 20, 1, 8],
    activated('build', { tap: true }, draw(3), discardCards('you', 2)),
  ),
  unit(140, 'Gozanti Cruiser', 'Independent Transport', [6, 10, 5, 6]),
  unit(176, 'Taylander Shuttle', 'Independent Transport', [2, 20, 2, 2]),
]);
