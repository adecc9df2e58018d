import { invalid, refuse } from '../engine/refusal.js';
import type { CardSetStore } from '../store/card-sets.js';
import { Library } from '../tcg/decks/library.js';
import { type CardSet, isSetId } from '../tcg/sets/card-set.js';

const WAY_OUT = 'Post its file to /v1/card-sets first.';

export async function storedSet(store: CardSetStore, id: string): Promise<CardSet> {
  const set = isSetId(id) && (await store.find([id])).get(id);
  if (!set) throw refuse('not-found', `No card set has that id. ${WAY_OUT}`);
  return set as CardSet;
}

/** The built-in cards and those of the sets in a query's `cardSet`. */
export async function libraryOf(store: CardSetStore, ids: readonly string[]): Promise<Library> {
  const sets = await store.find(ids);
  const missing = ids.find((id) => !sets.has(id));
  if (missing) throw invalid('/cardSet', `There is no card set ${missing}. ${WAY_OUT}`);
  return new Library(sets.values() as Iterable<CardSet>);
}
