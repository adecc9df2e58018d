import t from 'tap';
import { SeededRandom } from '../../src/engine/random.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { scene } from './scene.js';

t.test('the others do not get the id of a card that is shown and stays in the hand', async (t) => {
  const table = scene({
    at: 'character',
    dark: { force: 3, units: ['Darth Tyranus (C)'], hand: ['Lightsaber Quick Draw', 'Nexu', 'Reek'] },
  }).do('play-card Lightsaber Quick Draw');
  const chance = new SeededRandom('0'.repeat(64), 1);
  const outcome: any = tcg.act(table.state, 0, { type: 'choose', options: ['Nexu'] }, chance, table.pool);
  t.strictSame(outcome.cover, { type: 'choose', options: [] });
  t.match(outcome.events[0], { type: 'cards-shown', cards: [{ name: 'Nexu' }] });
});

t.test('nor do they learn that a deck has a second copy of a card taken from it', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { building: [['Recusant-Class Light Destroyer', 8]], deck: ['Reek', 'Nexu', 'Nexu', 'Acklay'] },
  });
  table.do('deploy Recusant-Class Light Destroyer').choose('yes').choose('mode-2');
  const action: TcgAction = { type: 'choose', options: ['aotc-97:2', 'aotc-61'] };
  const outcome: any = tcg.act(table.state, 0, action, new SeededRandom('0'.repeat(64), 1), table.pool);
  t.strictSame(outcome.cover, { type: 'choose', options: [] });
  t.match(outcome.events[0], { type: 'cards-taken', cards: [{ name: 'Acklay' }, { name: 'Nexu' }] });
});
