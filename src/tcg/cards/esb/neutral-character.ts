import {
  accuracy,
  activated,
  compare,
  deployed,
  draw,
  either,
  friendly,
  heal,
  loseForce,
  pickCards,
  prevent,
  search,
  secretBids,
  stepStarts,
  takeControl,
  treatedAs,
  UNIT_CARDS,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { buildPointsNextTurn, discardOne } from '../patterns.js';
import { eitherDiscardsTop, LOCATION_CARDS } from './patterns.js';

const BARON = 'Bespin Smuggler Diplomat';

export const NEUTRAL_CHARACTER = cardsOf('esb', 'neutral', 'character', [
  unit(
    34,
    'Lando Calrissian (A)',
    BARON,
    [6, 40, 5, 6],
    activated('build', { buildPoints: 1 }, heal('self', 1)),
    activated('build', { buildPoints: 2 }, draw(1)),
    activated('build', { buildPoints: 3 }, pickCards('discard', 1, 'hand', { cards: UNIT_CARDS })),
  ),
  unit(
    35,
    'Lando Calrissian (D)',
    BARON,
    [2, 50, 4, 5],
    when(
      stepStarts('character'),
      secretBids(),
      either(
        compare('x', 'at-least', 'y'),
        [loseForce('you', 'x')],
        [loseForce('opponent', 'y'), takeControl('self', 'turn', 'opponent')],
      ),
    ),
    accuracy(1),
  ),
  unit(
    37,
    'Lobot (A)',
    'Bespin Cyborg',
    [4, 30, 3, 4],
    treatedAs('Droid'),
    activated(
      'any',
      { tap: true },
      eitherDiscardsTop(5, (player) => [draw(1, player)]),
    ),
  ),
  unit(
    108,
    'Lando Calrissian (C)',
    BARON,
    [7, 50, 4, 4],
    activated(
      'prevention',
      { also: discardOne(friendly({ except: 'self' })) },
      prevent('self', 'all'),
      buildPointsNextTurn(2),
    ),
  ),
  unit(
    177,
    'Lando Calrissian (B)',
    BARON,
    [6, 40, 5, 4],
    when(deployed('self'), search({ ...LOCATION_CARDS, side: 'neutral' }, { buildCounters: 3 })),
  ),
]);
