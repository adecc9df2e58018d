import { memoized } from '../../engine/memo.js';
import type { Ability, Placed } from '../model/ability.js';
import { type Card, kindsOf } from '../model/card.js';
import { combined, type Keywords, type StaticKeyword } from '../model/keywords.js';
import type { Modifier, ModifierOf, Stat } from '../model/rule.js';
import type { InPlay, Known } from '../model/state.js';
import type { KeywordValue, Status } from '../model/terms.js';

/** Where a granted ability comes from. */
export interface Grant {
  grantor: Known;
  /** Tells it from the card's other grants, however their places in the list may shift. */
  key: string;
}

export interface Traits {
  subtypes: readonly string[];
  /** The printed ones, and then one for each of `grants`. */
  abilities: readonly Ability[];
  grants: readonly Grant[];
}

/** Undefined for a printed ability. */
export function grantOf({ abilities, grants }: Traits, index: number): Grant | undefined {
  return grants[index - (abilities.length - grants.length)];
}

/** What a card in play is. Most cards share one that is made from the print, so only the layers may change one. */
export interface Stats extends Traits {
  /** The printed numbers, or what takes their place. */
  base: Record<Stat, number>;
  /** All that is added to them, which may be below 0. */
  change: Record<Stat, number>;
  keywords: Keywords;
  statuses: Status[];
  /** The modifiers that one rule or another looks up for itself, such as changes to costs. */
  others: Modifier[];
}

/** Speed and power stop at 0, and health at 1, after all changes are summed. */
export function statOf({ base, change }: Stats, stat: Stat): number {
  return Math.max(stat === 'health' ? 1 : 0, base[stat] + change[stat]);
}

export function modifiersOf<Kind extends Modifier['kind']>({ others }: Stats, kind: Kind): ModifierOf<Kind>[] {
  return others.filter((modifier): modifier is ModifierOf<Kind> => modifier.kind === kind);
}

/** How much higher each of its attack dice counts. */
export function accuracyOf(stats: Stats): number {
  return modifiersOf(stats, 'die-bonus').reduce((total, { change }) => total + change, stats.keywords.accuracy ?? 0);
}

export function keywordsIn(abilities: readonly (Ability | Modifier)[]): Keywords {
  const keywords: Keywords = {};
  for (const each of abilities) {
    if (each.kind === 'keyword') keywords[each.keyword] = combined(each.keyword, keywords[each.keyword], each.value);
  }
  return keywords;
}

export function keywordList(keywords: Keywords): KeywordValue[] {
  return Object.entries(keywords).map(([keyword, value]) => ({ keyword: keyword as StaticKeyword, value }));
}

/** A unit's abilities are off in the build zone, a pilot's aboard, and Equipment's until it is attached. */
export function worksNow({ presence, zone, host }: InPlay, from?: Placed['from']): boolean {
  if (from === 'face-down' || from === 'hand' || from === 'discard') return false;
  if (from === 'anywhere' || presence === 'location') return true;
  if (presence === 'unit') return (zone === 'build') === (from === 'build');
  return presence === 'equipment' && host !== null;
}

function asPrinted(card: Card, keywords: Keywords): Stats {
  const { speed, power, health, abilities } = card;
  const base = { speed: speed ?? 0, power: power ?? 0, health: Math.max(1, health ?? 0) };
  return {
    base,
    change: { speed: 0, power: 0, health: 0 },
    subtypes: kindsOf(card),
    keywords,
    statuses: [],
    abilities,
    grants: [],
    others: [],
  };
}

/** A card's stats as printed, with its abilities on and off. */
const printOf = memoized((card: Card) => ({
  on: asPrinted(card, keywordsIn(card.abilities)),
  off: asPrinted(card, {}),
}));

export function printedKeywords(card: Card): Keywords {
  return printOf(card).on.keywords;
}

export function printedStats(card: Card, place: InPlay): Stats {
  return worksNow(place) ? printOf(card).on : printOf(card).off;
}
