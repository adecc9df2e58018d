import type { Effect } from '../../model/effect.js';
import type { CardFilter, Player, UnitFilter } from '../../model/selectors.js';
import {
  arenaOf,
  BATTLE_STARTS,
  buildCountersOn,
  buildPoints,
  cardIs,
  choose,
  compare,
  countsAs,
  deployCost,
  discard,
  discardCards,
  discarded,
  discardFaceDown,
  draw,
  eachTimeThisTurn,
  enemy,
  eventually,
  exists,
  forceOf,
  friendly,
  gainForce,
  give,
  heal,
  holdAside,
  later,
  lookAtHand,
  loseForce,
  lowest,
  measureOf,
  minus,
  nameA,
  none,
  onCompletion,
  payX,
  pickCards,
  pickFaceDown,
  play,
  power,
  provided,
  repeat,
  retreat,
  roll,
  search,
  set,
  shuffle,
  status,
  sumOf,
  TURN_ENDS,
  takeTop,
  tap,
  thisTurn,
  times,
  turnUpUntil,
  unlessPaid,
  wasDiscarded,
  where,
  win,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';
import { skipsUntap, tapping, YOUR_CHARACTERS } from '../patterns.js';
import { LOCATION_CARDS } from './patterns.js';

const HALF_THE_FORCE = times(0.5, 'x');
const CHARACTER_CARDS: CardFilter = { types: ['character'] };

const DARK = cardsOf('esb', 'dark', 'mission', [
  mission(
    20,
    "Emperor's Bidding",
    8,
    onCompletion(later(TURN_ENDS, provided(none(enemy({ kinds: ['Jedi'], in: 'any-arena' })), win()))),
  ),
  mission(
    23,
    'Failed for the Last Time',
    5,
    onCompletion(
      choose(friendly({ in: 'any-arena' })),
      arenaOf('chosen'),
      discard('chosen'),
      provided(
        wasDiscarded('chosen'),
        pickCards('hand', 1, 'arena', {
          cards: { typeLineOf: 'chosen', notNamesakeOf: 'chosen' },
          into: 'chosen-arena',
        }),
      ),
    ),
  ),
  mission(
    58,
    'Search for the Rebels',
    2,
    onCompletion(pickCards('deck', 3, 'discard', { player: 'opponent', cards: LOCATION_CARDS, min: 0 })),
  ),
  mission(
    84,
    'Blockade',
    1,
    onCompletion(pickFaceDown('opponent'), buildPoints('opponent', buildCountersOn('picked')), discardFaceDown()),
  ),
  mission(
    91,
    'Death Mark',
    1,
    onCompletion(
      later(
        BATTLE_STARTS,
        choose(enemy({ in: 'any-arena' })),
        later(discarded('chosen'), eventually(YOUR_BUILD_STEP, buildPoints('you', 4))),
      ),
    ),
  ),
  mission(
    96,
    'Carbon Freeze',
    2,
    onCompletion(
      choose(enemy({ types: ['character'], tapped: false })),
      provided(exists('chosen'), unlessPaid({ force: 3 }, tap('chosen'), skipsUntap('chosen'))),
    ),
  ),
  mission(
    99,
    'Quicker, Easier, More Seductive',
    1,
    onCompletion(
      set('x', sumOf(forceOf('you'), forceOf('opponent'))),
      loseForce('you', forceOf('you')),
      loseForce('opponent', forceOf('opponent')),
      gainForce(sumOf('x', minus(HALF_THE_FORCE))),
      gainForce(HALF_THE_FORCE, 'opponent'),
    ),
  ),
  mission(
    136,
    "Vader's Call",
    'X',
    play('build', { also: [payX('force', 'counters')] }, discardCards('opponent', 'x')),
  ),
  mission(
    143,
    'Alter the Deal',
    3,
    onCompletion(discardCards('you', 'all'), discardCards('opponent', 'all'), draw(7), draw(7, 'opponent')),
  ),
  mission(164, 'Ground Assault', 2, onCompletion(give(friendly({ types: ['ground'] }), 'turn', power(2)))),
  mission(
    174,
    'Jedi Trap',
    3,
    onCompletion(
      choose({ controller: 'light', in: 'character' }, { by: 'light' }),
      retreat({ controller: 'light', in: 'character', except: 'chosen' }),
    ),
  ),
  mission(184, 'Probe the Galaxy', 1, onCompletion(search(LOCATION_CARDS))),
]);

const rollForForce = (dice: number): Effect[] => [
  roll(dice, 'x'),
  provided(compare('x', 'at-least', 10), gainForce(10)),
];

function cheapestOf(controller: Player): UnitFilter {
  const units: UnitFilter = { controller, in: 'any-arena' };
  return { ...units, ...where('cost', 'exactly', lowest('cost', units)) };
}

const LIGHT = cardsOf('esb', 'light', 'mission', [
  mission(
    13,
    'Dangerous Gamble',
    0,
    onCompletion(
      shuffle('opponent'),
      nameA('card'),
      takeTop('opponent', 1, 'all', { as: 'revealed' }),
      pickCards('aside', 'all', 'hand', { player: 'opponent' }),
      provided(cardIs('revealed', { asNamed: true }), buildPoints('you', 10)),
    ),
  ),
  mission(
    30,
    'Jedi Test',
    1,
    play('build', { enhance: { cost: { counters: 2 }, effects: rollForForce(3) } }, ...rollForForce(2)),
  ),
  mission(
    50,
    'Parting of Heroes',
    5,
    onCompletion(
      turnUpUntil(2, CHARACTER_CARDS),
      pickCards('aside', 1, { buildCounters: 6 }, { by: 'opponent', cards: CHARACTER_CARDS }),
      pickCards('aside', 'all', 'discard'),
    ),
  ),
  mission(56, 'Rally the Defenders', 4, onCompletion(thisTurn(deployCost({ maxCost: 2 }, 'free', 'you')))),
  mission(
    69,
    "Yoda's Training",
    4,
    onCompletion(
      choose(friendly({ kinds: ['Jedi'], types: ['character'], in: 'any-arena' })),
      repeat(3, search({ namesakeOf: 'chosen' }, 'stack')),
    ),
  ),
  mission(
    160,
    'Explore the Swamps',
    1,
    play('build', tapping({ in: 'character' }), search(LOCATION_CARDS, { buildCounters: 3 })),
  ),
  mission(
    167,
    "Han's Promise",
    3,
    onCompletion(
      pickCards('discard', 1, 'arena', { cards: CHARACTER_CARDS, into: 'character' }),
      pickCards('discard', 1, 'arena', {
        by: 'opponent',
        player: 'opponent',
        cards: CHARACTER_CARDS,
        into: 'character',
        min: 0,
      }),
    ),
  ),
  mission(169, 'Hope of Another', 1, onCompletion(choose(YOUR_CHARACTERS), give('chosen', 'game', countsAs('Jedi')))),
  mission(
    179,
    'Leap into the Chasm',
    2,
    onCompletion(
      choose(cheapestOf('dark'), { by: 'dark' }),
      choose(cheapestOf('light'), { by: 'light', as: 'second' }),
      discard({ either: [{ is: 'chosen' }, { is: 'second' }] }),
    ),
  ),
]);

const NEUTRAL = cardsOf('esb', 'neutral', 'mission', [
  mission(
    24,
    'Future Sight',
    0,
    onCompletion(
      payX('force'),
      takeTop('you', 'x'),
      pickCards('aside', 'counters', 'hand'),
      pickCards('aside', 'all', 'discard'),
    ),
  ),
  mission(
    53,
    'Quest for Truth',
    3,
    onCompletion(
      lookAtHand(),
      pickCards('hand', 'all', 'aside', { player: 'opponent', cards: { types: ['battle'] } }),
      holdAside('one', TURN_ENDS, pickCards('aside', 'all', 'hand', { player: 'opponent' })),
    ),
  ),
  mission(
    101,
    'Han Enchained',
    2,
    onCompletion(choose(friendly()), give('chosen', 'turn', status('cannot-attack'), status('unattackable'))),
  ),
  mission(
    173,
    "Jedi Master's Meditation",
    3,
    play('build', tapping({ kinds: ['Jedi'], in: 'any-arena' }), gainForce(measureOf('cost', 'paid'))),
  ),
  mission(
    178,
    "Lando's Repairs",
    1,
    onCompletion(
      choose(friendly({ kinds: ['Starfighter', 'Transport'] })),
      heal('chosen', sumOf(measureOf('damage', 'chosen'), -1)),
    ),
  ),
  mission(
    208,
    'Well-Earned Meal',
    2,
    onCompletion(eachTimeThisTurn(discarded(enemy()), gainForce(measureOf('cost', 'subject')))),
  ),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
