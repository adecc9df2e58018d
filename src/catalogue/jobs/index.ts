import type { JobTerms } from '../../queues/job-terms.js';
import { listCards, showCard } from './cards.js';
import { checkList, showDeck, writeDeck } from './decks.js';
import { readSet, showSet } from './sets.js';

/**
 * All that the catalogue does with files and imported sets. A job is pure, takes and gives plain data, and throws its
 * refusals, so any thread can run it. It is also given those of the sets that it named which exist.
 */
export const CATALOGUE_JOBS = { readSet, showSet, listCards, showCard, checkList, showDeck, writeDeck };
type Jobs = typeof CATALOGUE_JOBS;

export interface JobRunner {
  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    terms: JobTerms,
  ): Promise<ReturnType<Jobs[Name]>>;
}
