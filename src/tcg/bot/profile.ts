import { sum } from '../../engine/lists.js';
import { memoized } from '../../engine/memo.js';
import { hitsOn } from '../board/dice.js';
import { priceOfAbility } from '../board/prices.js';
import { accuracyOf, printedStats, type Stats, statOf } from '../board/stats.js';
import type { Table } from '../board/table.js';
import type { Ability, Occasion, PlayedAbility } from '../model/ability.js';
import type { Card } from '../model/card.js';
import { DARK, type InPlay, newInPlay } from '../model/state.js';
import { spreadOf } from './odds.js';
import { WEIGHTS } from './weights.js';

/* Sums a unit up in the few numbers that say how it fights. */

/** Damage that a unit can stop for Force, each time that it is hit. */
export interface Guard {
  amount: number;
  price: number;
}

export interface Profile {
  /** What it deals in a turn, in dice. */
  threat: number;
  /** The same, against the arena that its Bombard or Ion Cannon reaches. */
  reach: number;
  /** How much harder each point of its life is to take than a plain unit's. */
  hardness: number;
  speed: number;
  health: number;
  guard: Guard | null;
  /** It has an ability that works outside attacks, and whose results none of these numbers show. */
  hasTalent: boolean;
}

/** Even a unit with no power holds an arena. */
const LEAST_THREAT = 0.5;
const THREAT_OF_REROLL = 0.6;
const THREAT_OF_STUN = 0.2;
/** For each die. */
const THREAT_OF_OVERKILL = 0.1;
const THREAT_OF_RETALIATION = 0.4;
/** Any other ability that is played during an attack. */
const THREAT_OF_TRICK = 0.6;
/** Dearer prevention is for emergencies, and is not counted on. */
const MOST_FORCE_A_POINT = 2;

function bestGuard(abilities: readonly Ability[], priceOf: (each: PlayedAbility, at: number) => number): Guard | null {
  let guard: Guard | null = null;
  abilities.forEach((ability, index) => {
    if (ability.kind !== 'activated' || !ability.timing.includes('prevention')) return;
    const amount = ability.shorthand?.value;
    if (typeof amount !== 'number') return;
    const price = priceOf(ability, index);
    const net = amount * MOST_FORCE_A_POINT - price;
    if (net >= 0 && (!guard || net > guard.amount * MOST_FORCE_A_POINT - guard.price)) guard = { amount, price };
  });
  return guard;
}

function threatOf(dice: number, stats: Stats): number {
  const { keywords } = stats;
  const { lucky = 0, stun = 0, overkill = 0 } = keywords;
  const damage = spreadOf(dice, hitsOn({}, accuracyOf(stats)), keywords['critical-hit']).mean;
  const extras = THREAT_OF_REROLL * Math.min(lucky, dice / 2) + THREAT_OF_STUN * Math.min(stun, dice);
  return 2 * damage + extras + THREAT_OF_OVERKILL * overkill * dice;
}

function threatOfAbility(ability: Ability): number {
  if (ability.kind === 'keyword' || isPlayedAt(ability, 'prevention')) return 0;
  if (ability.kind !== 'activated' || ability.timing.includes('open') || !ability.timing.includes('attack')) {
    return WEIGHTS.ability;
  }
  const { keyword, value } = ability.shorthand ?? {};
  return keyword === 'retaliate' && typeof value === 'number' ? THREAT_OF_RETALIATION * value : THREAT_OF_TRICK;
}

export function isPlayedAt(ability: Ability, occasion: Occasion): boolean {
  return ability.kind === 'activated' && ability.timing.includes(occasion);
}

/** Changes to stats show on the table, and so do pilots aboard. */
function isTalent(ability: Ability): boolean {
  if (ability.kind === 'static') return ability.rule.kind !== 'modify';
  if (ability.kind === 'activated') return !isPlayedAt(ability, 'attack') && !isPlayedAt(ability, 'prevention');
  return ability.kind === 'triggered';
}

function profileFrom(stats: Stats, guard: Guard | null): Profile {
  const { keywords, abilities, change } = stats;
  const [speed, power, health] = [statOf(stats, 'speed'), statOf(stats, 'power'), statOf(stats, 'health')];
  const reach = keywords.bombard ?? keywords['ion-cannon'];
  return {
    threat: Math.max(LEAST_THREAT, threatOf(power, stats)) + sum(abilities.map(threatOfAbility)),
    reach: reach === undefined ? 0 : threatOf(reach + change.power, stats),
    hardness: 1 + WEIGHTS.shields * (keywords.shields ?? 0) + WEIGHTS.armor * (keywords.armor ?? 0),
    speed,
    health,
    guard,
    hasTalent: abilities.some(isTalent),
  };
}

/** Most units share the stats of their print from one imagined table to the next. */
const profiles = new WeakMap<Stats, Profile>();

export function profileOf(table: Table, unit: InPlay): Profile {
  const stats = table.stats(unit);
  let profile = profiles.get(stats);
  if (!profile) {
    profile = profileFrom(
      stats,
      bestGuard(stats.abilities, (ability, index) => priceOfAbility(table, unit, ability, index)),
    );
    profiles.set(stats, profile);
  }
  return profile;
}

/** A unit that is not in play yet. */
export const printedProfile = memoized((card: Card): Profile => {
  const stats = printedStats(card, newInPlay({ id: '', card: card.id }, DARK, 'unit', 'space'));
  const guard = bestGuard(card.abilities, ({ cost: { force = 0 } }) => (typeof force === 'number' ? force : Infinity));
  return profileFrom(stats, guard);
});
