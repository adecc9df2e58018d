import t from 'tap';
import { bury, choose, friendly, later, restack, TURN_ENDS } from '../../../src/tcg/vocabulary/index.js';
import { names } from '../scene.js';
import { afterTrick, unitCard } from '../stage.js';

t.test('a card that is buried is seen to go to the bottom of its stack', async (t) => {
  const table = afterTrick([choose(friendly()), restack('chosen'), later(TURN_ENDS, bury('chosen'))], {
    cards: ['A', 'B', 'C'].map((version) => unitCard(`Hero (${version})`, 'character')),
    dark: { units: [{ name: 'Hero (A)', under: ['Hero (B)', 'Hero (C)'] }] },
  });
  table.choose('Hero (B)').passTo('dark-build');
  t.same(names(table.unit('Hero (A)').under), ['Hero (C)', 'Hero (B)']);
  t.match(table.events('card-stacked'), [{ card: { name: 'Hero (B)' }, on: { name: 'Hero (A)' }, place: 'under' }]);
});
