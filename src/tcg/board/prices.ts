import { sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import type { EquipAbility, PlayedAbility } from '../model/ability.js';
import { type Card, isUnit } from '../model/card.js';
import { type InPlay, knownCopy, type RuleInForce, scopeOf } from '../model/state.js';
import { isLuckyReroll } from './abilities.js';
import { appliesTo } from './bans.js';
import { holds } from './conditions.js';
import { amountOf, cardTest } from './selection.js';
import { keywordsIn, modifiersOf, printedKeywords } from './stats.js';
import type { Table } from './table.js';

/* What things cost now. Every price stops at 0, after all changes are summed. */

/** The rules that a face-down card has about its own deploying, as far as they hold now. */
export function ownRules(table: Table, seat: Seat, card: Card): RuleInForce[] {
  const rules: RuleInForce[] = [];
  card.abilities.forEach((each, ability) => {
    if (each.kind !== 'static' || each.from !== 'face-down' || table.state.turn === 0) return;
    const inForce = { ...scopeOf(knownCopy({ id: '', card: card.id }, seat)), rule: each.rule, ability };
    if (!each.rule.while || holds(table, inForce, each.rule.while)) rules.push(inForce);
  });
  return rules;
}

export function hiddenCostOf(table: Table, seat: Seat, card: Card): number | undefined {
  const given = ownRules(table, seat, card).flatMap(({ rule }) => (rule.kind === 'modify' ? rule.modifiers : []));
  return (given.length > 0 ? keywordsIn([...card.abilities, ...given]) : printedKeywords(card))['hidden-cost'];
}

/** @param base The cost before changes, where it is not the printed one. */
export function countersNeeded(table: Table, seat: Seat, card: Card, base = card.cost ?? 0): number {
  const changes = table
    .rules('deploy-cost')
    .filter((each) => appliesTo(each, seat) && (isUnit(card) || each.rule.cards.types))
    .filter((each) => cardTest(table, each, each.rule.cards)(card))
    .map(({ rule }) => rule.change);
  for (const { rule } of ownRules(table, seat, card)) if (rule.kind === 'deploy-cost') changes.push(rule.change);
  return Math.max(0, base + sum(changes.map((change) => (change === 'free' ? -Infinity : change))));
}

/** All the changes to a price in Force, and the least that they may leave of one that was no lower. */
export interface PriceChange {
  force: number;
  least: number;
}

export function changedPrice(printed: number, { force, least }: PriceChange): number {
  return Math.max(Math.min(printed, least), printed + force);
}

export function changeToBattleCards(table: Table, seat: Seat): PriceChange {
  const changes = table.rules('battle-card-cost').filter((each) => appliesTo(each, seat));
  return { force: sum(changes.map(({ rule }) => rule.force)), least: 0 };
}

export function printedPrice(table: Table, card: InPlay, { cost }: PlayedAbility): number {
  return amountOf(table, scopeOf(card), cost.force ?? 0);
}

const UNCHANGED: PriceChange = { force: 0, least: 0 };

/** A change that reaches every ability gives even a free one a Force cost, for the changes that need one. */
export function changeToAbility(table: Table, card: InPlay, ability: PlayedAbility, index: number): PriceChange {
  const all = modifiersOf(table.stats(card), 'ability-cost');
  if (all.length === 0 || isLuckyReroll(table, card, index)) return UNCHANGED;
  const isPriced = ability.cost.force !== undefined || all.some(({ ifPriced, force }) => !ifPriced && force > 0);
  const changes = all.filter(({ ifPriced }) => isPriced || !ifPriced);
  return {
    force: sum(changes.map(({ force }) => force)),
    least: Math.max(0, ...changes.map(({ least = 0 }) => least)),
  };
}

export function priceOfAbility(table: Table, card: InPlay, ability: PlayedAbility, index: number): number {
  return changedPrice(printedPrice(table, card, ability), changeToAbility(table, card, ability, index));
}

export function priceOfAttaching(table: Table, equip: EquipAbility, unit: InPlay): Omit<EquipAbility, 'kind'> {
  const changes = modifiersOf(table.stats(unit), 'equip-cost');
  const priceIn = (what: 'force' | 'buildPoints'): number =>
    Math.max(0, equip[what] + sum(changes.map((change) => change[what])));
  return { force: priceIn('force'), buildPoints: priceIn('buildPoints') };
}

function forceAskedBy(table: Table, unit: InPlay, kind: 'attack-cost' | 'cost-to-attack'): number {
  const stats = table.stats(unit);
  return stats.others.length === 0 ? 0 : sum(modifiersOf(stats, kind).map(({ force }) => force));
}

/** The Force that a unit's opponent must pay to attack it. */
export function priceOfAttacking(table: Table, defender: InPlay): number {
  return forceAskedBy(table, defender, 'attack-cost');
}

/** The Force that it takes to make a unit the defender of this attacker. */
export function priceOfDefender(table: Table, attacker: InPlay, defender: InPlay): number {
  return attacker.seat === defender.seat ? 0 : priceOfAttacking(table, defender);
}

/** The same, and what it takes for the attacker to attack at all. */
export function priceOfAttack(table: Table, attacker: InPlay, defender: InPlay): number {
  return forceAskedBy(table, attacker, 'cost-to-attack') + priceOfDefender(table, attacker, defender);
}
