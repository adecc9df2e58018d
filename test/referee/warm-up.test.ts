import t from 'tap';
import { warmUpRules } from '../../src/referee/warm-up.js';
import { RULESETS } from '../../src/rulesets.js';

for (const ruleset of RULESETS) {
  t.test(`${ruleset.id} warms up on a game with its defaults`, async (t) => {
    t.equal(warmUpRules(ruleset), 100);
  });
}
