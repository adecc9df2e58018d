import { LRUCache } from 'lru-cache';
import { assertReadable, attempt } from './failures.js';
import type { PrismaClient } from './generated/client.js';
import { FORMAT } from './records.js';

const CACHED_CHARACTERS = 16 * 1024 * 1024;

/** Stored decks, as JSON. A deck never changes, so a cached one is never stale. */
export class Decks {
  readonly #prisma: PrismaClient;
  readonly #cache = new LRUCache<string, object>({ maxSize: CACHED_CHARACTERS });

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** The id comes from the content, so saving a deck twice changes nothing. */
  async save(id: string, document: object): Promise<void> {
    const data = [{ id, format: FORMAT, document: JSON.stringify(document) }];
    await attempt(this.#prisma.deck.createMany({ data, skipDuplicates: true }));
  }

  /** Those of the decks that exist. */
  async find(ids: readonly string[]): Promise<Map<string, unknown>> {
    const found = new Map<string, unknown>();
    for (const id of ids) {
      const document = this.#cache.get(id) ?? (await this.#load(id));
      if (document) found.set(id, document);
    }
    return found;
  }

  async #load(id: string): Promise<object | null> {
    const row = await attempt(this.#prisma.deck.findUnique({ where: { id } }));
    if (!row) return null;
    assertReadable(row.format);
    const document: object = JSON.parse(row.document);
    this.#cache.set(id, document, { size: row.document.length });
    return document;
  }
}
