import {
  advance,
  choose,
  chooseArena,
  enemy,
  friendly,
  give,
  play,
  power,
  speed,
  status,
  untap,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

export const DARK_BATTLE = cardsOf('aotc', 'dark', 'battle', [
  battle(
    11,
    "Dark Side's Command",
    play(
      'any',
      { force: 8 },
      choose(enemy({ in: 'space', tapped: true })),
      untap('chosen'),
      give('chosen', 'turn', status('commandeered')),
    ),
  ),
  battle(
    12,
    "Dark Side's Compulsion",
    play(
      'any',
      { force: 8 },
      choose(enemy({ in: 'ground', tapped: true })),
      untap('chosen'),
      give('chosen', 'turn', status('commandeered')),
    ),
  ),
  battle(
    20,
    'Interference in the Senate',
    play('any', { force: 10 }, chooseArena(), give(enemy({ in: 'chosen-arena' }), 'turn', speed(-20), power(-2))),
  ),
  battle(54, "Tyranus's Wrath", play('attack', { force: 8 }, give('attacker', 'attack', power(7)))),
  battle(
    55,
    'War Will Follow',
    play('any', { force: 3 }, choose(enemy({ types: ['space'], in: 'build' })), advance('chosen'), untap('chosen')),
  ),
  battle(78, 'Dark Speed', play('any', {}, choose(friendly()), give('chosen', 'turn', speed(30)))),
  battle(108, 'Strength of Hate', play('attack', { force: 2 }, choose(friendly()), give('chosen', 'attack', power(3)))),
  battle(113, "Tyranus's Gift", play('attack', { force: 3 }, give('attacker', 'attack', power(-5)))),
]);
