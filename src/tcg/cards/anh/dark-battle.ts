import {
  accuracy,
  all,
  attacking,
  choose,
  chooseArena,
  compare,
  discard,
  divideHits,
  enemy,
  friendly,
  give,
  HITS,
  is,
  modifyWhile,
  moveTo,
  play,
  power,
  tap,
  thisTurn,
  untap,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

export const DARK_BATTLE = cardsOf('anh', 'dark', 'battle', [
  battle(
    3,
    'Blaster Barrage',
    play(
      'attack',
      { force: 5, only: is('attacker', friendly()) },
      choose(enemy({ beside: 'defender', except: 'defender' })),
      divideHits('chosen'),
    ),
  ),
  battle(
    31,
    'No Escape',
    play(
      'any',
      { force: 3 },
      choose(enemy({ types: ['character'], in: 'build' })),
      moveTo('chosen', 'character'),
      untap('chosen'),
    ),
  ),
  battle(51, "Tarkin's Stench", play('any', { force: 12 }, chooseArena(), tap(enemy({ in: 'chosen-arena' })))),
  battle(
    54,
    'Tractor Beam',
    play(
      'any',
      { force: 6 },
      choose(enemy({ types: ['space'], in: 'build' })),
      moveTo('chosen', 'space'),
      tap('chosen'),
      thisTurn(modifyWhile(attacking('chosen'), friendly(), accuracy(1))),
    ),
  ),
  battle(
    57,
    "Vader's Leadership",
    play('any', { force: 9 }, chooseArena(), give(friendly({ in: 'chosen-arena' }), 'turn', power(3))),
  ),
  battle(
    104,
    'Rebel Surrender',
    play(
      'open',
      {
        force: 4,
        only: all(
          is('last-attacker', enemy({ types: ['ground', 'character'], in: 'any-arena' })),
          compare(HITS, 'exactly', 0),
        ),
      },
      discard('last-attacker'),
    ),
  ),
  battle(
    110,
    'Stormtrooper Charge',
    play('any', { force: 3 }, give(friendly({ kinds: ['Stormtrooper'] }), 'turn', power(1))),
  ),
  battle(169, "Vader's Grip", play('any', { force: 7 }, choose({ tapped: false }), tap('chosen'))),
]);
