import type { Effect } from '../../model/effect.js';
import type { Player } from '../../model/selectors.js';
import {
  addBuildCounters,
  buildCountersOn,
  cardsIn,
  compare,
  discardsOf,
  draw,
  gainForce,
  onCompletion,
  pickCards,
  pickFaceDown,
  play,
  repeatWhile,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

/** A hand is laid face up. Its owner takes a card back, the other player discards one, and so on. */
function takeTurnsPicking(player: Player, other: Player): Effect[] {
  return [
    pickCards('hand', 'all', 'aside', { by: player, player }),
    repeatWhile(
      compare(cardsIn(player, 'aside'), 'above', 0),
      pickCards('aside', 1, 'hand', { by: player, player }),
      pickCards('aside', 1, 'discard', { by: other, player }),
    ),
  ];
}

const DARK = cardsOf('rotj', 'dark', 'mission', [
  mission(
    31,
    'Progress Report',
    4,
    onCompletion(pickFaceDown('you'), addBuildCounters('picked', buildCountersOn('picked'))),
  ),
  mission(
    39,
    "Vader's Guile",
    2,
    play('build', { only: compare(discardsOf('you'), 'at-least', 12) }, ...takeTurnsPicking('opponent', 'you')),
  ),
]);

const LIGHT = cardsOf('rotj', 'light', 'mission', [
  mission(
    18,
    'Honor the Fallen',
    2,
    onCompletion(gainForce(discardsOf('you', { kinds: ['Jedi'], types: ['character'] }))),
  ),
]);

const NEUTRAL = cardsOf('rotj', 'neutral', 'mission', [
  mission(4, 'Bargain with Jabba', 3, onCompletion(draw(6), ...takeTurnsPicking('you', 'opponent'))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
