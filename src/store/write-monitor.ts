import type { ConnectionPool } from './connection-pool.js';
import { attempt, isUnanswered, isWait, sqlStateOf, Unavailable } from './failures.js';
import type { Prisma, PrismaClient } from './generated/client.js';

/** A wait longer than this is downtime: no move could be committed in it. */
export const DOWNTIME_MS = 1000;
/** A trial holds locks that real moves may need, so it hardly waits for any. */
const TRIAL_LOCK_TIMEOUT_MS = 50;

interface Failure {
  write: Prisma.Sql;
  error: Unavailable;
}

/**
 * Knows whether moves can be committed. A full disk or a locked row may fail them and nothing else,
 * so a write that failed is tried again, and rolled back, until it would succeed.
 */
export class WriteMonitor {
  readonly #prisma: PrismaClient;
  readonly #pool: ConnectionPool;
  #failure: Failure | null = null;
  /** When the first write began that failed, or was slow, and has not been accounted for. */
  #stalledAt: number | null = null;
  /**
   * Postgres never cancels a commit, so one that waits for a replica keeps its backend after this process has given up.
   * No further write is sent until a stall has been recorded, which shows that commits go through.
   */
  #isCommitStuck = false;

  constructor(prisma: PrismaClient, pool: ConnectionPool) {
    this.#prisma = prisma;
    this.#pool = pool;
  }

  /** Why moves fail, if they do. */
  get failure(): Unavailable | null {
    return this.#failure?.error ?? null;
  }

  async write<Row>(write: Prisma.Sql, { isBatch = false } = {}): Promise<Row[]> {
    this.#assertCommitting();
    const began = performance.now();
    const stall = (): void => {
      this.#stalledAt ??= began;
    };
    // Other games' moves queue behind this one, so their clocks cannot wait for its outcome.
    const whileWaiting = setTimeout(stall, DOWNTIME_MS);
    try {
      const rows = await this.#pool.rows<Row>(write, { isBatch });
      if (performance.now() - began > DOWNTIME_MS) stall();
      return rows;
    } catch (error) {
      if (error instanceof Unavailable) {
        this.#failure = { write, error };
        this.#isCommitStuck ||= isUnanswered(error);
        stall();
      }
      throw error;
    } finally {
      clearTimeout(whileWaiting);
    }
  }

  /** If moves have been held up, has `record` note for how many milliseconds. */
  async reportStall(record: (milliseconds: number) => Promise<unknown>): Promise<void> {
    const stalledAt = this.#stalledAt;
    if (stalledAt === null) return;
    if (this.#failure) await this.#retry(this.#failure);
    await record(Math.ceil(performance.now() - stalledAt));
    this.#isCommitStuck = false;
    if (!this.#failure) this.#stalledAt = null;
  }

  /** Fails unless the database takes writes. A wait for a lock passes by itself, and is no reason to turn readers away. */
  async assertWritable(): Promise<void> {
    await attempt(this.#prisma.$executeRaw`UPDATE marks SET at = at WHERE false`);
    const sqlState = this.failure && sqlStateOf(this.failure.cause);
    if (sqlState && !isWait(sqlState)) throw this.failure;
    this.#assertCommitting();
  }

  #assertCommitting(): void {
    if (this.#isCommitStuck)
      throw new Unavailable(
        'The database does not confirm writes. It may be frozen, or wait for a synchronous replica.',
      );
  }

  async #retry(failure: Failure): Promise<void> {
    const { text, values } = failure.write;
    try {
      await attempt(
        this.#pool.transact(`SET LOCAL lock_timeout = ${TRIAL_LOCK_TIMEOUT_MS}`, { text, values }, 'ROLLBACK'),
      );
    } catch (error) {
      if (error instanceof Unavailable) {
        failure.error = error;
        return;
      }
    }
    if (this.#failure === failure) this.#failure = null;
  }
}
