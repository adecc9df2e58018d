import type { components } from '../../openapi/schema.js';
import type { Testimony } from './testimony.js';

export type Schemas = components['schemas'];

/** A request or a game that stands still for this much calm time is left, and the checker finds what is missing. */
export const PATIENCE_MS = 60_000;
export const RETRY_MS = 100;

/** Counts the time in which no fault is being inflicted, since a slow machine may take minutes over one. */
export class CalmClock {
  #lost = 0;
  #stoppedAt: number | null = null;

  now(): number {
    return (this.#stoppedAt ?? performance.now()) - this.#lost;
  }

  /** Gives the way to cancel. */
  whenOutOfPatience(giveUp: () => void): () => void {
    const limit = this.now() + PATIENCE_MS;
    const timer = setInterval(() => this.now() > limit && giveUp(), 1000);
    return () => clearInterval(timer);
  }

  async stopDuring(fault: () => Promise<unknown>): Promise<void> {
    this.#stoppedAt = performance.now();
    await fault();
    this.#lost += performance.now() - this.#stoppedAt;
    this.#stoppedAt = null;
  }
}

/** What all the clients of a run share. */
export interface RunState {
  servers: { url: string; port: number }[];
  testimonies: { push(testimony: Testimony): unknown };
  /** Hears of each thing that goes wrong, in words that name the game. */
  trouble(what: string): void;
  clock: CalmClock;
  moves: number;
  droppedReplies: number;
  /** Replies of 500, and refusals that only a server that has lost something could give. */
  surprises: number;
}

export function newRun(
  servers: RunState['servers'],
  testimonies: RunState['testimonies'],
  trouble: RunState['trouble'] = console.error,
): RunState {
  return { servers, testimonies, trouble, clock: new CalmClock(), moves: 0, droppedReplies: 0, surprises: 0 };
}
