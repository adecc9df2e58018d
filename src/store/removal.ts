import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { StartFailure } from '../start-failure.js';
import { connect } from './connect.js';
import { begin } from './connection-pool.js';
import type { Database } from './database.js';
import { isWait, SQLSTATE, sqlStateOf } from './failures.js';
import type { Player } from './players.js';
import { FORMAT, newStamp, type Time } from './records.js';

/** Games that finished before one time, and games with no clock whose last move was before another. */
export interface Cutoffs {
  finished: Time | null;
  abandoned: Time | null;
}

/** The parts of a game that can hold a seat's name, parsed. */
export interface Renaming {
  from: string;
  to: string;
  roster(roster: unknown): unknown;
  move(move: MoveParts): MoveParts;
}

export interface MoveParts {
  action: unknown;
  events: unknown;
  change: unknown;
}

/** So few go in one transaction that no move waits long for it. */
const GAMES_AT_ONCE = 20;
const LOCK_TIMEOUT_MS = 500;
const MOST_TRIES = 10;
/** Postgres frees the locks of a command that is suspended in mid-transaction. */
const IDLE_TIMEOUT_MS = 5000;

const IS_OLD = `(
  finished_at < 'epoch'::timestamp + $1::float8 * interval '1 ms'
  OR status <> 'finished' AND due_at IS NULL AND $2::float8 IS NOT NULL
     AND (SELECT at FROM moves WHERE game_id = games.id AND moves.version = games.version)
         < 'epoch'::timestamp + $2::float8 * interval '1 ms'
)`;

/** Deletes and rewrites what is stored, beside running servers. They notice by a game's stamp, or by its absence. */
export class Removal {
  readonly #client: pg.Client;
  readonly #begin: string;

