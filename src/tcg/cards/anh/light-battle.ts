import {
  accuracy,
  choose,
  criticalHit,
  damage,
  dealPrevented,
  discard,
  either,
  enemy,
  exists,
  friendly,
  gainForce,
  give,
  heal,
  is,
  measureOf,
  noAttackYet,
  play,
  power,
  prevent,
  shields,
  speed,
  stun,
  tap,
  times,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { discardOne, tapping } from '../patterns.js';

export const LIGHT_BATTLE = cardsOf('anh', 'light', 'battle', [
  battle(
    17,
    "Hold 'Em Off",
    play('any', { force: 4 }, give(friendly({ types: ['character'] }), 'turn', speed(10), stun(2))),
  ),
  battle(
    24,
    "Leia's Kiss",
    play('any', { force: 3 }, choose(friendly()), give('chosen', 'turn', speed(30), accuracy(1))),
  ),
  battle(
    30,
    'Most Desperate Hour',
    play(
      'any',
      { force: 5, only: noAttackYet('space', 'you') },
      choose(friendly({ kinds: ['Starfighter'] })),
      give('chosen', 'turn', criticalHit(6)),
      tap(friendly({ in: 'space', except: 'chosen' })),
    ),
  ),
  battle(
    33,
    "Obi-Wan's Prowess",
    play('prevention', { force: 4 }, prevent(friendly({ types: ['character'] }), 2), dealPrevented()),
  ),
  battle(
    39,
    'Protection of the Master',
    play(
      'prevention',
      tapping({ kinds: ['Jedi'], beside: 'endangered', except: 'endangered' }),
      prevent(friendly({ kinds: ['Jedi'] }), 'all'),
    ),
  ),
  battle(
    45,
    "Starfighter's End",
    play(
      'open',
      { force: 6, only: exists(enemy({ in: 'space' })) },
      choose(friendly({ kinds: ['Starfighter'], in: 'space', tapped: false })),
      choose(enemy({ in: 'space' }), { as: 'second' }),
      damage('second', times(0.1, measureOf('speed', 'chosen')), { source: 'chosen' }),
      discard('chosen'),
    ),
  ),
  battle(
    48,
    'Strike Me Down',
    play('open', { also: discardOne(friendly({ kinds: ['Jedi'], in: 'character' })) }, gainForce(6)),
  ),
  battle(
    61,
    'Astromech Assistance',
    play('any', { force: 1 }, choose(friendly({ types: ['space'] })), heal('chosen', 2)),
  ),
  battle(
    80,
    "Han's Courage",
    play(
      'attack',
      { force: 4 },
      choose(friendly({ types: ['character'] })),
      give('chosen', 'attack', power(2), accuracy(1)),
    ),
  ),
  battle(
    93,
    "Luke's Warning",
    play(
      'prevention',
      { force: 2, only: is('endangered', friendly()) },
      either(is('endangered', { types: ['character'] }), [prevent('endangered', 3)], [prevent('endangered', 1)]),
    ),
  ),
  battle(
    108,
    'Stabilize Deflectors',
    play('any', { force: 2 }, give(friendly({ kinds: ['Starfighter'] }), 'turn', shields(1))),
  ),
]);
