import {
  activated,
  attackRolled,
  BATTLE_STARTS,
  buildPoints,
  choose,
  chooseArena,
  damage,
  eachTimeThisTurn,
  enemy,
  friendly,
  gainForce,
  gains,
  give,
  is,
  later,
  lookAtHand,
  may,
  measureOf,
  onCompletion,
  power,
  prevent,
  reroll,
  returnToHand,
  search,
  set,
  tap,
} from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';
import { boost } from './shared.js';

const DARK = cardsOf('jg', 'dark', 'mission', [
  mission(
    56,
    'Jedi Arrogance',
    2,
    onCompletion(chooseArena(), eachTimeThisTurn(attackRolled(enemy({ in: 'chosen-arena' })), may(reroll('all')))),
  ),
  mission(
    75,
    "Tyranus's Return",
    2,
    onCompletion(
      choose(friendly({ types: ['character'] })),
      set('x', measureOf('cost', 'chosen')),
      returnToHand('chosen'),
      gainForce('x'),
    ),
  ),
]);

const LIGHT = cardsOf('jg', 'light', 'mission', [
  unenforced(mission(13, 'Gather the Council', 5, onCompletion()), 'All of it'),
  unenforced(mission(17, 'Jedi Council Quorum', 0, onCompletion()), 'All of it'),
  mission(
    57,
    'Jedi Training Exercise',
    1,
    onCompletion(choose(friendly({ kinds: ['Jedi'] })), search({ namesakeOf: 'chosen' }), damage('chosen', 1)),
  ),
  mission(
    59,
    'Jedi Superiority',
    2,
    onCompletion(
      give(
        friendly({ kinds: ['Jedi'] }),
        'turn',
        gains(
          activated(
            'prevention',
            { force: 1, only: is('attacker', { kinds: ['Clone', 'Droid'] }) },
            prevent('self', 4),
          ),
        ),
      ),
    ),
  ),
  unenforced(
    mission(66, 'Underworld Investigations', 2, onCompletion(lookAtHand(), gainForce(2))),
    'Seeing face-down cards',
  ),
  unenforced(mission(73, 'Tame the Beast', 1, onCompletion()), 'All of it'),
]);

const NEUTRAL = cardsOf('jg', 'neutral', 'mission', [
  unenforced(mission(14, 'Guidance of the Chancellor', 1, onCompletion(lookAtHand())), 'The new hand'),
  // The printed card is dropped on the table and may miss. Here it always hits, as in online play.
  mission(
    15,
    'Homing Missile',
    3,
    onCompletion(later(BATTLE_STARTS, choose({ either: [{ in: 'any-arena' }, enemy()] }), damage('chosen', 3))),
  ),
  unenforced(mission(29, 'Remember the Prophecy', 1, onCompletion()), 'All of it'),
  unenforced(mission(46, 'Call for Reinforcements', 2, onCompletion()), 'All of it'),
  mission(
    60,
    'Lightsaber Gift',
    1,
    onCompletion(give(friendly({ kinds: ['Jedi'] }), 'turn', gains(boost(2, power(3))))),
  ),
  mission(74, 'Train for War', 1, onCompletion(search({ kinds: ['Clone'] }))),
  mission(87, 'Droid Deactivation', 1, onCompletion(choose(enemy({ kinds: ['Droid'] })), tap('chosen'))),
  mission(96, 'Plan for the Future', 3, onCompletion(buildPoints('you', 4))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
