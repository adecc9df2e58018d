import type { Seat } from '../../engine/seat.js';
import type { Ability, Modifier, Status } from '../abilities/ability.js';
import { type Keywords, printedKeywords, SPEED_PER_CARD_BENEATH, sumOf } from '../abilities/in-force.js';
import { combined } from '../abilities/keywords.js';
import { hitsOn } from '../battle/dice.js';
import type { Arena, Card } from '../cards/card.js';
import type { UnitView } from '../contract/view.js';
import { activatedAbility, cardShown } from './lore.js';
import { type Blow, expectedDamage, oddsOfRoll, type Vitals } from './odds.js';

/** A unit as the bot pictures it. */
export interface Fighter extends Vitals {
  id: string;
  card: Card;
  seat: Seat;
  arena: Arena;
  /** False in the build zone. */
  fielded: boolean;
  tapped: boolean;
  /** The damage that it does this turn is prevented. */
  harmless: boolean;
  /** How many cards lie under it. */
  beneath: number;
  speed: number;
  power: number;
  health: number;
  keywords: Keywords;
  statuses: readonly Status[];
  /** How much of each attack its owner can be expected to prevent. */
  guard: number;
  /** Its threat in turns to come, in dice. What lasts only this turn leaves it alone. */
  might: number;
}

const USUAL_SPEED = 40;
const MIGHT_PER_SPEED = 0.008;
/** Even a unit with no power holds an arena. */
const LEAST_MIGHT = 0.5;
const MIGHT_PER_ABILITY = 0.3;
/** Force does not stretch to every attack. */
const GUARD_SHARE = 0.6;

function mightOf({ speed, power, keywords, card }: Pick<Fighter, 'speed' | 'power' | 'keywords' | 'card'>): number {
  const dice = 2 * expectedDamage(oddsOfRoll(power, hitsOn({}, keywords.accuracy), keywords['critical-hit']));
  const tempo = 1 + MIGHT_PER_SPEED * (Math.min(speed, 2 * USUAL_SPEED) - USUAL_SPEED);
  const abilities = card.abilities.filter(({ kind }) => kind !== 'keyword').length;
  return Math.max(LEAST_MIGHT, dice * tempo) + MIGHT_PER_ABILITY * abilities;
}

function guardOf(abilities: readonly (Ability | undefined)[], force: number): number {
  const amounts = abilities.map((ability) => {
    if (ability?.kind !== 'activated' || (ability.cost.force ?? 0) > force) return 0;
    return ability.timing === 'prevention' ? (ability.shorthand?.value ?? 0) : 0;
  });
  return GUARD_SHARE * Math.max(0, ...amounts);
}

/** @param force What its owner has. */
export function fighterInView(unit: UnitView, seat: Seat, force: number): Fighter {
  const { id, arena, tapped, speed, power, health, statuses } = unit;
  const card = cardShown({ ...unit, type: arena });
  const fielded = unit.zone !== 'build';
  const keywords: Keywords = fielded ? {} : printedKeywords(card);
  for (const { keyword, value } of unit.keywords) keywords[keyword] = value;
  const abilities = unit.abilities.map((_, index) => activatedAbility(unit, index));
  return {
    id,
    card,
    seat,
    arena,
    fielded,
    tapped,
    harmless: false,
    beneath: unit.under.length,
    speed,
    power,
    health,
    keywords,
    statuses,
    guard: guardOf(abilities, force),
    might: mightOf({ speed, power, keywords, card }),
    alive: 1,
    life: health - unit.damage,
  };
}

export interface Arrival {
  id: string;
  card: Card;
  seat: Seat;
  arena: Arena;
  force: number;
}

export function newFighter({ id, card, seat, arena, force }: Arrival): Fighter {
  const [speed, power, health] = [card.speed ?? 0, card.power ?? 0, Math.max(1, card.health ?? 0)];
  const keywords = printedKeywords(card);
  return {
    id,
    card,
    seat,
    arena,
    fielded: true,
    tapped: false,
    harmless: false,
    beneath: 0,
    speed,
    power,
    health,
    keywords,
    statuses: [],
    guard: guardOf(card.abilities, force),
    might: mightOf({ speed, power, keywords, card }),
    alive: 1,
    life: health,
  };
}

/** The stack with another card on top, and with `added` more cards beneath. */
export function restacked(unit: Fighter, top: Card, added: number, force: number): Fighter {
  const rise = (stat: 'speed' | 'power' | 'health'): number => (top[stat] ?? 0) - (unit.card[stat] ?? 0);
  const speed = unit.speed + rise('speed') + added * SPEED_PER_CARD_BENEATH;
  const power = unit.power + rise('power') + added;
  const health = rise('health') + added;
  const fresh = top === unit.card ? unit : newFighter({ ...unit, card: top, force });
  const { keywords, guard } = fresh;
  const life = unit.life + health;
  const might = mightOf({ speed, power, keywords, card: top });
  const stack = { ...unit, card: top, beneath: unit.beneath + added, speed, power, keywords, guard, might };
  return life > 0 ? { ...stack, health: unit.health + health, life } : { ...unit, alive: 0 };
}

export function modified(unit: Fighter, modifiers: readonly Modifier[]): Fighter {
  const { speed, power, statuses } = sumOf(modifiers);
  const keywords = { ...unit.keywords };
  for (const each of modifiers) {
    if (each.kind === 'keyword') keywords[each.keyword] = combined(each.keyword, keywords[each.keyword], each.value);
  }
  return {
    ...unit,
    speed: Math.max(0, unit.speed + speed),
    power: Math.max(0, unit.power + power),
    keywords,
    statuses: [...unit.statuses, ...statuses],
  };
}

function diceAgainst(attacker: Fighter, defender: Fighter): number {
  const { power, card, keywords, arena } = attacker;
  const reach = keywords[arena === 'space' ? 'bombard' : 'ion-cannon'] ?? 0;
  const dice = arena === defender.arena ? power : reach + power - (card.power ?? 0);
  return dice - (defender.keywords.shields ?? 0);
}

export const NO_BLOW: Blow = { odds: [1], extra: 0 };

export function canHurt(attacker: Fighter, defender: Fighter): boolean {
  return !attacker.harmless && !defender.statuses.includes('invulnerable');
}

/** An attack that is still to be rolled. */
export function blowAgainst(attacker: Fighter, defender: Fighter): Blow {
  if (!canHurt(attacker, defender)) return NO_BLOW;
  const least = hitsOn(defender.keywords, attacker.keywords.accuracy);
  const odds = oddsOfRoll(diceAgainst(attacker, defender), least, attacker.keywords['critical-hit']);
  return { odds, extra: -defender.guard };
}
