import { RoundRobin } from './round-robin.js';

/** A move needs several rounds of the event loop, and waits this long in each. */
const SLICE_MS = 0.5;

/** Spreads many small steps over rounds of the event loop, so that requests are served between them. */
export class Pacer {
  readonly #waiting = new RoundRobin<() => void>();
  readonly #stepsAtOnce: number;
  #isRunning = false;

  /** @param stepsAtOnce may be raised for steps that are tiny and alike, which run quicker together. */
  constructor(stepsAtOnce = 1) {
    this.#stepsAtOnce = stepsAtOnce;
  }

  /** Resolves when the caller may take a step. Keys take turns. */
  turn(key: string): Promise<void> {
    if (!this.#isRunning) setImmediate(() => this.#runSlice());
    this.#isRunning = true;
    return new Promise((resolve) => this.#waiting.add(key, resolve));
  }

  async #runSlice(): Promise<void> {
    const end = performance.now() + SLICE_MS;
    do {
      for (let step = 0; step < this.#stepsAtOnce; step++) this.#waiting.take()?.();
      // A tick comes after the step's promises, and with its socket write, so the clock counts all of the step.
      await new Promise((resume) => process.nextTick(resume));
    } while (!this.#waiting.isEmpty && performance.now() < end);
    if (this.#waiting.isEmpty) this.#isRunning = false;
    else setImmediate(() => this.#runSlice());
  }
}
