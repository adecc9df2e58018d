import { createHmac } from 'node:crypto';
import { itemAt } from './lists.js';

/** Each purpose has its own run of numbers, so that ids and bots never shift the dice. */
export type Purpose = 'rolls' | 'coins' | 'shuffle' | 'id' | 'bot';

/** The only source of chance that rules may use. docs/fairness.md specifies it. */
export interface Random {
  /** One six-sided die. */
  roll(): number;
  coin<Face extends string>(faces: readonly [Face, Face]): Face;
  /** The items in a new order, or in the same order when the game is rigged not to shuffle. */
  shuffled<T>(items: readonly T[]): T[];
  /** An opaque id: 12 hex digits. */
  id(): string;
}

/** What a rigged game has fixed beforehand, and has not used yet. */
export interface Rig {
  shuffle: boolean;
  rolls: readonly number[];
  coins: readonly string[];
}

export const UNRIGGED: Rig = { shuffle: true, rolls: [], coins: [] };

const WORD_VALUES = 2 ** 32;
const DIE_FACES = 6;
const ID_BYTES = 6;

/** Fisher and Yates's shuffle, of a copy. `below` gives a whole number under its bound. */
export function shuffle<T>(items: readonly T[], below: (bound: number) => number): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [order[last], order[other]] = [itemAt(order, other), itemAt(order, last)];
  }
  return order;
}

/** The chance of one Move: a pure function of the seed, the Move's version and the rig. */
export class SeededRandom implements Random {
  readonly #seed: string;
  readonly #version: number;
  readonly #drawn: Partial<Record<Purpose, number>> = {};
  #rig: Rig;
  #hasUsedChance = false;

  /** @param seed 64 hex digits. */
  constructor(seed: string, version: number, rig: Rig = UNRIGGED) {
    this.#seed = seed;
    this.#version = version;
    this.#rig = rig;
  }

  /** What is left of the rig for later Moves. */
  get rig(): Rig {
    return this.#rig;
  }

  /** Whether it has rolled, tossed or shuffled, even as rigged. Ids do not count. */
  get hasUsedChance(): boolean {
    return this.#hasUsedChance;
  }

  roll(): number {
    this.#hasUsedChance = true;
    const [rigged, ...rolls] = this.#rig.rolls;
    if (rigged === undefined) return this.below(DIE_FACES, 'rolls') + 1;
    this.#rig = { ...this.#rig, rolls };
    return rigged;
  }

  coin<Face extends string>(faces: readonly [Face, Face]): Face {
    this.#hasUsedChance = true;
    const [rigged, ...coins] = this.#rig.coins;
    if (rigged === undefined) return itemAt(faces, this.below(faces.length, 'coins'));
    this.#rig = { ...this.#rig, coins };
    return itemAt(faces, faces.indexOf(rigged as Face));
  }

  shuffled<T>(items: readonly T[]): T[] {
    this.#hasUsedChance = true;
    return this.#rig.shuffle ? shuffle(items, (bound) => this.below(bound, 'shuffle')) : [...items];
  }

  id(): string {
    return this.#block('id').toString('hex', 0, ID_BYTES);
  }

  /** A whole number from 0 up to but not including `bound`. */
  below(bound: number, purpose: Purpose): number {
    // Words past the last whole multiple of the bound would favour low numbers.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let word: number;
    do word = this.#block(purpose).readUInt32BE();
    while (word >= limit);
    return word % bound;
  }

  #block(purpose: Purpose): Buffer {
    const index = this.#drawn[purpose] ?? 0;
    this.#drawn[purpose] = index + 1;
    return createHmac('sha256', Buffer.from(this.#seed, 'hex')).update(`${purpose}:${this.#version}:${index}`).digest();
  }
}
