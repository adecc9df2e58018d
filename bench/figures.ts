import { readFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { query } from '../test/support/database.js';

/* Reading and printing measurements. CPU time and memory come from /proc, so the benchmarks need Linux. */

const MICROSECONDS_A_TICK = 10_000;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** User and system time of these processes, and of their children that have ended. */
export function cpuMicroseconds(pids: readonly number[]): number {
  const ticks = pids.flatMap((pid) => (proc(pid, 'stat').split(') ')[1] ?? '').split(' ').slice(11, 15));
  return ticks.reduce((total, field) => total + Number(field), 0) * MICROSECONDS_A_TICK;
}

/** How long a process's main thread has run, by the scheduler's count. */
export function mainThreadMilliseconds(pid: number): number {
  return Number.parseInt(proc(pid, `task/${pid}/schedstat`), 10) / 1e6;
}

/** Resident memory: now, or at its peak. */
export function megabytes(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(proc(pid, 'status'))?.[1]) / 1024;
}

function proc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Every table, with its indexes and its out-of-line values. */
export async function storedBytes(url: string): Promise<number> {
  const [{ bytes }] = await query(url, 'SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables');
  return Number(bytes);
}

export async function printHardware(url: string): Promise<void> {
  const [{ server_version: postgres }] = await query(url, 'SHOW server_version');
  const memory = Math.round(totalmem() / 2 ** 30);
  console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GiB, Node ${process.version}, Postgres ${postgres}\n`);
}

export function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

/** As Markdown, ready for the manual. */
export function printTable(heads: string[], rows: (string | number)[][]): void {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  console.log(`${[heads, heads.map(() => '---'), ...cells].map((row) => `| ${row.join(' | ')} |`).join('\n')}\n`);
}

/** Says whether a target holds. A miss makes the command fail. */
export function target(what: string, value: number, bound: 'at least' | 'at most', limit: number): void {
  const isMet = bound === 'at least' ? value >= limit : value <= limit;
  console.log(`${isMet ? 'met   ' : 'MISSED'}  ${what}: ${figure(value)} (${bound} ${figure(limit)})`);
  if (!isMet) process.exitCode = 1;
}
