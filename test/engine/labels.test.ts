import fc from 'fast-check';
import t from 'tap';
import { distinctLabels, withoutNumber } from '../../src/engine/labels.js';

t.test('only labels that clash change, to their longer forms where those help', async (t) => {
  const longer = ['A, left', 'B, left', 'A, right', 'C, left', 'C, left', 'A, right'];
  t.strictSame(
    distinctLabels(['A', 'B', 'A', 'C', 'C', 'A'], (index) => longer[index]),
    ['A, left', 'B', 'A, right (1 of 2)', 'C (1 of 2)', 'C (2 of 2)', 'A, right (2 of 2)'],
  );
  t.strictSame(['4 (2 of 3)', 'Yoda (A)'].map(withoutNumber), ['4', 'Yoda (A)']);
});

t.test('names that look numbered already still come apart', async (t) => {
  const label = fc.constantFrom('A', 'A (1 of 2)', 'A (2 of 2)', 'A (1 of 3)', 'A (1 of 2) (1 of 2)');
  const comeApart = (labels: string[]) => new Set(distinctLabels(labels)).size === labels.length;
  t.doesNotThrow(() => fc.assert(fc.property(fc.array(label), comeApart), { seed: 1 }));
});
