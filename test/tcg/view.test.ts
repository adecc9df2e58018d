import t from 'tap';
import { tcg } from '../../src/tcg/ruleset.js';
import { scene } from './scene.js';

t.test('a seat cannot tell from its deck which card the opponent is looking at', async (t) => {
  const knownWith = (deck: string[]) => {
    const table = scene({ at: 'character', dark: { deck }, light: { units: ['C-3PO (I)'] } });
    table.choose('yes').choose('mode-1');
    t.equal(table.dark.aside.length, 1);
    return tcg.knowledge(table.state, 0, table.pool).state;
  };
  const known = knownWith(['Nexu', 'Reek', 'Acklay']);
  t.same(known, knownWith(['Reek', 'Nexu', 'Acklay']));
  t.equal(known.sides[0].deck.length, 2);
});
