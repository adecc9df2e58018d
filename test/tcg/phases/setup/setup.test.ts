import t from 'tap';
import { sum } from '../../../../src/engine/lists.js';
import { builtInCard } from '../../../../src/tcg/cards/catalogue.js';
import { prompt } from '../../../../src/tcg/rules.js';
import { homeMade } from '../../home-made.js';
import { copies, names, newGame, type Plan, scene } from '../../scene.js';

const MIXED = ['Reek', 'Dark Speed', 'Mending', 'Swamp', ...copies(8, 'Rickshaw')];

t.test('each player draws 7, starts with no Force, and may exchange all but units, Dark first', async (t) => {
  const table = newGame('complete', [MIXED, copies(9, 'Rickshaw')]);
  t.match(table.view().sides, copies(2, { handCount: 7, force: 0, hand: null }));
  t.same([table.asking, table.options()], ['dark mulligan', ['Dark Speed', 'Mending', 'Swamp']]);
  t.equal(table.refusal({ type: 'choose', options: [table.dark.hand?.[0]?.id ?? ''] }), 'invalid-choice');
  t.equal(table.refusal({ type: 'pass' }), 'wrong-step');
  table.choose('Mending', 'Swamp');
  t.same([names(table.dark.discard), table.dark.handCount, table.dark.deckCount], [['Mending', 'Swamp'], 7, 3]);
  t.same([table.asking, table.choices()], ['light mulligan', ['choose']], 'a hand of units is asked all the same');
  t.equal(prompt(table.table, 0), null);
  t.equal(table.choose().asking, 'dark placement');
});

t.test('an answer may not repeat an option', async (t) => {
  const table = scene({ at: 'mulligan', dark: { hand: ['Mending', 'Dark Speed'] } });
  t.equal(table.refusal({ type: 'choose', options: ['Mending', 'Mending'] }), 'invalid-choice');
});

t.test('a seat with no unit is still asked to place, unless it passes automatically', async (t) => {
  const plan = (autoPass: boolean): Plan => ({
    at: 'placement',
    dark: { autoPass, hand: ['Mending'] },
    light: { hand: ['Rickshaw'] },
  });
  const asked = scene(plan(false));
  t.same([asked.asking, asked.choices()], ['dark placement', ['pass']]);
  t.equal(asked.refusal({ type: 'play-unit', id: 'Mending' }), 'wrong-card-type');
  t.equal(asked.refusal({ type: 'partial-build', id: 'Mending' }), 'wrong-card-type');
  t.equal(scene(plan(true)).asking, 'light placement');
});

t.test('finishing is final, and the other player goes on alone', async (t) => {
  const table = scene({
    at: 'placement',
    dark: { hand: copies(3, 'Reek') },
    light: { hand: copies(3, 'Clone Platoon') },
  });
  table.do('pass', 'play-unit Clone Platoon', 'play-unit Clone Platoon #2');
  t.same([table.asking, table.dark.setupFinished], ['light placement', true]);
  t.equal(table.do('pass').state.turn, 1);
});

t.test('Light follows Dark’s first placement even if it cost nothing', async (t) => {
  const table = scene({ at: 'placement', dark: { hand: ['Enigma', 'Reek'] }, light: { hand: ['Rickshaw'] } });
  t.equal(table.do('play-unit Enigma').asking, 'light placement');
  t.equal(table.stats('Enigma'), '0/0/1', 'a * counts as 0, but as 1 health');
});

t.test('30 finishes a player, and nothing may pass it', async (t) => {
  const table = scene({
    at: 'placement',
    dark: { setupTotal: 27, hand: ['Reek', 'Nexu', 'Enigma'] },
    light: { hand: ['Rickshaw'] },
  });
  t.equal(table.refusal({ type: 'play-unit', id: 'Nexu' }), 'over-setup-limit');
  t.match(table.do('play-unit Reek').dark, { setupTotal: 30, setupFinished: true });
});

t.test('abilities are off until the first turn', async (t) => {
  const table = scene({
    at: 'placement',
    light: { units: ['Lama Su (A)'], hand: ['Clone Officer', 'Cliegg Lars (A)', 'Rickshaw'], force: 1 },
  });
  table.do('play-unit Clone Officer', 'play-unit Cliegg Lars (A)');
  t.same([table.light.setupTotal, table.stats('Clone Officer'), table.light.force], [7, '40/5/4', 1]);
});

