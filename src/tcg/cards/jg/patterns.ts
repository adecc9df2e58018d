import type { Ability } from '../../model/ability.js';
import type { Arena } from '../../model/card.js';
import {
  activated,
  addBuildCounters,
  always,
  canAttack,
  enemy,
  mayDeploy,
  pickFaceDown,
} from '../../vocabulary/index.js';
import { DISCARD_SELF } from '../patterns.js';

/* What several cards of the set share. */

export const ATTACKS_BUILD_ZONE = always(canAttack('self', enemy({ types: ['character'], in: 'build' })));

/** The unit gives itself up to hurry a Trade Federation card of this kind into the other arena. */
export function converts(kind: string, arena: Arena): Ability {
  return activated(
    'open',
    DISCARD_SELF,
    pickFaceDown('you', { allKinds: ['Trade Federation', kind] }),
    addBuildCounters('picked', 5),
    mayDeploy(arena),
  );
}
