import type { ConnectionPool } from './connection-pool.js';
import { assertReadable, attempt } from './failures.js';
import { FORMAT } from './records.js';

/** One value of megabytes would be decoded all at once. Small rows are, as they arrive. */
const PIECE_BYTES = 64 * 1024;
const READ_IN_PIECES = `
  WITH whole AS MATERIALIZED (SELECT format, convert_to(document, 'UTF8') AS bytes FROM card_sets WHERE id = $1)
  SELECT format, substring(bytes FROM start + 1 FOR ${PIECE_BYTES}) AS piece, start
  FROM whole, generate_series(0, length(bytes) - 1, ${PIECE_BYTES}) AS start`;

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
    const text = 'INSERT INTO card_sets (id, format, document) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
    await attempt(this.#pool.query({ text, values: [id, FORMAT, document] }));
  }

  /** In shared memory, so that it reaches a thread with no copy. */
  async read(id: string): Promise<Uint8Array | null> {
    const { rows } = await attempt<{ rows: Piece[] }>(this.#pool.query({ text: READ_IN_PIECES, values: [id] }));
    if (!rows[0]) return null;
    assertReadable(rows[0].format);
    const bytes = new Uint8Array(new SharedArrayBuffer(rows.reduce((total, { piece }) => total + piece.length, 0)));
    for (const { piece, start } of rows) bytes.set(piece, start);
    return bytes;
  }
}
