import type { Cost } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { UnitFilter } from '../../model/selectors.js';
import {
  activated,
  BUILD_ROLL,
  buildPoints,
  choose,
  discardCards,
  eventually,
  friendly,
  heal,
  tap,
  upkeep,
  wound,
} from '../../vocabulary/index.js';

const PAY_A_POINT: Cost = { buildPoints: 1 };
const DISCARD_A_CARD: Cost = { also: [discardCards('you', 1)] };
export const TAP: Cost = { tap: true };

export const UPKEEP_POINT = upkeep(PAY_A_POINT, TAP);
export const UPKEEP_CARD = upkeep(DISCARD_A_CARD, TAP);
export const UPKEEP_POINT_OR_CARD = upkeep(PAY_A_POINT, DISCARD_A_CARD, TAP);
export const UPKEEP_DAMAGE = upkeep({ also: [wound('self', 1)] });

export const BOUNTY_HUNTER = { kinds: ['Bounty Hunter'] };
export const YOUR_CHARACTERS = friendly({ types: ['character'] });

export const REPAIR = activated('build', TAP, choose({ types: ['space', 'ground'] }), heal('chosen', 3));

export const pointsNextTurn = (points: number): Effect => eventually(BUILD_ROLL, buildPoints('you', points));
export const tapOne = (units: UnitFilter): Cost => ({
  also: [choose(friendly({ ...units, tapped: false }), { as: 'paid' }), tap('paid')],
});
