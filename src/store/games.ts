import { arrayLiteral } from './array-literal.js';
import { Batcher, type Queued } from './batcher.js';
import { assertReadable, attempt } from './failures.js';
import type { Game, PrismaClient } from './generated/client.js';
import type { GameRecord, Head, Time } from './records.js';

/** A list leaves out the entrants. */
export type GameRow = Omit<
  Game,
  'listed' | 'secondsPerMove' | 'secondsToStart' | 'players' | 'dueAt' | 'entrants' | 'stamp'
> &
  Partial<Pick<Game, 'entrants'>>;

/** Reads the `games` table. */
export class Games {
  readonly #prisma: PrismaClient;
  readonly #heads = new Batcher<string, Head | null>((batch) => this.#readHeads(batch));

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  async find(id: string): Promise<(GameRecord & Head) | null> {
    const [row] = await attempt(this.#prisma.$queryRaw<(GameRow & Pick<Head, 'stamp'>)[]>`
      SELECT id::text, ruleset, format, charter, status, version, turn, waiting_for AS "waitingFor", roster, entrants,
             created_at AS "createdAt", deadline, finished_at AS "finishedAt", stamp # timeline() AS stamp
      FROM games WHERE id = ${id}::uuid`);
    return row ? { ...recordOf(row), stamp: row.stamp } : null;
  }

  /** By a read that starts after this call, shared with other callers. */
  head(id: string): Promise<Head | null> {
    return this.#heads.add(id);
  }

  /** No game has finished later than this, and every game that has yet to finish will. */
  async lastFinish(): Promise<Time> {
    const mark = await attempt(this.#prisma.mark.findUnique({ where: { name: 'last-finish' } }));
    return mark?.at.getTime() ?? 0;
  }

  async #readHeads(batch: Queued<string, Head | null>[]): Promise<[]> {
    const ids = arrayLiteral(batch.map(({ item }) => item));
    const rows = await attempt(this.#prisma.$queryRaw<(Head & { id: string })[]>`
      SELECT id::text, version, stamp # (SELECT timeline()) AS stamp,
             (extract(epoch FROM deadline) * 1000)::float8 AS deadline
      FROM games WHERE id = ANY (${ids}::text::uuid[])`);
    const heads = new Map(rows.map((row) => [row.id, row]));
    for (const { item, resolve } of batch) resolve(heads.get(item) ?? null);
    return [];
  }
}

export function recordOf(row: GameRow): GameRecord {
  assertReadable(row.format);
  return {
    id: row.id,
    ruleset: row.ruleset,
    charter: JSON.parse(row.charter),
    status: row.status,
    version: row.version,
    turn: row.turn,
    waitingFor: row.waitingFor,
    roster: JSON.parse(row.roster),
    entrants: row.entrants ? JSON.parse(row.entrants) : null,
    createdAt: row.createdAt.getTime(),
    deadline: row.deadline?.getTime() ?? null,
    finishedAt: row.finishedAt?.getTime() ?? null,
  };
}
