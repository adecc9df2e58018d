import type { Ability } from '../model/ability.js';
import { combined } from '../model/keywords.js';
import type { Modifier, Rule, RuleOf } from '../model/rule.js';
import { type InPlay, type Known, known, type RuleInForce, scopeOf } from '../model/state.js';
import { holds } from './conditions.js';
import { amountOf, type Context, select } from './selection.js';
import { printedStats, type Stats, worksNow } from './stats.js';
import type { Table } from './table.js';

/*
 * What a card is now is worked out from its print and the rules in force, and never written back. In order:
 *
 *   1. the print, and the cards beneath. Control is settled before this, by control.ts
 *   2. the kinds that cards count as
 *   3. granted abilities, keywords, numbers and statuses, from rules that read none of those
 *   4. the same from rules that do read them. Each sees layer 3, and none sees another
 *   5. lost keywords, since "can't" overrides "can"
 */

export interface Layers {
  rules: RuleInForce[];
  /** The cards that are not as printed. */
  changed: Map<InPlay, Stats>;
}

/** A modifier, bound to one card and with its amount worked out. */
interface Change {
  card: InPlay;
  modifier: Modifier;
  amount: number;
  from: RuleInForce;
  index: number;
}

export const SPEED_PER_CARD_BENEATH = 10;

export function noLayers(): Layers {
  return { rules: [], changed: new Map() };
}

const READS_LAYERS = /"measure":"(?:speed|power|health)"|"(?:having|lacking|attackable|controls)"/;
const layerOfRule = new WeakMap<Rule, 2 | 3 | 4>();

function layerOf(rule: RuleOf<'modify'>): 2 | 3 | 4 {
  let layer = layerOfRule.get(rule);
  if (!layer) {
    const ownWords = JSON.stringify({ ...rule, modifiers: rule.modifiers.filter(({ kind }) => kind !== 'ability') });
    layer = READS_LAYERS.test(ownWords) ? 4 : rule.modifiers.some(({ kind }) => kind === 'subtype') ? 2 : 3;
    layerOfRule.set(rule, layer);
  }
  return layer;
}

const pilotRules = new WeakMap<Ability, Rule>();

/** The rule that an ability puts in force now, if any. */
function ruleOf(card: InPlay, ability: Ability): Rule | undefined {
  if (ability.kind === 'static') return worksNow(card, ability.from) ? ability.rule : undefined;
  if (ability.kind !== 'pilot' || card.presence !== 'pilot') return undefined;
  const { flies: kinds, gives: modifiers } = ability;
  if (!pilotRules.has(ability)) pilotRules.set(ability, { kind: 'modify', units: { is: 'host', kinds }, modifiers });
  return pilotRules.get(ability);
}

function addRule(layers: Layers, card: InPlay, ability: Ability, index: number, grantor?: Known): void {
  const rule = ruleOf(card, ability);
  if (!rule) return;
  const { source, bound, numbers, arena } = scopeOf(card, grantor && { grantor: [grantor] });
  layers.rules.push({ source, bound, numbers, arena, rule, ability: index });
}

function changeable(table: Table, { changed }: Layers, card: InPlay): Stats {
  let stats = changed.get(card);
  if (!stats) {
    const { base, subtypes, keywords, abilities } = printedStats(table.card(card), card);
    const beneath = card.under.length;
    const change = { speed: beneath * SPEED_PER_CARD_BENEATH, power: beneath, health: beneath };
    stats = { base, change, subtypes, keywords, statuses: [], abilities, grants: [], others: [] };
    changed.set(card, stats);
  }
  return stats;
}

function addChanges(table: Table, from: RuleInForce, rule: RuleOf<'modify'>, changes: Change[]): void {
  for (const card of select(table, from, rule.units)) {
    const context: Context = {
      source: from.source,
      bound: from.bound,
      numbers: from.numbers,
      arena: from.arena,
      it: card,
    };
    if (rule.while && !holds(table, context, rule.while)) continue;
    rule.modifiers.forEach((modifier, index) => {
      const amount = modifier.kind === 'stat' ? modifier.change : modifier.kind === 'base' ? modifier.amount : 0;
      changes.push({ card, modifier, amount: amountOf(table, context, amount), from, index });
    });
  }
}

function apply(table: Table, layers: Layers, { card, modifier, amount, from, index }: Change): void {
  const stats = changeable(table, layers, card);
  switch (modifier.kind) {
    case 'stat':
      stats.change[modifier.stat] += amount;
      break;
    case 'base':
      stats.base = { ...stats.base, [modifier.stat]: amount };
      break;
    case 'keyword': {
      const { keyword, value } = modifier;
      stats.keywords = { ...stats.keywords, [keyword]: combined(keyword, stats.keywords[keyword], value) };
      break;
    }
    case 'subtype':
      // The dash keeps a kind of two words from being read across the join.
      stats.subtypes = [...stats.subtypes, '-', ...modifier.subtype.split(' ')];
      break;
    case 'status':
      if (!stats.statuses.includes(modifier.status)) stats.statuses.push(modifier.status);
      break;
    case 'ability': {
      const grantor = known(from.source);
      addRule(layers, card, modifier.ability, stats.abilities.length, grantor);
      stats.abilities = [...stats.abilities, modifier.ability];
      stats.grants.push({ grantor, key: `${grantor.id}:${from.ability}:${index}` });
      break;
    }
    default:
      stats.others.push(modifier);
  }
}

function loseKeywords(stats: Stats): void {
  for (const modifier of stats.others) {
    if (modifier.kind !== 'loses') continue;
    const { [modifier.keyword]: _, ...kept } = stats.keywords;
    stats.keywords = kept;
  }
}

/** Fills in `layers`, which the table reads from meanwhile. No ability is in force in set-up. */
export function applyLayers(table: Table, layers: Layers): void {
  const { rules } = layers;
  const { lasting, turn, sides } = table.state;
  rules.push(...lasting);
  for (const { inPlay } of sides) {
    for (const card of inPlay) {
      if (card.under.length > 0) changeable(table, layers, card);
      if (turn > 0) table.card(card).abilities.forEach((ability, index) => void addRule(layers, card, ability, index));
    }
  }
  // A granted static ability is a new rule, which waits its turn in the lowest layer that still has work.
  const done = { 2: 0, 3: 0, 4: 0 };
  for (let layer = nextLayer(done, rules); layer; layer = nextLayer(done, rules)) {
    const changes: Change[] = [];
    for (const each of rules.slice(done[layer])) {
      if (each.rule.kind === 'modify' && layerOf(each.rule) === layer) addChanges(table, each, each.rule, changes);
    }
    done[layer] = rules.length;
    for (const change of changes) apply(table, layers, change);
  }
  for (const stats of layers.changed.values()) loseKeywords(stats);
}

function nextLayer(done: Record<2 | 3 | 4, number>, { length }: readonly RuleInForce[]): 2 | 3 | 4 | undefined {
  return ([2, 3, 4] as const).find((layer) => done[layer] < length);
}
