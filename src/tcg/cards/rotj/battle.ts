import {
  accuracy,
  advance,
  choose,
  chooseArena,
  criticalHit,
  damage,
  damageDice,
  discard,
  enemy,
  exists,
  friendly,
  gains,
  give,
  intercept,
  locations,
  loses,
  lucky,
  noTurnYet,
  OVERKILL,
  play,
  power,
  prevent,
  provided,
  retaliate,
  speed,
  tap,
  untap,
  where,
  X_FORCE,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { skipsUntap, tapOne, YOUR_CHARACTERS } from '../patterns.js';
import { LIGHTNING } from './patterns.js';

const A_CHARACTER = choose({ types: ['character'] });
const SUMMON = [choose(enemy({ types: ['character'], in: 'build' })), advance('chosen')];

const DARK = cardsOf('rotj', 'dark', 'battle', [
  battle(
    67,
    "Vader's Summons",
    play(
      'any',
      { force: 1, enhance: { cost: { force: 2 }, effects: [...SUMMON, tap('chosen')] } },
      ...SUMMON,
      untap('chosen'),
    ),
  ),
  battle(87, 'Force Lightning', play('any', X_FORCE, A_CHARACTER, LIGHTNING)),
  battle(
    98,
    'Lightsaber Throw',
    play(
      'any',
      {
        force: 2,
        enhance: {
          cost: { force: 4, also: tapOne(YOUR_CHARACTERS) },
          effects: [
            A_CHARACTER,
            damage('chosen', 6),
            choose(locations({ in: 'character' }), { min: 0, as: 'second' }),
            discard('second'),
          ],
        },
      },
      A_CHARACTER,
      damage('chosen', 3),
    ),
  ),
]);

const LIGHT = cardsOf('rotj', 'light', 'battle', [
  battle(
    47,
    'Desperate Bluff',
    play('any', { force: 2, also: tapOne(YOUR_CHARACTERS) }, choose({ tapped: false }), tap('chosen')),
  ),
  battle(
    69,
    'Wookiee Hug',
    play(
      'prevention',
      { force: 3 },
      prevent(friendly(), 2),
      give('endangered', 'turn', gains(retaliate(3, { force: 0 }))),
    ),
  ),
  battle(
    99,
    'Log Trap',
    play('any', { force: 1 }, choose({ types: ['ground'], ...where('speed', 'at-most', 30) }), damageDice('chosen', 6)),
  ),
  battle(
    108,
    'Surprising Strength',
    play('attack', { force: 2 }, choose(where('power', 'at-most', 4)), give('chosen', 'attack', power(4))),
  ),
]);

const NEUTRAL = cardsOf('rotj', 'neutral', 'battle', [
  battle(
    38,
    'Trap Door!',
    play('any', { force: 4 }, choose({ types: ['character'], tapped: false }), tap('chosen'), damage('chosen', 3)),
  ),
  battle(
    41,
    'Baited Trap',
    play('any', { force: 3 }, choose({ kinds: ['Creature'], tapped: false }), tap('chosen'), skipsUntap('chosen')),
  ),
  battle(
    53,
    'Ionization Weapons',
    play(
      'any',
      {
        force: 1,
        enhance: {
          cost: { force: 2 },
          effects: [chooseArena(), give(enemy({ in: 'chosen-arena' }), 'turn', loses('shields'))],
        },
      },
      choose(enemy()),
      give('chosen', 'turn', loses('shields')),
    ),
  ),
  battle(
    75,
    'Close Quarters',
    play(
      'any',
      { force: 3 },
      chooseArena({ among: ['ground', 'character'] }),
      provided(
        exists(friendly({ in: 'chosen-arena' }), 4),
        give(friendly({ in: 'chosen-arena' }), 'turn', power(2), OVERKILL),
      ),
    ),
  ),
  battle(80, 'Decoy', play('any', {}, choose({}), give('chosen', 'turn', gains(intercept({ force: 1 }))))),
  battle(
    86,
    'Fly Casual',
    play(
      'open',
      { force: 2, only: noTurnYet('space') },
      choose({ either: [{ in: 'space' }, { in: 'ground' }] }),
      give('chosen', 'turn', speed(-20), lucky(2)),
    ),
  ),
  battle(
    94,
    'High-Speed Dodge',
    play('prevention', { force: 1 }, prevent(friendly(where('speed', 'at-least', 50)), 3)),
  ),
  battle(
    110,
    'Savage Attack',
    play('attack', { force: 6 }, A_CHARACTER, give('chosen', 'attack', power(6), accuracy(1), criticalHit(1))),
  ),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
