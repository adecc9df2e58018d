import type { Effect } from '../../model/effect.js';
import type { CardFilter } from '../../model/selectors.js';
import {
  BATTLE_STARTS,
  buildPoints,
  choose,
  compare,
  countsAs,
  discardCards,
  discarded,
  draw,
  enemy,
  eventually,
  forceOf,
  friendly,
  gainForce,
  give,
  heal,
  later,
  loseForce,
  measureOf,
  minus,
  onCompletion,
  pickCards,
  play,
  power,
  provided,
  retreat,
  roll,
  search,
  set,
  status,
  sumOf,
  times,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';
import { LOCATION_CARDS, OWN_CHARACTER, tapOne } from './patterns.js';

const HALF_THE_FORCE = times(0.5, 'x');
const CHARACTER_CARDS: CardFilter = { types: ['character'] };

const DARK = cardsOf('esb', 'dark', 'mission', [
  unenforced(mission(20, "Emperor's Bidding", 8, onCompletion()), 'all of it'),
  unenforced(mission(23, 'Failed for the Last Time', 5, onCompletion()), 'all of it'),
  mission(
    58,
    'Search for the Rebels',
    2,
    onCompletion(pickCards('deck', 3, 'discard', { player: 'opponent', cards: LOCATION_CARDS, min: 0 })),
  ),
  unenforced(mission(84, 'Blockade', 1, onCompletion()), 'all of it'),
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
  unenforced(mission(96, 'Carbon Freeze', 2, onCompletion()), 'all of it'),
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
  unenforced(mission(136, "Vader's Call", 0, onCompletion()), 'all of it'),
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

const testing = (dice: number): Effect[] => [roll(dice, 'x'), provided(compare('x', 'at-least', 10), gainForce(10))];

const LIGHT = cardsOf('esb', 'light', 'mission', [
  unenforced(mission(13, 'Dangerous Gamble', 0, onCompletion()), 'all of it'),
  mission(
    30,
    'Jedi Test',
    1,
    play('build', { enhance: { cost: { counters: 2 }, effects: testing(3) } }, ...testing(2)),
  ),
  unenforced(mission(50, 'Parting of Heroes', 5, onCompletion()), 'all of it'),
  unenforced(mission(56, 'Rally the Defenders', 4, onCompletion()), 'all of it'),
  mission(
    69,
    "Yoda's Training",
    4,
    onCompletion(
      choose(friendly({ kinds: ['Jedi'], in: 'character' })),
      pickCards('deck', 3, 'stack', { cards: { namesakeOf: 'chosen' }, min: 0 }),
    ),
  ),
  mission(
    160,
    'Explore the Swamps',
    1,
    play(
      'build',
      { also: tapOne(friendly({ in: 'character' })) },
      pickCards('deck', 1, { buildCounters: 3 }, { cards: LOCATION_CARDS }),
    ),
  ),
  mission(
    167,
    "Han's Promise",
    3,
    onCompletion(
      pickCards('discard', 1, 'arena', { cards: CHARACTER_CARDS }),
      pickCards('discard', 1, 'arena', { by: 'opponent', player: 'opponent', cards: CHARACTER_CARDS, min: 0 }),
    ),
  ),
  mission(169, 'Hope of Another', 1, onCompletion(choose(OWN_CHARACTER), give('chosen', 'game', countsAs('Jedi')))),
  unenforced(mission(179, 'Leap into the Chasm', 2, onCompletion()), 'all of it'),
]);

const NEUTRAL = cardsOf('esb', 'neutral', 'mission', [
  unenforced(mission(24, 'Future Sight', 0, onCompletion()), 'all of it'),
  unenforced(mission(53, 'Quest for Truth', 3, onCompletion()), 'all of it'),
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
    play(
      'build',
      { also: tapOne(friendly({ kinds: ['Jedi'], in: 'any-arena' })) },
      gainForce(measureOf('cost', 'paid')),
    ),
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
  unenforced(mission(208, 'Well-Earned Meal', 2, onCompletion()), 'all of it'),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
