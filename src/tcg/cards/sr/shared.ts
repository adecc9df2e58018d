import type { Ability } from '../../model/ability.js';
import {
  activated,
  attackEnds,
  attacks,
  choose,
  damage,
  either,
  enemy,
  give,
  is,
  later,
  may,
  power,
  when,
} from '../../vocabulary/index.js';

/** It may attack with 5 more power, and then hurts itself. */
export function reckless(recoil: number): Ability {
  return when(attacks('self'), may(give('self', 'attack', power(5)), later(attackEnds(), damage('self', recoil))));
}

/** In place of an attack, it deals 4 damage that only these kinds can evade. */
export function forceStrike(...masters: string[]): Ability {
  return activated(
    'would-attack',
    { force: 2, tap: true },
    choose(enemy({ in: 'character' })),
    either(is('chosen', { kinds: masters }), [damage('chosen', 4)], [damage('chosen', 4, { unevadable: true })]),
  );
}
