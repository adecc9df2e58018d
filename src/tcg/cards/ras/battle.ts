import {
  arenaOf,
  choose,
  damaged,
  discard,
  disrupt,
  draw,
  during,
  enemy,
  eventually,
  FORCED_DISCARD,
  forbid,
  friendly,
  give,
  heal,
  inDiscardPile,
  is,
  may,
  measureOf,
  minus,
  play,
  power,
  prevent,
  provided,
  replace,
  set,
  status,
  stepStarts,
  sumOf,
  takeControl,
  thisTurn,
  unlessPaid,
  untap,
  when,
  wound,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { tapping, YOUR_CHARACTERS } from '../patterns.js';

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
  battle(34, "Yoda's Lesson", play('any', { force: 4 }, draw(2)), inDiscardPile(when(FORCED_DISCARD, may(draw(3))))),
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
  battle(
    88,
    "Luke's Vow",
    play(
      'rescue',
      { force: 2 },
      choose({ in: 'character', destroyed: true }),
      heal('chosen', sumOf(measureOf('damage', 'chosen'), minus(measureOf('health', 'chosen')), 1)),
    ),
  ),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'battle', [
  battle(
    20,
    "Lando's Influence",
    play(
      'any',
      { only: during('battle') },
      eventually(
        stepStarts('battle'),
        choose(enemy({ side: 'neutral', in: 'battle-arena' })),
        takeControl('chosen', 'step'),
      ),
    ),
  ),
  battle(54, "Lando's Trickery", play('disrupt', tapping({ side: 'neutral' }), disrupt(['battle']))),
  battle(
    61,
    'Redoubled Effort',
    play('attack', {}, choose(YOUR_CHARACTERS), give('chosen', 'attack', status('extra-use'))),
  ),
  battle(
    68,
    'Vendetta',
    play(
      'prevention',
      { force: 4 },
      prevent(YOUR_CHARACTERS, 'all'),
      give('endangered', 'turn', power('prevented'), status('unpreventable-attack')),
    ),
  ),
  battle(80, 'Disrupting Strike', play('disrupt', { force: 1 }, unlessPaid({ force: 2 }, disrupt(['battle'])))),
  battle(93, 'No Good to Me Dead', play('any', {}, thisTurn(forbid('bounty', 'opponent')))),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
