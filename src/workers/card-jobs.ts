import { CATALOGUE_JOBS } from '../catalogue/jobs/index.js';
import { itemWithId } from '../engine/lists.js';
import type { CardSets } from '../engine/ruleset.js';
import { type Application, judge } from '../referee/lobby/admission.js';
import { RULESETS } from '../rulesets.js';

/** The most that a job's sets may take as they are stored, and the most that are cached. With indexes it is five times that. */
export const MOST_SET_BYTES = 32 * 1024 * 1024;

const JOBS = {
  ...CATALOGUE_JOBS,
  admit: ({ ruleset, application }: { ruleset: string; application: Application }, found: CardSets) =>
    judge(itemWithId(RULESETS, ruleset), application, found),
};

export interface CardTask {
  name: keyof typeof JOBS;
  input: unknown;
  cardSets: string[];
}

export function perform({ name, input }: CardTask, found: CardSets): unknown {
  return JOBS[name](input as never, found);
}
