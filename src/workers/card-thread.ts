import { LRUCache } from 'lru-cache';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { isRefusal, type Refusal } from '../engine/refusal.js';
import { type CardTask, perform } from './card-jobs.js';

export interface ThreadTask extends CardTask {
  /** The sets that the thread has asked for, as they are stored. Null for one that does not exist. */
  documents: Map<string, Uint8Array | null>;
}

export type ThreadAnswer = { result: unknown } | { refusal: Refusal } | { missing: string[] };

/** With its indexes, a set takes about five times its stored size. */
const CACHED_BYTES = 32 * 1024 * 1024;

/** A set never changes, so a cached one is never stale. Its indexes last as long as it does. */
const cache = new LRUCache<string, object>({ maxSize: CACHED_BYTES });

export default function answer(task: ThreadTask): ThreadAnswer {
  const { cardSets, documents } = task;
  // All that are cached are taken first, since a new one may push one of them out.
  const cached = new Map(cardSets.map((id) => [id, cache.get(id)]));
  const missing = cardSets.filter((id) => !cached.get(id) && !documents.has(id));
  if (missing.length > 0) return { missing };
  const found = new Map<string, object>();
  for (const id of cardSets) {
    const set = cached.get(id) ?? parsed(id, documents.get(id));
    if (set) found.set(id, set);
  }
  try {
    return withoutCopying(perform(task, found));
  } catch (error) {
    if (isRefusal(error)) return { refusal: error };
    throw error;
  }
}

function parsed(id: string, document: Uint8Array | null | undefined): object | undefined {
  if (!document) return undefined;
  const set = JSON.parse(Buffer.from(document.buffer).toString());
  cache.set(id, set, { size: document.length });
  return set;
}

/** Hands over the bytes in a result, which the main thread would otherwise have to copy. */
function withoutCopying(result: unknown): ThreadAnswer {
  const fields = typeof result === 'object' ? Object.values(result ?? {}) : [];
  const buffers = fields.flatMap((field) => (field instanceof Uint8Array ? [field.buffer] : []));
  return move({ [transferableSymbol]: buffers, [valueSymbol]: { result } } as never) as never;
}
