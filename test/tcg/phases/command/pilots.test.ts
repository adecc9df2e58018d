import t from 'tap';
import {
  ARMOR,
  activated,
  always,
  choose,
  damage,
  equip,
  extraPilot,
  friendly,
  gainForce,
  health,
  modify,
  pilot,
  power,
  returnToHand,
  shields,
  speed,
  stepStarts,
  upkeep,
  when,
} from '../../../../src/tcg/vocabulary/index.js';
import { names, type SidePlan } from '../../scene.js';
import { afterTrick, carried, equipmentCard, held, ofKind, stage, unitCard } from '../../stage.js';

const FLIES = pilot(['Starfighter'], speed(10), power(1));
const cards = [
  unitCard('Ace (A)', 'character', FLIES),
  unitCard('Ace (B)', 'character', pilot(['Starfighter'], ARMOR)),
  unitCard('Ace (C)', 'character'),
  unitCard('Rookie', 'character', FLIES),
  unitCard('Veteran', 'character', pilot(['Starfighter'], power(1)), pilot(['Transport'], health(1))),
  unitCard(
    'Talker',
    'character',
    FLIES,
    shields(1),
    always(modify(friendly({ types: ['ground'] }), power(1))),
    activated('build', {}, gainForce(1)),
    when(stepStarts('space'), gainForce(1)),
  ),
  unitCard('Hireling', 'character', FLIES, upkeep({ force: 1 })),
  ofKind(
    'Astromech Droid',
    unitCard('Mech', 'character', pilot(['Starfighter'], extraPilot({ notKinds: ['Astromech'] }))),
  ),
  ofKind('Droid Starfighter', unitCard('Drone', 'space')),
  equipmentCard('Knife', ['character'], equip({}), always(modify('host', power(1)))),
];
const building = (dark: SidePlan, light: SidePlan = {}) => stage({ at: 'dark-build', cards, dark, light });
const flown = (...pilots: string[]) => ({ name: 'Fighter', pilots });

t.test('a pilot boards your unit of a kind that it flies, but no Droid', async (t) => {
  const table = building({ units: ['Rookie', 'Trooper', 'Fighter', 'Barge', 'Drone'] }, { units: ['Fighter'] });
  t.same(table.choices(), ['board Rookie on Fighter', 'pass']);
  const refusal = (id: string, on: string) => table.refusal({ type: 'board', id, on });
  t.same(
    [
      refusal('Rookie', 'Barge'),
      refusal('Rookie', 'Drone'),
      refusal('Trooper', 'Fighter'),
      refusal('Rookie', 'Rookie'),
      refusal('Rookie', 'Fighter #2'),
    ],
    ['cannot-board', 'cannot-board', 'cannot-board', 'cannot-board', 'no-such-card'],
  );
  table.do('board Rookie on Fighter');
  t.same(
    [table.stats('Fighter'), names(table.unit('Fighter').pilots), table.find('Rookie')],
    ['40/3/4', ['Rookie'], undefined],
  );
});

t.test('it boards only in the build step, from the build zone too, and onto a unit there', async (t) => {
  const dark: SidePlan = {
    units: [
      { name: 'Rookie', zone: 'build' },
      { name: 'Fighter', zone: 'build' },
    ],
  };
  t.equal(
    stage({ at: 'battle-start', cards, dark }).refusal({ type: 'board', id: 'Rookie', on: 'Fighter' }),
    'wrong-step',
  );
  const table = building(dark).do('board Rookie on Fighter', 'move Fighter');
  t.match(table.unit('Fighter'), { zone: 'space', speed: 40, pilots: [{ name: 'Rookie' }] });
});

t.test('a unit gains only from the Pilot ability that names it', async (t) => {
  const table = building({ units: [flown('Veteran'), { name: 'Barge', pilots: ['Veteran'] }] });
  t.same([table.stats('Fighter'), table.stats('Barge')], ['30/3/4', '30/2/5']);
});

