import type { Ruleset } from './engine/ruleset.js';
import { matching } from './matching/ruleset.js';
import { tcg } from './tcg/ruleset.js';

/** The games on offer. A new game is a new folder and a new entry here. */
export const RULESETS: readonly Ruleset[] = [matching, tcg];
