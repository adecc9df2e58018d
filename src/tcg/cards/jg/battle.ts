import { WINDOWS } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Role, UnitFilter } from '../../model/selectors.js';
import {
  all,
  COPIED_COST,
  choose,
  chooseArena,
  compare,
  damage,
  enemy,
  friendly,
  give,
  heal,
  is,
  measureOf,
  minus,
  OVERKILL,
  play,
  power,
  prevent,
  preventWholly,
  provided,
  speed,
  sumOf,
  tap,
  untap,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

const JEDI: UnitFilter = { kinds: ['Jedi'] };

function keepsUp(slower: Role, faster: Role): Effect {
  const [low, high] = [measureOf('speed', slower), measureOf('speed', faster)];
  return provided(compare(low, 'below', high), give(slower, 'turn', speed(sumOf(high, minus(low)))));
}

const DARK = cardsOf('jg', 'dark', 'battle', [
  battle(6, 'Dark Dreams', play([...WINDOWS, 'build'], COPIED_COST)),
  battle(
    47,
    "Tyranus's Power",
    play(
      'attack',
      { force: 1, only: all(is('attacker', friendly(JEDI)), is('defender', JEDI)) },
      give('attacker', 'attack', power(4)),
    ),
  ),
  battle(
    61,
    'Lightsaber Loss',
    play('attack', { force: 2, only: is('attacker', JEDI) }, give('attacker', 'attack', power(-5))),
  ),
  battle(
    83,
    'Close Pursuit',
    play('any', {}, choose(enemy({ types: ['space', 'ground'], in: 'any-arena' })), give('chosen', 'turn', speed(-20))),
  ),
  battle(
    105,
    'Synchronized Systems',
    play(
      'any',
      { force: 6 },
      choose(friendly({ in: 'any-arena' })),
      choose(friendly({ beside: 'chosen', except: 'chosen' }), { min: 0, as: 'second' }),
      give('chosen', 'turn', power(3)),

      give('second', 'turn', power(3)),
      keepsUp('chosen', 'second'),
      keepsUp('second', 'chosen'),
    ),
  ),
]);

const LIGHT = cardsOf('jg', 'light', 'battle', [
  battle(
    36,
    'Rapid Recovery',
    play(
      'open',
      { force: 1 },
      choose(friendly({ kinds: ['Diplomat'], types: ['character'], damaged: true })),
      heal('chosen', 'all'),
      untap('chosen'),
    ),
  ),
  battle(95, "Obi-Wan's Maneuver", play('prevention', {}, prevent(friendly({ types: ['space', 'ground'] }), 1))),
]);

const NEUTRAL = cardsOf('jg', 'neutral', 'battle', [
  battle(
    5,
    'Coup de Grace',
    play('any', { force: 8 }, choose(enemy({ in: 'any-arena' })), damage('chosen', measureOf('damage', 'chosen'))),
  ),
  battle(
    12,
    'Furious Charge',
    play('attack', { force: 3 }, choose(friendly({ in: 'any-arena' })), give('chosen', 'attack', OVERKILL)),
  ),
  battle(
    40,
    'Unified Attack',
    play(
      'attack',
      { force: 4, also: [choose(friendly({ in: 'any-arena', tapped: false }), { as: 'paid' }), tap('paid')] },
      choose(friendly({ beside: 'paid' })),
      give('chosen', 'attack', power(measureOf('power', 'paid'))),
    ),
  ),
  battle(58, "Jedi Knight's Survival", play('prevention', { force: 5, only: is('dealer', enemy()) }, preventWholly())),
  battle(
    72,
    'Tactical Leadership',
    play('open', { force: 5 }, chooseArena(), give(friendly({ in: 'chosen-arena' }), 'turn', OVERKILL)),
  ),
  battle(
    93,
    'Gunship Offensive',
    play('any', { force: 6 }, choose(friendly({ in: 'ground', tapped: true })), untap('chosen')),
  ),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
