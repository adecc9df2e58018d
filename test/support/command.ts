import { execFile } from 'node:child_process';

export interface Finished {
  code: number | string;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end, whatever its exit code. */
export function run(program: string, words: string[], options: object = {}): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(program, words, { encoding: 'utf8', timeout: 240_000, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}
