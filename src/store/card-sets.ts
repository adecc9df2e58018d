import type { ConnectionPool } from './connection-pool.js';
import { assertReadable } from './failures.js';
import { Prisma } from './generated/client.js';
import { FORMAT } from './records.js';

/** One value of megabytes would be decoded all at once. Small rows are, as they arrive. */
const PIECE_BYTES = 64 * 1024;

interface Piece {
  format: number;
  piece: Buffer;
  start: number;
}

/** Imported card sets, as JSON that another thread writes and parses. Prisma would go over its megabytes on this one. */
export class CardSetRows {
  readonly #pool: ConnectionPool;

  constructor(pool: ConnectionPool) {
    this.#pool = pool;
  }

  /** The id comes from the content, so saving a set twice changes nothing. */
  async save(id: string, document: Uint8Array): Promise<void> {
    await this.#pool.rows(Prisma.sql`
      INSERT INTO card_sets (id, format, document) VALUES (${id}, ${FORMAT}, ${document}) ON CONFLICT DO NOTHING`);
  }

  /** In shared memory, so that it reaches a thread with no copy. */
  async read(id: string): Promise<Uint8Array | null> {
    const rows = await this.#pool.rows<Piece>(Prisma.sql`
      WITH whole AS MATERIALIZED (SELECT format, convert_to(document, 'UTF8') AS bytes FROM card_sets WHERE id = ${id})
      SELECT format, substring(bytes FROM start + 1 FOR ${PIECE_BYTES}::int) AS piece, start
      FROM whole, generate_series(0, length(bytes) - 1, ${PIECE_BYTES}::int) AS start`);
    if (!rows[0]) return null;
    assertReadable(rows[0].format);
    const bytes = new Uint8Array(new SharedArrayBuffer(rows.reduce((total, { piece }) => total + piece.length, 0)));
    for (const { piece, start } of rows) bytes.set(piece, start);
    return bytes;
  }
}
