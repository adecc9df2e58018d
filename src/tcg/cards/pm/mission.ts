import { choose, damageDice, discard, forbid, locations, onCompletion, thisTurn } from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';

const DARK = cardsOf('pm', 'dark', 'mission', [
  mission(13, 'Gas Attack', 1, onCompletion(damageDice({ in: 'character', notKinds: ['Droid'] }, 4))),
  unenforced(
    mission(63, 'Blockade PM', 2, onCompletion(thisTurn(forbid('battle-cards')))),
    'Keeping cards in the build zone.',
  ),
]);

const LIGHT = cardsOf('pm', 'light', 'mission', [
  unenforced(mission(9, 'Duel of the Fates', 7, onCompletion()), 'Repeated battle steps.'),
  unenforced(mission(21, 'Negotiate the Peace', 3, onCompletion()), 'Returning units to the hand.'),
  mission(74, 'Melt Your Way In', 2, onCompletion(choose(locations()), discard('chosen'))),
]);

const NEUTRAL = cardsOf('pm', 'neutral', 'mission', [
  unenforced(mission(79, 'Podrace', 2, onCompletion()), 'The prize for the fastest unit.'),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
