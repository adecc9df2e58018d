import { memoized } from '../../engine/memo.js';
import type { Ability, PilotAbility } from '../model/ability.js';
import { withKind } from '../model/card.js';
import { combined } from '../model/keywords.js';
import type { Modifier, Rule, RuleOf } from '../model/rule.js';
import { type InPlay, type Known, known, type RuleInForce, scopeOf } from '../model/state.js';
import { holds } from './conditions.js';
import { amountOf, type Context, matches, select } from './selection.js';
import { modifiersOf, printedStats, type Stats, type Traits, worksNow } from './stats.js';
import type { Table } from './table.js';

/*
 * What a card is now is worked out from its print and the rules in force, and never written back. In order:
 *
 *   1. the print, and the cards beneath. Control is settled before this, by control.ts
 *   2. traits: the abilities that are turned off, the kinds that cards count as, and then the abilities granted
 *   3. numbers, keywords and statuses
 *   4. lost keywords, since "can't" overrides "can"
 *
 * In 2 and 3, a rule that itself reads numbers, keywords or statuses comes last. It sees what the other rules have made
 * of a card, and nothing that such a rule has done to its numbers, so no card's stats can depend on themselves.
 */

type Modifying = RuleInForce<RuleOf<'modify'>> & {
  /** A rule that changes traits picks its cards once, since what it gives may stop them fitting it. */
  picked?: InPlay[];
};

const SPEED_PER_CARD_BENEATH = 10;

const READS_STATS =
  /"measure":"(?:speed|power|health)"|"(?:having|lacking|attackable|controls|withStatus|notStatus|destroyed)"/;

interface Outline {
  /** When it changes traits: 0 for kinds, 1 for abilities, and 2 if it reads stats. Null if it changes none. */
  traitRound: number | null;
  readsStats: boolean;
}

const outlineOf = memoized((rule: RuleOf<'modify'>): Outline => {
  const has = (wanted: Modifier['kind']): boolean => rule.modifiers.some(({ kind }) => kind === wanted);
  const ownWords = { ...rule, modifiers: rule.modifiers.filter(({ kind }) => kind !== 'ability') };
  const readsStats = READS_STATS.test(JSON.stringify(ownWords));
  const round = readsStats ? 2 : has('subtype') ? 0 : 1;
  return { traitRound: has('subtype') || has('ability') ? round : null, readsStats };
});

const ruleOfPilot = memoized(
  ({ flies: kinds, gives: modifiers, while: condition }: PilotAbility): Rule => ({
    kind: 'modify',
    units: { is: 'host', kinds },
    modifiers,
    ...(condition && { while: condition }),
  }),
);

/** The rule that an ability puts in force now, if any. */
function ruleOf(card: InPlay, ability: Ability): Rule | undefined {
  if (ability.kind === 'static') return worksNow(card, ability.from) ? ability.rule : undefined;
  return ability.kind === 'pilot' && card.presence === 'pilot' ? ruleOfPilot(ability) : undefined;
}

function contextOf({ source, bound, numbers, arena }: RuleInForce, it: InPlay): Context {
  return { source, bound, numbers, arena, it };
}

function copyOfStats(stats: Stats): Stats {
  const { base, change, subtypes, keywords, statuses, abilities, grants, others } = stats;
  return {
    base,
    change: { ...change },
    subtypes,
    keywords,
    statuses: [...statuses],
    abilities,
    grants,
    others: [...others],
  };
}

