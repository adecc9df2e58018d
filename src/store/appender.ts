import { Batcher, type Queued } from './batcher.js';
import { attempt, sqlStateOf, Unavailable } from './failures.js';
import { Prisma, type PrismaClient } from './generated/client.js';
import { FORMAT, type NewGame, type NewMove, type Time } from './records.js';
import { millis, NOW } from './sql.js';

type Waiting = Queued<NewMove, Time | null>;

export interface AppenderOptions {
  /** How many moves may wait for the next batch. */
  queueLimit: number;
  onCommit(moves: NewMove[]): void;
}

const DEADLOCK = '40P01';

const ROW = Prisma.raw(`
  id uuid, version int, turn int, seat smallint, revision smallint, snapshot boolean, key text, request text,
  action json, events json, change json, setup json, next_turn int, waiting_for int[], clock int, due int,
  status text, players text[], roster json, entrants json, finish int`);

const MOVE_COLUMNS = Prisma.raw(`
  game_id, at, version, turn, seat, format, revision, is_snapshot, retry_key, request, action, events, change, setup`);

const MOVE_VALUES = Prisma.raw(`
  m.id, m.at, m.version, m.turn, m.seat, ${FORMAT}, m.revision, m.snapshot, decode(m.key, 'hex'), decode(m.request, 'hex'),
  m.action::text, m.events::text, m.change::text, m.setup::text`);

/** Writes the log, with group commit. Each write is one statement, so nothing is ever half-applied. */
export class Appender {
  readonly #prisma: PrismaClient;
  readonly #batcher: Batcher<NewMove, Time | null>;
  readonly #onCommit: AppenderOptions['onCommit'];

  constructor(prisma: PrismaClient, { queueLimit, onCommit }: AppenderOptions) {
    this.#prisma = prisma;
    this.#batcher = new Batcher((batch) => this.#writeBatch(batch), queueLimit);
    this.#onCommit = onCommit;
  }

  get waiting(): number {
    return this.#batcher.waiting;
  }

  /** The time of the move once it is committed, or null if its version or its retry key was taken. */
  append(move: NewMove): Promise<Time | null> {
    return this.#batcher.add(move);
  }

