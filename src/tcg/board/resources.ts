import { counted } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { isForbidden } from './bans.js';
import { type Objection, object } from './decision.js';
import type { Draft, Table } from './table.js';

/* Force and build points. Neither falls below 0. */

export function changeForce(draft: Draft, seat: Seat, wanted: number): void {
  const side = draft.side(seat);
  const change = Math.max(wanted, -side.force);
  if (change === 0) return;
  side.force += change;
  draft.tell({ type: 'force-changed', seat, change, force: side.force });
}

export function changeBuildPoints(draft: Draft, seat: Seat, wanted: number): void {
  const side = draft.side(seat);
  const change = Math.max(wanted, -side.buildPoints);
  if (change === 0) return;
  side.buildPoints += change;
  draft.tell({ type: 'build-points-changed', seat, change, buildPoints: side.buildPoints });
}

export function lackOfForce(table: Table, seat: Seat, price: number, what: string): Objection | null {
  const { force } = table.side(seat);
  return price > force
    ? object('not-enough-force', () => `${what} takes ${price} Force, and you have ${force}.`)
    : null;
}

export function lackOfBuildPoints(table: Table, seat: Seat, price: number, reserve = 0): Objection | null {
  const buildPoints = table.side(seat).buildPoints - reserve;
  if (price > 0 && isForbidden(table, seat, 'spending')) {
    return object('forbidden-by-effect', () => 'An effect keeps you from spending build points this turn.');
  }
  if (price <= buildPoints) return null;
  return object(
    'not-enough-build-points',
    () => `That takes ${counted(price, 'build point')}, and you have ${buildPoints}.`,
  );
}
