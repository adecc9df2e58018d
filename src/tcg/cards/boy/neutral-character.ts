import {
  accuracy,
  activated,
  choose,
  draw,
  friendly,
  heal,
  pilot,
  power,
  retaliate,
  when,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, unenforced, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('boy', 'neutral', 'character', [
  unit(15, 'Han Solo (A)', 'Independent Smuggler', [6, 50, 4, 5], when(YOUR_BUILD_STEP, draw(1)), accuracy(1)),
  unit(
    38,
    'Chewbacca (C)',
    'Independent Wookiee',
    [6, 30, 5, 6],
    retaliate(4, { force: 2 }),
    pilot(['Transport'], power(2)),
  ),
  unenforced(unit(52, 'Jawa Scavenger', 'Tatooine Jawa', [3, 40, 2, 1]), 'Sending a Droid to the deck'),
  unenforced(unit(53, 'Labria (A)', 'Independent Devaronian Spy', [6, 30, 4, 4]), 'The open hand'),
  unit(
    69,
    'WED Treadwell',
    'Repair Droid',
    [4, 30, 4, 4],
    activated('build', { tap: true }, choose(friendly({ kinds: ['Droid'] })), heal('chosen', 2)),
  ),
]);