  /** The time of the creation once it is committed, or null if the id was taken. */
  async create(game: NewGame, first: NewMove): Promise<Time | null> {
    const [created] = await attempt(this.#prisma.$queryRaw<{ at: Time }[]>`
      WITH m AS (
        SELECT *, ${NOW} AS at FROM json_to_record(${JSON.stringify(rowOf(first))}::json) AS m(${ROW})
      ), game AS (
        INSERT INTO games (id, ruleset, format, charter, listed, seconds_per_move, created_at, version, turn,
                           waiting_for, status, players, roster, entrants, deadline, due_at)
        SELECT id, ${game.ruleset}, ${FORMAT}::smallint, ${JSON.stringify(game.charter)}, ${game.listed}::boolean,
               ${game.secondsPerMove}::int, at, version, next_turn, waiting_for, status, players, roster::text,
               entrants::text, at + clock * interval '1 s', at + due * interval '1 s'
        FROM m ON CONFLICT DO NOTHING RETURNING id
      )
      INSERT INTO moves (${MOVE_COLUMNS}) SELECT ${MOVE_VALUES} FROM m, game RETURNING ${millis('at')} AS at`);
    return created?.at ?? null;
  }

  async #writeBatch(batch: Waiting[]): Promise<Waiting[]> {
    // One move a game, or two rivals for a version would both see their game returned.
    const firsts = new Map<string, Waiting>();
    const rivals: Waiting[] = [];
    for (const waiting of batch) {
      if (firsts.has(waiting.item.gameId)) rivals.push(waiting);
      else firsts.set(waiting.item.gameId, waiting);
    }
    const committed = await this.#writeTogetherOrApart([...firsts.values()]);
    const taken = new Map(committed.map((move) => [move.gameId, move.version]));
    return rivals.filter(({ item, resolve }) => {
      const hasLost = taken.get(item.gameId) === item.version;
      if (hasLost) resolve(null);
      return !hasLost;
    });
  }

  /** One bad row fails its whole statement, and must not take the others with it. */
  async #writeTogetherOrApart(batch: Waiting[]): Promise<NewMove[]> {
    try {
      return await this.#write(batch);
    } catch (error) {
      if (error instanceof Unavailable && sqlStateOf(error.cause) !== DEADLOCK) throw error;
      if (batch.length === 1) {
        batch[0]?.reject(error);
        return [];
      }
    }
    const committed: NewMove[] = [];
    for (const waiting of batch) committed.push(...(await this.#writeTogetherOrApart([waiting])));
    return committed;
  }

  async #write(batch: Waiting[]): Promise<NewMove[]> {
    const moves = batch.map(({ item }) => item);
    const times = new Map((await this.#insert(moves)).map(({ id, at }) => [id, at]));
    for (const { item, resolve } of batch) resolve(times.get(item.gameId) ?? null);
    const committed = moves.filter((move) => times.has(move.gameId));
    this.#onCommit(committed);
    return committed;
  }

  /*
   * Finishing times come from one row, whose lock is held until the commit. So they are distinct and in the order
   * of their commits, and a reader of the results feed can never pass a game that has yet to appear.
   * Rows go in by game id, so that two processes cannot deadlock.
   */
  #insert(moves: NewMove[]): Promise<{ id: string; at: Time }[]> {
    let finishes = 0;
    const rows = JSON.stringify(moves.map((move) => rowOf(move, move.finishes ? finishes++ : undefined)));
    return attempt(this.#prisma.$queryRaw`
      WITH finish AS (
        UPDATE marks SET at = greatest(at, ${NOW} - interval '1 ms') + ${finishes}::int * interval '1 ms'
        WHERE name = 'last-finish' AND ${finishes}::int > 0 RETURNING at
      ), m AS MATERIALIZED (
        SELECT m.*, coalesce((SELECT at FROM finish) - m.finish * interval '1 ms', (SELECT ${NOW})) AS at
        FROM json_to_recordset(${rows}::json) AS m(${ROW})
        ORDER BY m.id
      ), inserted AS (
        INSERT INTO moves (${MOVE_COLUMNS}) SELECT ${MOVE_VALUES} FROM m
        WHERE m.version = (SELECT version + 1 FROM games WHERE id = m.id)
        ON CONFLICT DO NOTHING RETURNING game_id
      )
      UPDATE games SET
        version = m.version, turn = m.next_turn, waiting_for = m.waiting_for,
        deadline = m.at + m.clock * interval '1 s', due_at = m.at + m.due * interval '1 s',
        finished_at = CASE WHEN m.finish IS NOT NULL THEN m.at END,
        status = coalesce(m.status, games.status), players = coalesce(m.players, games.players),
        roster = coalesce(m.roster::text, games.roster), entrants = m.entrants::text
      FROM m WHERE games.id = m.id AND games.id = ANY (ARRAY(SELECT game_id FROM inserted))
      RETURNING games.id::text, ${millis('m.at')} AS at`);
  }
}

/** A move as a `ROW`. What is undefined is left out of the JSON, and read as NULL. */
function rowOf(move: NewMove, finish?: number): object {
  return {
    id: move.gameId,
    version: move.version,
    turn: move.turn,
    seat: move.seat,
    revision: move.revision,
    snapshot: move.isSnapshot,
    key: move.retry?.key,
    request: move.retry?.request,
    action: move.action,
    events: move.events,
    change: move.change,
    setup: move.setup,
    next_turn: move.nextTurn,
    waiting_for: move.waitingFor,
    clock: move.clock,
    due: move.due,
    status: move.seating?.status,
    players: move.seating?.players,
    roster: move.seating?.roster,
    entrants: move.seating?.entrants,
    finish,
  };
}
