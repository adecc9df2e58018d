import type { Ability } from '../abilities/ability.js';
import { type Arena, type Card, type CardSide, uniquenessOf } from './card.js';

/** A card before it is given its set, side and type, which the file that lists it knows. */
export type Design = Pick<Card, 'name' | 'subtypes' | 'cost' | 'speed' | 'power' | 'health' | 'abilities'> & {
  number: number;
};

type Numbers = [cost: number, speed: number, power: number, health: number];

const NO_STATS = { subtypes: [], speed: null, power: null, health: null };

export function unit(
  number: number,
  name: string,
  typeLine: string,
  numbers: Numbers,
  ...abilities: Ability[]
): Design {
  const [cost, speed, power, health] = numbers;
  return { number, name, subtypes: typeLine.split(' '), cost, speed, power, health, abilities };
}

export function battle(number: number, name: string, ability: Ability): Design {
  return { number, name, ...NO_STATS, cost: null, abilities: [ability] };
}

export function mission(number: number, name: string, cost: number, ability: Ability): Design {
  return { number, name, ...NO_STATS, cost, abilities: [ability] };
}

export function cardsOf(set: string, side: CardSide, type: Arena | 'battle' | 'mission', designs: Design[]): Card[] {
  return designs.map((design) => ({
    id: `${set}-${design.number}`,
    set,
    side,
    type,
    ...design,
    unique: uniquenessOf(design.name),
    unenforced: [],
  }));
}
