import { destination, type Logger, pino } from 'pino';

/** Lines are written many at a time. If nobody reads them, they are dropped before they can fill the heap. */
const BUFFER = { sync: false, minLength: 8192, periodicFlush: 100, maxLength: 16 * 1024 * 1024 };

/** A log on standard output. */
export function openLog(level: string): Logger {
  const output = destination(BUFFER);
  // The buffer measures all that it holds at every write, so lines that come together are given to it together.
  let lines = '';
  const passOn = (): void => {
    if (lines !== '') output.write(lines);
    lines = '';
  };
  process.prependListener('exit', passOn);
  const gathering = {
    write(line: string): void {
      if (lines === '') setImmediate(passOn);
      lines += line;
    },
    /** pino calls this after a fatal line. */
    flushSync(): void {
      passOn();
      output.flushSync();
    },
  };
  return pino({ level }, gathering);
}
