import { execFile } from 'node:child_process';
import type { Test } from 'tap';

export interface Finished {
  code: number | string;
  stdout: string;
  stderr: string;
}

/** A failure to start is one line, with no stack. */
export function endsWithOneLine(t: Test, { code, stdout, stderr }: Finished, line: string): void {
  t.equal(code, 1);
  t.match(stdout + stderr, new RegExp(`^holoref: ${line}[^\\n]*\\n$`));
}

/** Runs a program to its end, whatever its exit code. */
export function run(program: string, words: string[], options: object = {}): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(program, words, { encoding: 'utf8', timeout: 240_000, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}
