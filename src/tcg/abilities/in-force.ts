import { type Card, isUnit } from '../cards/card.js';
import type { KeywordValue } from '../contract/terms.js';
import { cardOf, inArena, type Scope, type TcgState, type Unit } from '../state.js';
import type { Modifier, Rule, StaticKeyword, Status } from './ability.js';
import { combined } from './keywords.js';
import { cardTest, holds, matches } from './selection.js';

/* Numbers in force are worked out from the printed ones and the rules in force, and never written back. */

export type Keywords = Partial<Record<StaticKeyword, number>>;

/** The sum of some modifiers. */
export interface Changes {
  speed: number;
  power: number;
  health: number;
  keywords: Keywords;
  statuses: Status[];
  /** The extra Force that each of the unit's activated abilities takes. */
  abilityCost: number;
}

export interface Stats extends Changes {
  /** All that is added to the printed power, which may be below 0. */
  powerChange: number;
}

export interface RuleInForce extends Scope {
  readonly rule: Rule;
}

export const SPEED_PER_CARD_BENEATH = 10;
const NOBODY: readonly string[] = [];

/** The static abilities of units in the arenas, and the lasting effects. Nothing is in force in set-up. */
export function rulesInForce(state: TcgState): RuleInForce[] {
  const rules: RuleInForce[] = [...state.lasting];
  if (state.turn === 0) return rules;
  for (const { units } of state.sides) {
    for (const unit of units) {
      if (!inArena(unit)) continue;
      for (const ability of cardOf(state, unit).abilities) {
        if (ability.kind === 'static') rules.push({ source: unit, chosen: NOBODY, arena: null, rule: ability.rule });
      }
    }
  }
  return rules;
}

function apply(changes: Changes, modifier: Modifier): void {
  switch (modifier.kind) {
    case 'stat':
      changes[modifier.stat] += modifier.change;
      break;
    case 'keyword': {
      const { keyword, value } = modifier;
      changes.keywords[keyword] = combined(keyword, changes.keywords[keyword], value);
      break;
    }
    case 'status':
      if (!changes.statuses.includes(modifier.status)) changes.statuses.push(modifier.status);
      break;
    case 'ability-cost':
      changes.abilityCost += modifier.force;
      break;
    default:
      modifier satisfies never;
  }
}

function noChanges(): Changes {
  return { speed: 0, power: 0, health: 0, keywords: {}, statuses: [], abilityCost: 0 };
}

export function sumOf(modifiers: readonly Modifier[]): Changes {
  const changes = noChanges();
  for (const modifier of modifiers) apply(changes, modifier);
  return changes;
}

function applyKeywords(changes: Changes, { abilities }: Card): void {
  for (const ability of abilities) if (ability.kind === 'keyword') apply(changes, ability);
}

export function printedKeywords(card: Card): Keywords {
  const changes = noChanges();
  applyKeywords(changes, card);
  return changes.keywords;
}

export function keywordList(keywords: Keywords): KeywordValue[] {
  return Object.entries(keywords).map(([keyword, value]) => ({ keyword: keyword as StaticKeyword, value }));
}

export function affects(state: TcgState, scope: RuleInForce, unit: Unit): boolean {
  const { rule } = scope;
  if (rule.kind !== 'modify' || !matches(state, scope, unit, rule.units)) return false;
  return !rule.while || holds(state, scope, rule.while, unit);
}

function statsUnder(state: TcgState, unit: Unit, rules: readonly RuleInForce[]): Stats {
  const card = cardOf(state, unit);
  const changes = noChanges();
  if (inArena(unit)) applyKeywords(changes, card);
  for (const scope of rules) {
    if (scope.rule.kind !== 'modify' || !affects(state, scope, unit)) continue;
    for (const modifier of scope.rule.modifiers) apply(changes, modifier);
  }
  const beneath = unit.under.length;
  const powerChange = changes.power + beneath;
  return {
    speed: Math.max(0, (card.speed ?? 0) + changes.speed + beneath * SPEED_PER_CARD_BENEATH),
    power: Math.max(0, (card.power ?? 0) + powerChange),
    health: Math.max(1, Math.max(1, card.health ?? 0) + changes.health + beneath),
    keywords: changes.keywords,
    statuses: changes.statuses,
    abilityCost: changes.abilityCost,
    powerChange,
  };
}

export function statsOf(state: TcgState, unit: Unit): Stats {
  return statsUnder(state, unit, rulesInForce(state));
}

export type StatsTable = (unit: Unit) => Stats;

/** For asking about many units, or one unit often. It works each out once, so it is good until the state changes. */
export function statsTable(state: TcgState): StatsTable {
  const known = new Map<Unit, Stats>();
  let rules: RuleInForce[] | undefined;
  return (unit) => {
    rules ??= rulesInForce(state);
    const stats = known.get(unit) ?? statsUnder(state, unit, rules);
    known.set(unit, stats);
    return stats;
  };
}

/** @param base The cost before changes, where it is not the printed one. */
export function countersNeeded(state: TcgState, card: Card, base = card.cost ?? 0): number {
  let cost = base;
  for (const scope of isUnit(card) ? rulesInForce(state) : []) {
    const { rule } = scope;
    if (rule.kind === 'deploy-cost' && cardTest(state, scope, rule.cards)(card)) cost += rule.change;
  }
  return Math.max(0, cost);
}

/** The Force that every Battle card takes on top of its own cost. */
export function battleCardSurcharge(state: TcgState): number {
  return rulesInForce(state).reduce(
    (force, { rule }) => force + (rule.kind === 'battle-card-cost' ? rule.force : 0),
    0,
  );
}
