import type { Ability } from '../../model/ability.js';
import { activated, choose, damage, either, enemy, is } from '../../vocabulary/index.js';

/* What several cards of the set share. */

/** In place of an attack, it deals 4 damage that only these kinds can evade. */
export function forceStrike(...masters: string[]): Ability {
  return activated(
    'would-attack',
    { force: 2, tap: true },
    choose(enemy({ in: 'character' })),
    either(is('chosen', { kinds: masters }), [damage('chosen', 4)], [damage('chosen', 4, { unevadable: true })]),
  );
}
