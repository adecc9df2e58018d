import t from 'tap';
import {
  activated,
  always,
  bounty,
  buildPoints,
  damage,
  discard,
  discardCards,
  enemy,
  friendly,
  gainForce,
  modify,
  pilot,
  power,
  reserves,
  retaliate,
  retreat,
  stepStarts,
  upkeep,
  when,
  wound,
} from '../../../src/tcg/vocabulary/index.js';
import { names, type Scene, type SidePlan } from '../scene.js';
import { afterTrick, stage, unitCard } from '../stage.js';

const REWARD = bounty(gainForce(3));
const cards = [
  unitCard('Hunter', 'ground', REWARD),
  unitCard('Greedy', 'ground', REWARD, bounty(buildPoints('you', 2))),
  unitCard('Spiteful', 'ground', REWARD, retaliate(2, { force: 0 })),
  unitCard('Poisoner', 'ground', REWARD, activated('open', {}, wound(enemy(), 4))),
  unitCard('Costly', 'ground', upkeep({ force: 2 }, { buildPoints: 1 })),
  unitCard('Hungry', 'ground', upkeep({ also: [discardCards('you', 2)] })),
  unitCard('Sleepy', 'ground', upkeep({ tap: true }), upkeep({ also: [gainForce(1, 'opponent')] })),
  unitCard(
    'Coach',
    'character',
    reserves(always(modify(friendly({ in: 'ground' }), power(1)))),
    reserves(activated('any', { tap: true }, gainForce(1))),
    reserves(when(stepStarts('space'), gainForce(2))),
    activated('any', {}, gainForce(5)),
  ),
];
const WEAK = { name: 'Walker', damage: 3 };
const hunt = (hunter: string, prey: SidePlan['units'] = [WEAK]) =>
  stage({ at: 'ground', cards, rolls: [6], dark: { units: [hunter] }, light: { units: prey } })
    .passTo('unit-turn')
    .do(`attack ${hunter} > Walker`);
const building = (dark: SidePlan, light: SidePlan = {}) => stage({ at: 'dark-build', cards, dark, light });

t.test('Bounty is collected once, as its owner’s next build step starts, before or after the draw', async (t) => {
  const table = hunt('Hunter');
  t.same([names(table.light.discard), table.dark.force], [['Walker'], 0]);
  table.passTo('dark-build');
  t.same([table.asking, table.options(), table.dark.force], ['dark trigger-order', ['Hunter', 'draw'], 4]);
  t.equal(table.choose('draw').dark.force, 7);
  t.same([table.do('pass').passTo('dark-build').asking, table.dark.force], ['dark build', 11]);
});

t.test('each Bounty is collected', async (t) => {
  const table = hunt('Greedy').choose('Greedy').passTo('dark-build');
  t.same(table.options(), ['Greedy', 'Greedy:2', 'draw']);
  t.match(table.choose('Greedy').choose('Greedy').dark, { force: 7, buildPoints: 3 });
});

t.test('there is no Bounty for a unit that survives, or that something else discards', async (t) => {
  t.equal(hunt('Hunter', ['Walker']).passTo('dark-build').asking, 'dark build');
  const plan = { cards, dark: { units: ['Poisoner'] }, light: { units: ['Walker'] } };
  for (const table of [
    afterTrick([damage(enemy(), 4)], plan),
    stage({ at: 'battle-start', ...plan }).do('activate Poisoner 1'),
  ]) {
    t.same([names(table.light.discard), table.passTo('dark-build').asking], [['Walker'], 'dark build']);
  }
});

t.test('a unit with its pilot is one Bounty', async (t) => {
  const table = stage({
    at: 'space',
    cards: [unitCard('Raider', 'space', REWARD), unitCard('Rookie', 'character', pilot(['Starfighter'], power(1)))],
    rolls: [6],
    dark: { units: ['Raider'] },
    light: { units: [{ name: 'Fighter', damage: 3, pilots: ['Rookie'] }] },
  });
  t.same(table.passTo('unit-turn').do('attack Raider > Fighter').passTo('dark-build').options(), ['Raider', 'draw']);
});

t.test('a unit that retaliates as it is discarded earns its Bounty, in its own build step', async (t) => {
  const table = stage({
    at: 'ground',
    cards,
    rolls: [6, 1, 6, 1],
    dark: { units: [WEAK] },
    light: { units: [{ name: 'Spiteful', damage: 3 }] },
  });
  table.passTo('unit-turn').do('attack Walker > Spiteful', 'activate Spiteful 1').passTo('dark-build');
  t.same([table.asking, table.dark.units, table.light.units, table.light.force], ['dark build', [], [], 4]);
  t.equal(table.do('pass').choose('Spiteful').light.force, 7);
});

