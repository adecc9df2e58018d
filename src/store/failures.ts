import pg from 'pg';
import { FORMAT } from './records.js';

/** The store cannot answer now. A write that fails so may or may not stand. */
export class Unavailable extends Error {
  /** For the operator's log. It never quotes a row. */
  get reason(): string {
    if (!(this.cause instanceof Error)) return this.message;
    const sqlState = sqlStateOf(this.cause);
    const { code = '', message } = this.cause as NodeJS.ErrnoException;
    return sqlState ? `SQLSTATE ${sqlState}` : `${code} ${message.trim().split('\n').at(-1)}`.trim();
  }
}

export const SQLSTATE = {
  readOnly: '25006',
  noSchema: '3F000',
  deadlock: '40P01',
  denied: '42501',
  nameTaken: '42P07',
  diskFull: '53100',
  outOfMemory: '53200',
  tooManyConnections: '53300',
  locked: '55P03',
  cancelled: '57014',
  // These two are Holoref's own.
  standby: 'HR001',
  unreplicated: 'HR002',
};

/** What a 503 says, where Postgres has said why. */
const CAUSES = new Map([
  [SQLSTATE.readOnly, 'The database is read-only.'],
  [SQLSTATE.denied, 'The database denies Holoref a right that it needs.'],
  [SQLSTATE.diskFull, 'The database’s disk is full.'],
  [SQLSTATE.outOfMemory, 'The database is out of memory.'],
  [SQLSTATE.tooManyConnections, 'The database allows no more connections.'],
  [SQLSTATE.locked, 'The database is held up by a lock.'],
  [SQLSTATE.cancelled, 'The database took too long, and may be held up by a lock.'],
  [SQLSTATE.standby, 'The database is a standby, and not the primary.'],
  [SQLSTATE.unreplicated, 'The database waits for a synchronous replica.'],
]);

/** Data errors, broken constraints, bad SQL and exceeded limits: faults of the statement, not of the database. */
const STATEMENT_FAULT = /^(22|23|42|54)/;

interface DriverFailure {
  name?: string;
  meta?: { driverAdapterError?: { cause?: { originalCode?: string } } };
  cause?: { originalCode?: string };
}

export function sqlStateOf(error: unknown): string {
  if (error instanceof pg.DatabaseError) return error.code ?? '';
  const { meta, cause } = (error ?? {}) as DriverFailure;
  return (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? '';
}

/** Whether a statement only waited too long, on a database that is otherwise well. */
export function isWait(sqlState: string): boolean {
  return [SQLSTATE.locked, SQLSTATE.cancelled, SQLSTATE.deadlock].includes(sqlState);
}

/** Whether the database itself failed, so that the next query would too. */
export function isOutage(error: unknown): boolean {
  return error instanceof Unavailable && error.cause !== undefined;
}

export const UNANSWERED = 'Query read timeout';

/** Whether the server or the network ended a connection, as a crash or `pg_terminate_backend` does. */
export function isCutOff(error: Error): boolean {
  return error instanceof pg.DatabaseError ? /^(08|57P)/.test(error.code ?? '') : error.message !== UNANSWERED;
}

/** Whether this process gave up on a query that Postgres had neither finished nor cancelled. */
export function isUnanswered({ reason }: Unavailable): boolean {
  return reason.endsWith(UNANSWERED);
}

/** Runs a query. Time-outs and lost connections come in many shapes, so all but known faults count as those. */
export async function attempt<T>(query: PromiseLike<T>): Promise<T> {
  try {
    return await query;
  } catch (error) {
    const sqlState = sqlStateOf(error);
    const known = CAUSES.get(sqlState);
    if (known) throw new Unavailable(known, { cause: error });
    // The driver's message may quote a row, and with it a hidden card, so it goes no further.
    if (STATEMENT_FAULT.test(sqlState)) throw new Error(`Postgres refused a statement with SQLSTATE ${sqlState}.`);
    if ((error as DriverFailure).name === 'PrismaClientValidationError') throw new Error('Prisma refused a query.');
    throw new Unavailable('The database is not answering.', { cause: error });
  }
}

export function assertReadable(format: number): void {
  if (format <= FORMAT) return;
  throw new Unavailable(
    `This was stored in format ${format} by a newer Holoref, and this one reads up to ${FORMAT}. Upgrade it.`,
  );
}
