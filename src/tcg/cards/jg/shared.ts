import type { Ability } from '../../model/ability.js';
import type { Arena } from '../../model/card.js';
import type { Modifier } from '../../model/rule.js';
import {
  activated,
  addBuildCounters,
  always,
  canAttack,
  discard,
  enemy,
  give,
  is,
  mayDeploy,
  pickFaceDown,
} from '../../vocabulary/index.js';

/** A bonus that a unit buys for its own attack. */
export function boost(force: number, bonus: Modifier): Ability {
  return activated('attack', { force, only: is('attacker', 'self') }, give('self', 'attack', bonus));
}

export const STALKER = always(canAttack('self', enemy({ types: ['character'], in: 'build' })));

/** The unit gives itself up to hurry a Trade Federation card of this kind into the other arena. */
export function converts(kind: string, arena: Arena): Ability {
  return activated(
    'open',
    { also: [discard('self')] },
    pickFaceDown('you', { allKinds: ['Trade Federation', kind] }),
    addBuildCounters('picked', 5),
    mayDeploy(arena),
  );
}
