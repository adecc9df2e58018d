import { refuse } from '../engine/refusal.js';
import { RoundRobin } from './round-robin.js';

/** Whom a job is for. */
export interface Requester {
  /** Those with the same key, such as an address, share one turn. */
  key: string;
  /** Aborts when nobody wants the result any more. */
  signal?: AbortSignal;
}

interface Waiter {
  start(): void;
  drop(reason: unknown): void;
}

const PLACES_A_KEY = 1000;
const PLACES = 4000;

/** Runs a few jobs at once. Requesters take turns, so one with many jobs delays another by one. */
export class FairQueue {
  readonly #waiting = new RoundRobin<Waiter>();
  readonly #placesByKey = new Map<string, number>();
  readonly #kind: string;
  readonly #failsAll: (error: unknown) => boolean;
  #places = 0;
  #free: number;

  /**
   * @param kind names the jobs in a refusal.
   * @param failsAll knows a failure that every job would meet. Those that wait are told at once, not one by one.
   */
  constructor(atOnce: number, kind: string, failsAll: (error: unknown) => boolean = () => false) {
    this.#free = atOnce;
    this.#kind = kind;
    this.#failsAll = failsAll;
  }

  /** The places that are taken, by jobs that run or wait. */
  get size(): number {
    return this.#places;
  }

  /**
   * A job whose requester leaves before its turn never starts.
   * @param places is more than 1 for a job that holds much memory while it waits, and 0 for one that is counted elsewhere.
   * @throws a refusal if the queue is full, or the signal's reason.
   */
  async run<Result>(requester: Requester, job: () => Promise<Result>, places = 1): Promise<Result> {
    requester.signal?.throwIfAborted();
    this.#assertRoom(requester.key, places);
    this.#count(requester.key, places);
    try {
      await this.#turn(requester);
      try {
        return await job();
      } catch (error) {
        while (this.#failsAll(error) && !this.#waiting.isEmpty) this.#waiting.take()?.drop(error);
        throw error;
      } finally {
        this.#passOn();
      }
    } finally {
      this.#count(requester.key, -places);
    }
  }

  #assertRoom(key: string, places: number): void {
    if ((this.#placesByKey.get(key) ?? 0) + places > PLACES_A_KEY)
      throw refuse(
        'rate-limited',
        `Too many of your ${this.#kind} are waiting. Try again when some have been answered.`,
      );
    if (this.#places + places > PLACES)
      throw refuse('unavailable', `Too many ${this.#kind} are waiting. Try again soon.`);
  }

  #count(key: string, places: number): void {
    const ofKey = (this.#placesByKey.get(key) ?? 0) + places;
    if (ofKey > 0) this.#placesByKey.set(key, ofKey);
    else this.#placesByKey.delete(key);
    this.#places += places;
  }

  #turn({ key, signal }: Requester): Promise<void> {
    if (this.#free > 0) {
      this.#free--;
      return Promise.resolve();
    }
    const waiter = {} as Waiter;
    const leave = (): unknown => this.#waiting.delete(key, waiter) && waiter.drop(signal?.reason);
    this.#waiting.add(key, waiter);
    signal?.addEventListener('abort', leave);
    // A stream takes many turns with one signal.
    return new Promise<void>((start, drop) => Object.assign(waiter, { start, drop })).finally(() =>
      signal?.removeEventListener('abort', leave),
    );
  }

  #passOn(): void {
    const next = this.#waiting.take();
    if (next) next.start();
    else this.#free++;
  }
}
