import { ARENAS } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Player } from '../../model/selectors.js';
import {
  activated,
  attackRolled,
  BATTLE_STARTS,
  buildPoints,
  cardsIn,
  choose,
  chooseArena,
  chooseMode,
  damage,
  discardCards,
  draw,
  eachTimeThisTurn,
  enemy,
  exists,
  friendly,
  gainForce,
  gains,
  give,
  is,
  later,
  lookAtBuilding,
  lookAtHand,
  may,
  measureOf,
  moveTo,
  nameA,
  onCompletion,
  pickCards,
  power,
  prevent,
  provided,
  reroll,
  returnToHand,
  search,
  set,
  status,
  TURN_ENDS,
  takeTop,
  tap,
  win,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';
import { attackBonus } from '../patterns.js';

const COUNCIL = { kinds: ['Council Member'] };

function newHand(player: Player): Effect[] {
  return [set('x', cardsIn(player, 'hand')), discardCards(player, 'all'), draw('x', player)];
}

function prophecy(player: Player): Effect[] {
  return [
    takeTop(player, 5, 'all'),
    pickCards('aside', 'all', 'hand', { by: player, player, cards: { asNamed: true } }),
    pickCards('aside', 'all', 'discard', { by: player, player }),
  ];
}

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
  mission(
    13,
    'Gather the Council',
    5,
    onCompletion(
      pickCards('deck', 0, 'hand', { cards: COUNCIL, max: 'any', distinct: true, countAs: 'x' }),
      gainForce('x'),
    ),
  ),
  mission(17, 'Jedi Council Quorum', 0, onCompletion(later(TURN_ENDS, provided(exists(friendly(COUNCIL), 7), win())))),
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
  mission(66, 'Underworld Investigations', 2, onCompletion(lookAtHand(), lookAtBuilding(), gainForce(2))),
  mission(
    73,
    'Tame the Beast',
    1,
    onCompletion(choose(enemy({ kinds: ['Creature'], in: 'any-arena' })), give('chosen', 'turn', status('tamed'))),
  ),
]);

const NEUTRAL = cardsOf('jg', 'neutral', 'mission', [
  mission(
    14,
    'Guidance of the Chancellor',
    1,
    onCompletion(lookAtHand(), chooseMode(newHand('you'), newHand('opponent'))),
  ),
  // The printed card is dropped on the table and may miss. Here it always hits, as in online play.
  mission(
    15,
    'Homing Missile',
    3,
    onCompletion(later(BATTLE_STARTS, choose({ either: [{ in: 'any-arena' }, enemy()] }), damage('chosen', 3))),
  ),
  mission(
    29,
    'Remember the Prophecy',
    1,
    onCompletion(nameA('card-type'), chooseMode(prophecy('you'), prophecy('opponent'))),
  ),
  mission(
    46,
    'Call for Reinforcements',
    2,
    onCompletion(
      later(BATTLE_STARTS, chooseMode(...ARENAS.map((arena) => [moveTo({ types: [arena], in: 'build' }, arena)]))),
    ),
  ),
  mission(
    60,
    'Lightsaber Gift',
    1,
    onCompletion(give(friendly({ kinds: ['Jedi'] }), 'turn', gains(attackBonus(2, power(3))))),
  ),
  mission(74, 'Train for War', 1, onCompletion(search({ kinds: ['Clone'] }))),
  mission(87, 'Droid Deactivation', 1, onCompletion(choose(enemy({ kinds: ['Droid'] })), tap('chosen'))),
  mission(96, 'Plan for the Future', 3, onCompletion(buildPoints('you', 4))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
