import type { UnitFilter } from '../../model/selectors.js';
import {
  ARMOR,
  blank,
  choose,
  chooseArena,
  damageDice,
  discard,
  disrupt,
  doubled,
  either,
  enemy,
  friendly,
  gains,
  give,
  is,
  later,
  locations,
  measureOf,
  moveDamage,
  numberOf,
  pickCards,
  play,
  power,
  retaliate,
  TURN_ENDS,
  thisTurn,
  UNIT_CARDS,
  X_FORCE,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { discardOne, tapping } from '../patterns.js';
import { enhanceable, PICK_FRIENDLY, PICK_FRIENDLY_IN_ARENA } from './patterns.js';

const NEIGHBOUR: UnitFilter = { beside: 'chosen', except: 'chosen' };

export const DARK_BATTLE = cardsOf('esb', 'dark', 'battle', [
  battle(
    21,
    "Emperor's Prize",
    play('any', { force: 1 }, pickCards('discard', 1, 'arena', { cards: { ...UNIT_CARDS, overwhelmed: true } })),
  ),
  battle(49, 'Occupation', play('any', { force: 2 }, choose(locations()), thisTurn(blank('chosen')))),
  battle(
    57,
    'Sacrifice',
    play('disrupt', { also: discardOne(friendly({ in: 'any-arena' })) }, disrupt(['battle'], { maxForce: 4 })),
  ),
  battle(
    59,
    'Stormtrooper Swarm',
    play(
      'any',
      { force: 9 },
      give(
        friendly({ kinds: ['Stormtrooper'] }),
        'turn',
        power(numberOf({ kinds: ['Stormtrooper'], in: 'any-arena' })),
      ),
    ),
  ),
  battle(
    105,
    'Imperial Misdirection',
    play(
      'any',
      { force: 2 },
      choose({ in: 'any-arena' }),
      either(
        is('chosen', friendly()),
        [choose(friendly(NEIGHBOUR), { as: 'second' })],
        [choose(enemy(NEIGHBOUR), { as: 'second' })],
      ),
      moveDamage('chosen', 'second', measureOf('damage', 'chosen')),
    ),
  ),
  battle(
    114,
    'Painful Reckoning',
    play('any', { force: 4 }, chooseArena(), thisTurn(doubled('counters', { in: 'chosen-arena' }))),
  ),
  battle(
    125,
    'Self-Destruct',
    play(
      'any',
      { force: 3 },
      PICK_FRIENDLY,
      give('chosen', 'turn', gains(retaliate(measureOf('cost', 'self'), { force: 0 }))),
      later(TURN_ENDS, discard('chosen')),
    ),
  ),
  battle(145, 'Armor Plating', play('any', { force: 2 }, PICK_FRIENDLY, give('chosen', 'turn', ARMOR))),
  battle(
    158,
    "Vader's Vengeance",
    play('attack', X_FORCE, PICK_FRIENDLY_IN_ARENA, give('chosen', 'attack', power('x'))),
  ),
  battle(
    162,
    'Force Throw',
    play(
      'any',
      tapping({ kinds: ['Dark Jedi'], in: 'character' }),
      damageDice({ in: 'character', except: 'paid' }, 3, { source: 'paid' }),
    ),
  ),
  battle(
    168,
    'Hanging Around',
    enhanceable('attack', [2, 2], [-3, -6], (change) => [choose(enemy()), give('chosen', 'attack', power(change))]),
  ),
]);
