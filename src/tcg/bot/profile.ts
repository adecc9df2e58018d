import { hitsOn } from '../board/dice.js';
import { priceOfAbility } from '../board/prices.js';
import { printedStats, type Stats, statOf } from '../board/stats.js';
import type { Table } from '../board/table.js';
import type { Ability, PlayedAbility } from '../model/ability.js';
import type { Card } from '../model/card.js';
import type { Keywords } from '../model/keywords.js';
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
}

/** Even a unit with no power holds an arena. */
const LEAST_THREAT = 0.5;
const THREAT_OF_REROLL = 0.6;
const THREAT_OF_STUN = 0.2;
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

function threatOf(dice: number, keywords: Keywords): number {
  const { accuracy, lucky = 0, stun = 0 } = keywords;
  const damage = spreadOf(dice, hitsOn({}, accuracy), keywords['critical-hit']).mean;
  return 2 * damage + THREAT_OF_REROLL * Math.min(lucky, dice / 2) + THREAT_OF_STUN * Math.min(stun, dice);
}

function profileFrom(stats: Stats, guard: Guard | null): Profile {
  const { keywords, abilities, change } = stats;
  const [speed, power, health] = [statOf(stats, 'speed'), statOf(stats, 'power'), statOf(stats, 'health')];
  const reach = keywords.bombard ?? keywords['ion-cannon'];
  let others = guard ? -1 : 0;
  for (const { kind } of abilities) if (kind !== 'keyword') others++;
  return {
    threat: Math.max(LEAST_THREAT, threatOf(power, keywords)) + WEIGHTS.ability * others,
    reach: reach === undefined ? 0 : threatOf(reach + change.power, keywords),
    hardness: 1 + WEIGHTS.shields * (keywords.shields ?? 0) + WEIGHTS.armor * (keywords.armor ?? 0),
    speed,
    health,
    guard,
  };
}

/** Most units share the stats of their print from one imagined table to the next. */
const profiles = new WeakMap<Stats | Card, Profile>();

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
export function printedProfile(card: Card): Profile {
  let profile = profiles.get(card);
  if (!profile) {
    const stats = printedStats(card, newInPlay({ id: '', card: card.id }, DARK, 'unit', 'space'));
    profile = profileFrom(
      stats,
      bestGuard(card.abilities, ({ cost: { force = 0 } }) => (typeof force === 'number' ? force : Infinity)),
    );
    profiles.set(card, profile);
  }
  return profile;
}
