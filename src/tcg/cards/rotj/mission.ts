import { onCompletion } from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';

const DARK = cardsOf('rotj', 'dark', 'mission', [
  unenforced(mission(31, 'Progress Report', 4, onCompletion()), 'its effect'),
  unenforced(mission(39, "Vader's Guile", 2, onCompletion()), 'its effect'),
]);

const LIGHT = cardsOf('rotj', 'light', 'mission', [
  unenforced(mission(18, 'Honor the Fallen', 2, onCompletion()), 'its effect'),
]);

const NEUTRAL = cardsOf('rotj', 'neutral', 'mission', [
  unenforced(mission(4, 'Bargain with Jabba', 3, onCompletion()), 'its effect'),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
