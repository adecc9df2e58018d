import pg from 'pg';
import { Batcher, type Queued } from './batcher.js';
import { isWait, SQLSTATE, UNANSWERED } from './failures.js';

/** A transaction's result, with when the server that gave it was started, and whether as a standby. */
export interface Answer {
  result: pg.QueryResult;
  serverStart: string;
}

/**
 * Where there is a synchronous standby, this writes to the write-ahead log, so its commit waits until the standby has
 * all that came before. The lock lets only one wait at a time, since Postgres keeps the backend of each that does.
 */
const MARKER = `SELECT pg_is_in_recovery() AS "isStandby", (
  SELECT pg_logical_emit_message(true, 'holoref', '') FROM pg_advisory_xact_lock(hashtext('holoref standby'))
  WHERE current_setting('synchronous_standby_names') <> '' AND NOT pg_is_in_recovery()
)`;

/**
 * Keeps this process from passing on what a failover could undo. Postgres hides a commit until a synchronous standby has
 * it, but not after a restart, nor after its wait was cut short. Then no answer is used until a later commit is through.
 */
export class Replication {
  readonly #commit: (sql: string) => Promise<Answer>;
  readonly #markers = new Batcher<null, string>((batch) => this.#mark(batch));
  #doubts = 0;
  /** The server's start and the count of doubts, as they were when a marker last went through. */
  #settled = { serverStart: '', doubts: 0 };

  constructor(commit: (sql: string) => Promise<Answer>) {
    this.#commit = commit;
  }

  /** A commit's wait for the standby may have been cut short. */
  doubt(): void {
    this.#doubts++;
  }

  /** Resolves once an answer that this server has just given is safe to use. That is nearly always at once. */
  async vouchFor(serverStart: string): Promise<void> {
    const doubts = this.#doubts;
    if (serverStart === this.#settled.serverStart && doubts === this.#settled.doubts) return;
    await this.#confirmOn(serverStart);
    this.#settled = { serverStart, doubts };
  }

  /** Resolves once the standby has all that this process has read, even if another's wait was cut short. */
  confirm(): Promise<void> {
    return this.#confirmOn(this.#settled.serverStart);
  }

  async #confirmOn(serverStart: string): Promise<void> {
    if ((await this.#markers.add(null)) !== serverStart) throw new Error('Another server has taken over.');
  }

  async #mark(batch: Queued<null, string>[]): Promise<[]> {
    const answer = (await this.#sendMarker()) ?? (await this.#sendMarker());
    if (!answer) throw failure(SQLSTATE.unreplicated);
    // A standby may be behind what clients have been told.
    if (answer.result.rows[0].isStandby) throw failure(SQLSTATE.standby);
    for (const { resolve } of batch) resolve(answer.serverStart);
    return [];
  }

  /** Null if a wait was cut short meanwhile, since it may have been the marker's own. */
  async #sendMarker(): Promise<Answer | null> {
    const doubts = this.#doubts;
    const answer = await this.#commit(MARKER).catch((error) => {
      throw isWait(error.code) || error.message === UNANSWERED ? failure(SQLSTATE.unreplicated) : error;
    });
    return doubts === this.#doubts ? answer : null;
  }
}

/** In the driver's shape, which Prisma passes on. */
function failure(code: string): pg.DatabaseError {
  return Object.assign(new pg.DatabaseError(`SQLSTATE ${code}`, 0, 'error'), { code, severity: 'ERROR' });
}
