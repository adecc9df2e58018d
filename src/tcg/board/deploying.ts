import type { Seat } from '../../engine/seat.js';
import { type FaceDown, knownCopy } from '../model/state.js';
import type { Zone } from '../model/terms.js';
import { arrive } from './moving.js';
import { addToStack, type StackSpot } from './stacks.js';
import type { Draft } from './table.js';
import { trigger } from './triggers.js';

export function takeFromBuilding(draft: Draft, seat: Seat, { id }: FaceDown): void {
  const side = draft.side(seat);
  side.building = side.building.filter((other) => other.id !== id);
}

/** A second unit of a unique name is gone before anything can see it deployed. */
export function deploy(draft: Draft, seat: Seat, faceDown: FaceDown, where: StackSpot | Zone, forcePaid: number): void {
  takeFromBuilding(draft, seat, faceDown);
  if (typeof where === 'string') {
    const subject = arrive(draft, seat, faceDown, where, forcePaid);
    if (subject) trigger(draft, { on: 'deployed', subject });
    return;
  }
  addToStack(draft, faceDown, where, forcePaid);
  const isBeneath = where.place === 'under';
  trigger(draft, { on: 'deployed', subject: isBeneath ? knownCopy(faceDown, seat) : where.unit, isBeneath });
}
