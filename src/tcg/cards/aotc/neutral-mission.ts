import { SIDES } from '../../model/card.js';
import {
  battleCardsCost,
  buildPoints,
  choose,
  chooseUpTo,
  dig,
  discard,
  exists,
  friendly,
  gainForce,
  heal,
  inEachArena,
  lookAtHand,
  onCompletion,
  pickDiscard,
  provided,
  recover,
  thisTurn,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

export const NEUTRAL_MISSION = cardsOf('aotc', 'neutral', 'mission', [
  mission(
    8,
    'Clear the Skies',
    3,
    onCompletion(
      ...SIDES.map((side) =>
        inEachArena(
          provided(
            exists({ controller: side, in: 'chosen-arena' }, 4),
            choose({ controller: side, in: 'chosen-arena' }, { by: side }),
            discard('chosen'),
          ),
        ),
      ),
    ),
  ),
  mission(33, 'Order Here', 2, onCompletion(thisTurn(battleCardsCost(3)))),
  mission(
    80,
    'Departure Time',
    2,
    onCompletion(
      chooseUpTo(1, friendly({ in: 'any-arena' })),
      provided(exists('chosen'), discard('chosen'), buildPoints('you', 4)),
    ),
  ),
  mission(106, 'Ship Arrival', 2, onCompletion(dig())),
  mission(141, 'Hatch a Clone', 1, onCompletion(recover(2, { types: ['ground'] }))),
  mission(151, 'Mending', 2, onCompletion(choose(friendly({ types: ['character'] })), heal('chosen', 4), gainForce(1))),
  mission(166, 'Return to Spaceport', 1, onCompletion(choose(friendly({ types: ['ground'] })), heal('chosen', 4))),
  mission(
    168,
    'Slumming on Coruscant',
    1,
    onCompletion(lookAtHand(), pickDiscard({ cards: { types: ['battle', 'mission'] } })),
  ),
  mission(171, 'Starship Refit', 1, onCompletion(choose(friendly({ types: ['space'] })), heal('chosen', 4))),
  mission(174, 'Take the Initiative', 1, onCompletion(recover(2, { types: ['space'] }))),
]);
