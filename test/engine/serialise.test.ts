import fc from 'fast-check';
import t from 'tap';
import { memoized } from '../../src/engine/memo.js';
import { constant, serialise } from '../../src/engine/serialise.js';

const text = fc.string({
  unit: fc.constantFrom('a', ' ', '"', '\\', '\n', '\0', '\x7f', 'é', '\u2028', '😀', '\ud800', '\udc00'),
  maxLength: 3,
});
const { json } = fc.letrec((tie) => {
  const container = fc.oneof(
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.oneof(text, fc.constantFrom('0', '__proto__')), tie('json'), { maxKeys: 4 }),
  );
  return {
    json: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.constantFrom(null, undefined, true, -0, 1e21), fc.integer(), fc.double(), text),
      container,
      container.map(constant),
    ),
  };
});

t.test('it gives what JSON.stringify gives, wherever the constants are', async (t) => {
  const { failed, counterexample } = fc.check(
    fc.property(json, (value) => serialise({ value }) === JSON.stringify({ value })),
    { seed: 1, numRuns: 3000 },
  );
  t.notOk(failed, JSON.stringify(counterexample ?? 'for every sample'));
});

t.test('a constant is read once, in an object and in a list', async (t) => {
  let reads = 0;
  const tile = constant({
    get read() {
      return ++reads;
    },
  });
  t.equal(serialise({ tile, tiles: [0, tile] }), '{"tile":{"read":1},"tiles":[0,{"read":1}]}');
});

t.test('a memoized function runs once for each object, though its answer is false', async (t) => {
  const asked = [];
  const isEmpty = memoized((list) => asked.push(list) && list.length === 0);
  const [one, twin] = [[1], [1]];
  t.same([isEmpty(one), isEmpty(one), isEmpty(twin)], [false, false, false]);
  t.equal(asked.length, 2);
});
