import type { Ability } from '../../model/ability.js';
import { attackEnds, attacks, damage, give, later, may, power, when } from '../../vocabulary/index.js';

/** It may attack with 5 more power, and then hurts itself. */
export function reckless(recoil: number): Ability {
  return when(attacks('self'), may(give('self', 'attack', power(5)), later(attackEnds(), damage('self', recoil))));
}
