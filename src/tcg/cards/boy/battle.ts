import {
  accuracy,
  bury,
  choose,
  chooseArena,
  compare,
  criticalHit,
  damage,
  damageDice,
  damaged,
  discard,
  enemy,
  exists,
  fixedDice,
  friendly,
  gains,
  give,
  heal,
  is,
  later,
  laterThisAttack,
  modify,
  noAttackYet,
  play,
  power,
  prevent,
  provided,
  restack,
  retaliate,
  retreat,
  roll,
  speed,
  status,
  TURN_ENDS,
  tap,
  thisTurn,
  when,
  where,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { attacksEveryEnemy, PREDICT_HITS } from '../patterns.js';
import { PILOTED } from './patterns.js';

const DARK = cardsOf('boy', 'dark', 'battle', [
  battle(
    33,
    "Vader's Fury",
    play('open', { force: 6 }, choose(friendly({ kinds: ['Starfighter'], in: 'space' })), attacksEveryEnemy('space')),
  ),
  battle(
    40,
    'Countermeasures',
    play(
      'attack',
      { force: 4 },
      give(
        'attacker',
        'attack',
        gains(when({ ...damaged('defender', 'self'), cause: 'attack' }, damage('self', 'amount'))),
      ),
    ),
  ),
  battle(
    48,
    'Heavy Fire Zone',
    play('any', { force: 8 }, chooseArena(), give(friendly({ in: 'chosen-arena' }), 'turn', criticalHit(2))),
  ),
  battle(
    93,
    'Stormtrooper Assault',
    play(
      'any',
      { force: 4 },
      chooseArena({ among: ['ground', 'character'] }),
      give(friendly({ in: 'chosen-arena' }), 'turn', power(1)),
    ),
  ),
]);

const LIGHT = cardsOf('boy', 'light', 'battle', [
  battle(
    1,
    "Artoo's Repairs",
    play(
      'prevention',
      { force: 3, only: exists(friendly({ kinds: ['Droid'], in: 'any-arena' })) },
      prevent(friendly({ types: ['space', 'ground'] }), 2),
      heal('endangered', 2),
    ),
  ),
  battle(
    2,
    'Blow This Thing',
    play(
      'attack',
      { force: 8, only: is('attacker', friendly()) },
      give('attacker', 'attack', fixedDice(1)),
      laterThisAttack({ ...damaged('defender', 'attacker'), cause: 'attack' }, discard('subject')),
    ),
  ),
  battle(
    16,
    "Hero's Potential",
    play(
      'any',
      { force: 4 },
      choose(friendly({ unique: true, ...where('stack', 'above', 1) })),
      restack('chosen'),
      later(TURN_ENDS, bury('chosen')),
    ),
  ),
  battle(
    26,
    "Obi-Wan's Guidance",
    play(
      'any',
      { force: 4 },
      choose(friendly({ either: [{ in: 'character' }, PILOTED] })),
      give('chosen', 'turn', accuracy(2)),
    ),
  ),
  battle(101, 'Trust Your Feelings', play('attack', { only: is('attacker', friendly()) }, ...PREDICT_HITS)),
]);

const NEUTRAL = cardsOf('boy', 'neutral', 'battle', [
  battle(
    36,
    'Alien Rage',
    play('any', { force: 5 }, choose(friendly()), give('chosen', 'turn', speed(20), power(2), criticalHit(2))),
  ),
  battle(
    54,
    'Let the Wookiee Win',
    play('any', {}, chooseArena(), give(friendly({ in: 'chosen-arena' }), 'turn', gains(retaliate(2, { force: 2 })))),
  ),
  battle(
    58,
    "Obi-Wan's Handiwork",
    play(
      'any',
      { force: 5, only: noAttackYet('character') },
      thisTurn(modify({ types: ['character'], notKinds: ['Jedi'] }, status('cannot-attack'))),
    ),
  ),
  battle(
    63,
    'Sabers Locked',
    play(
      'any',
      { force: 1, only: exists(enemy({ types: ['character'], tapped: false })) },
      choose(friendly({ types: ['character'], tapped: false })),
      choose(enemy({ types: ['character'], tapped: false }), { as: 'second' }),
      roll(1, 'x'),
      roll(1, 'y', 'opponent'),
      provided(compare('x', 'at-most', 'y'), tap('chosen')),
      provided(compare('y', 'at-most', 'x'), tap('second')),
    ),
  ),
  battle(71, 'Accelerate', play('any', { force: 3 }, give(friendly(), 'turn', speed(10)))),
  battle(
    72,
    'Blast It!',
    play('any', {}, choose(friendly({ types: ['space'] })), give('chosen', 'turn', gains(retaliate(3, { force: 1 })))),
  ),
  battle(
    81,
    "Greedo's Marksmanship",
    play('prevention', { force: 4 }, prevent(friendly({ types: ['character'] }), 'all')),
  ),
  battle(83, "Han's Evasion", play('prevention', { force: 4 }, prevent(friendly({ types: ['space'] }), 'all'))),
  battle(
    88,
    'Malfunction',
    play('open', { force: 2 }, choose(enemy({ kinds: ['Droid'], in: 'any-arena' })), damageDice('chosen', 6)),
  ),
  battle(89, 'Outrun', play('prevention', { force: 3 }, prevent(friendly({ in: 'space' }), 3), retreat('endangered'))),
  battle(
    90,
    "Pilot's Speed",
    play(
      'any',
      { force: 1 },
      choose(friendly({ types: ['space', 'ground'], in: 'any-arena' })),
      give('chosen', 'turn', speed(40)),
    ),
  ),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
