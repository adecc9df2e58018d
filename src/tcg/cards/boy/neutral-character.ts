import {
  accuracy,
  activated,
  always,
  choose,
  damaged,
  enemy,
  evenIfGone,
  extraDraws,
  friendly,
  heal,
  openHand,
  pilot,
  power,
  retaliate,
  send,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_CHARACTER = cardsOf('boy', 'neutral', 'character', [
  unit(15, 'Han Solo (A)', 'Independent Smuggler', [6, 50, 4, 5], always(extraDraws(1, 'you')), accuracy(1)),
  unit(
    38,
    'Chewbacca (C)',
    'Independent Wookiee',
    [6, 30, 5, 6],
    retaliate(4, { force: 2 }),
    pilot(['Transport'], power(2)),
  ),
  unit(
    52,
    'Jawa Scavenger',
    'Tatooine Jawa',
    [3, 40, 2, 1],
    evenIfGone(when(damaged(enemy({ kinds: ['Droid'] }), 'self'), send('subject', 'deck-top'))),
  ),
  unit(53, 'Labria (A)', 'Independent Devaronian Spy', [6, 30, 4, 4], always(openHand('opponent'))),
  unit(
    69,
    'WED Treadwell',
    'Repair Droid',
    [4, 30, 4, 4],
    activated('build', { tap: true }, choose(friendly({ kinds: ['Droid'] })), heal('chosen', 2)),
  ),
]);
