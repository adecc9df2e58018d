import {
  always,
  arenaOf,
  choose,
  damaged,
  discard,
  disrupt,
  draw,
  friendly,
  gains,
  give,
  is,
  measureOf,
  modifyWhile,
  play,
  power,
  prevent,
  provided,
  replace,
  set,
  status,
  thisTurn,
  unlessPaid,
  untap,
  wound,
} from '../../vocabulary/index.js';
import { battle, cardsOf, unenforced } from '../define.js';
import { tapOne, YOUR_CHARACTERS } from './shared.js';

const DARK = cardsOf('ras', 'dark', 'battle', [
  battle(
    8,
    'Dark Sacrifice',
    play(
      'open',
      {
        force: 2,
        also: [
          choose(friendly({ in: 'any-arena' }), { as: 'paid' }),
          arenaOf('paid'),
          set('x', measureOf('cost', 'paid')),
          discard('paid'),
        ],
      },
      give(friendly({ in: 'chosen-arena' }), 'turn', power('x')),
    ),
  ),
  battle(
    51,
    'Human Shield',
    play(
      'any',
      { force: 6 },
      thisTurn(
        replace(
          damaged(friendly()),
          prevent('subject', 'all'),
          provided(is('other', { is: 'attacker', types: ['character'] }), wound('other', 'prevented')),
        ),
      ),
    ),
  ),
]);

const LIGHT = cardsOf('ras', 'light', 'battle', [
  unenforced(battle(34, "Yoda's Lesson", play('any', { force: 4 }, draw(2))), 'being discarded from the hand'),
  battle(
    49,
    "Han's Sacrifice",
    play(
      'any',
      {
        also: [choose(friendly({ in: 'any-arena', damaged: true }), { as: 'paid' }), arenaOf('paid'), discard('paid')],
      },
      choose(friendly({ in: 'chosen-arena' })),
      untap('chosen'),
    ),
  ),
  unenforced(battle(88, "Luke's Vow", play('any', { force: 2 })), 'its effect'),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'battle', [
  unenforced(battle(20, "Lando's Influence", play('any', {})), 'its effect'),
  battle(54, "Lando's Trickery", play('disrupt', tapOne({ side: 'neutral' }), disrupt(['battle']))),
  unenforced(battle(61, 'Redoubled Effort', play('attack', {})), 'its effect'),
  battle(
    68,
    'Vendetta',
    play(
      'prevention',
      { force: 4 },
      prevent(YOUR_CHARACTERS, 'all'),
      give(
        'endangered',
        'turn',
        power('prevented'),
        gains(always(modifyWhile(is('attacker', 'self'), 'self', status('unpreventable')))),
      ),
    ),
  ),
  battle(80, 'Disrupting Strike', play('disrupt', { force: 1 }, unlessPaid({ force: 2 }, disrupt(['battle'])))),
  unenforced(battle(93, 'No Good to Me Dead', play('any', {})), 'its effect'),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
