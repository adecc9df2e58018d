import fc from 'fast-check';
import t from 'tap';
import { applyDelta, deltaBetween } from '../../src/referee/log/delta.js';

// Few keys and few values, so that two samples often share a shape.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, '', 'a'),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('json'), { noNullPrototype: true }),
  ),
}));

t.test('a stored delta gives back the same JSON, key order included, and changes nothing', async (t) => {
  const { failed, counterexample } = fc.check(
    fc.property(json, json, (before, after) => {
      const original = JSON.stringify(before);
      const delta = deltaBetween(before, after);
      const rebuilt = delta === undefined ? before : applyDelta(before, JSON.parse(JSON.stringify(delta)));
      return JSON.stringify(rebuilt) === JSON.stringify(after) && JSON.stringify(before) === original;
    }),
    { seed: 1, numRuns: 5000 },
  );
  t.notOk(failed, JSON.stringify(counterexample ?? 'for every sample'));
});

t.test('the stored form', async (t) => {
  const cases = [
    [{ turn: 1, seats: [0] }, { turn: 2, seats: [0] }, { turn: 2 }],
    [[1, 2, 3], [1, null, 3], { 1: null }],
    [
      ['a', 'b', 'c'],
      ['b', 'c'],
      [0, 1, []],
    ],
    [[{ id: 1 }], [{ id: 1 }, { id: 2 }], [1, 0, [{ id: 2 }]]],
    [{ battle: null }, { battle: { pair: 3 } }, { battle: [{ pair: 3 }] }],
    [{ turn: 1 }, { turn: 1, offer: { seat: 0 } }, { offer: [{ seat: 0 }] }],
    [{ a: [1] }, { a: [1] }, undefined],
  ];
  for (const [before, after, delta] of cases) t.strictSame(deltaBetween(before, after), delta);
});