t.test('Upkeep must be paid, with any one of its costs that can be', async (t) => {
  const table = building({ force: 2, buildPoints: 1, units: ['Costly'] }).choose('Costly');
  t.same(
    [table.asking, table.prompt?.options],
    [
      'dark upkeep',
      [
        { id: 'cost-0', label: '2 Force' },
        { id: 'cost-1', label: '1 build point' },
      ],
    ],
  );
  t.same(
    [table.refusal({ type: 'pass' }), table.refusal({ type: 'choose', options: [] })],
    ['wrong-step', 'invalid-choice'],
  );
  t.match(table.choose('cost-1').dark, { force: 2, buildPoints: 0 });
  t.match(building({ force: 1, buildPoints: 1, units: ['Costly'] }).choose('Costly').dark, {
    force: 1,
    buildPoints: 0,
  });
});

t.test('if no cost can be paid in full, nothing happens', async (t) => {
  const table = building({ force: 1, units: ['Costly'] }).choose('Costly');
  t.same([table.asking, table.dark.force, table.unit('Costly').zone], ['dark build', 1, 'ground']);
});

t.test('Upkeep is paid in the build zone too, but not face down, nor in the opponent’s step', async (t) => {
  const table = building(
    { force: 4, building: [['Costly', 3]] },
    { force: 4, units: [{ name: 'Costly', zone: 'build' }] },
  );
  t.same([table.do('deploy Costly').asking, table.dark.force, table.light.force], ['dark build', 4, 4]);
  t.same([table.do('pass').choose('draw').light.force, table.dark.force], [2, 4]);
});

t.test('Upkeep and the draw come in either order', async (t) => {
  const start = () => building({ units: ['Hungry'], deck: ['Barge'] });
  t.same([start().choose('Hungry').dark.handCount, start().choose('draw').dark.handCount], [2, 0]);
});

t.test('each Upkeep is paid apart', async (t) => {
  const table = building({ units: ['Sleepy'] })
    .choose('draw')
    .choose('Sleepy:2');
  t.same([table.unit('Sleepy').tapped, table.light.force], [true, 1]);
});

t.test(
  'Reserves work only while the unit is face up in the build zone, where its other abilities are off',
  async (t) => {
    const start = (dark: SidePlan) =>
      stage({ at: 'space', cards, dark: { ...dark, units: ['Walker', ...(dark.units ?? [])] } });
    const seen = (table: Scene) => [table.stats('Walker'), table.dark.force, table.choices()];
    const [waiting, fielded] = [start({ units: [{ name: 'Coach', zone: 'build' }] }), start({ units: ['Coach'] })];
    t.same(seen(waiting), ['30/3/4', 2, ['activate Coach 1', 'pass']]);
    t.same(seen(fielded), ['30/2/4', 0, ['activate Coach 3', 'pass']]);
    t.same(seen(start({ building: [['Coach', 3]] })), ['30/2/4', 0, ['pass']]);
    t.equal(fielded.refusal({ type: 'activate', id: 'Coach', ability: 1 }), 'wrong-zone');
    t.same([waiting.do('activate Coach 1').dark.force, waiting.unit('Coach').tapped], [3, true]);
  },
);

t.test('Bounty is earned by a unit that leaves in the play that dealt the damage', async (t) => {
  for (const leave of [discard('self'), retreat('self')]) {
    const diver = unitCard('Diver', 'ground', REWARD, activated('open', {}, damage(enemy(), 1), leave));
    const table = stage({ at: 'battle-start', cards: [diver], dark: { units: ['Diver'] }, light: { units: [WEAK] } });
    t.same(table.do('activate Diver 1').passTo('dark-build').options(), ['Diver', 'draw']);
  }
});

t.test('an Upkeep is still due after another has sent the unit to the build zone', async (t) => {
  const shy = unitCard('Shy', 'ground', upkeep({ also: [retreat('self')] }), upkeep({ force: 1 }));
  const table = stage({ at: 'dark-build', cards: [shy], dark: { force: 1, units: ['Shy'] } })
    .choose('draw')
    .choose('Shy');
  t.same([table.unit('Shy').zone, table.dark.force], ['build', 0]);
});
