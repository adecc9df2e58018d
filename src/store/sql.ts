import { Prisma } from './generated/client.js';

/** The database's time: the one clock that all processes share. */
export const NOW = Prisma.raw(`date_trunc('milliseconds', timezone('utc', clock_timestamp()))`);

/** A time column as a number, which is cheaper to read than a date. */
export function millis(column: string): Prisma.Sql {
  return Prisma.raw(`(extract(epoch FROM ${column}) * 1000)::float8`);
}
