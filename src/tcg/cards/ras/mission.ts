import {
  arenaOf,
  BATTLE_STARTS,
  choose,
  discarded,
  enemy,
  gains,
  give,
  later,
  onCompletion,
  pickCards,
  play,
  search,
  upkeep,
} from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';
import { BOUNTY_HUNTER, pointsNextTurn, TAP, tapOne } from './shared.js';

const DARK = cardsOf('ras', 'dark', 'mission', [
  unenforced(mission(30, 'Take a Prisoner', 1, onCompletion()), 'its effect'),
]);

const LIGHT = cardsOf('ras', 'light', 'mission', [
  unenforced(mission(71, "2-1B's Touch", 0, onCompletion()), 'its effect'),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'mission', [
  mission(
    4,
    'Call for Hunters',
    2,
    play('build', tapOne({ in: 'character' }), pickCards('deck', 4, 'hand', { cards: BOUNTY_HUNTER, min: 0 })),
  ),
  mission(
    81,
    "Falcon's Needs",
    2,
    onCompletion(choose(enemy()), give('chosen', 'game', gains(upkeep({ buildPoints: 2 }, TAP)))),
  ),
  mission(
    82,
    "Jabba's Death Mark",
    2,
    onCompletion(
      later(
        BATTLE_STARTS,
        choose(enemy({ in: 'any-arena' })),
        arenaOf('chosen'),
        later(discarded({ is: 'chosen', in: 'chosen-arena' }), pointsNextTurn(5)),
      ),
    ),
  ),
  mission(85, 'Lando System?', 1, onCompletion(search({ types: ['location'] }))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
