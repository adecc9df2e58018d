import type { Seat } from '../../engine/seat.js';
import { type Card, identityOf, isArena, isKind } from '../cards/card.js';
import { innermost, openDamage } from '../flow/frames.js';
import {
  allUnits,
  cardOf,
  DARK,
  findUnit,
  inArena,
  LIGHT,
  opponentOf,
  type Scope,
  type TcgState,
  type Unit,
} from '../state.js';
import type { CardFilter, Condition, Player, Role, UnitFilter, Units } from './ability.js';
import { statsOf } from './in-force.js';

/* What the nouns and conditions of the vocabulary mean at the table. */

export function seatOf({ source }: Scope, player: Player): Seat {
  switch (player) {
    case 'you':
      return source.seat;
    case 'opponent':
      return opponentOf(source.seat);
    case 'dark':
      return DARK;
    case 'light':
      return LIGHT;
  }
}

/** The id of the unit in a role. Of several chosen units, the first. */
function idInRole(state: TcgState, scope: Scope, role: Role): string | undefined {
  switch (role) {
    case 'self':
      return scope.source.id;
    case 'chosen':
      return scope.chosen[0];
    case 'attacker':
    case 'defender':
      return innermost(state, 'attack')?.[role];
    case 'endangered':
      return openDamage(state)?.target.id;
  }
}

export function unitInRole(state: TcgState, scope: Scope, role: Role): Unit | undefined {
  const id = idInRole(state, scope, role);
  return id === undefined ? undefined : findUnit(state, id);
}

function hasRole(state: TcgState, scope: Scope, unit: Unit, role: Role): boolean {
  return role === 'chosen' ? scope.chosen.includes(unit.id) : idInRole(state, scope, role) === unit.id;
}

function fitsPlace(state: TcgState, scope: Scope, unit: Unit, filter: UnitFilter): boolean {
  if (filter.beside && !(inArena(unit) && unit.zone === unitInRole(state, scope, filter.beside)?.zone)) return false;
  if (filter.in === 'any-arena') return inArena(unit);
  return filter.in === undefined || unit.zone === (filter.in === 'chosen-arena' ? scope.arena : filter.in);
}

function fitsCard(card: Card, { types, kinds, notKind, named }: UnitFilter): boolean {
  return (
    (!types || (isArena(card.type) && types.includes(card.type))) &&
    (!kinds || kinds.some((kind) => isKind(card, kind))) &&
    (!notKind || !isKind(card, notKind)) &&
    (!named || card.unique?.identity === identityOf(named))
  );
}

function fitsStats(state: TcgState, unit: Unit, { maxPower, attackable }: UnitFilter): boolean {
  if (maxPower === undefined && !attackable) return true;
  const { power, statuses } = statsOf(state, unit);
  return power <= (maxPower ?? power) && !(attackable && statuses.includes('unattackable'));
}

export function matches(state: TcgState, scope: Scope, unit: Unit, units: Units): boolean {
  if (typeof units === 'string') return hasRole(state, scope, unit, units);
  return (
    (!units.owner || unit.seat === seatOf(scope, units.owner)) &&
    (units.tapped === undefined || unit.tapped === units.tapped) &&
    (!units.damaged || unit.damage > 0) &&
    (!units.is || hasRole(state, scope, unit, units.is)) &&
    (!units.except || !hasRole(state, scope, unit, units.except)) &&
    fitsPlace(state, scope, unit, units) &&
    fitsCard(cardOf(state, unit), units) &&
    fitsStats(state, unit, units) &&
    (!units.either || units.either.some((filter) => matches(state, scope, unit, filter)))
  );
}

export function select(state: TcgState, scope: Scope, units: Units): Unit[] {
  return allUnits(state).filter((unit) => matches(state, scope, unit, units));
}

/** A test for cards that are not in play. */
export function cardTest(state: TcgState, scope: Scope, filter: CardFilter): (card: Card) => boolean {
  const { types, kind, namesakeOf } = filter;
  const identities = namesakeOf && select(state, scope, namesakeOf).map((unit) => identityOf(cardOf(state, unit).name));
  return (card) =>
    (!types || types.includes(card.type)) &&
    (!kind || isKind(card, kind)) &&
    (!identities || identities.includes(identityOf(card.name)));
}

function roleMatches(state: TcgState, scope: Scope, role: Role, units: Units): boolean {
  const unit = unitInRole(state, scope, role);
  return unit !== undefined && matches(state, scope, unit, units);
}

/** @param subject The unit that a rule would change. */
export function holds(state: TcgState, scope: Scope, condition: Condition, subject?: Unit): boolean {
  switch (condition.kind) {
    case 'exists':
      return select(state, scope, condition.units).length >= condition.atLeast;
    case 'none':
      return select(state, scope, condition.units).length === 0;
    case 'is':
      return roleMatches(state, scope, condition.unit, condition.units);
    case 'attacking':
      return (
        idInRole(state, scope, 'attacker') === (subject ?? scope.source).id &&
        roleMatches(state, scope, 'defender', condition.units)
      );
    case 'no-attack-yet':
      return !state.thisTurn.attacksFrom.includes(condition.arena);
    case 'lost-unit':
      return state.thisTurn.losses.some(({ seat, arena }) => seat === scope.source.seat && arena === condition.arena);
  }
}
