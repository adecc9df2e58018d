import type { Ability } from '../model/ability.js';
import { type InPlay, type Scope, scopeOf, type TcgState } from '../model/state.js';
import { luckyReroll } from '../vocabulary/keywords.js';
import { grantOf } from './stats.js';
import type { Table } from './table.js';

/* A card in play has its printed abilities, then those granted to it, and last the reroll that Lucky allows. */

const luckyRerolls = new Map<number, Ability>();

export function abilitiesOf(table: Table, card: InPlay): readonly Ability[] {
  const { abilities, keywords } = table.stats(card);
  if (!keywords.lucky) return abilities;
  const reroll = luckyRerolls.get(keywords.lucky) ?? luckyReroll(keywords.lucky, {});
  luckyRerolls.set(keywords.lucky, reroll);
  return [...abilities, reroll];
}

/** Lucky is static, so nothing that concerns activated abilities touches its reroll. */
export function isLuckyReroll(table: Table, card: InPlay, index: number): boolean {
  return index >= table.traits(card).abilities.length;
}

export function scopeOfAbility(table: Table, card: InPlay, index: number): Scope {
  const grant = grantOf(table.traits(card), index);
  return scopeOf(card, grant && { grantor: [grant.grantor] });
}

/** What counts an ability's uses. It stays the same when other abilities are granted or taken away. */
export function useKeyOf(table: Table, card: InPlay, index: number): string {
  const grant = grantOf(table.traits(card), index);
  if (!grant) return `${card.id}:${Math.min(index, table.card(card).abilities.length)}`;
  // It belongs to the whole stack, and one ability may have given it more than once.
  const copies = table.stats(card).grants.filter(({ key }) => key === grant.key);
  const nth = copies.indexOf(grant);
  return `${card.key}:${grant.key}${nth > 0 ? `:${nth}` : ''}`;
}

/** Counts one more use this turn, and gives the count. */
export function countUse({ thisTurn }: TcgState, key: string): number {
  const count = (thisTurn.uses[key] ?? 0) + 1;
  thisTurn.uses = { ...thisTurn.uses, [key]: count };
  return count;
}
