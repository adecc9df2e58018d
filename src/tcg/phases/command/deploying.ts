import type { Seat } from '../../../engine/seat.js';
import { type Judgement, noSuchCard, Objection, object } from '../../board/decision.js';
import { arrive } from '../../board/moving.js';
import { countersNeeded } from '../../board/prices.js';
import { lackOfForce } from '../../board/resources.js';
import { addToStack, findSpot, riseInCost, type StackSpot, stackingsFor } from '../../board/stacks.js';
import { printedKeywords } from '../../board/stats.js';
import type { Draft, Table } from '../../board/table.js';
import { trigger } from '../../board/triggers.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { isUnit } from '../../model/card.js';
import { type Copy, type FaceDown, type InPlay, withId } from '../../model/state.js';
import type { Zone } from '../../model/terms.js';
import { arenaChoices, findArena } from '../placing.js';
import { lackOfCounters, turnUp } from './building.js';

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

/** The unit that counts as deployed: not one that only gained a card beneath, nor a second of a unique name. */
function deploy(draft: Draft, seat: Seat, copy: Copy, where: StackSpot | Zone, forcePaid: number): InPlay | undefined {
  if (typeof where === 'string') return arrive(draft, seat, copy, where, forcePaid);
  addToStack(draft, copy, where, forcePaid);
  return where.place === 'top' ? where.unit : undefined;
}

export function judgeDeploy(table: Table, seat: Seat, { id, stack, to }: ActionOf<'deploy'>, when: When): Judgement {
  const side = table.side(seat);
  const faceDown = withId(side.building, id);
  if (!faceDown) return noSuchCard('one of your face-down cards');
  const card = table.card(faceDown);
  if (!isUnit(card)) return object('wrong-card-type', () => `${card.name} is no unit. Complete it with \`play-card\`.`);
  const hiddenCost = printedKeywords(card)['hidden-cost'];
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
    lackOfCounters(card.name, faceDown, fewestCounters(cost, hiddenCost, when, spot !== null)) ??
    lackOfForce(table, seat, force, `Deploying ${card.name} by Hidden Cost`) ??
    ((draft) => {
      side.force -= force;
      turnUp(draft, seat, faceDown);
      const subject = deploy(draft, seat, faceDown, where, force);
      if (subject) trigger(draft, { on: 'deployed', subject });
    })
  );
}

export function deployCandidates(table: Table, seat: Seat, cards: readonly FaceDown[]): TcgAction[] {
  return cards.flatMap((faceDown): TcgAction[] => {
    const stacked = stackingsFor(table, seat, faceDown).map((stack) => ({ stack }));
    const places = [...stacked, ...arenaChoices(table.card(faceDown)), { to: 'build' } as const];
    return places.map((place) => ({ type: 'deploy', id: faceDown.id, ...place }));
  });
}
