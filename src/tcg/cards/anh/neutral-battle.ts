import {
  accuracy,
  all,
  any,
  attacking,
  choose,
  chooseArena,
  criticalHit,
  damaged,
  either,
  enemy,
  exists,
  extraBattle,
  friendly,
  gains,
  give,
  intercept,
  is,
  modifyWhile,
  moveTo,
  none,
  play,
  playedOn,
  power,
  prevent,
  replace,
  retreat,
  returnToHand,
  speed,
  thisTurn,
  untap,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { tapping } from '../patterns.js';
import { outnumbering } from './patterns.js';

export const NEUTRAL_BATTLE = cardsOf('anh', 'neutral', 'battle', [
  battle(
    12,
    "It's Not Over Yet",
    play(
      'open',
      { force: 5, only: none({ in: 'any-arena', tapped: false }) },
      chooseArena(),
      untap({ in: 'chosen-arena' }),
      extraBattle('chosen-arena'),
    ),
  ),
  battle(
    62,
    'Benefits of Training',
    play('any', { force: 4 }, give(friendly({ kinds: ['Soldier'], in: 'ground' }), 'turn', accuracy(1))),
  ),
  battle(
    69,
    'Death Star Plans',
    play(
      'any',
      { force: 6 },
      choose(enemy({ in: 'space' })),
      thisTurn(modifyWhile(attacking('chosen'), friendly({ in: 'space' }), criticalHit(3))),
    ),
  ),
  battle(
    77,
    'Fate of the Dragon',
    play('attack', { force: 12 }, choose(friendly()), give('chosen', 'attack', power(10))),
  ),
  battle(
    84,
    'Into the Garbage Chute',
    play('prevention', { force: 4 }, prevent(friendly({ in: 'character' }), 'all'), retreat('endangered')),
  ),
  battle(
    121,
    'Air Cover',
    play(
      'attack',
      { only: outnumbering('space') },
      choose(friendly({ types: ['ground'] })),
      give('chosen', 'attack', power(3)),
    ),
  ),
  battle(
    122,
    'Precise Blast',
    play('attack', { force: 2 }, choose(friendly({ types: ['ground'] })), give('chosen', 'attack', power(4))),
  ),
  battle(
    123,
    'Stay Sharp',
    play('attack', { force: 2 }, choose(friendly()), give('chosen', 'attack', power(1), criticalHit(1))),
  ),
  battle(
    130,
    'Ground Support',
    play(
      'attack',
      { only: outnumbering('ground') },
      choose(friendly({ types: ['space'] })),
      give('chosen', 'attack', power(3)),
    ),
  ),
  battle(
    137,
    'Jump to Lightspeed',
    play(
      'any',
      {},
      choose(friendly({ in: 'space' })),
      returnToHand({ presence: 'equipment', on: 'chosen' }),
      returnToHand('chosen'),
    ),
  ),
  battle(
    142,
    'Nowhere to Run',
    play(
      'any',
      { force: 3 },
      choose(enemy({ types: ['ground'], in: 'build' })),
      moveTo('chosen', 'ground'),
      untap('chosen'),
    ),
  ),
  battle(
    144,
    'Jedi Intervention',
    play('any', {}, choose(friendly()), give('chosen', 'turn', gains(intercept({ force: 2 })))),
  ),
  battle(
    145,
    "Obi-Wan's Plan",
    play(
      'any',
      { ...tapping({ in: 'character' }), only: exists(friendly({ types: ['character'] }), 2) },
      choose(friendly({ types: ['character'], except: 'paid' })),
      give('chosen', 'turn', speed(40)),
    ),
  ),
  battle(
    146,
    'Penetrate the Shields',
    play(
      'attack',
      { only: all(is('attacker', friendly()), is('defender', { having: 'shields' })) },
      give('attacker', 'attack', power(3)),
    ),
  ),
  battle(
    147,
    'Preemptive Shot',
    play('attack', { force: 2 }, choose(friendly({ types: ['character'] })), give('chosen', 'attack', power(4))),
  ),
  battle(
    154,
    'Rescue',
    play(
      ['prevention', 'attack'],
      { force: 4, only: any(playedOn('attack'), is('endangered', friendly())) },
      either(
        playedOn('prevention'),
        [prevent(friendly(), 2)],
        [choose(friendly()), give('chosen', 'attack', power(3))],
      ),
    ),
  ),
  battle(
    155,
    'Slipping Through',
    play(
      'any',
      { force: 8 },
      chooseArena(),
      thisTurn(replace(damaged({}, { in: 'chosen-arena' }), prevent('subject', 'all'))),
    ),
  ),
  battle(
    157,
    'Synchronized Assault',
    play('any', { force: 4 }, give(friendly({ kinds: ['Starfighter'] }), 'turn', accuracy(1))),
  ),
  battle(
    171,
    'Well-Aimed Shot',
    play('attack', { force: 2 }, choose(friendly({ types: ['space'] })), give('chosen', 'attack', power(4))),
  ),
]);
