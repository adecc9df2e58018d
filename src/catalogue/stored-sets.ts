import { invalid, refuse } from '../engine/refusal.js';
import type { Documents } from '../store/documents.js';
import type { Store } from '../store/store.js';
import { type CardSet, isSetId } from '../tcg/sets/card-set.js';

export type CatalogueStore = Pick<Store, 'cardSets' | 'decks' | 'retryKeys'>;

const WAY_OUT = 'Post its file to /v1/card-sets first.';

export async function storedSet(store: Documents, id: string): Promise<CardSet> {
  const set = isSetId(id) && (await store.find([id])).get(id);
  if (!set) throw refuse('not-found', `No card set has that id. ${WAY_OUT}`);
  return set as CardSet;
}

/** The sets in a query's `cardSet`. */
export async function storedSets(store: Documents, ids: readonly string[]): Promise<CardSet[]> {
  const sets = await store.find(ids);
  const missing = ids.find((id) => !sets.has(id));
  if (missing) throw invalid('/cardSet', `There is no card set ${missing}. ${WAY_OUT}`);
  return [...sets.values()] as CardSet[];
}
