import { itemAt } from '../../engine/lists.js';
import { type Random, shuffle } from '../../engine/random.js';

/** Dice that nobody has planned come out as near to average as they can. */
const EVEN_DICE = [4, 3, 5, 2, 6, 1];

/** How the id starts of a card that changes places in an imagined game. */
export const IMAGINED = 'new-';

/** The chance of an imagined game: Mulberry32, since the game's own takes an HMAC for each number. */
export class QuickRandom implements Random {
  /** How many dice have been rolled, the planned ones included. */
  rolled = 0;
  #state: number;

  constructor(
    seed: number,
    readonly planned: readonly number[] = [],
  ) {
    this.#state = seed;
  }

  below(bound: number): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let word = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    word ^= word + Math.imul(word ^ (word >>> 7), word | 61);
    return ((word ^ (word >>> 14)) >>> 0) % bound;
  }

  roll(): number {
    const index = this.rolled++;
    return this.planned[index] ?? itemAt(EVEN_DICE, (index - this.planned.length) % EVEN_DICE.length);
  }

  coin<Face extends string>(faces: readonly [Face, Face]): Face {
    return itemAt(faces, this.below(faces.length));
  }

  shuffled<T>(items: readonly T[]): T[] {
    return shuffle(items, (bound) => this.below(bound));
  }

  id(): string {
    return `${IMAGINED}${this.below(2 ** 30)}`;
  }
}
