import { appendFileSync, createReadStream, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

/** What the clients of one game were told. Every request was retried until it was answered. */
export interface Testimony {
  id: string;
  ruleset: string;
  origin: 'creation' | 'rematch' | 'fork';
  /** The seats that clients played. Bots played the others. */
  seats: number[];
  confirmed: { version: number; action: unknown }[];
  /** The versions that a stream of the game delivered, if it was followed. */
  streamed: number[] | null;
  /** By seat, if registered players held them: each version at which their own stream called on them. */
  players: { id: string; called: number[] }[];
  result: { winners: number[]; reason: string } | null;
  /** The game that each request for a rematch was given. */
  rematches: string[];
}

export function testimonyOf(
  { id, ruleset }: { id: string; ruleset: string },
  origin: Testimony['origin'],
  seats: number[],
): Testimony {
  return { id, ruleset, origin, seats, confirmed: [], streamed: null, players: [], result: null, rematches: [] };
}

/** Keeps testimonies on disk, a line each, so that a run's memory does not grow with its length. */
export class TestimonyFile implements AsyncIterable<Testimony> {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
    writeFileSync(path, '');
  }

  push(testimony: Testimony): void {
    appendFileSync(this.#path, `${JSON.stringify(testimony)}\n`);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Testimony> {
    for await (const line of createInterface({ input: createReadStream(this.#path) })) yield JSON.parse(line);
  }
}
