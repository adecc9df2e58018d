import type { Ability } from '../../model/ability.js';
import type { Modifier } from '../../model/rule.js';
import { activated, give, is } from '../../vocabulary/index.js';

/** A bonus that a unit buys for its own attack. */
export function boost(force: number, bonus: Modifier): Ability {
  return activated('attack', { force, only: is('attacker', 'self') }, give('self', 'attack', bonus));
}
