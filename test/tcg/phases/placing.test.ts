import t from 'tap';
import { constructionProblems } from '../../../src/tcg/decks/construction.js';
import { advance, always, choose, equip, modify, pickCards, speed } from '../../../src/tcg/vocabulary/index.js';
import { copies, type SidePlan } from '../scene.js';
import { afterTrick, carried, dualCard, equipmentCard, stage, unitCard } from '../stage.js';

const cards = [dualCard('Lander'), equipmentCard('Thruster', ['space'], equip({}), always(modify('host', speed(10))))];
const WAITING = { name: 'Lander', zone: 'build' } as const;

t.test('in set-up the owner picks the arena of a dual-arena unit', async (t) => {
  const table = stage({ at: 'placement', cards, dark: { hand: ['Lander'] } });
  t.same(table.choices(), ['play-unit Lander to space', 'play-unit Lander to ground', 'partial-build Lander', 'pass']);
  t.equal(table.refusal({ type: 'play-unit', id: 'Lander' }), 'wrong-zone');
  t.equal(table.refusal({ type: 'play-unit', id: 'Lander', to: 'character' }), 'wrong-zone');
  t.same([table.do('play-unit Lander to ground').dark.controls, table.dark.setupTotal], [['ground'], 3]);
});

t.test('it is deployed to either arena, or left in the build zone', async (t) => {
  const table = stage({ at: 'dark-build', cards, dark: { building: [['Lander', 3]] } });
  t.same(table.choices(), ['deploy Lander to space', 'deploy Lander to ground', 'deploy Lander to build', 'pass']);
  t.equal(table.refusal({ type: 'deploy', id: 'Lander' }), 'wrong-zone');
  t.match(table.do('deploy Lander to ground').unit('Lander'), { zone: 'ground', arena: 'ground' });
});

t.test('to change arenas it must retreat and return', async (t) => {
  const table = stage({ at: 'dark-build', cards, dark: { units: [{ name: 'Lander', zone: 'space' }] } });
  t.equal(table.refusal({ type: 'move', id: 'Lander', to: 'ground' }), 'wrong-zone');
  table.passTo('retreat').do('retreat Lander').passTo('dark-build');
  t.same(table.choices(), ['move Lander to space', 'move Lander to ground', 'pass']);
  t.equal(table.do('move Lander to ground').unit('Lander').zone, 'ground');
});

t.test('in an arena it counts only there, and in the build zone as both', async (t) => {
  const dark: SidePlan = { units: [{ name: 'Lander', zone: 'ground' }, WAITING, 'Fighter', 'Walker'] };
  t.same(afterTrick([choose({ types: ['space'] })], { cards, dark }).options(), ['Lander #2', 'Fighter']);
  t.same(afterTrick([choose({ types: ['ground'] })], { cards, dark }).options(), ['Lander', 'Lander #2', 'Walker']);
  const table = stage({
    at: 'space',
    cards,
    dark: { units: [{ name: 'Lander', zone: 'ground' }] },
    light: { units: ['Barge', 'Walker'] },
  });
  t.same([table.passTo('unit-turn').state.step, table.choices()], ['ground', ['attack Lander > Walker', 'pass']]);
});

t.test('Equipment for one of its types comes off in the other arena', async (t) => {
  const start = () =>
    stage({ at: 'dark-build', cards, dark: { units: [WAITING], equipment: ['Thruster'] } }).do(
      'attach Thruster on Lander',
    );
  t.same(carried(start().do('move Lander to space').dark), ['Thruster on Lander']);
  t.same(carried(start().do('move Lander to ground').dark), ['Thruster on nothing']);
});

t.test('its owner picks the arena when an effect brings it in, whoever played that', async (t) => {
  const moved = afterTrick([advance({})], { cards, light: { units: [WAITING] } });
  t.same([moved.asking, moved.options()], ['light choose-arena', ['space', 'ground']]);
  t.equal(moved.choose('ground').unit('Lander').zone, 'ground');
  const put = afterTrick([pickCards('discard', 1, 'arena', { cards: { types: ['ground'] } })], {
    cards,
    dark: { discard: ['Lander', 'Barge'] },
  });
  t.equal(put.choose('space').unit('Lander').zone, 'space');
});

t.test('it counts as both types in deck building', async (t) => {
  const problems = (duals: number) => {
    const slots = [
      ...copies(duals, 0).map((_, nth) => dualCard(`Lander ${nth}`)),
      ...[0, 1, 2].map((nth) => unitCard(`Trooper ${nth}`, 'character')),
    ].map((card) => ({ card, count: 4, place: {} }));
    return constructionProblems(slots, 60, { level: 'complete', format: 'constructed', allowUnenforced: false }).map(
      ({ code }) => code,
    );
  };
  t.same([problems(2), problems(3), problems(7)], [copies(2, 'too-few-units'), [], copies(2, 'unbalanced-units')]);
});

t.test('in the intermediate game both owners pick as their units return, Dark first', async (t) => {
  const table = stage({
    at: 'ready',
    level: 'intermediate',
    cards,
    dark: { units: [WAITING] },
    light: { units: [WAITING] },
  });
  t.same([table.asking, table.choose('space').asking], ['dark choose-arena', 'light choose-arena']);
  t.same([table.choose('ground').dark.controls, table.light.controls], [['space'], ['ground']]);
});
