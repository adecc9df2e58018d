import { attempt } from './failures.js';
import { Prisma, type PrismaClient } from './generated/client.js';

/** A game that needs a time-out or a bot's turn. */
export interface Due {
  id: string;
  version: number;
  /** Whether the clock has run out at that version. */
  overdue: boolean;
}

/** The database's time: the one clock that all processes share. */
const NOW = Prisma.raw(`date_trunc('milliseconds', timezone('utc', clock_timestamp()))`);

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
    await attempt(this.#prisma.$executeRaw`
      WITH previous AS MATERIALIZED (
        SELECT at FROM marks WHERE name = 'heartbeat' FOR UPDATE
      ), beat AS (
        UPDATE marks SET at = greatest(previous.at, ${NOW}) FROM previous WHERE name = 'heartbeat'
        RETURNING marks.at, marks.at - previous.at AS silence
      )
      UPDATE games SET (deadline, due_at) = (
        SELECT extended, extended
        FROM beat, least(games.deadline + silence, at + games.seconds_per_move * interval '1 s') AS extended
      )
      WHERE (SELECT silence FROM beat) > ${DOWNTIME_SECONDS}::int * interval '1 s'
        AND due_at IS NOT NULL AND deadline IS NOT NULL`);
  }

  /** Goes by the last heartbeat, not by the present: only up to then has downtime been given back. */
  lease(limit: number): Promise<Due[]> {
    return attempt(this.#prisma.$queryRaw`
      WITH beat AS (SELECT at FROM marks WHERE name = 'heartbeat')
      UPDATE games SET due_at = ${NOW} + ${LEASE_SECONDS}::int * interval '1 s'
      WHERE id = ANY (ARRAY(
        SELECT id FROM games WHERE due_at <= (SELECT at FROM beat)
        ORDER BY due_at LIMIT ${limit}::int FOR NO KEY UPDATE SKIP LOCKED
      ))
      RETURNING id::text, version, coalesce(deadline <= (SELECT at FROM beat), false) AS overdue`);
  }
}
