import { arrayLiteral } from './array-literal.js';
import { attempt } from './failures.js';
import { type GameRow, recordOf } from './games.js';
import { Prisma, type PrismaClient } from './generated/client.js';
import type { GameRecord, Time } from './records.js';

const { sql, join, empty } = Prisma;

/** Without `member` or `reader`, only public games match. */
export interface GameFilter {
  ruleset?: string | undefined;
  status?: string | undefined;
  /** A seat's name. */
  player?: string | undefined;
  tag?: string | undefined;
  host?: string | undefined;
  playerId?: string | undefined;
  /** Only the games that this player plays, is invited to or hosts, private ones too. */
  member?: string | undefined;
  /** Only those that wait for a seat of `member`. */
  myTurn?: boolean | undefined;
  /** A player whose own private games match as well. */
  reader?: string | undefined;
}

/** The last game of a page: its time in the list's order, and its id. */
export interface PageEnd {
  time: Time;
  id: string;
}

export interface Page {
  records: GameRecord[];
  hasMore: boolean;
}

/** A page ends early once it holds so much. A thousand usual games fit. */
const PAGE_BYTES = 1024 * 1024;
const STATUSES = ['waiting', 'active', 'finished'];

/** A game's row, for its summary. That says only whether it was rigged, and a rig may hold 11,000 values. */
const SUMMARY = sql`id::text, ruleset, format, regexp_replace(charter, '"rig":[{][^}]*[}]', '"rig":{}') AS charter, status,
  version, turn, waiting_for AS "waitingFor", roster, created_at AS "createdAt", deadline, finished_at AS "finishedAt"`;

/** Some rows of `seats` or `tags`, as `k`. */
interface Key {
  table: Prisma.Sql;
  where: Prisma.Sql;
  /** The values of `is_host` that count, in `seats`. */
  roles?: boolean[];
}

/** An order, over any table as `k`, given its column for the game's id. */
interface Order {
  time: Prisma.Sql;
  direction: Prisma.Sql;
  from(id: Prisma.Sql): Prisma.Sql;
  /** Whether its indexes have the status before the time. */
  isByStatus: boolean;
}

