import { Batcher, type Queued } from './batcher.js';
import { assertReadable, attempt } from './failures.js';
import type { Game, Prisma, PrismaClient } from './generated/client.js';
import type { GameRecord, Head, Time } from './records.js';

export interface GameFilter {
  ruleset?: string;
  status?: string;
  player?: string;
}

/** The last game of a page: its time in the list's order, and its id. */
export interface PageEnd {
  time: Time;
  id: string;
}

/** Reads the `games` table. */
export class Games {
  readonly #prisma: PrismaClient;
  readonly #heads = new Batcher<string, Head | null>((batch) => this.#readHeads(batch));

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  async find(id: string): Promise<GameRecord | null> {
    const row = await attempt(this.#prisma.game.findUnique({ where: { id } }));
    return row && recordOf(row);
  }

  /** By a read that starts after this call, shared with other callers. */
  head(id: string): Promise<Head | null> {
    return this.#heads.add(id);
  }

  newestFirst(filter: GameFilter, limit: number, before: PageEnd | null): Promise<GameRecord[]> {
    const earlier: Prisma.GameWhereInput | null = before && {
      createdAt: { lte: new Date(before.time) },
      OR: [{ createdAt: { lt: new Date(before.time) } }, { id: { lt: before.id } }],
    };
    return this.#list({ ...whereOf(filter), ...earlier }, [{ createdAt: 'desc' }, { id: 'desc' }], limit);
  }

  /** No two games finish at the same time, so a time alone marks a place in this list. */
  finishedAfter(filter: GameFilter, limit: number, time: Time): Promise<GameRecord[]> {
    return this.#list({ ...whereOf(filter), finishedAt: { gt: new Date(time) } }, [{ finishedAt: 'asc' }], limit);
  }

  async #list(
    where: Prisma.GameWhereInput,
    orderBy: Prisma.GameOrderByWithRelationInput[],
    take: number,
  ): Promise<GameRecord[]> {
    const rows = await attempt(this.#prisma.game.findMany({ where, orderBy, take, omit: { entrants: true } }));
    return rows.map((row) => recordOf({ ...row, entrants: null }));
  }

  async #readHeads(batch: Queued<string, Head | null>[]): Promise<[]> {
    const ids = `{${[...new Set(batch.map(({ item }) => item))].join(',')}}`;
    const rows = await attempt(this.#prisma.$queryRaw<(Head & { id: string })[]>`
      SELECT id::text, version, (extract(epoch FROM deadline) * 1000)::float8 AS deadline
      FROM games WHERE id = ANY (${ids}::text::uuid[])`);
    const heads = new Map(rows.map((row) => [row.id, row]));
    for (const { item, resolve } of batch) resolve(heads.get(item) ?? null);
    return [];
  }
}

function whereOf({ ruleset, status, player }: GameFilter): Prisma.GameWhereInput {
  return {
    listed: true,
    ...(ruleset !== undefined && { ruleset }),
    ...(status !== undefined && { status }),
    ...(player !== undefined && { players: { has: player } }),
  };
}

function recordOf(row: Game): GameRecord {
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
    entrants: row.entrants === null ? null : JSON.parse(row.entrants),
    createdAt: row.createdAt.getTime(),
    deadline: row.deadline?.getTime() ?? null,
    finishedAt: row.finishedAt?.getTime() ?? null,
  };
}