t.test('it leaves for the Character arena, the build zone or another unit, once a turn', async (t) => {
  const start = () => building({ units: [flown('Rookie'), 'Fighter'] }, { units: ['Barge'] });
  t.same(start().choices(), ['board Rookie on Fighter #2', 'move Rookie to character', 'move Rookie to build', 'pass']);
  t.equal(start().refusal({ type: 'move', id: 'Rookie', to: 'space' }), 'wrong-zone');
  t.equal(start().refusal({ type: 'board', id: 'Rookie', on: 'Fighter' }), 'cannot-board');
  const moved = start().do('board Rookie on Fighter #2');
  t.same([moved.stats('Fighter'), moved.stats('Fighter #2'), moved.choices()], ['30/2/4', '40/3/4', ['pass']]);
  t.equal(moved.refusal({ type: 'move', id: 'Rookie', to: 'character' }), 'already-used');
  t.equal(moved.do('pass').passTo('dark-build').do('move Rookie to build').unit('Rookie').zone, 'build');
  const left = start().do('move Rookie to character');
  t.same(
    [left.unit('Rookie').zone, left.refusal({ type: 'board', id: 'Rookie', on: 'Fighter' })],
    ['character', 'already-used'],
  );
});

t.test('a unit takes one pilot, unless a card makes room', async (t) => {
  const action = { type: 'board', id: 'Rookie', on: 'Fighter' } as const;
  t.equal(building({ units: [flown('Ace (A)'), 'Rookie'] }).refusal(action), 'cannot-board');
  t.equal(building({ units: [flown('Ace (A)'), 'Mech'] }).refusal({ ...action, id: 'Mech' }), 'accepted');
  const table = building({ units: [flown('Mech'), 'Mech', 'Rookie', 'Veteran'] });
  t.equal(table.refusal({ ...action, id: 'Mech #2' }), 'cannot-board');
  t.same(names(table.do('board Rookie on Fighter').unit('Fighter').pilots), ['Mech', 'Rookie']);
  t.equal(table.refusal({ ...action, id: 'Veteran' }), 'cannot-board');
});

t.test('aboard, its other text is off', async (t) => {
  const table = building({ units: [flown('Talker'), 'Walker'] });
  t.same([table.stats('Walker'), table.keywords('Fighter')], ['30/2/4', {}]);
  t.equal(table.refusal({ type: 'activate', id: 'Talker', ability: 3 }), 'wrong-zone');
  t.equal(table.passTo('ground').dark.force, 0);
  const ashore = building({ units: [flown('Talker'), 'Walker'] }).do('move Talker to character', 'activate Talker 3');
  t.same([ashore.stats('Walker'), ashore.passTo('ground').dark.force], ['30/3/4', 2]);
});

t.test('its Upkeep is paid aboard too', async (t) => {
  t.equal(building({ force: 3, units: [flown('Hireling')] }).choose('Hireling').dark.force, 2);
});

t.test(
  'aboard it is no Character: it holds no arena, neither attacks nor is attacked, and no effect finds it',
  async (t) => {
    const plan = {
      cards,
      dark: { units: [flown('Rookie')] },
      light: { units: [{ name: 'Barge', pilots: ['Veteran'] }, 'Trooper'] },
    };
    const table = stage({ at: 'space', ...plan }).passTo('unit-turn');
    t.same([table.light.controls, table.choices()], [['character'], ['attack Fighter > Barge', 'pass']]);
    t.equal(table.refusal({ type: 'attack', attacker: 'Fighter', defender: 'Veteran' }), 'no-such-card');
    t.same(afterTrick([choose({})], plan).options(), ['Fighter', 'Barge', 'Trooper']);
  },
);

t.test('it keeps its damage and stays tapped, but its Equipment comes off', async (t) => {
  const table = building({ units: [{ name: 'Rookie', damage: 3, tapped: true, equipment: ['Knife'] }, 'Fighter'] });
  table.do('board Rookie on Fighter');
  t.match(table.unit('Fighter'), { damage: 0, tapped: false, power: 3, pilots: [{ damage: 3, tapped: true }] });
  t.same(carried(table.dark), ['Knife on nothing']);
  t.match(table.do('pass').passTo('dark-build').do('move Rookie to character').unit('Rookie'), {
    damage: 3,
    tapped: false,
  });
});

t.test('it retreats with its unit and not alone, and is discarded with it', async (t) => {
  const plan = { cards, dark: { units: [flown('Rookie')] } };
  const table = stage({ at: 'dark-retreat', ...plan });
  t.same(table.choices(), ['retreat Fighter', 'pass']);
  t.match(table.do('retreat Fighter').unit('Fighter'), { zone: 'build', pilots: [{ name: 'Rookie' }] });
  t.same(names(afterTrick([damage({}, 4)], plan).dark.discard), ['Fighter', 'Rookie', 'Trick']);
  t.same(held(afterTrick([returnToHand({})], plan).dark), ['Fighter', 'Rookie']);
});

