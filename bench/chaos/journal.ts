import { appendFileSync } from 'node:fs';

const TROUBLES_SHOWN = 30;

/** What happened when. Its times are UTC, to be read beside the servers' logs. */
export class Journal {
  readonly #path: string;
  #troubles = 0;

  constructor(path: string) {
    this.#path = path;
  }

  note(what: string): string {
    const line = `${new Date().toISOString().slice(11, -1)} ${what}`;
    appendFileSync(this.#path, `${line}\n`);
    return line;
  }

  show(what: string): void {
    console.error(this.note(what));
  }

  trouble(what: string): void {
    if (this.#troubles++ < TROUBLES_SHOWN) this.show(what);
    else this.note(what);
  }
}
