import t from 'tap';
import type { CardFilter } from '../../../../src/tcg/model/selectors.js';
import {
  always,
  deployCost,
  deployed,
  discard,
  equip,
  friendly,
  gainForce,
  modify,
  power,
  stepStarts,
  thisTurn,
  when,
} from '../../../../src/tcg/vocabulary/index.js';
import { names, type SidePlan } from '../../scene.js';
import { afterPlot, afterTrick, equipmentCard, locationCard, stage } from '../../stage.js';

const cards = [
  locationCard('Ridge', ['ground'], always(modify(friendly({ beside: 'self' }), power(1)))),
  locationCard('Fog', ['space', 'ground'], when(stepStarts('here'), gainForce(1))),
  locationCard('Camp', ['ground'], when(deployed('self'), gainForce(2))),
];

t.test('a Location is completed once its counters meet its cost, into an arena that it names', async (t) => {
  const table = stage({
    at: 'dark-build',
    cards,
    dark: {
      building: [
        ['Ridge', 1],
        ['Fog', 2],
      ],
    },
  });
  t.same(table.choices(), ['play-card Fog to space', 'play-card Fog to ground', 'pass']);
  t.same(
    [
      table.refusal({ type: 'play-card', id: 'Ridge' }),
      table.refusal({ type: 'play-card', id: 'Fog' }),
      table.refusal({ type: 'play-card', id: 'Fog', to: 'character' }),
      table.refusal({ type: 'play-card', id: 'Fog', to: 'space', enhance: true }),
      table.refusal({ type: 'deploy', id: 'Fog' }),
    ],
    ['not-enough-counters', 'wrong-zone', 'wrong-zone', 'no-such-ability', 'wrong-card-type'],
  );
  table.do('play-card Fog to ground');
  t.match(table.view().locations, [{ name: 'Fog', seat: 0, arena: 'ground' }]);
  t.same([names(table.dark.building), table.dark.discard], [['Ridge'], []]);
});

t.test('a Location of one arena needs no `to`, and is completed only in the build step', async (t) => {
  const plan = { cards, dark: { building: [['Ridge', 2]] } satisfies SidePlan };
  t.equal(stage({ at: 'dark-build', ...plan }).refusal({ type: 'play-card', id: 'Ridge' }), 'accepted');
  t.equal(stage({ at: 'battle-start', ...plan }).refusal({ type: 'play-card', id: 'Ridge' }), 'wrong-card-type');
});

t.test('a new Location discards the one in its arena, whoever owned it, and no other', async (t) => {
  const table = stage({
    at: 'dark-build',
    cards,
    dark: { building: [['Camp', 2]] },
    light: { units: ['Walker'], locations: ['Ridge', ['Fog', 'space']] },
  });
  t.equal(table.stats('Walker'), '30/3/4');
  table.do('play-card Camp to ground');
  t.same([names(table.view().locations), names(table.light.discard)], [['Camp', 'Fog'], ['Ridge']]);
  t.same([table.stats('Walker'), table.dark.force], ['30/2/4', 2]);
});

t.test('a Location stays from turn to turn, and works in the arena where it was put', async (t) => {
  const table = stage({ at: 'space', cards, dark: { locations: [['Fog', 'ground']] } });
  t.equal(table.dark.force, 0);
  t.equal(table.passTo('ground').dark.force, 1);
  t.equal(table.passTo('dark-build').passTo('ground').dark.force, 1 + 4 + 1);
});

t.test('a Location is no unit: it holds no arena, is not attacked, and does not retreat', async (t) => {
  const plan = {
    cards,
    dark: { units: ['Walker'], locations: ['Fog'] },
    light: { units: ['Walker'], locations: ['Ridge'] },
  };
  const table = stage({ at: 'ground', ...plan }).passTo('dark unit-turn');
  t.same(stage({ at: 'ground', cards, light: plan.light, dark: { locations: ['Fog'] } }).dark.controls, []);
  t.same(stage({ at: 'ground', cards, dark: { units: ['Walker'] }, light: { locations: ['Ridge'] } }).dark.controls, [
    'ground',
  ]);
  t.equal(table.asking, 'dark unit-turn');
  t.equal(table.refusal({ type: 'attack', attacker: 'Walker', defender: 'Ridge' }), 'no-such-card');
  t.same(stage({ at: 'dark-retreat', ...plan }).choices(), ['retreat Walker', 'pass']);
  t.same(names(afterTrick([discard({})], plan).view().locations), ['Fog', 'Ridge']);
});

t.test('Locations and Equipment may go in the mulligan, and are not placed in set-up', async (t) => {
  const plan = {
    cards: [...cards, equipmentCard('Scope', ['ground'], equip({}))],
    dark: { hand: ['Ridge', 'Scope', 'Walker'] },
  };
  t.same(stage({ at: 'mulligan', ...plan }).options(), ['Ridge', 'Scope', 'Riddle']);
  const table = stage({ at: 'placement', ...plan });
  t.same(table.choices(), ['play-unit Walker', 'partial-build Walker', 'pass']);
  t.equal(table.refusal({ type: 'partial-build', id: 'Ridge' }), 'wrong-card-type');
});

t.test('a change to the cost of deploying reaches a Location only if it names Locations', async (t) => {
  const costWith = (filter: CardFilter) =>
    afterPlot([thisTurn(deployCost(filter, -1))], { cards, dark: { building: [['Ridge', 1]] } }).dark.building[0]?.cost;
  t.same([costWith({}), costWith({ types: ['location'] })], [2, 1]);
});
