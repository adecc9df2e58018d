import { SeededRandom } from './random.js';
import { isRefusal } from './refusal.js';
import type { Ruleset } from './ruleset.js';
import type { Seat } from './seat.js';
import type { Typed } from './secret.js';

/** Any seed will do: an action runs the same way up to its first roll, and one roll settles the matter. */
const SEED = '0'.repeat(64);

/**
 * Whether an action could be undone with nobody the wiser: it rolled, shuffled, drew and showed nothing.
 * It is worked out by taking the action again, so a Move neither stores nor pays for the answer.
 * @param before The state in which the seat took the action.
 */
export function isReversible(ruleset: Ruleset, before: unknown, seat: Seat, action: Typed, pool: unknown): boolean {
  const random = new SeededRandom(SEED, 0);
  const outcome = ruleset.act(before, seat, action, random, pool);
  return !isRefusal(outcome) && !random.hasUsedChance && !ruleset.reveals(before, outcome, pool);
}
