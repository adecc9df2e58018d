import type { Requester } from './fair-queue.js';

/** What decides on which thread a job with cards runs, and when. */
export interface JobTerms {
  requester: Requester;
  /** The imported sets that it needs. */
  cardSets?: readonly string[];
  /** The size of the file or list that it reads. */
  bytes?: number;
  /** Whether it may take long, however small it is. */
  isSlow?: boolean;
}

const MOST_LIGHT_BYTES = 8 * 1024;

/** A usual JSON list of built-in cards is quicker to check than to hand over, and needs no thread to start. */
export function isLight({ cardSets = [], bytes = 0, isSlow = false }: JobTerms): boolean {
  return !isSlow && cardSets.length === 0 && bytes <= MOST_LIGHT_BYTES;
}
