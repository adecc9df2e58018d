import type { ConnectionPool } from './connection-pool.js';
import { attempt, type Unavailable } from './failures.js';
import type { PrismaClient } from './generated/client.js';
import { DOWNTIME_MS, type WriteMonitor } from './write-monitor.js';

/** A game that needs a time-out or a bot's turn. */
export interface DueGame {
  id: string;
  version: number;
  /** Whether the clock has run out at that version. */
  overdue: boolean;
}

/**
 * Giving time back to very many games may outlast any time-out, and cancelling it would stop the clocks for good.
 * So only its waits are bounded, and as one message it commits even if this process has given up.
 */
const BEAT = `SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = ${DOWNTIME_MS};
  SELECT beat(interval '${DOWNTIME_MS} ms'); COMMIT AND CHAIN`;
/** A game that its leaseholder has not moved by then is offered again. */
const LEASE_SECONDS = 3;

/** Finds due work from the database alone, so that none is lost with a process. */
export class DueGames {
  readonly #prisma: PrismaClient;
  readonly #pool: ConnectionPool;
  readonly #monitor: WriteMonitor;

  constructor(prisma: PrismaClient, pool: ConnectionPool, monitor: WriteMonitor) {
    this.#prisma = prisma;
    this.#pool = pool;
    this.#monitor = monitor;
  }

  /**
   * Records that moves can be committed, or gives the reason why some cannot.
   * After downtime, every running clock first gets the lost time back.
   */
  async beat(): Promise<Unavailable | null> {
    await this.#monitor.reportStall((lost) =>
      attempt(this.#prisma.$executeRaw`
        SELECT pause_clocks(${lost}::bigint * interval '1 ms', ${DOWNTIME_MS}::int * interval '1 ms')`),
    );
    const { failure } = this.#monitor;
    if (!failure) await attempt(this.#pool.query(BEAT));
    return failure;
  }

  /** A clock goes by the last heartbeat, not by the present: only up to then has downtime been given back. */
  lease(limit: number): Promise<DueGame[]> {
    return attempt(this.#prisma.$queryRaw`
      WITH beat AS (SELECT at FROM marks WHERE name = 'heartbeat')
      UPDATE games SET due_at = database_time() + ${LEASE_SECONDS}::int * interval '1 s'
      WHERE id = ANY (ARRAY(
        SELECT id FROM games WHERE due_at <= (SELECT database_time())
          AND (deadline IS NULL OR due_at <= (SELECT at FROM beat))
        ORDER BY due_at LIMIT ${limit}::int FOR NO KEY UPDATE SKIP LOCKED
      ))
      RETURNING id::text, version, coalesce(deadline <= (SELECT at FROM beat), false) AS overdue`);
  }

  /** Keeps a bot's turn from being offered again, while this process is still at work on it. */
  async renew(id: string, version: number): Promise<void> {
    await attempt(this.#prisma.$executeRaw`
      UPDATE games SET due_at = database_time() + ${LEASE_SECONDS}::int * interval '1 s'
      WHERE id = ANY (ARRAY(
        SELECT id FROM games WHERE id = ${id}::uuid AND version = ${version}::int AND deadline IS NULL
        FOR NO KEY UPDATE SKIP LOCKED
      ))`);
  }
}
