import type { Seat } from '../../engine/seat.js';
import { statsTable } from '../abilities/in-force.js';
import { triggerOwn } from '../abilities/triggers.js';
import { type Arena, isArena } from '../cards/card.js';
import type { Zone } from '../contract/terms.js';
import { type Game, refOf, tell } from '../game.js';
import { allUnits, type Copy, cardOf, inArena, sideOf, type TcgState, type Unit } from '../state.js';
import { addToDiscard } from './cards.js';

/** The arena that a unit card's type names. */
export function arenaOfType(state: TcgState, copy: Copy): Arena {
  const { name, type } = cardOf(state, copy);
  if (!isArena(type)) throw new TypeError(`${name} is not a unit.`);
  return type;
}

/** The arena where a unit stands, or else the one that it would go to. */
export function homeArena(state: TcgState, unit: Unit): Arena {
  return unit.zone === 'build' ? arenaOfType(state, unit) : unit.zone;
}

export function addUnit(state: TcgState, seat: Seat, { id, card }: Copy, zone: Zone): Unit {
  const unit: Unit = { id, card, seat, zone, tapped: false, damage: 0, under: [] };
  sideOf(state, seat).units.push(unit);
  return unit;
}

export function setTapped(game: Game, unit: Unit, tapped: boolean): void {
  if (unit.tapped === tapped) return;
  unit.tapped = tapped;
  tell(game, { type: tapped ? 'unit-tapped' : 'unit-untapped', seat: unit.seat, unit: refOf(game.state, unit) });
}

/** Moves a unit from the build zone to its arena, tapped or not as it was. */
export function advanceUnit(game: Game, unit: Unit): void {
  if (unit.zone !== 'build') return;
  const to = arenaOfType(game.state, unit);
  unit.zone = to;
  tell(game, { type: 'unit-moved', seat: unit.seat, unit: refOf(game.state, unit), to });
}

export function retreatUnit(game: Game, unit: Unit, { tapping } = { tapping: true }): void {
  const from = unit.zone;
  if (from === 'build') return;
  unit.zone = 'build';
  unit.tapped ||= tapping;
  tell(game, { type: 'unit-retreated', seat: unit.seat, unit: refOf(game.state, unit), from, tapped: unit.tapped });
}

/** A stack leaves play as a whole. */
export function discardUnit(game: Game, unit: Unit): void {
  const { state } = game;
  const { seat } = unit;
  const side = sideOf(state, seat);
  side.units = side.units.filter((other) => other !== unit);
  addToDiscard(state, seat, [unit, ...unit.under]);
  tell(game, { type: 'unit-discarded', seat, unit: refOf(state, unit), from: unit.zone });
  if (!inArena(unit)) return;
  state.thisTurn.losses = [...state.thisTurn.losses, { seat, arena: unit.zone }];
  triggerOwn(state, 'self-discarded', unit);
}

export function addDamage(game: Game, source: Copy, unit: Unit, amount: number): void {
  const { state } = game;
  unit.damage += amount;
  tell(game, {
    type: 'damage-dealt',
    source: refOf(state, source),
    unit: refOf(state, unit),
    amount,
    damage: unit.damage,
  });
}

export function healDamage(game: Game, unit: Unit, most: number): void {
  const amount = Math.min(most, unit.damage);
  if (amount === 0) return;
  unit.damage -= amount;
  tell(game, { type: 'damage-healed', unit: refOf(game.state, unit), amount, damage: unit.damage });
}

/** Discards every unit whose counters have reached its health. One loss may lower another unit's health. */
export function discardDestroyed(game: Game): void {
  const { state } = game;
  const stats = statsTable(state);
  const destroyed = allUnits(state).filter((unit) => unit.damage > 0 && unit.damage >= stats(unit).health);
  for (const unit of destroyed) discardUnit(game, unit);
  if (destroyed.length > 0) discardDestroyed(game);
}
