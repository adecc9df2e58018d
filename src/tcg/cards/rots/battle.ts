import {
  accuracy,
  cannotActivate,
  choose,
  chooseArena,
  chooseDifferent,
  criticalHit,
  damageDice,
  dealPrevented,
  discardCards,
  disrupt,
  enemy,
  friendly,
  give,
  measureOf,
  modify,
  pickCards,
  play,
  power,
  prevent,
  tap,
  thisTurn,
  UNIT_CARDS,
  where,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { attacksEveryEnemy } from '../patterns.js';

const DARK = cardsOf('rots', 'dark', 'battle', [
  battle(
    33,
    'Spinning Slash',
    play(
      'open',
      { force: 5 },
      choose(friendly({ kinds: ['Jedi'], types: ['character'] })),
      attacksEveryEnemy('character'),
    ),
  ),
  battle(34, 'Strike with Impunity', play('any', { force: 1 }, thisTurn(modify(enemy(), cannotActivate('retaliate'))))),
  battle(46, 'Confusion', play('any', { force: 5 }, chooseArena(), tap({ in: 'chosen-arena' }))),
  battle(89, 'Homing Missiles Salvo', play('any', { force: 4 }, choose({ types: ['space'] }), damageDice('chosen', 6))),
  battle(103, 'Surge of Strength', play('any', { force: 4 }, choose({}), give('chosen', 'turn', power(5)))),
]);

const LIGHT = cardsOf('rots', 'light', 'battle', [
  battle(63, 'Thread the Needle', play('prevention', { force: 3 }, prevent(friendly({ types: ['space'] }), 'all'))),
  battle(
    84,
    'Diving Attack',
    play('attack', {}, choose({ types: ['space'] }), give('chosen', 'attack', power(2), criticalHit(1))),
  ),
  battle(
    107,
    'Unity of the Jedi',
    play(
      'open',
      { force: 3 },
      chooseDifferent(3, 'name', friendly({ kinds: ['Jedi'], in: 'character' })),
      give('chosen', 'turn', power(2), accuracy(1)),
    ),
  ),
]);

const NEUTRAL = cardsOf('rots', 'neutral', 'battle', [
  battle(
    11,
    'Dismiss',
    play('disrupt', { force: 4, also: [discardCards('you', 1)] }, disrupt(['battle', 'activated'])),
  ),
  battle(14, 'Foil', play('disrupt', { force: 3 }, disrupt(['mission']))),
  battle(
    19,
    'Lightsaber Quick Draw',
    play(
      'any',
      { force: 3 },
      chooseArena({ among: ['ground', 'character'], having: friendly({ kinds: ['Jedi'], in: 'chosen-arena' }) }),
      pickCards('hand', 1, 'revealed', { cards: UNIT_CARDS }),
      damageDice(enemy({ in: 'chosen-arena', ...where('speed', 'below', measureOf('speed', 'revealed')) }), 4),
    ),
  ),
  battle(
    45,
    'Combined Squadron Tactics',
    play(
      'any',
      { force: 4 },
      chooseDifferent(3, 'speed', friendly({ types: ['space'] })),
      give('chosen', 'turn', power(3)),
    ),
  ),
  battle(
    54,
    "Jedi Master's Deflection",
    play('prevention', { force: 3 }, prevent(friendly({ kinds: ['Jedi'], types: ['character'] }), 3), dealPrevented()),
  ),
  battle(64, 'Thwart', play('disrupt', { force: 3 }, disrupt(['activated'], { barsAbility: true }))),
  battle(87, 'Force Dodge', play('prevention', { force: 4 }, prevent(friendly(), 4))),
  battle(94, 'Jedi Piloting', play('prevention', { force: 1 }, prevent({ types: ['space', 'ground'] }, 2))),
  battle(
    98,
    'Power Attack',
    play('attack', {}, choose({ types: ['character'] }), give('chosen', 'attack', power(2), criticalHit(1))),
  ),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
