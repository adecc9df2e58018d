import { assertReadable, attempt } from './failures.js';
import type { Move, PrismaClient } from './generated/client.js';
import type { LogEntry, MoveRecord } from './records.js';

const RECORD = { format: true, version: true, turn: true, seat: true, at: true, action: true, events: true } as const;
const ENTRY = { ...RECORD, revision: true, isSnapshot: true, change: true } as const;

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
    const where = { ...within(gameId, span), ...(turn !== undefined && { turn }) };
    const rows = await attempt(
      this.#prisma.move.findMany({ where, select: RECORD, orderBy: { version: 'asc' }, take: limit }),
    );
    return rows.map(recordOf);
  }

  async entries(gameId: string, span: Span): Promise<LogEntry[]> {
    const rows = await attempt(
      this.#prisma.move.findMany({ where: within(gameId, span), select: ENTRY, orderBy: { version: 'asc' } }),
    );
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

function within(gameId: string, { after, upTo }: Span): { gameId: string; version: { gt: number; lte: number } } {
  return { gameId, version: { gt: after, lte: upTo } };
}

function recordOf(row: Pick<Move, keyof typeof RECORD>): MoveRecord {
  assertReadable(row.format);
  const { version, turn, seat } = row;
  return { version, turn, seat, at: row.at.getTime(), action: JSON.parse(row.action), events: JSON.parse(row.events) };
}
