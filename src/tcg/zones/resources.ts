import type { Seat } from '../../engine/seat.js';
import { refuseAction, type TcgRefusal } from '../contract/actions.js';
import { type Game, tell } from '../game.js';
import { sideOf, type TcgState } from '../state.js';

/* Force and build points. Neither falls below 0. */

export function changeForce(game: Game, seat: Seat, wanted: number): void {
  const side = sideOf(game.state, seat);
  const change = Math.max(wanted, -side.force);
  if (change === 0) return;
  side.force += change;
  tell(game, { type: 'force-changed', seat, change, force: side.force });
}

export function changeBuildPoints(game: Game, seat: Seat, wanted: number): void {
  const side = sideOf(game.state, seat);
  const change = Math.max(wanted, -side.buildPoints);
  if (change === 0) return;
  side.buildPoints += change;
  tell(game, { type: 'build-points-changed', seat, change, buildPoints: side.buildPoints });
}

export function lackOfForce(state: TcgState, seat: Seat, price: number, what: string): TcgRefusal | null {
  const { force } = sideOf(state, seat);
  return price > force
    ? refuseAction('not-enough-force', `${what} takes ${price} Force, and you have ${force}.`)
    : null;
}

export function lackOfBuildPoints(state: TcgState, seat: Seat, price: number): TcgRefusal | null {
  const { buildPoints } = sideOf(state, seat);
  if (price <= buildPoints) return null;
  return refuseAction('not-enough-build-points', `That takes ${price} build points, and you have ${buildPoints}.`);
}
