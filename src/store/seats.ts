import type { ConnectionPool } from './connection-pool.js';
import { attempt } from './failures.js';
import { Prisma, type PrismaClient } from './generated/client.js';
import type { Outcome, Time } from './records.js';

/** Of a player's waiting games, and of the active ones, only so many of the newest have a standing. */
export const MOST_STANDINGS = 5000;

/** By ruleset. One that the player has no result in is left out. */
export type Records = Record<string, Record<Outcome, number>>;

/** Where one game stands for one player. */
export interface Standing {
  playerId: string;
  gameId: string;
  version: number;
  /** It changes at a failover. */
  timeline: number;
  status: string;
  /** Whether the game waits for a seat that the player holds, or has an invitation or an offer for one. */
  needsMe: boolean;
  finishedAt: Time | null;
}

/** Reads the `seats` table, which the appender writes. */
export class Seats {
  readonly #prisma: PrismaClient;
  readonly #pool: ConnectionPool;

  constructor(prisma: PrismaClient, pool: ConnectionPool) {
    this.#prisma = prisma;
    this.#pool = pool;
  }

  async records(playerId: string, withPrivate: boolean): Promise<Records> {
    const rows = await attempt(this.#prisma.$queryRaw<{ ruleset: string; outcome: Outcome; games: number }[]>`
      SELECT ruleset, outcome, count(*)::int AS games FROM seats
      WHERE player_id = ${playerId}::uuid AND outcome IS NOT NULL AND (listed OR ${withPrivate}::boolean)
      GROUP BY ruleset, outcome ORDER BY ruleset`);
    const records: Records = {};
    for (const { ruleset, outcome, games } of rows) {
      records[ruleset] = { won: 0, drawn: 0, lost: 0, ...records[ruleset], [outcome]: games };
    }
    return records;
  }

  /**
   * Each player's unfinished games, and those that finished after a time, all as of one moment.
   * @param most is how many of the newest to read, of each kind of unfinished game.
   */
  standings(players: readonly { playerId: string; finishedAfter: Time }[], most = MOST_STANDINGS): Promise<Standing[]> {
    const asked = players.map(({ playerId, finishedAfter }) => ({ player: playerId, since: new Date(finishedAfter) }));
    return this.#pool.rows(Prisma.sql`
      SELECT player::text AS "playerId", game_id::text AS "gameId", version, status, (SELECT timeline()) AS timeline,
             bool_or(is_asked OR holds && waiting_for) AS "needsMe",
             (extract(epoch FROM finished_at) * 1000)::float8 AS "finishedAt"
      FROM json_to_recordset(${JSON.stringify(asked)}::text::json) AS asked(player uuid, since timestamp),
           (VALUES (true), (false)) AS role(hosts), (VALUES (true), (false)) AS visibility(is_public),
           LATERAL (
             SELECT newest.* FROM (VALUES ('waiting'), ('active')) AS unfinished(stage), LATERAL (
               SELECT game_id, is_asked, holds FROM seats
               WHERE player_id = player AND is_host = hosts AND listed = is_public AND status = stage
               ORDER BY created_at DESC LIMIT ${most}
             ) AS newest
             UNION ALL
             SELECT game_id, is_asked, holds FROM seats
             WHERE player_id = player AND is_host = hosts AND listed = is_public AND finished_at > since
             -- This and the LIMIT keep the planner to the indexes, whatever it guesses of the number of players.
             OFFSET 0
           ) AS seat,
           LATERAL (SELECT version, status, waiting_for, created_at, finished_at FROM games WHERE id = game_id LIMIT 1) AS game
      GROUP BY player, game_id, version, status, created_at, finished_at
      ORDER BY finished_at, created_at`);
  }
}
