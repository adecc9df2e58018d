import {
  all,
  attackEnds,
  attacking,
  choose,
  chooseArena,
  chooseUpTo,
  criticalHit,
  damage,
  decree,
  either,
  enemy,
  exists,
  friendly,
  give,
  is,
  later,
  loses,
  modifyWhile,
  play,
  power,
  prevent,
  reroll,
  retreat,
  speed,
  stun,
  untap,
  where,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

const TAPPED_THERE = friendly({ in: 'chosen-arena', tapped: true });

const DARK = cardsOf('sr', 'dark', 'battle', [
  battle(29, 'Unfriendly Fire', play('any', { force: 7 }, chooseArena(), damage({ in: 'chosen-arena' }, 2))),
  battle(
    58,
    'Trade Federation Offensive',
    play(
      'any',
      { force: 4 },
      chooseArena({ among: ['space', 'ground'] }),
      give(friendly({ in: 'chosen-arena' }), 'turn', speed(30)),
    ),
  ),
]);

const LIGHT = cardsOf('sr', 'light', 'battle', [
  battle(
    12,
    'Impossible Victory',
    play('any', { force: 12 }, chooseArena({ having: TAPPED_THERE }), chooseUpTo(2, TAPPED_THERE), untap('chosen')),
  ),
  battle(
    14,
    'Jedi Bravery',
    play('any', { force: 6 }, chooseArena(), give(friendly({ in: 'chosen-arena' }), 'turn', power(2))),
  ),
  battle(
    48,
    'Moment of Truth',
    play(
      'prevention',
      { force: 1, only: is('endangered', friendly()) },
      either(exists({ named: 'Mace Windu', in: 'character' }), [prevent(friendly(), 2)], [prevent(friendly(), 1)]),
    ),
  ),
  battle(
    50,
    'Out of His Misery',
    play('any', { force: 3 }, choose(friendly({ kinds: ['Jedi'] })), give('chosen', 'turn', speed(20), stun(4))),
  ),
]);

const NEUTRAL = cardsOf('sr', 'neutral', 'battle', [
  battle(33, 'Careful Targeting', play('any', { force: 1 }, choose({}), give('chosen', 'turn', loses('shields')))),
  battle(
    34,
    'Clever Escape',
    play('any', { force: 4 }, choose(friendly({ tapped: true, ...where('power', 'at-most', 5) })), untap('chosen')),
  ),
  battle(
    62,
    'Aggressive Negotiations',
    play('attack', { force: 4 }, choose(friendly()), give('chosen', 'attack', criticalHit(3))),
  ),
  battle(
    66,
    'Brutal Assault',
    play(
      'attack',
      { force: 2 },
      choose(friendly()),
      give('chosen', 'attack', power(5)),
      later(attackEnds(), damage('chosen', 2, { source: 'chosen' })),
    ),
  ),
  battle(
    81,
    'Padawan and Senator',
    play('any', { force: 5 }, chooseUpTo(2, friendly()), give('chosen', 'turn', power(3))),
  ),
  battle(
    84,
    'Retreat Underground',
    play('open', { force: 1 }, choose(friendly({ in: 'any-arena' })), retreat('chosen')),
  ),
  battle(87, 'Shoot Her or Something', play('reroll', { force: 2, only: is('attacker', enemy()) }, reroll('some'))),
  battle(
    89,
    'Suppressing Fire',
    play(
      'attack',
      {
        force: 2,
        only: all(is('attacker', friendly({ in: 'space', having: 'bombard' })), is('defender', { in: 'ground' })),
      },
      decree('attack', modifyWhile(attacking({}, 'bombard'), 'attacker', power(4))),
    ),
  ),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
