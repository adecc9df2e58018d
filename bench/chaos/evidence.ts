import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresBin } from '../../test/support/postgres.js';

/** The folder for what a run writes. It outlives a run that fails, however that ends. */
export class Evidence {
  readonly #folder = mkdtempSync(join(tmpdir(), 'holoref-chaos-'));

  constructor(isFailureExpected: boolean) {
    process.once('exit', (code) => {
      if (code === 0 || isFailureExpected) rmSync(this.#folder, { recursive: true });
      else console.error(`The evidence is in ${this.#folder}.`);
    });
  }

  path(name: string): string {
    return join(this.#folder, name);
  }

  saveDatabase(url: string): void {
    execFileSync(join(postgresBin() ?? '', 'pg_dump'), ['--file', this.path('database.sql'), url]);
  }
}
