import type { Ability } from '../model/ability.js';
import { type Arena, type Card, type CardSide, type CardType, uniquenessOf } from '../model/card.js';

/** A card before it is given its set, side and type, which the list that holds it knows. */
export type Design = Pick<
  Card,
  'name' | 'arenas' | 'subtypes' | 'cost' | 'speed' | 'power' | 'health' | 'abilities'
> & {
  number: number;
  unenforced?: string[];
};

/** A `*` is a number that one of the card's abilities sets. */
type Printed = number | '*';
type Numbers = [cost: number, speed: Printed, power: Printed, health: Printed];

const NO_STATS = { speed: null, power: null, health: null };

function wordsOf(typeLine: string): string[] {
  return typeLine === '' ? [] : typeLine.split(' ');
}

export function unit(
  number: number,
  name: string,
  typeLine: string,
  numbers: Numbers,
  ...abilities: Ability[]
): Design {
  const [cost = null, speed = null, power = null, health = null] = numbers.map((each) => (each === '*' ? null : each));
  return { number, name, subtypes: wordsOf(typeLine), cost, speed, power, health, abilities };
}

export function battle(number: number, name: string, ...abilities: Ability[]): Design {
  return { number, name, subtypes: [], ...NO_STATS, cost: null, abilities };
}

export function mission(number: number, name: string, cost: number | 'X', ability: Ability): Design {
  return { number, name, subtypes: [], ...NO_STATS, cost: cost === 'X' ? null : cost, abilities: [ability] };
}

export function location(
  number: number,
  name: string,
  arenas: Arena[],
  typeLine: string,
  cost: number,
  ...abilities: Ability[]
): Design {
  return { number, name, arenas, subtypes: wordsOf(typeLine), ...NO_STATS, cost, abilities };
}

/** @param fits The types of unit that it can be attached to. */
export function equipment(number: number, name: string, fits: Arena[], cost: number, ...abilities: Ability[]): Design {
  return location(number, name, fits, '', cost, ...abilities);
}

/** A card that the vocabulary cannot say in full, with what it leaves out. */
export function unenforced(design: Design, ...lines: string[]): Design {
  return { ...design, unenforced: lines };
}

export function cardsOf(set: string, side: CardSide, type: CardType, designs: Design[]): Card[] {
  return designs.map((design) => ({
    id: `${set}-${design.number}`,
    set,
    side,
    type,
    ...design,
    unique: uniquenessOf(design.name),
    unenforced: design.unenforced ?? [],
  }));
}

export interface BuiltInSet {
  id: string;
  title: string;
  /** Its first edition, by card number. Once released, it never changes. */
  cards: readonly Card[];
  /** Each later edition, as the cards that it corrects. */
  errata: readonly (readonly Card[])[];
  /** Promotional printings: other names for the same cards, with their ids. */
  promos: Readonly<Record<string, string>>;
}

export function byNumber(...lists: Card[][]): Card[] {
  return lists.flat().sort((one, other) => (one.number ?? 0) - (other.number ?? 0));
}