t.test('a second version must stack, and a cheaper one on top lowers the total', async (t) => {
  const table = scene({
    at: 'placement',
    dark: { setupTotal: 9, units: ['Darth Tyranus (A)', 'Reek'], hand: ['Darth Tyranus (C)', 'Darth Tyranus (A)'] },
  });
  const onto = (id: string, on: string) => table.refusal({ type: 'play-unit', id, stack: { on, place: 'top' } });
  t.equal(table.refusal({ type: 'play-unit', id: 'Darth Tyranus (C)' }), 'must-stack');
  t.equal(onto('Darth Tyranus (A) #2', 'Darth Tyranus (A)'), 'cannot-stack');
  t.equal(onto('Darth Tyranus (C)', 'Reek'), 'cannot-stack');
  t.equal(onto('Darth Tyranus (C)', 'nothing'), 'no-such-card');
  table.do('play-unit Darth Tyranus (C) top');
  t.same([table.dark.setupTotal, table.stats('Darth Tyranus (C)')], [6, '60/6/5']);
});

t.test('a stack takes four cards, and one person’s other name', async (t) => {
  const cards = [homeMade('Queen Amidala (A)', 'character', [3, 10, 1, 1])];
  const stacked = (under: string[]) =>
    scene({
      at: 'placement',
      cards,
      light: { units: [{ name: 'Padme Amidala (A)', under }], hand: ['Queen Amidala (A)'] },
    });
  const action = {
    type: 'play-unit',
    id: 'Queen Amidala (A)',
    stack: { on: 'Padme Amidala (A)', place: 'under' },
  } as const;
  t.equal(stacked(['Padme Amidala (B)', 'Padme Amidala (C)']).refusal(action), 'accepted');
  t.equal(stacked(['Padme Amidala (B)', 'Padme Amidala (C)', 'Padme Amidala (D)']).refusal(action), 'cannot-stack');
});

t.test('a partial build may overpay, stays known, and waits for the build step', async (t) => {
  const table = scene({ at: 'placement', dark: { setupTotal: 20, hand: ['Reek'] } }).do('partial-build Reek');
  t.match(table.view(1).sides[0]?.building, [{ name: 'Reek', counters: 10 }]);
  t.same([table.state.step, table.dark.units], ['dark-build', []]);
  t.ok(table.choices().includes('deploy Reek'));
});

t.test('both sides may place one unique unit, and contest it only in battle', async (t) => {
  const table = scene({ at: 'placement', dark: { hand: ['Watto (A)'] }, light: { hand: ['Watto (A)'] } });
  t.equal(table.do('play-unit Watto (A)', 'play-unit Watto (A) #2').asking, 'dark retreat');
  t.equal(table.do('pass', 'pass').asking, 'dark bid');
});

t.test('the beginner line-up is even, and plays on numbers alone', async (t) => {
  const table = newGame('beginner');
  const { sides } = table.view(0);
  const units = sides.flatMap((side) => side.units);
  t.same(
    sides.map((side) => sum(side.units.map(({ cost }) => cost))),
    [30, 30],
  );
  for (const side of sides) t.equal(new Set(side.units.map(({ zone }) => zone)).size, 3);
  t.equal(new Set(names(units)).size, units.length);
  t.same(
    units.flatMap(({ card }) => builtInCard(card)?.abilities),
    [],
  );
  t.same([table.state.turn, table.view().decision?.kind], [1, 'unit-turn']);
  while (table.state.turn === 1) t.equal(table.do('pass').view().decision?.kind, 'unit-turn');
  t.match(table.view().sides, copies(2, { force: 0, buildPoints: 0, deckCount: 0, handCount: 0 }));
});

t.test('the intermediate game has units only, and no mulligan, partial build or command phase', async (t) => {
  const table = newGame('intermediate', [MIXED, ['Jedi Patrol', ...copies(7, 'Rickshaw')]]);
  t.same([table.asking, table.dark.deckCount], ['dark placement', 2]);
  t.same(new Set(names(table.dark.hand)), new Set(['Reek', 'Rickshaw']));
  t.notMatch(table.choices().join(), /partial-build/);
  table.do('play-unit Reek', 'play-unit Jedi Patrol', 'pass', 'pass');
  t.same(table.choices(), ['attack Reek > Jedi Patrol', 'pass']);
  t.match(table.dark, { force: 4, buildPoints: 0, handCount: 7 });
});

t.test('in the intermediate game a unit returns from the build zone at the next untap', async (t) => {
  const table = scene({
    at: 'battle-end',
    level: 'intermediate',
    dark: { units: [{ name: 'Reek', zone: 'build', tapped: true }] },
    light: { units: ['Clone Squad'] },
  });
  t.match(table.unit('Reek'), { zone: 'ground', tapped: false });
  t.equal(table.state.result, null, 'and so it counts as able to attack');
});
