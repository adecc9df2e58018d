import { Batcher, type Queued } from './batcher.js';
import { SQLSTATE, sqlStateOf, Unavailable } from './failures.js';
import { Prisma } from './generated/client.js';
import { FORMAT, type NewGame, type NewMove, type Time } from './records.js';
import type { WriteMonitor } from './write-monitor.js';

type Waiting = Queued<NewMove, Time | null>;

export interface AppenderOptions {
  /** How many moves may wait for the next batch. */
  queueLimit: number;
  onCommit(moves: NewMove[]): void;
}

/** Writes the log, with group commit. The SQL that it calls is in prisma/migrations. */
export class Appender {
  readonly #monitor: WriteMonitor;
  readonly #batcher: Batcher<NewMove, Time | null>;
  readonly #onCommit: AppenderOptions['onCommit'];

  constructor(monitor: WriteMonitor, { queueLimit, onCommit }: AppenderOptions) {
    this.#monitor = monitor;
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
    const { ruleset, charter, listed, secondsPerMove } = game;
    const [created] = await this.#monitor.write<{ at: Time | null }>(Prisma.sql`
      SELECT create_game(${ruleset}, ${JSON.stringify(charter)}, ${listed}, ${secondsPerMove}, ${JSON.stringify(rowOf(first))}) AS at`);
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
      if (error instanceof Unavailable && sqlStateOf(error.cause) !== SQLSTATE.deadlock) throw error;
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
    // The next batch leaves first, so that Postgres works on it while these replies are written.
    setImmediate(() => {
      for (const { item, resolve } of batch) resolve(times.get(item.gameId) ?? null);
    });
    const committed = moves.filter((move) => times.has(move.gameId));
    this.#onCommit(committed);
    return committed;
  }

  #insert(moves: NewMove[]): Promise<{ id: string; at: Time }[]> {
    let finishes = 0;
    const rows = JSON.stringify(moves.map((move) => rowOf(move, move.finishes ? finishes++ : undefined)));
    const write = Prisma.sql`SELECT game AS id, moved_at AS at FROM append_moves(${rows}, ${finishes})`;
    return this.#monitor.write(write, { isBatch: true });
  }
}

/** A move as the SQL type `new_move`. What is undefined is left out of the JSON, and read as NULL. */
function rowOf(move: NewMove, finish?: number): object {
  return {
    id: move.gameId,
    version: move.version,
    turn: move.turn,
    seat: move.seat,
    format: FORMAT,
    revision: move.revision,
    snapshot: move.isSnapshot,
    retry_key: move.retry?.key.toString(),
    request: move.retry?.request.toString(),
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
    stamp: move.stamp,
    keeps_clock: move.keepsClock || undefined,
    listing: move.listing,
  };
}
