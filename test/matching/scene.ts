import { SeededRandom, UNRIGGED } from '../../src/engine/random.js';
import { isRefusal } from '../../src/engine/refusal.js';
import type { Pair } from '../../src/matching/pairs.js';
import { matching } from '../../src/matching/ruleset.js';
import { seedOf } from '../support/random.js';

export const firstOrder = (value: number): Pair => ({ name: `Trooper ${value}`, faction: 'first-order', value });
export const resistance = (value: number): Pair => ({ name: `Pilot ${value}`, faction: 'resistance', value });

/** A table with pair n at positions 2n and 2n + 1. The two last pairs are spares that keep the game going. */
export class Scene {
  state;
  events = [];
  #coins: string[] = [];

  constructor(seats: number, pairs: Pair[], spares = [resistance(1), firstOrder(1)]) {
    const random = new SeededRandom(seedOf('scene'), 0, { ...UNRIGGED, shuffle: false });
    this.state = matching.start({ pairs: [...pairs, ...spares], seats, starter: 0 }, random).state;
  }

  get view() {
    return matching.view(this.state, null);
  }

  get awaited() {
    return matching.waitingFor(this.state);
  }

  get result() {
    return matching.result(this.state);
  }

  get tileCounts() {
    return this.view.piles.map(({ tiles }) => tiles);
  }

  legal(type: string) {
    return matching.legalActions(this.state, this.awaited[0]).filter((action) => action.type === type);
  }

  coins(...coins: string[]): this {
    this.#coins = coins;
    return this;
  }

  flip(...positions: number[]): this {
    for (const position of positions) this.act({ type: 'flip', position });
    return this;
  }

  match(...pairs: number[]): this {
    return this.flip(...pairs.flatMap((pair) => [2 * pair, 2 * pair + 1]));
  }

  /** Misses on the two spares, which passes the turn. */
  miss(): this {
    const last = this.state.layout.length - 1;
    return this.flip(last, last - 2);
  }

  battle(opponent: number): this {
    return this.act({ type: 'battle', opponent });
  }

  defend(pair: number): this {
    return this.act({ type: 'defend', pair });
  }

  resign(seat: number): this {
    return this.#take(matching.forfeit(this.state, seat));
  }

  act(action): this {
    const outcome = matching.act(this.state, this.awaited[0], action, this.#random());
    if (isRefusal(outcome)) throw new Error(outcome.detail);
    return this.#take(outcome);
  }

  refusal(action): string | undefined {
    const outcome = matching.act(this.state, this.awaited[0], action, this.#random());
    return isRefusal(outcome) ? outcome.code : undefined;
  }

  #random() {
    return new SeededRandom(seedOf('scene'), 1, { ...UNRIGGED, coins: this.#coins });
  }

  #take({ state, events }): this {
    this.state = state;
    this.events = events;
    return this;
  }
}
