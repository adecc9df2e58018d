import t from 'tap';
import { poolOf } from '../../../src/tcg/cards/pools.js';
import { discardCards } from '../../../src/tcg/vocabulary/index.js';
import { names } from '../scene.js';
import { afterTrick } from '../stage.js';

const HANDS = [
  ['Walker', 'Barge', 'Trooper'],
  ['Trooper', 'Walker', 'Barge'],
];

t.test('a discarded hand does not tell in what order it was drawn', async (t) => {
  for (const hand of HANDS) {
    const table = afterTrick([discardCards('you', 'all')], { dark: { hand } });
    t.same(names(table.events('cards-discarded')[0]?.cards ?? []), ['Barge', 'Riddle', 'Trooper', 'Walker']);
  }
});

t.test('nor do a few cards of it, or the answers that are listed for them', async (t) => {
  for (const hand of HANDS) {
    const table = afterTrick([discardCards('you', 2)], { dark: { hand } });
    t.same(table.choices(), ['choose Barge Riddle', 'choose Trooper Walker']);
    t.same(names(table.choose('Walker', 'Trooper').events('cards-discarded')[0]?.cards ?? []), ['Trooper', 'Walker']);
  }
});

t.test('only a game of release 1.0.0, whose setup names no pool, keeps the order drawn', async (t) => {
  const pools = [poolOf({ imported: [] }), poolOf({ pool: [{ set: 'aotc', edition: 1 }], imported: [] })];
  t.same(
    pools.map((pool) => pool?.picksInDrawOrder),
    [true, false],
  );
});
