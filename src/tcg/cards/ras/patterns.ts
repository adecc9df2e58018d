import type { Cost } from '../../model/ability.js';
import { activated, choose, discardCards, heal, upkeep, wound } from '../../vocabulary/index.js';

/* What several cards of the set share. */

const PAY_A_POINT: Cost = { buildPoints: 1 };
const DISCARD_A_CARD: Cost = { also: [discardCards('you', 1)] };

export const UPKEEP_POINT = upkeep(PAY_A_POINT, { tap: true });
export const UPKEEP_CARD = upkeep(DISCARD_A_CARD, { tap: true });
export const UPKEEP_POINT_OR_CARD = upkeep(PAY_A_POINT, DISCARD_A_CARD, { tap: true });
export const UPKEEP_DAMAGE = upkeep({ also: [wound('self', 1)] });

export const BOUNTY_HUNTER = { kinds: ['Bounty Hunter'] };

export const REPAIR = activated('build', { tap: true }, choose({ types: ['space', 'ground'] }), heal('chosen', 3));
