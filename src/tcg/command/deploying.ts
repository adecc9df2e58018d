import { Refusal } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { countersNeeded, printedKeywords } from '../abilities/in-force.js';
import { triggerOwn } from '../abilities/triggers.js';
import { isUnit } from '../cards/card.js';
import { type ActionOf, noSuchCard, refuseAction, type TcgAction } from '../contract/actions.js';
import type { Zone } from '../contract/terms.js';
import type { Verdict } from '../flow/decision.js';
import { type Game, refOf, tell } from '../game.js';
import { type Copy, cardOf, type FaceDown, sideOf, type TcgState, withId } from '../state.js';
import { discardCopies } from '../zones/cards.js';
import { lackOfForce } from '../zones/resources.js';
import { addToStack, findSpot, namesakeOf, riseInCost, type StackSpot, stackingsFor } from '../zones/stacks.js';
import { addUnit } from '../zones/units.js';
import { lackOfCounters, turnUp } from './building.js';

/** In battle, only Hidden Cost lets a unit deploy. */
type Occasion = 'build' | 'battle';

function costToDeploy(state: TcgState, copy: Copy, spot: StackSpot | null): number {
  const card = cardOf(state, copy);
  if (!spot) return countersNeeded(state, card);
  return countersNeeded(state, card, 1 + (spot.place === 'top' ? riseInCost(state, copy, spot.unit) : 0));
}

/** A second unit of a unique name that is not stacked is discarded as it arrives. */
function arrive(game: Game, seat: Seat, copy: Copy, zone: Zone, forcePaid: number): void {
  const { state } = game;
  tell(game, { type: 'unit-deployed', seat, unit: refOf(state, copy), zone, forcePaid });
  if (namesakeOf(state, seat, cardOf(state, copy))) discardCopies(game, seat, [copy]);
  else triggerOwn(state, 'self-deployed', addUnit(state, seat, copy, zone));
}

function join(game: Game, copy: Copy, spot: StackSpot, forcePaid: number): void {
  addToStack(game, copy, spot, forcePaid);
  if (spot.place === 'top') triggerOwn(game.state, 'self-deployed', spot.unit);
}

/** The counters that a card must have before Force can make up the rest. A stacking cost caps Hidden Cost. */
function fewestCounters(cost: number, hiddenCost: number | undefined, occasion: Occasion, stacks: boolean): number {
  if (hiddenCost === undefined) return cost;
  return stacks || occasion === 'build' ? Math.min(hiddenCost, cost) : hiddenCost;
}

export function judgeDeploy(state: TcgState, seat: Seat, action: ActionOf<'deploy'>, occasion: Occasion): Verdict {
  const side = sideOf(state, seat);
  const faceDown = withId(side.building, action.id);
  if (!faceDown) return noSuchCard('one of your face-down cards');
  const card = cardOf(state, faceDown);
  if (!isUnit(card))
    return refuseAction('wrong-card-type', `${card.name} is a Mission. Complete it with \`play-card\`.`);
  const hiddenCost = printedKeywords(card)['hidden-cost'];
  if (occasion === 'battle' && hiddenCost === undefined) {
    return refuseAction('wrong-timing', `${card.name} has no Hidden Cost, so it deploys only in your build step.`);
  }
  if (action.stack && action.to) return refuseAction('wrong-zone', 'A stack keeps its place. Leave out `to`.');
  const spot = findSpot(state, seat, card, action.stack);
  if (spot instanceof Refusal) return spot;
  const cost = costToDeploy(state, faceDown, spot);
  const force = Math.max(0, cost - faceDown.counters);
  return (
    lackOfCounters(card.name, faceDown, fewestCounters(cost, hiddenCost, occasion, spot !== null)) ??
    lackOfForce(state, seat, force, `Deploying ${card.name} by Hidden Cost`) ??
    ((game) => {
      side.force -= force;
      turnUp(state, seat, faceDown);
      if (spot) join(game, faceDown, spot, force);
      else arrive(game, seat, faceDown, action.to ?? card.type, force);
    })
  );
}

export function deployCandidates(state: TcgState, seat: Seat, cards: readonly FaceDown[]): TcgAction[] {
  return cards.flatMap((faceDown): TcgAction[] => {
    const { id } = faceDown;
    const stacked = stackingsFor(state, seat, faceDown).map((stack): TcgAction => ({ type: 'deploy', id, stack }));
    return [...stacked, { type: 'deploy', id }, { type: 'deploy', id, to: 'build' }];
  });
}
