import { arrayLiteral } from './array-literal.js';
import { Batcher, type Queued } from './batcher.js';
import { attempt } from './failures.js';
import type { PrismaClient } from './generated/client.js';

export interface Player {
  id: string;
  name: string;
}

export interface NewPlayer extends Player {
  /** What must be unique of the name. */
  nameKey: string;
  tokenHash: string;
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The `players` table. Nothing of it is cached, so a replaced token stops on every process at once. */
export class Players {
  readonly #prisma: PrismaClient;
  readonly #holders = new Batcher<string, Player | null>((batch) => this.#readHolders(batch));

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** False if the id or the name is taken. */
  async add({ id, name, nameKey, tokenHash }: NewPlayer): Promise<boolean> {
    const added = await attempt(this.#prisma.$executeRaw`
      INSERT INTO players (id, name, name_key, token_hash, created_at)
      VALUES (${id}::uuid, ${name}, ${nameKey}, ${tokenHash}, database_time()) ON CONFLICT DO NOTHING`);
    return added > 0;
  }

  /** False if the old hash is no longer any player's. Of two replacements at once, one finds that. */
  async replaceToken(oldHash: string, newHash: string): Promise<boolean> {
    const replaced = await attempt(this.#prisma.$executeRaw`
      UPDATE players SET token_hash = ${newHash} WHERE token_hash = ${oldHash}`);
    return replaced > 0;
  }

  /** By a read that starts after this call, shared with other callers. */
  withTokenHash(hash: string): Promise<Player | null> {
    return this.#holders.add(hash);
  }

  /** By id, the names of those who are players. Any text may be asked for. */
  async names(ids: readonly string[]): Promise<Map<string, string>> {
    const wellFormed = ids.filter((id) => UUID.test(id));
    if (wellFormed.length === 0) return new Map();
    const rows = await attempt(this.#prisma.$queryRaw<Player[]>`
      SELECT id::text, name FROM players WHERE id = ANY (${arrayLiteral(wellFormed)}::text::uuid[]) AND token_hash IS NOT NULL`);
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  async #readHolders(batch: Queued<string, Player | null>[]): Promise<[]> {
    const hashes = arrayLiteral(batch.map(({ item }) => item));
    const rows = await attempt(this.#prisma.$queryRaw<(Player & { hash: string })[]>`
      SELECT id::text, name, token_hash AS hash FROM players WHERE token_hash = ANY (${hashes}::text::text[])`);
    const holders = new Map(rows.map(({ hash, id, name }) => [hash, { id, name }]));
    for (const { item, resolve } of batch) resolve(holders.get(item) ?? null);
    return [];
  }
}
