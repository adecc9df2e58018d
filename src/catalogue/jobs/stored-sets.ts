import { invalid, refuse } from '../../engine/refusal.js';
import type { CardSets } from '../../engine/ruleset.js';
import type { CardSet } from '../../tcg/sets/card-set.js';

const WAY_OUT = 'Post its file to /v1/card-sets first.';

export function storedSet(found: CardSets, id: string): CardSet {
  if (!found.has(id)) throw refuse('not-found', `No card set has that id. ${WAY_OUT}`);
  return found.get(id) as CardSet;
}

/** The sets in a query's `cardSet`. */
export function storedSets(found: CardSets, ids: readonly string[]): CardSet[] {
  const missing = ids.find((id) => !found.has(id));
  if (missing) throw invalid('/cardSet', `There is no card set ${missing}. ${WAY_OUT}`);
  return [...new Set(ids)].map((id) => found.get(id) as CardSet);
}
