import t from 'tap';
import { isReversible } from '../../src/engine/reversible.js';
import { matching } from '../../src/matching/ruleset.js';
import { firstOrder, resistance, Scene } from './scene.js';

const labelsOf = ({ state, awaited }: Scene) =>
  matching.explain(state, matching.legalActions(state, awaited[0]), ['Rey', 'Finn'], null).map(({ label }) => label);

/** Finn has won two pairs that look alike, and Rey has just matched one of the other faction. */
const beforeBattle = () =>
  new Scene(2, [resistance(8), resistance(8), firstOrder(11)]).miss().match(0, 1).miss().match(2);

t.test('a label names the tile, the opponent or the pair, and twins are told apart', async (t) => {
  const table = beforeBattle();
  t.strictSame(labelsOf(table).slice(-2), ['Flip tile 9 (row 3, column 2)', 'Challenge Finn']);
  table.act({ type: 'battle', opponent: 1 });
  t.strictSame(labelsOf(table), ['Defend with Pilot 8 (8) (1 of 2)', 'Defend with Pilot 8 (8) (2 of 2)']);
});

t.test('only a challenge is reversible: a flip shows a tile, and a defence tosses coins', async (t) => {
  const table = beforeBattle();
  const canUndo = (action) => isReversible(matching, table.state, table.awaited[0], action, null);
  t.strictSame(
    [
      { type: 'flip', position: 9 },
      { type: 'battle', opponent: 1 },
    ].map(canUndo),
    [false, true],
  );
  table.act({ type: 'battle', opponent: 1 });
  t.notOk(canUndo({ type: 'defend', pair: 0 }));
});