/** Pages of games. Each is read in the order of an index, so that it costs the same however many games match. */
export class Lists {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  newestFirst(filter: GameFilter, limit: number, before: PageEnd | null): Promise<Page> {
    return this.#page(filter, limit, {
      time: sql`k.created_at`,
      direction: sql`DESC`,
      from: (id) => (before ? sql`(k.created_at, ${id}) < (${timestamp(before.time)}, ${before.id}::uuid)` : sql`true`),
      isByStatus: true,
    });
  }

  /** No two games finish at the same time, so a time alone marks a place in this list. */
  async finishedAfter(filter: GameFilter, limit: number, time: Time): Promise<Page> {
    const { status = 'finished', ...rest } = filter;
    if (status !== 'finished') return { records: [], hasMore: false };
    return this.#page(rest, limit, {
      time: sql`k.finished_at`,
      direction: sql`ASC`,
      from: () => sql`k.finished_at > ${timestamp(time)}`,
      isByStatus: false,
    });
  }

  /** Those that exist, in no order. */
  async withIds(ids: readonly string[]): Promise<GameRecord[]> {
    const rows = await attempt(this.#prisma.$queryRaw<GameRow[]>`
      SELECT ${SUMMARY} FROM games WHERE id = ANY (${arrayLiteral(ids)}::text::uuid[])`);
    return rows.map(recordOf);
  }

  async #page(filter: GameFilter, limit: number, order: Order): Promise<Page> {
    const sorted = sql`ORDER BY time ${order.direction}, id ${order.direction}`;
    const rows = await attempt(this.#prisma.$queryRaw<(GameRow & { found: number })[]>`
      SELECT ${SUMMARY}, found::int
      FROM (
        SELECT *, count(*) OVER () AS found, row_number() OVER earlier AS place,
               sum(octet_length(charter) + octet_length(roster)) OVER earlier AS bytes
        FROM (SELECT DISTINCT id, time FROM ${matches(filter, limit + 1, order)} ${sorted} LIMIT ${limit + 1}) AS page,
             LATERAL (SELECT ruleset, format, charter, status, version, turn, waiting_for, roster, created_at,
                             deadline, finished_at FROM games WHERE games.id = page.id LIMIT 1) AS game
        WINDOW earlier AS (${sorted})
      ) AS sized
      WHERE place = 1 OR (place <= ${limit} AND bytes <= ${PAGE_BYTES}) ORDER BY place`);
    return { records: rows.map(recordOf), hasMore: rows.length < (rows[0]?.found ?? 0) };
  }
}

/** A FROM item with `id` and `time`, among which are the first `limit` games that match. */
function matches(filter: GameFilter, limit: number, order: Order): Prisma.Sql {
  const { status, member, myTurn, reader } = filter;
  const [key, ...otherKeys] = keysOf(filter);
  const id = key ? sql`k.game_id` : sql`k.id`;
  const conditions = [
    order.from(id),
    ...otherKeys.map((other) => has(other, id)),
    ...(reader === undefined ? [] : [sql`(k.listed OR ${has(seatsOf(reader, [true, false]), id)})`]),
    // As a join, the planner would expect few matches, and read all of the player's active games to sort them.
    ...(myTurn ? [sql`k.status = 'active' AND (SELECT waiting_for && k.holds FROM games WHERE id = k.game_id)`] : []),
  ];
  const tieBreak = order.isByStatus ? sql`, ${id} ${order.direction}` : empty;
  const first = (table: Prisma.Sql, more: Prisma.Sql[]): Prisma.Sql => sql`(
    SELECT ${id} AS id, ${order.time} AS time FROM ${table} AS k WHERE ${join([...conditions, ...more], ' AND ')}
    ORDER BY ${order.time} ${order.direction} ${tieBreak} LIMIT ${limit}) AS matches`;
  const isPublic = member === undefined && reader === undefined;
  const ofGame = gameConditions(filter, key ? sql`games` : sql`k`);
  if (!key) {
    const own = [...(isPublic ? [sql`k.listed`] : []), ...(status === undefined ? [] : [sql`k.status = ${status}`])];
    return first(sql`games`, [...own, ...ofGame]);
  }

  // Each mix of these values is one range of the index. The ranges are read apart, and merged.
  const statuses = status === undefined ? (myTurn ? ['active'] : STATUSES) : [status];
  const ranges = Object.entries({
    is_host: key.roles?.map((role) => sql`(${role}::boolean)`),
    listed: isPublic ? [sql`(true)`] : [sql`(true)`, sql`(false)`],
    status: order.isByStatus ? statuses.map((each) => sql`(${each}::text)`) : undefined,
  }).flatMap(([name, values]) => (values ? [{ column: Prisma.raw(name), values }] : []));
  return sql`
    ${join(ranges.map(({ column, values }) => sql`(VALUES ${join(values)}) AS ${column}(value)`))},
    LATERAL ${first(key.table, [
      key.where,
      ...ranges.map(({ column }) => sql`k.${column} = ${column}.value`),
      ...(ofGame.length > 0 ? [sql`EXISTS (SELECT FROM games WHERE id = k.game_id AND ${join(ofGame, ' AND ')})`] : []),
    ])}`;
}

/** The first is the one whose index is read. */
function keysOf({ member, playerId, tag, host }: GameFilter): Key[] {
  return [
    ...(member === undefined ? [] : [seatsOf(member, [true, false])]),
    ...(playerId === undefined ? [] : [seatsOf(playerId, [false])]),
    ...(tag === undefined ? [] : [{ table: sql`tags`, where: sql`tag = ${tag}` }]),
    ...(host === undefined ? [] : [seatsOf(host, [true])]),
  ];
}

function seatsOf(player: string, roles: boolean[]): Key {
  return { table: sql`seats`, where: sql`player_id = ${player}::uuid`, roles };
}

function has({ table, where, roles }: Key, id: Prisma.Sql): Prisma.Sql {
  const seated = roles ? sql`AND is_host IN (${join(roles)}) AND status <> 'left'` : empty;
  return sql`EXISTS (SELECT FROM ${table} WHERE game_id = ${id} AND ${where} ${seated})`;
}

/** What only a game's own row can answer. */
function gameConditions({ ruleset, player }: GameFilter, game: Prisma.Sql): Prisma.Sql[] {
  return [
    ...(ruleset === undefined ? [] : [sql`${game}.ruleset = ${ruleset}`]),
    ...(player === undefined ? [] : [sql`${game}.players @> ARRAY[${player}::text]`]),
  ];
}

function timestamp(time: Time): Prisma.Sql {
  return sql`${new Date(time).toISOString()}::text::timestamp`;
}
