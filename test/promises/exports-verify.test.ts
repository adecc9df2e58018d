import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { recordings } from './recordings.js';

const verify = verifier(RULESETS);

for (const [release, exports] of recordings<Record<string, object>>('exports')) {
  t.test(`the exports of release ${release} verify`, async (t) => {
    for (const [label, game] of Object.entries(exports)) {
      const { isSound, report } = verify(Buffer.from(JSON.stringify(game)));
      t.ok(isSound, label, { report });
    }
  });
}
