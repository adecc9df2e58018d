import type { Duplex } from 'node:stream';
import pg from 'pg';
import type { Database } from './database.js';
import { attempt, isCutOff, isWait, SQLSTATE, UNANSWERED } from './failures.js';
import type { Prisma } from './generated/client.js';
import { Patience } from './patience.js';
import { type Answer, Replication } from './replication.js';
import { ReservedConnection } from './reserved-connection.js';

type Statement = string | pg.QueryConfig;

/**
 * Starts a transaction that depends on none of the defaults that an operator may have changed.
 * The settings end with it, so a pooler can neither lose them nor pass them on.
 */
export function begin(schema: string, statementTimeoutMs: number): string {
  return `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL search_path = ${pg.escapeIdentifier(schema)};
    SET LOCAL DateStyle = ISO; SET LOCAL statement_timeout = ${statementTimeoutMs}`;
}

/** Only a warning tells that a commit's wait for the standby was cancelled. */
const WHICH_SERVER = `SELECT extract(epoch FROM pg_postmaster_start_time())::text || pg_is_in_recovery() AS start,
  set_config('client_min_messages', 'warning', true)`;

/** A smaller pool has no connection to spare. */
const SMALLEST_POOL_WITH_RESERVE = 5;

const SLICE_BYTES = 64 * 1024;

/** Node would read and decode 2 MB of a large result before it served another request. */
function readInSlices(stream: Duplex): void {
  let bytes = 0;
  stream.on('data', ({ length }: Buffer) => {
    bytes += length;
    if (bytes < SLICE_BYTES) return;
    bytes = 0;
    stream.pause();
    setImmediate(() => stream.resume());
  });
}

/** Runs each query in a transaction of its own. All of it is sent at once, so no lock waits on this process. */
export class ConnectionPool extends pg.Pool {
  readonly #begin: string;
  readonly #isDiskFull: () => boolean;
  readonly #replication: Replication | null;
  readonly #patience = new Patience();
  /** How long to wait for an answer. The embedded database shares this thread, and has no limit. */
  readonly #patienceMs: number;
  readonly #reserve: ReservedConnection | null;

  constructor({ config, schema, statementTimeoutMs, isDiskFull, mayFailOver }: Database) {
    const options = { ...config, pipeline: true, query_timeout: 0 };
    const { max = 1 } = config;
    const hasReserve = max >= SMALLEST_POOL_WITH_RESERVE;
    super({ ...options, max: hasReserve ? max - 1 : max });
    this.#reserve = hasReserve ? new ReservedConnection(options) : null;
    this.#patienceMs = config.query_timeout ?? Number.POSITIVE_INFINITY;
    this.#begin = begin(schema, statementTimeoutMs) + (mayFailOver ? `; ${WHICH_SERVER}` : '');
    this.#replication = mayFailOver ? new Replication((sql) => this.#send([sql, 'COMMIT'], this)) : null;
    this.#isDiskFull = isDiskFull;
    for (const pool of this.#pools()) {
      // A lost connection fails its queries, and is then replaced.
      pool.on('error', () => this.#replication?.doubt());
      pool.on('connect', (client) => {
        client.on('error', () => {});
        client.on('notice', ({ routine }) => routine === 'SyncRepWaitForLSN' && this.#replication?.doubt());
        readInSlices(client.connection.stream);
      });
    }
  }

  // biome-ignore lint/suspicious/noExplicitAny: it stands in for every overload of `query`. Prisma uses this one.
  override query(query: any): any {
    return this.transact(query, 'COMMIT');
  }

  /** For a statement or a result that may be large. Prisma's client would go over all of it again, in one piece. */
  async rows<Row>({ text, values }: Prisma.Sql, { isBatch = false } = {}): Promise<Row[]> {
    const pool = isBatch && this.#reserve?.isReady() ? this.#reserve : this;
    return (await attempt(this.#transact([{ text, values }, 'COMMIT'], pool))).rows;
  }

  /** Begins a transaction that the last statement must end, and gives the result of the first. */
  transact(...statements: Statement[]): Promise<pg.QueryResult> {
    return this.#transact(statements, this);
  }

  async close(): Promise<void> {
    await Promise.all(this.#pools().map((pool) => pool.end()));
  }

  #pools(): pg.Pool[] {
    return this.#reserve ? [this, this.#reserve] : [this];
  }

  async #transact(statements: Statement[], pool: pg.Pool): Promise<pg.QueryResult> {
    const { result, serverStart } = await this.#send(statements, pool);
    await this.#replication?.vouchFor(serverStart);
    // An insert that finds its row there has nothing to commit, and so has not waited for the standby.
    if (result.command === 'INSERT' && result.rowCount === 0) await this.confirmReplicated();
    return result;
  }

  /** Resolves once a synchronous standby, if there is one, has all that was read before this call. */
  async confirmReplicated(): Promise<void> {
    await this.#replication?.confirm();
  }

  async #send(statements: Statement[], pool: pg.Pool): Promise<Answer> {
    const client = await this.#checkOut(pool);
    const isFull = this.#isDiskFull();
    const sent = [isFull ? `${this.#begin}; SET TRANSACTION READ ONLY` : this.#begin, ...statements];
    const { stream } = client.connection;
    stream.cork();
    const replies = Promise.allSettled(sent.map((statement) => client.query(statement)));
    stream.uncork();
    const settled = await this.#patience.watch(replies, this.#patienceMs, () => stream.destroy(new Error(UNANSWERED)));

    const error = settled.find((reply) => reply.status === 'rejected')?.reason;
    // After a failover, only a new connection finds the server that takes writes.
    client.release(error && !isWait(error.code));
    if (isFull && error?.code === SQLSTATE.readOnly) error.code = SQLSTATE.diskFull;
    if (error && isCutOff(error)) this.#replication?.doubt();
    if (error) throw error;
    const [begun, result] = (settled as PromiseFulfilledResult<unknown>[]).map(({ value }) => value);
    return { result: result as pg.QueryResult, serverStart: (begun as pg.QueryResult[]).at(-1)?.rows[0]?.start };
  }

  /** The driver's own time-out counts this process's stalls, so one that comes after little true waiting is tried again. */
  #checkOut(pool: pg.Pool): Promise<pg.PoolClient> {
    let hasWaited = false;
    const connect = (): Promise<pg.PoolClient> =>
      pool
        .connect()
        .catch((error: Error) => (hasWaited || !error.message.includes('timeout') ? Promise.reject(error) : connect()));
    return this.#patience.watch(connect(), this.#patienceMs / 2, () => {
      hasWaited = true;
    });
  }
}
