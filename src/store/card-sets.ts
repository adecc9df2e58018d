import type { ConnectionPool } from './connection-pool.js';
import { assertReadable, attempt } from './failures.js';
import { FORMAT } from './records.js';

/** Imported card sets, as JSON that another thread writes and parses. Prisma would go over its megabytes on this one. */
export class CardSetRows {
  readonly #pool: ConnectionPool;

  constructor(pool: ConnectionPool) {
    this.#pool = pool;
  }

  /** The id comes from the content, so saving a set twice changes nothing. */
  async save(id: string, document: Uint8Array): Promise<void> {
    const text = 'INSERT INTO card_sets (id, format, document) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
    await attempt(this.#pool.query({ text, values: [id, FORMAT, document] }));
  }

  /** In shared memory, so that it reaches a thread with no copy. */
  async read(id: string): Promise<Uint8Array | null> {
    const text = 'SELECT format, document FROM card_sets WHERE id = $1';
    const { rows } = await attempt<{ rows: { format: number; document: string }[] }>(
      this.#pool.query({ text, values: [id] }),
    );
    const [row] = rows;
    if (!row) return null;
    assertReadable(row.format);
    const bytes = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(row.document)));
    bytes.write(row.document);
    return bytes;
  }
}