t.test('a stacked pilot passes on no stack bonus, and flies by its top card', async (t) => {
  const table = building({ units: [{ name: 'Ace (A)', under: ['Ace (B)'] }, 'Fighter'] }).do(
    'board Ace (A) on Fighter',
  );
  t.equal(table.stats('Fighter'), '40/3/4');
  table.do('restack Ace (B)');
  t.same([table.stats('Fighter'), table.keywords('Fighter')], ['30/2/4', { armor: 1 }]);
  t.equal(table.refusal({ type: 'move', id: 'Ace (B)', to: 'character' }), 'already-used');
});

t.test('a pilot aboard is still that person, and comes off under a version that cannot fly', async (t) => {
  const start = () => building({ units: [flown('Ace (A)')], building: [['Ace (C)', 3]] });
  t.same(names(start().do('deploy Ace (C)').dark.discard), ['Ace (C)']);
  t.match(start().do('deploy Ace (C) under').unit('Fighter').pilots, [
    { name: 'Ace (A)', under: [{ name: 'Ace (C)' }] },
  ]);
  const table = start().do('deploy Ace (C) top');
  t.same([table.unit('Fighter').pilots, table.unit('Ace (C)').zone], [[], 'build']);
});

t.test('a unique pilot is contested at its own cost, and on losing retreats alone', async (t) => {
  const dark = { units: [flown('Ace (A)')] };
  const lost = stage({ at: 'battle-start', cards, dark, light: { units: [{ name: 'Ace (B)', under: ['Ace (C)'] }] } });
  t.match(lost.events('contest-decided'), [{ winner: 1, totals: [3, 4] }]);
  t.same([lost.unit('Fighter').zone, lost.stats('Fighter')], ['space', '30/2/4']);
  t.match(lost.unit('Ace (A)'), { zone: 'build', tapped: false });
  const light = { units: ['Ace (B)'] };
  const won = stage({ at: 'battle-start', cards, dark, light });
  t.same([won.stats('Fighter'), won.unit('Ace (B)').zone], ['40/3/4', 'build']);
  const away = stage({ at: 'battle-start', cards, dark: { units: [{ ...flown('Ace (A)'), zone: 'build' }] }, light });
  t.same(away.events('contest-started'), []);
});

t.test('in set-up a pilot may go straight aboard, at full cost, and gives nothing until the first turn', async (t) => {
  const table = stage({
    at: 'placement',
    cards,
    dark: { setupTotal: 9, units: ['Fighter', 'Barge', 'Drone'], hand: ['Rookie', 'Mech'], deck: ['Walker'] },
  });
  t.same(table.choices().slice(0, 4), [
    'play-unit Rookie',
    'play-unit Rookie on Fighter',
    'play-unit Mech',
    'play-unit Mech on Fighter',
  ]);
  t.equal(table.refusal({ type: 'play-unit', id: 'Rookie', on: 'Drone' }), 'cannot-board');
  t.equal(table.refusal({ type: 'play-unit', id: 'Rookie', on: 'Fighter', to: 'character' }), 'wrong-zone');
  table.do('play-unit Rookie on Fighter', 'pass');
  t.same([table.dark.setupTotal, held(table.dark), table.stats('Fighter')], [12, ['Mech', 'Walker'], '30/2/4']);
  t.equal(table.refusal({ type: 'play-unit', id: 'Mech', on: 'Fighter' }), 'cannot-board');
  t.equal(table.passTo('dark-build').stats('Fighter'), '40/3/4');
});

t.test('a pilot placed aboard must keep within 30, and must stack on its namesake', async (t) => {
  const placing = (dark: SidePlan) =>
    stage({ at: 'placement', cards, dark: { ...dark, hand: ['Ace (A)'] } }).refusal({
      type: 'play-unit',
      id: 'Ace (A)',
      on: 'Fighter',
    });
  t.same(
    [placing({ setupTotal: 28, units: ['Fighter'] }), placing({ units: ['Fighter', 'Ace (B)'] })],
    ['over-setup-limit', 'must-stack'],
  );
});

t.test('in the intermediate game a pilot flies, pays no Upkeep, and returns on foot from a lost contest', async (t) => {
  const table = stage({
    at: 'battle-start',
    level: 'intermediate',
    cards,
    dark: { units: [flown('Hireling'), 'Ace (C)'] },
    light: { units: [flown('Ace (A)')] },
  });
  t.same([table.stats('Fighter'), table.unit('Ace (A)').zone], ['40/3/4', 'build']);
  table.passTo('bid');
  t.same([table.state.turn, table.dark.force, table.unit('Ace (A)').zone], [2, 4, 'character']);
});
