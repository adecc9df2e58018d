import type { Seat } from '../../../engine/seat.js';
import { objectToEntry } from '../../board/bans.js';
import { type Judgement, noSuchCard, Objection, object, priced } from '../../board/decision.js';
import { deploy } from '../../board/deploying.js';
import { countersNeeded, hiddenCostOf } from '../../board/prices.js';
import { lackOfForce } from '../../board/resources.js';
import { findSpot, riseInCost, type StackSpot, stackingsFor } from '../../board/stacks.js';
import type { Table } from '../../board/table.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { isUnit } from '../../model/card.js';
import { type Copy, type FaceDown, withId } from '../../model/state.js';
import { arenaChoices, findArena } from '../placing.js';
import { lackOfCounters } from './building.js';

/** In battle, only Hidden Cost lets a unit deploy. */
type When = 'build' | 'battle';

function costToDeploy(table: Table, seat: Seat, copy: Copy, spot: StackSpot | null): number {
  const card = table.card(copy);
  if (!spot) return countersNeeded(table, seat, card);
  return countersNeeded(table, seat, card, 1 + (spot.place === 'top' ? riseInCost(table, copy, spot.unit) : 0));
}

/** The counters that a card must have before Force can make up the rest. A stacking cost caps Hidden Cost. */
function fewestCounters(cost: number, hiddenCost: number | undefined, when: When, stacks: boolean): number {
  if (hiddenCost === undefined) return cost;
  return stacks || when === 'build' ? Math.min(hiddenCost, cost) : hiddenCost;
}

export function judgeDeploy(table: Table, seat: Seat, { id, stack, to }: ActionOf<'deploy'>, when: When): Judgement {
  const side = table.side(seat);
  const faceDown = withId(side.building, id);
  if (!faceDown) return noSuchCard('one of your face-down cards');
  const card = table.card(faceDown);
  if (!isUnit(card)) return object('wrong-card-type', () => `${card.name} is no unit. Complete it with \`play-card\`.`);
  const hiddenCost = hiddenCostOf(table, seat, card);
  if (when === 'battle' && hiddenCost === undefined) {
    return object('wrong-timing', () => `${card.name} has no Hidden Cost, so it deploys only in your build step.`);
  }
  if (stack && to) return object('wrong-zone', () => 'A stack keeps its place. Leave out `to`.');
  const spot = findSpot(table, seat, card, stack);
  if (spot instanceof Objection) return spot;
  const where = spot ?? (to === 'build' ? to : findArena(card, to));
  if (where instanceof Objection) return where;
  const cost = costToDeploy(table, seat, faceDown, spot);
  const force = Math.max(0, cost - faceDown.counters);
  return (
    objectToEntry(table, seat, card, 'deploying', typeof where === 'string' ? where : where.unit.zone) ??
    lackOfCounters(card.name, faceDown, fewestCounters(cost, hiddenCost, when, spot !== null)) ??
    lackOfForce(table, seat, force, `Deploying ${card.name} by Hidden Cost`) ??
    priced(
      () => ({ force }),
      (draft) => {
        side.force -= force;
        deploy(draft, seat, faceDown, where, force);
      },
    )
  );
}

export function deployCandidates(table: Table, seat: Seat, cards: readonly FaceDown[]): TcgAction[] {
  return cards.flatMap((faceDown): TcgAction[] => {
    const stacked = stackingsFor(table, seat, faceDown).map((stack) => ({ stack }));
    const places = [...stacked, ...arenaChoices(table.card(faceDown)), { to: 'build' } as const];
    return places.map((place) => ({ type: 'deploy', id: faceDown.id, ...place }));
  });
}
