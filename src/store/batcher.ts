import { Unavailable } from './failures.js';

export interface Queued<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Settles each item that it is given, or hands it back for the next batch. */
export type BatchRunner<Item, Result> = (batch: Queued<Item, Result>[]) => Promise<Queued<Item, Result>[]>;

const LARGEST_BATCH = 500;

/** Runs one batch at a time: whatever arrives while one is in flight shares the next. */
export class Batcher<Item, Result> {
  readonly #run: BatchRunner<Item, Result>;
  readonly #capacity: number;
  #queue: Queued<Item, Result>[] = [];
  #running = false;

  constructor(run: BatchRunner<Item, Result>, capacity = Number.POSITIVE_INFINITY) {
    this.#run = run;
    this.#capacity = capacity;
  }

  get waiting(): number {
    return this.#queue.length;
  }

  add(item: Item): Promise<Result> {
    if (this.#queue.length >= this.#capacity) {
      return Promise.reject(new Unavailable('Too many moves are waiting to be written.'));
    }
    if (!this.#running) {
      this.#running = true;
      // Requests that were read in the same turn of the event loop go together.
      setImmediate(() => void this.#drain());
    }
    return new Promise((resolve, reject) => this.#queue.push({ item, resolve, reject }));
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      const batch = this.#queue.splice(0, LARGEST_BATCH);
      try {
        const deferred = await this.#run(batch);
        if (deferred.length > 0) this.#queue = [...deferred, ...this.#queue];
      } catch (error) {
        // Those behind would only wait out a time-out of their own.
        const failed = error instanceof Unavailable ? [...batch, ...this.#queue.splice(0)] : batch;
        for (const queued of failed) queued.reject(error);
      }
    }
    this.#running = false;
  }
}
