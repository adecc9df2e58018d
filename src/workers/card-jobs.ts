import { CATALOGUE_JOBS } from '../catalogue/jobs/index.js';
import { itemWithId } from '../engine/lists.js';
import type { CardSets } from '../engine/ruleset.js';
import { type Application, judge } from '../referee/lobby/admission.js';
import { RULESETS } from '../rulesets.js';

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
