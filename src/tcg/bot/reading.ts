import type { Seat } from '../../engine/seat.js';
import type { Condition, Player, Role, UnitFilter, Units } from '../abilities/ability.js';
import { type Arena, identityOf, isKind, SIDES } from '../cards/card.js';
import { opponentOf } from '../state.js';
import { type Board, fighter, fighters } from './board.js';
import type { Fighter } from './fighter.js';

/* What the nouns and conditions of the vocabulary mean on the bot's board. */

/** Whose play is being imagined, and what it has picked so far. */
export interface Cast {
  seat: Seat;
  self: string;
  chosen: readonly string[];
  arena: Arena | null;
  prevented: number;
}

export function castOf(seat: Seat, self: string): Cast {
  return { seat, self, chosen: [], arena: null, prevented: 0 };
}

export function seatNamed({ seat }: Cast, player: Player): Seat {
  if (player === 'you') return seat;
  return player === 'opponent' ? opponentOf(seat) : SIDES.indexOf(player);
}

function idsInRole({ sight: { state } }: Board, cast: Cast, role: Role): readonly (string | undefined)[] {
  switch (role) {
    case 'self':
      return [cast.self];
    case 'chosen':
      return cast.chosen;
    case 'attacker':
    case 'defender':
      return [state.attack?.[role]];
    case 'endangered':
      return [state.pendingDamage.find(({ open }) => open)?.unit];
  }
}

function fitsPlace(board: Board, cast: Cast, { arena, fielded }: Fighter, filter: UnitFilter): boolean {
  if (filter.beside) {
    const neighbour = fighter(board, idsInRole(board, cast, filter.beside)[0]);
    if (!(fielded && neighbour?.fielded && neighbour.arena === arena)) return false;
  }
  if (filter.in === undefined) return true;
  if (filter.in === 'build') return !fielded;
  return fielded && (filter.in === 'any-arena' || arena === (filter.in === 'chosen-arena' ? cast.arena : filter.in));
}

function fitsCard({ card, arena }: Fighter, { types, kinds, notKind, named }: UnitFilter): boolean {
  return (
    (!types || types.includes(arena)) &&
    (!kinds || kinds.some((kind) => isKind(card, kind))) &&
    (!notKind || !isKind(card, notKind)) &&
    (!named || card.unique?.identity === identityOf(named))
  );
}

function fits(board: Board, cast: Cast, unit: Fighter, units: Units): boolean {
  if (typeof units === 'string') return idsInRole(board, cast, units).includes(unit.id);
  return (
    (!units.owner || unit.seat === seatNamed(cast, units.owner)) &&
    (units.tapped === undefined || unit.tapped === units.tapped) &&
    (!units.damaged || unit.life < unit.health) &&
    (!units.is || fits(board, cast, unit, units.is)) &&
    (!units.except || !fits(board, cast, unit, units.except)) &&
    unit.power <= (units.maxPower ?? unit.power) &&
    !(units.attackable && unit.statuses.includes('unattackable')) &&
    fitsPlace(board, cast, unit, units) &&
    fitsCard(unit, units) &&
    (!units.either || units.either.some((filter) => fits(board, cast, unit, filter)))
  );
}

export function unitsMeant(board: Board, cast: Cast, units: Units): Fighter[] {
  return fighters(board).filter((unit) => unit.alive > 0 && fits(board, cast, unit, units));
}

/** What the board cannot tell is taken to hold. */
export function seemsTrue(board: Board, cast: Cast, condition: Condition): boolean {
  switch (condition.kind) {
    case 'exists':
      return unitsMeant(board, cast, condition.units).length >= condition.atLeast;
    case 'none':
      return unitsMeant(board, cast, condition.units).length === 0;
    case 'is':
      return unitsMeant(board, cast, condition.unit).some((unit) => fits(board, cast, unit, condition.units));
    case 'attacking':
    case 'no-attack-yet':
    case 'lost-unit':
      return true;
  }
}