function applyToStats(table: Table, context: Context, stats: Stats, modifier: Modifier, isLasting: boolean): void {
  switch (modifier.kind) {
    case 'subtype':
    case 'ability':
      break;
    case 'stat':
      stats.change[modifier.stat] += amountOf(table, context, modifier.change);
      break;
    case 'base':
      // A number that a lasting effect sets overrides one that a static ability sets.
      if (isLasting) stats.others.push(modifier);
      else if (modifiersOf(stats, 'base').some(({ stat }) => stat === modifier.stat)) break;
      stats.base = { ...stats.base, [modifier.stat]: amountOf(table, context, modifier.amount) };
      break;
    case 'keyword': {
      const { keyword, value } = modifier;
      stats.keywords = { ...stats.keywords, [keyword]: combined(keyword, stats.keywords[keyword], value) };
      break;
    }
    case 'status':
      if (!stats.statuses.includes(modifier.status)) stats.statuses.push(modifier.status);
      break;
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

/**
 * The layers of one table, good until it changes. Traits are worked out for every card at once, since a granted ability
 * may be a new rule. Stats are worked out for a card when it is first asked about, since most Moves concern a few.
 */
export class Layers {
  /** Every rule in force but those that modify cards. */
  readonly rules = new Map<Rule['kind'], RuleInForce[]>();
  readonly #table: Table;
  readonly #traitRules: Modifying[][] = [[], [], []];
  readonly #plainRules: Modifying[] = [];
  readonly #readingRules: Modifying[] = [];
  /** Only for the cards whose traits are not as printed. */
  readonly #traits = new Map<InPlay, Stats>();
  readonly #plainStats = new Map<InPlay, Stats>();
  readonly #stats = new Map<InPlay, Stats>();
  /** A rule that reads stats is being tested. */
  #isReading = false;

  constructor(table: Table) {
    this.#table = table;
  }

  /** It is apart from the constructor, since the rules that it tests read these layers through the table. */
  gather(): void {
    const table = this.#table;
    const { lasting, turn, sides } = table.state;
    for (const effect of lasting) this.#add(effect);
    this.#blank();
    // No ability is in force in set-up.
    for (const { inPlay } of turn > 0 ? sides : []) {
      for (const card of inPlay) {
        const { abilities } = this.#traits.get(card) ?? table.card(card);
        for (let index = 0; index < abilities.length; index++)
          this.#addRuleOf(card, abilities[index] as Ability, index);
      }
    }
    // A granted static ability is a new rule, which waits for the earliest round that still has work.
    for (let round = this.#nextRound(); round; round = this.#nextRound()) this.#changeTraits(round.splice(0));
  }

  traits(card: InPlay): Traits {
    return this.#withTraits(card);
  }

  stats(card: InPlay): Stats {
    if (this.#isReading || this.#readingRules.length === 0) return this.#plain(card);
    let stats = this.#stats.get(card);
    if (!stats) {
      stats = this.#reading(() => this.#under(this.#readingRules, card, this.#plain(card)));
      this.#stats.set(card, stats);
    }
    return stats;
  }

  #add(inForce: RuleInForce): void {
    if (inForce.rule.kind !== 'modify') {
      this.rules.set(inForce.rule.kind, [...(this.rules.get(inForce.rule.kind) ?? []), inForce]);
      return;
    }
    const { traitRound, readsStats } = outlineOf(inForce.rule);
    const modifying = (traitRound === null ? inForce : { ...inForce, picked: [] }) as Modifying;
    if (traitRound !== null) this.#traitRules[traitRound]?.push(modifying);
    (readsStats ? this.#readingRules : this.#plainRules).push(modifying);
  }

  #blank(): void {
    for (const inForce of this.rules.get('blank') ?? []) {
      const { units } = inForce.rule as RuleOf<'blank'>;
      for (const card of select(this.#table, inForce, units))
        this.#traits.set(card, { ...this.#withTraits(card), abilities: [], keywords: {} });
    }
  }

  #addRuleOf(card: InPlay, ability: Ability, index: number, grantor?: Known): void {
    const rule = ruleOf(card, ability);
    if (!rule) return;
    const { source, bound, numbers, arena } = scopeOf(card, grantor && { grantor: [grantor] });
    this.#add({ source, bound, numbers, arena, rule, ability: index });
  }

  #nextRound(): Modifying[] | undefined {
    return this.#traitRules.find((rules) => rules.length > 0);
  }

  #reading<Result>(read: () => Result): Result {
    this.#isReading = true;
    const result = read();
    this.#isReading = false;
    return result;
  }

  #holdsFor(inForce: Modifying, card: InPlay): boolean {
    const { while: condition } = inForce.rule;
    return !condition || holds(this.#table, contextOf(inForce, card), condition);
  }

  /** The rules of a round all pick their cards before any is changed, so that their order makes no difference. */
  #changeTraits(round: readonly Modifying[]): void {
    this.#reading(() => {
      for (const inForce of round) {
        inForce.picked = select(this.#table, inForce, inForce.rule.units).filter((card) =>
          this.#holdsFor(inForce, card),
        );
      }
    });
    for (const inForce of round) for (const card of inForce.picked ?? []) this.#giveTraits(inForce, card);
    this.#plainStats.clear();
  }

  #giveTraits({ rule, source, ability }: Modifying, card: InPlay): void {
    const traits = { ...this.#withTraits(card) };
    rule.modifiers.forEach((modifier, index) => {
      if (modifier.kind === 'subtype') traits.subtypes = withKind(traits.subtypes, modifier.subtype);
      if (modifier.kind !== 'ability') return;
      const grantor = known(source);
      this.#addRuleOf(card, modifier.ability, traits.abilities.length, grantor);
      traits.abilities = [...traits.abilities, modifier.ability];
      traits.grants = [...traits.grants, { grantor, key: `${grantor.id}:${ability}:${index}` }];
    });
    this.#traits.set(card, traits);
  }

  #withTraits(card: InPlay): Stats {
    return (this.#traits.size > 0 && this.#traits.get(card)) || printedStats(this.#table.card(card), card);
  }

  #plain(card: InPlay): Stats {
    let stats = this.#plainStats.get(card);
    if (!stats) {
      const beneath = card.under.length;
      stats = this.#withTraits(card);
      if (beneath > 0)
        stats = { ...stats, change: { speed: beneath * SPEED_PER_CARD_BENEATH, power: beneath, health: beneath } };
      stats = this.#under(this.#plainRules, card, stats);
      this.#plainStats.set(card, stats);
    }
    return stats;
  }

  /** `before` is shared, so the first rule that applies copies it. */
  #under(rules: readonly Modifying[], card: InPlay, before: Stats): Stats {
    let stats = before;
    for (const inForce of rules) {
      const { units, modifiers } = inForce.rule;
      const applies =
        inForce.picked?.includes(card) ?? (matches(this.#table, inForce, card, units) && this.#holdsFor(inForce, card));
      if (!applies) continue;
      if (stats === before) stats = copyOfStats(before);
      const context = contextOf(inForce, card);
      for (const modifier of modifiers) applyToStats(this.#table, context, stats, modifier, 'until' in inForce);
    }
    if (stats !== before) loseKeywords(stats);
    return stats;
  }
}
