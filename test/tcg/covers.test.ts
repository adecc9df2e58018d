import t from 'tap';
import { SeededRandom } from '../../src/engine/random.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { names, scene } from './scene.js';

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

t.test('nor the order in which cards that one player has looked at go back on a deck', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { units: ['R2-D2 (C)'] },
    light: { deck: ['Reek', 'Nexu', 'Acklay'] },
  });
  table.do('activate R2-D2 (C) 0');
  const options = table.prompt?.options.map(({ id }) => id).reverse() ?? [];
  const chance = new SeededRandom('0'.repeat(64), 1);
  const outcome: any = tcg.act(table.state, 0, { type: 'choose', options }, chance, table.pool);
  t.strictSame(outcome.cover, { type: 'choose', options: [] });
  t.match(outcome.events[0], {
    seenBy: [0],
    fact: { cards: [{ name: 'Acklay' }, { name: 'Nexu' }, { name: 'Reek' }] },
  });
});

t.test('a hand that is laid face up does not tell in which order it was drawn', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { hand: ['Reek', 'Acklay', 'Nexu'], building: [['Bargain with Jabba', 3]] },
  });
  t.same(names(table.do('play-card Bargain with Jabba').view().sides[0]?.aside ?? []), ['Acklay', 'Nexu', 'Reek']);
});

t.test('a card has a new id in each hidden place', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { buildPoints: 2, hand: ['Reek'], discard: ['Rickshaw'], building: [['Hatch a Clone', 1]] },
  });
  table.do('build Reek 1', 'play-card Hatch a Clone').choose('Rickshaw');
  t.same([names(table.dark.building), names(table.dark.hand)], [['Reek'], ['Rickshaw']]);
  t.match([table.dark.building[0]?.id, table.dark.hand?.[0]?.id], [/^[\da-f]{12}$/, /^[\da-f]{12}$/]);
  t.match(table.view(1).sides[0], { hand: null, handCount: 1, building: [{ counters: 1, card: null, name: null }] });
});
