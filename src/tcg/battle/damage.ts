import { power } from '../abilities/compose.js';
import { giveModifiers } from '../abilities/effects/units.js';
import { printedKeywords, rulesInForce, statsOf } from '../abilities/in-force.js';
import type { Deed } from '../flow/decision.js';
import { type DamageFrame, finishFrame, type PendingDamage, schedule } from '../flow/frames.js';
import { type Game, refOf, tell } from '../game.js';
import { cardOf, findUnit, type Source, sourceOf, type TcgState, type Unit } from '../state.js';
import { addDamage } from '../zones/units.js';
import { chanceTo } from './pass-or-play.js';

export function damageTo(unit: Unit, source: Source, amount: number): PendingDamage {
  return { source: sourceOf(source), target: sourceOf(unit), amount, prevented: 0, used: [] };
}

/** Starts damage on its way. Each instance gets a prevention chance, and then all of it lands together. */
export function threaten(state: TcgState, instances: readonly PendingDamage[]): void {
  const pending = instances.filter(({ amount }) => amount > 0);
  if (pending.length > 0) schedule(state, { kind: 'damage', pending, opened: 0 });
}

/** Gives how much was stopped. */
export function preventDamage(game: Game, damage: PendingDamage, most: number): number {
  const amount = Math.min(most, damage.amount);
  damage.amount -= amount;
  damage.prevented += amount;
  tell(game, { type: 'damage-prevented', unit: refOf(game.state, damage.target), amount, left: damage.amount });
  return amount;
}

function isPreventedByRule(state: TcgState, source: Source, unit: Unit): boolean {
  const { type } = cardOf(state, source);
  if (rulesInForce(state).some(({ rule }) => rule.kind === 'no-damage-from' && rule.type === type)) return true;
  return statsOf(state, unit).statuses.includes('invulnerable');
}

function open(game: Game, damage: PendingDamage): void {
  const { state } = game;
  const { source, target, amount } = damage;
  const unit = findUnit(state, target.id);
  if (!unit) return;
  tell(game, { type: 'damage-threatened', source: refOf(state, source), unit: refOf(state, unit), amount });
  if (isPreventedByRule(state, source, unit)) preventDamage(game, damage, amount);
  else schedule(state, chanceTo('prevention'));
}

/** A unit that has left play, such as one that retaliates, stuns by its printed value. */
function stunOf(state: TcgState, source: Source): number {
  const unit = findUnit(state, source.id);
  return (unit ? statsOf(state, unit).keywords : printedKeywords(cardOf(state, source))).stun ?? 0;
}

function land(game: Game, { source, target, amount }: PendingDamage): void {
  const unit = findUnit(game.state, target.id);
  if (!unit || amount === 0) return;
  addDamage(game, source, unit, amount);
  const stun = source.id === unit.id ? 0 : stunOf(game.state, source);
  if (stun > 0) giveModifiers(game, source, [unit], [power(-stun)], 'turn');
}

export function damageStep(frame: DamageFrame): Deed {
  return (game) => {
    const next = frame.pending[frame.opened];
    if (next) {
      frame.opened++;
      open(game, next);
    } else {
      finishFrame(game.state);
      for (const damage of frame.pending) land(game, damage);
    }
  };
}
