import t from 'tap';
import {
  abilitiesCost,
  activated,
  always,
  buildPoints,
  cannotActivate,
  discard,
  enemy,
  equip,
  equipCost,
  gainForce,
  gains,
  health,
  modify,
  power,
  retreat,
  returnToHand,
  shields,
} from '../../../../src/tcg/vocabulary/index.js';
import { names, type Scene, type SidePlan } from '../../scene.js';
import { afterTrick, carried, equipmentCard, held, stage, unitCard } from '../../stage.js';

const cards = [
  equipmentCard('Scope', ['space', 'ground'], equip({ force: 1, buildPoints: 2 }), always(modify('host', power(2)))),
  equipmentCard('Plating', ['ground'], equip({}), always(modify('host', health(2), shields(1)))),
  equipmentCard('Radio', ['ground'], equip({}), always(modify('host', gains(activated('build', {}, gainForce(1)))))),
  equipmentCard(
    'Drill',
    ['ground'],
    equip({}),
    always(modify('host', gains(activated('build', {}, buildPoints('you', 1))))),
  ),
  equipmentCard('Beacon', ['ground'], equip({}), activated('build', {}, gainForce(1))),
  unitCard('Handy', 'ground', always(modify('self', equipCost(-2, -1)))),
  unitCard('Jammer', 'ground', always(modify(enemy(), abilitiesCost(1), cannotActivate()))),
];
const building = (dark: SidePlan, light: SidePlan = {}) => stage({ at: 'dark-build', cards, dark, light });
const attaching = (table: Scene) => table.choices().filter((choice) => choice.startsWith('attach'));

t.test('completed Equipment waits face up in the build zone, and does nothing there', async (t) => {
  const table = building({
    building: [
      ['Beacon', 2],
      ['Scope', 1],
    ],
  });
  t.same(table.choices(), ['play-card Beacon', 'pass']);
  t.same(
    [
      table.refusal({ type: 'play-card', id: 'Scope' }),
      table.refusal({ type: 'play-card', id: 'Beacon', to: 'ground' }),
    ],
    ['not-enough-counters', 'wrong-zone'],
  );
  table.do('play-card Beacon');
  t.match(table.view().sides[0], { equipment: [{ name: 'Beacon', on: null }], units: { length: 0 } });
  t.same([table.choices(), table.refusal({ type: 'activate', id: 'Beacon', ability: 1 })], [['pass'], 'wrong-zone']);
  t.equal(table.refusal({ type: 'move', id: 'Beacon', to: 'ground' }), 'no-such-card');
});

t.test('it fits your units of the types that it names, in an arena or the build zone', async (t) => {
  const table = building(
    {
      force: 1,
      buildPoints: 2,
      equipment: ['Scope'],
      units: ['Fighter', { name: 'Walker', zone: 'build' }, 'Trooper'],
    },
    { units: ['Barge'], equipment: ['Plating'] },
  );
  t.same(attaching(table), ['attach Scope on Fighter', 'attach Scope on Walker']);
  const refusal = (id: string, on: string) => table.refusal({ type: 'attach', id, on });
  t.same(
    [
      refusal('Scope', 'Trooper'),
      refusal('Scope', 'Barge'),
      refusal('Plating', 'Walker'),
      refusal('Fighter', 'Walker'),
    ],
    ['cannot-attach', 'no-such-card', 'no-such-card', 'no-such-card'],
  );
  table.do('attach Scope on Fighter');
  t.same([table.dark.force, table.dark.buildPoints, table.stats('Fighter')], [0, 0, '30/4/4']);
});

t.test('the Equip cost is paid in full, in the build step, and stops at 0', async (t) => {
  const action = { type: 'attach', id: 'Scope', on: 'Walker' } as const;
  const dark = { equipment: ['Scope'], units: ['Walker', 'Handy'] };
  t.equal(building({ ...dark, buildPoints: 2 }).refusal(action), 'not-enough-force');
  t.equal(building({ ...dark, force: 1, buildPoints: 1 }).refusal(action), 'not-enough-build-points');
  t.equal(
    stage({ at: 'battle-start', cards, dark: { ...dark, force: 1, buildPoints: 2 } }).refusal(action),
    'wrong-step',
  );
  t.match(building({ ...dark, buildPoints: 1 }).do('attach Scope on Handy').dark, { force: 0, buildPoints: 0 });
});

