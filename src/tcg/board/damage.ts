import type { Seat } from '../../engine/seat.js';
import { namesKind } from '../model/card.js';
import type { DamageTerms } from '../model/effect.js';
import { innermost, type PendingDamage, schedule } from '../model/frames.js';
import { type InPlay, type Known, known, scopeOf } from '../model/state.js';
import { power } from '../vocabulary/rules.js';
import { giveModifiers } from './lasting.js';
import { printedKeywords } from './stats.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';
import { addDamage } from './units.js';

export function damageTo(
  table: Table,
  unit: InPlay,
  source: Known,
  amount: number,
  terms: Omit<DamageTerms, 'source'> = {},
): PendingDamage {
  const { cause, onlyBy } = terms;
  const dealer = table.find(source.key);
  const statuses = dealer ? table.stats(dealer).statuses : [];
  return {
    source: cause ? { ...known(source), cause } : known(source),
    target: known(unit),
    amount,
    prevented: 0,
    preventable:
      !statuses.includes('unpreventable') && !(cause === 'attack' && statuses.includes('unpreventable-attack')),
    used: [],
    ...(onlyBy && { onlyBy }),
    ...((terms.unevadable || statuses.includes('unevadable')) && { unevadable: true }),
  };
}

/** Whether a card is of the kind that alone may prevent some damage. */
export function mayPrevent(table: Table, source: Known, { onlyBy }: PendingDamage): boolean {
  const unit = onlyBy && table.find(source.key);
  return !onlyBy || (!!unit && namesKind(table.traits(unit).subtypes, onlyBy));
}

/** Starts damage on its way. Each instance gets a prevention chance, and then all of it lands together. */
export function threaten({ state }: Draft, instances: readonly PendingDamage[]): void {
  const pending = instances.filter(({ amount }) => amount > 0);
  if (pending.length > 0) schedule(state, { kind: 'damage', pending, opened: 0, replacing: false });
}

/** Gives how much was stopped. */
export function preventDamage(
  draft: Draft,
  damage: PendingDamage,
  most: number,
  by?: Seat,
  evenIfNone = false,
): number {
  if (!damage.preventable) return 0;
  const amount = Math.max(0, Math.min(most, damage.amount));
  damage.amount -= amount;
  damage.prevented += amount;
  draft.tell({ type: 'damage-prevented', unit: draft.ref(damage.target), amount, left: damage.amount });
  if (by !== undefined && (amount > 0 || evenIfNone)) {
    trigger(draft, { on: 'prevented', seat: by, subject: damage.target, others: [damage.source], amount });
  }
  return amount;
}

/** A card that has left play, or the top of its stack, stuns by its printed value. */
function stunOf(table: Table, source: Known): number {
  const unit = table.find(source.key);
  return (unit?.id === source.id ? table.stats(unit).keywords : printedKeywords(table.card(source))).stun ?? 0;
}

export function land(draft: Draft, { source, target, amount }: PendingDamage): void {
  const unit = draft.find(target.key);
  if (!unit || amount === 0) return;
  addDamage(draft, source, unit, amount);
  draft.struckBy.set(unit.key, [...(draft.struckBy.get(unit.key) ?? []), source]);
  const attack = source.cause === 'attack' && innermost(draft.state, 'attack');
  if (attack) attack.dealt = { ...attack.dealt, [unit.key]: (attack.dealt?.[unit.key] ?? 0) + amount };
  const stun = source.key === unit.key ? 0 : stunOf(draft, source);
  if (stun > 0) giveModifiers(draft, { ...scopeOf(source), ability: 0 }, [unit], [power(-stun)], 'turn');
  trigger(draft, { on: 'damaged', seat: source.seat, subject: unit, others: [source], amount });
}
