import { hash } from 'node:crypto';
import { SeededRandom } from '../../src/engine/random.js';

/** A seed for `rig`, the same for the same label. */
export function seedOf(label: string | number): string {
  return hash('sha256', String(label), 'hex');
}

/** Gives whole numbers below a bound, the same ones for the same label. */
export function picker(label: string | number): (bound: number) => number {
  const random = new SeededRandom(seedOf(`picker ${label}`), 0);
  return (bound) => random.below(bound, 'bot');
}