  private constructor(client: pg.Client, { schema, statementTimeoutMs }: Database) {
    this.#client = client;
    // The embedded database takes no time-outs.
    const idle = statementTimeoutMs > 0 ? IDLE_TIMEOUT_MS : 0;
    this.#begin = `${begin(schema, 0)}; SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS};
      SET LOCAL idle_in_transaction_session_timeout = ${idle}`;
  }

  static async with<T>(database: Database, use: (removal: Removal) => Promise<T>): Promise<T> {
    const client = await connect(database.config);
    try {
      return await use(new Removal(client, database));
    } finally {
      await client.end();
    }
  }

  async now(): Promise<Time> {
    const [row] = await this.#read<{ now: Time }>('SELECT (extract(epoch FROM database_time()) * 1000)::float8 AS now');
    return row?.now ?? 0;
  }

  existing(ids: readonly string[]): Promise<string[]> {
    return this.#ids('SELECT id FROM games WHERE id = ANY ($1::uuid[])', [ids]);
  }

  olderThan({ finished, abandoned }: Cutoffs): Promise<string[]> {
    return this.#ids(`SELECT id FROM games WHERE ${IS_OLD}`, [finished, abandoned]);
  }

  /** Games in which a seat has this name, or had it before the start. */
  withName(name: string): Promise<string[]> {
    return this.#ids(
      `SELECT id FROM games WHERE players @> ARRAY[$1::text] UNION
       SELECT game_id FROM moves WHERE turn = 0 AND events LIKE '[{"type":"seat-left"%' AND strpos(events, $2) > 0`,
      [name, fieldOf(name)],
    );
  }

  async player(id: string | null, nameKey: string): Promise<Player | undefined> {
    const [player] = await this.#read<Player>(
      `SELECT id, name FROM players WHERE name_key IS NOT NULL AND (id = $1::uuid OR name_key = $2)
       ORDER BY id = $1::uuid DESC`,
      [id, nameKey],
    );
    return player;
  }

  /** From here on the player can neither act nor be invited. */
  async revoke(playerId: string): Promise<void> {
    await this.#read('UPDATE players SET token_hash = NULL WHERE id = $1', [playerId]);
  }

  /** Frees the name. The id stays, since other players' games hold it. */
  async rename(playerId: string, name: string): Promise<void> {
    await this.#read('UPDATE players SET name = $2, name_key = NULL WHERE id = $1', [playerId, name]);
  }

  /**
   * Each game goes whole or not at all. Gives the number removed.
   * @param cutoffs spare a game that has moved since it was chosen.
   */
  async removeGames(ids: readonly string[], cutoffs?: Cutoffs): Promise<number> {
    const [condition, values] = cutoffs ? [IS_OLD, [cutoffs.finished, cutoffs.abandoned]] : ['true', []];
    let removed = 0;
    for (let start = 0; start < ids.length; start += GAMES_AT_ONCE) {
      removed += await this.#changing(ids.slice(start, start + GAMES_AT_ONCE), async (some) => {
        const { rows } = await this.#client.query<{ id: string }>(
          `DELETE FROM games WHERE id = ANY ($${values.length + 1}::uuid[]) AND ${condition} RETURNING id`,
          [...values, some],
        );
        for (const table of ['moves', 'seats', 'tags'])
          await this.#client.query(`DELETE FROM ${table} WHERE game_id = ANY ($1::uuid[])`, [rows.map(({ id }) => id)]);
        return rows.length;
      });
    }
    return removed;
  }

  /** Rewrites one game, whole or not at all. */
  renameIn(id: string, renaming: Renaming): Promise<void> {
    const client = this.#client;
    return this.#changing([id], async () => {
      const [game] = (await client.query('SELECT format, roster FROM games WHERE id = $1 FOR UPDATE', [id])).rows;
      if (!game) return;
      const { rows } = await client.query<Record<keyof MoveParts, string> & { version: number; format: number }>(
        `SELECT version, format, action, events, change FROM moves
         WHERE game_id = $1 AND (strpos(events, $2) > 0 OR strpos(change, $2) > 0)`,
        [id, fieldOf(renaming.from)],
      );
      if ([game, ...rows].some(({ format }) => format > FORMAT))
        throw new StartFailure(`Game ${id} was stored by a newer Holoref. Run this command with that one.`);
      const renamed = rows.map(({ version, action, events, change }) => ({
        version,
        ...renaming.move({ action: JSON.parse(action), events: JSON.parse(events), change: JSON.parse(change) }),
      }));
      await client.query(
        `UPDATE moves SET action = new.action, events = new.events, change = new.change
         FROM json_to_recordset($2) AS new(version int, action json, events json, change json)
         WHERE game_id = $1 AND moves.version = new.version`,
        [id, JSON.stringify(renamed)],
      );
      await client.query(
        'UPDATE games SET players = array_replace(players, $2, $3), roster = $4, stamp = $5 WHERE id = $1',
        [id, renaming.from, renaming.to, JSON.stringify(renaming.roster(JSON.parse(game.roster))), newStamp()],
      );
    });
  }

  /** A transaction in which no move of these games is in flight. A finished game has none, so it needs no lock. */
  #changing<T>(ids: readonly string[], change: (ids: readonly string[]) => Promise<T>): Promise<T> {
    return this.#transaction(async () => {
      await this.#client.query(
        `SELECT pg_advisory_xact_lock('games'::regclass::bigint)
         WHERE EXISTS (SELECT FROM games WHERE id = ANY ($1::uuid[]) AND status <> 'finished')`,
        [ids],
      );
      return change(ids);
    });
  }

  async #ids(text: string, values: unknown[]): Promise<string[]> {
    return (await this.#read<{ id: string }>(text, values)).map(({ id }) => id);
  }

  #read<Row extends pg.QueryResultRow>(text: string, values: unknown[] = []): Promise<Row[]> {
    return this.#transaction(async () => (await this.#client.query<Row>(text, values)).rows);
  }

  /** Rather than queue moves behind it, one that must wait for a lock lets go and tries again. */
  async #transaction<T>(work: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        await this.#client.query(this.#begin);
        const result = await work();
        await this.#client.query('COMMIT');
        return result;
      } catch (error) {
        await this.#client.query('ROLLBACK').catch(() => {});
        if (!isWait(sqlStateOf(error)) || tries === MOST_TRIES) throw failureOf(error);
        await sleep(LOCK_TIMEOUT_MS);
      }
    }
  }
}

/** As it stands in stored JSON. */
function fieldOf(name: string): string {
  return `"name":${JSON.stringify(name)}`;
}

function failureOf(error: unknown): StartFailure {
  if (error instanceof StartFailure) return error;
  const advice =
    sqlStateOf(error) === SQLSTATE.denied
      ? 'Run it as the role that owns the tables.'
      : 'No game is half-changed. Run the command again to do the rest.';
  return new StartFailure(`The removal stopped: ${(error as Error).message}. ${advice}`);
}
