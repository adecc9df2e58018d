import { assertReadable, attempt } from './failures.js';
import { type Move, Prisma, type PrismaClient } from './generated/client.js';
import type { LogEntry, MoveRecord, Time } from './records.js';

/* Spans of the log are read in SQL. Prisma would compile a query for each page size. */

const RECORD = Prisma.sql`format, version, turn, seat, (extract(epoch FROM at) * 1000)::float8 AS at, action, events`;

type RecordRow = Pick<Move, 'format' | 'version' | 'turn' | 'seat' | 'action' | 'events'> & { at: Time };
type EntryRow = RecordRow & Pick<Move, 'revision' | 'isSnapshot' | 'change'>;

/** The versions past `after`, up to and including `upTo`. */
export interface Span {
  after: number;
  upTo: number;
}

/** Reads the log. */
export class Moves {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  async history(gameId: string, span: Span, limit: number, turn?: number): Promise<MoveRecord[]> {
    const inTurn = turn === undefined ? Prisma.empty : Prisma.sql`AND turn = ${turn}`;
    const rows = await attempt(this.#prisma.$queryRaw<RecordRow[]>`
      SELECT ${RECORD} FROM moves WHERE ${within(gameId, span)} ${inTurn} ORDER BY version LIMIT ${limit}`);
    return rows.map(recordOf);
  }

  async entries(gameId: string, span: Span): Promise<LogEntry[]> {
    const rows = await attempt(this.#prisma.$queryRaw<EntryRow[]>`
      SELECT ${RECORD}, revision, is_snapshot AS "isSnapshot", change FROM moves WHERE ${within(gameId, span)} ORDER BY version`);
    return rows.map((row) => ({
      ...recordOf(row),
      revision: row.revision,
      isSnapshot: row.isSnapshot,
      change: JSON.parse(row.change),
    }));
  }

  /** The move that used a retry key, and the hash of its request. */
  findRetry(gameId: string, key: bigint): Promise<{ version: number; request: bigint | null } | null> {
    return attempt(
      this.#prisma.move.findFirst({
        where: { gameId, retryKey: key },
        select: { version: true, request: true },
      }),
    );
  }

  /** What the rules started from, or null if the game never started. */
  async setup(gameId: string): Promise<unknown> {
    const row = await attempt(
      this.#prisma.move.findFirst({
        where: { gameId, setup: { not: null } },
        select: { setup: true },
        orderBy: { version: 'asc' },
      }),
    );
    return row?.setup ? JSON.parse(row.setup) : null;
  }

  /** The revisions of the rules that a game was played under, oldest first. */
  async revisions(gameId: string): Promise<number[]> {
    const groups = await attempt(this.#prisma.move.groupBy({ by: ['revision'], where: { gameId } }));
    return groups.map(({ revision }) => revision).sort((a, b) => a - b);
  }
}

function within(gameId: string, { after, upTo }: Span): Prisma.Sql {
  return Prisma.sql`game_id = ${gameId}::uuid AND version > ${after} AND version <= ${upTo}`;
}

function recordOf({ format, version, turn, seat, at, action, events }: RecordRow): MoveRecord {
  assertReadable(format);
  return { version, turn, seat, at, action: JSON.parse(action), events: JSON.parse(events) };
}
