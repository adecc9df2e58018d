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

  t.test('one with a field or an event of a later release fails, and says that it may need that release', async (t) => {
    const reportAfter = (change) => {
      const game = structuredClone(Object.values(exports)[0]);
      change(game);
      const { isSound, report } = verify(JSON.stringify(game));
      return isSound ? 'It passed.' : report;
    };
    t.match(
      reportAfter((game) => Object.assign(game, { rating: 1 })),
      /^The export has "rating", .* needs a newer Holoref/,
    );
    t.match(
      reportAfter(({ moves }) => moves[0].events.push({ type: 'game-rated', text: '' })),
      /^Move 0 has "game-rated", .* needs a newer Holoref/,
    );
  });
}