t.test('it moves by paying again, once a turn, and only its new unit gains', async (t) => {
  const table = building(
    { force: 5, buildPoints: 5, units: [{ name: 'Walker', equipment: ['Scope'] }, 'Fighter'] },
    { units: ['Barge'] },
  );
  t.equal(table.refusal({ type: 'attach', id: 'Scope', on: 'Walker' }), 'cannot-attach');
  table.do('attach Scope on Fighter');
  t.same(
    [table.stats('Walker'), table.stats('Fighter'), table.dark.force, table.dark.buildPoints],
    ['30/2/4', '30/4/4', 4, 3],
  );
  t.equal(table.refusal({ type: 'attach', id: 'Scope', on: 'Walker' }), 'already-used');
  t.same(attaching(table.do('pass').passTo('dark-build')), [], 'a roll of 1 does not pay for it');
  const free = building({ equipment: ['Plating'], units: ['Walker', 'Handy'] }).do('attach Plating on Walker');
  t.same([attaching(free), attaching(free.do('pass').passTo('dark-build'))], [[], ['attach Plating on Handy']]);
});

t.test('a unit carries any number, and gains from each', async (t) => {
  const table = building({ units: [{ name: 'Walker', equipment: ['Scope', 'Plating'] }], equipment: ['Plating'] });
  table.do('attach Plating #2 on Walker');
  t.same([table.stats('Walker'), table.keywords('Walker')], ['30/4/8', { shields: 2 }]);
});

t.test('a unit that lived by its Equipment is discarded when that moves', async (t) => {
  const table = building({ units: [{ name: 'Walker', damage: 5, equipment: ['Plating'] }, 'Handy'] });
  t.same(names(table.do('attach Plating on Handy').dark.discard), ['Walker']);
});

t.test('it retreats with its unit, and returns to the build zone when the unit leaves play', async (t) => {
  const plan = { cards, light: { units: [{ name: 'Walker', equipment: ['Scope'] }] } };
  t.same(carried(afterTrick([retreat({})], plan).light), ['Scope on Walker']);
  const lost = afterTrick([discard({})], plan).light;
  t.same([carried(lost), names(lost.discard)], [['Scope on nothing'], ['Walker']]);
  const returned = afterTrick([returnToHand({})], plan).light;
  t.same([carried(returned), held(returned)], [['Scope on nothing'], ['Walker']]);
});

t.test('attaching is no activated ability', async (t) => {
  const table = building({ equipment: ['Plating'], units: ['Walker'] }, { units: ['Jammer'] });
  t.same(carried(table.do('attach Plating on Walker').dark), ['Plating on Walker']);
});

t.test('an ability stays used when other Equipment leaves, and its number changes', async (t) => {
  const dark = { units: [{ name: 'Walker', equipment: ['Radio', 'Drill'] }, 'Handy'] };
  const used = building(dark).do('activate Walker 1', 'attach Radio on Handy');
  t.same([used.dark.buildPoints, used.refusal({ type: 'activate', id: 'Walker', ability: 0 })], [1, 'already-used']);
  const unused = building(dark).do('activate Walker 0', 'attach Radio on Handy', 'activate Walker 0');
  t.match(unused.dark, { force: 1, buildPoints: 1 });
});

t.test('Equipment’s own ability stays used as it moves, but one that it gives is each unit’s own', async (t) => {
  const table = building({ units: [{ name: 'Walker', equipment: ['Beacon', 'Radio'] }, 'Handy'] });
  table.do('activate Beacon 1', 'activate Walker 0', 'attach Beacon on Handy', 'attach Radio on Handy');
  t.same(table.choices(), ['activate Handy 1', 'pass']);
});
