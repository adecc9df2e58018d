import t from 'tap';
import { cardsOfEdition } from '../../src/tcg/cards/catalogue.js';
import type { BuiltInSet } from '../../src/tcg/cards/define.js';
import { poolOf } from '../../src/tcg/cards/pools.js';
import { unitCard } from './stage.js';

const [SCOUT, WALKER] = [unitCard('Scout', 'space'), unitCard('Walker', 'ground')];
const MADE_UP: BuiltInSet = {
  id: 'test',
  title: 'Made Up',
  cards: [SCOUT, WALKER],
  errata: [[{ ...SCOUT, power: 3 }], [{ ...WALKER, power: 4 }], [{ ...SCOUT, power: 5 }]],
  promos: {},
};

t.test('an edition has the errata up to itself, the latest for each card, in the order of the set', async (t) => {
  const powers = (edition: number) => cardsOfEdition({ set: 'test', edition }, [MADE_UP])?.map(({ power }) => power);
  t.same([1, 2, 3, 4, 5].map(powers), [[2, 2], [3, 2], [3, 4], [5, 4], undefined]);
  t.equal(cardsOfEdition({ set: 'other', edition: 1 }, [MADE_UP]), undefined);
});

t.test('a game has no pool if any of its sets or editions is unknown', async (t) => {
  const first = { set: 'aotc', edition: 1 };
  t.equal(poolOf({ pool: [first, { set: 'rots', edition: 999 }], imported: [] }), null);
  t.equal(poolOf({ pool: [first, { set: 'later', edition: 1 }], imported: [] }), null);
  t.equal(poolOf({ pool: [first, { set: 'rots', edition: 1 }], imported: [] })?.builtIn.all.length, 290);
});

t.test('a game from before there were pools has the first edition of the first set, and no disrupts', async (t) => {
  const pool = poolOf({ imported: [] });
  t.equal(pool?.builtIn, poolOf({ pool: [{ set: 'aotc', edition: 1 }], imported: [] })?.builtIn);
  t.same([pool?.builtIn.all.length, pool?.builtIn.hasDisrupts], [180, false]);
});
