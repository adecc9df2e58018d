import { sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import type { EquipAbility, PlayedAbility } from '../model/ability.js';
import { type Card, isUnit } from '../model/card.js';
import type { RuleOf } from '../model/rule.js';
import type { Player } from '../model/selectors.js';
import { type InPlay, type RuleInForce, scopeOf } from '../model/state.js';
import { isLuckyReroll } from './abilities.js';
import { amountOf, cardTest, seatOf } from './selection.js';
import { modifiersOf } from './stats.js';
import type { Table } from './table.js';

/* What things cost now. Every price stops at 0, after all changes are summed. */

function binds(inForce: RuleInForce & { rule: { player?: Player } }, seat: Seat): boolean {
  const { player } = inForce.rule;
  return !player || seatOf(inForce, player) === seat;
}

export function isForbidden(table: Table, seat: Seat, what: RuleOf<'forbid'>['what']): boolean {
  return table.rules('forbid').some((each) => each.rule.what === what && binds(each, seat));
}

/** @param base The cost before changes, where it is not the printed one. */
export function countersNeeded(table: Table, seat: Seat, card: Card, base = card.cost ?? 0): number {
  const changes = table
    .rules('deploy-cost')
    .filter((each) => binds(each, seat) && (isUnit(card) || each.rule.cards.types))
    .filter((each) => cardTest(table, each, each.rule.cards)(card));
  return Math.max(0, base + sum(changes.map(({ rule }) => rule.change)));
}

export function priceOfBattleCard(table: Table, seat: Seat, printed: number): number {
  const changes = table.rules('battle-card-cost').filter((each) => binds(each, seat));
  return Math.max(0, printed + sum(changes.map(({ rule }) => rule.force)));
}

export function printedPrice(table: Table, card: InPlay, { cost }: PlayedAbility): number {
  return amountOf(table, scopeOf(card), cost.force ?? 0);
}

/** A change that reaches every ability gives even a free one a Force cost, for the changes that need one. */
export function priceOfAbility(table: Table, card: InPlay, ability: PlayedAbility, index: number): number {
  const printed = printedPrice(table, card, ability);
  const changes = modifiersOf(table.stats(card), 'ability-cost');
  if (changes.length === 0 || isLuckyReroll(table, card, index)) return printed;
  const isPriced = ability.cost.force !== undefined || changes.some(({ ifPriced, force }) => !ifPriced && force > 0);
  return Math.max(0, printed + sum(changes.map(({ ifPriced, force }) => (isPriced || !ifPriced ? force : 0))));
}

export function priceOfAttaching(table: Table, equip: EquipAbility, unit: InPlay): Omit<EquipAbility, 'kind'> {
  const changes = modifiersOf(table.stats(unit), 'equip-cost');
  const priceIn = (what: 'force' | 'buildPoints'): number =>
    Math.max(0, equip[what] + sum(changes.map((change) => change[what])));
  return { force: priceIn('force'), buildPoints: priceIn('buildPoints') };
}

/** The Force that a unit's opponent must pay to attack it. */
export function priceOfAttacking(table: Table, defender: InPlay): number {
  const stats = table.stats(defender);
  return stats.others.length === 0 ? 0 : sum(modifiersOf(stats, 'attack-cost').map(({ force }) => force));
}
