import { attempt } from './failures.js';
import type { PrismaClient } from './generated/client.js';

/** A game that needs a time-out or a bot's turn. */
export interface Due {
  id: string;
  version: number;
  /** Whether the clock has run out at that version. */
  overdue: boolean;
}

/** A silence longer than this means that no process could take a move. */
const DOWNTIME_SECONDS = 1;
/** A game that its leaseholder has not moved by then is offered again. */
const LEASE_SECONDS = 3;

/** Finds due work from the database alone, so that none is lost with a process. */
export class Dues {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** Records that a server is up. After downtime, every running clock first gets the lost time back. */
  async beat(): Promise<void> {
    await attempt(this.#prisma.$executeRaw`SELECT beat(${DOWNTIME_SECONDS}::int * interval '1 s')`);
  }

  /** Goes by the last heartbeat, not by the present: only up to then has downtime been given back. */
  lease(limit: number): Promise<Due[]> {
    return attempt(this.#prisma.$queryRaw`
      WITH beat AS (SELECT at FROM marks WHERE name = 'heartbeat')
      UPDATE games SET due_at = database_time() + ${LEASE_SECONDS}::int * interval '1 s'
      WHERE id = ANY (ARRAY(
        SELECT id FROM games WHERE due_at <= (SELECT at FROM beat)
        ORDER BY due_at LIMIT ${limit}::int FOR NO KEY UPDATE SKIP LOCKED
      ))
      RETURNING id::text, version, coalesce(deadline <= (SELECT at FROM beat), false) AS overdue`);
  }
}
