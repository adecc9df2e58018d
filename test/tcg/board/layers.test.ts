import t from 'tap';
import {
  ARMOR,
  always,
  anywhere,
  attack,
  base,
  choose,
  countsAs,
  discard,
  enemy,
  evade,
  forbid,
  friendly,
  gains,
  give,
  health,
  loses,
  modify,
  numberOf,
  pilot,
  power,
  retreat,
  set,
  shields,
  speed,
  status,
  thisTurn,
  times,
  where,
} from '../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../home-made.js';
import { names, type SidePlan } from '../scene.js';
import { afterPlot, afterTrick, stage, unitCard } from '../stage.js';

const ALLIES = numberOf(friendly({ in: 'ground' }));
const cards = [
  homeMade(
    'Swarm',
    'ground',
    [3, 30, null, null],
    anywhere(always(modify('self', base('power', ALLIES), base('health', times(2, ALLIES))))),
  ),
  unitCard('Giant Slayer', 'ground', always(modify(friendly(where('power', 'at-least', 3)), power(1)))),
  unitCard('Captain', 'character', always(modify(friendly({ types: ['ground'] }), power(1)))),
  unitCard('Master', 'character', always(modify(friendly({ kinds: ['Jedi'] }), speed(10)))),
  unitCard('Teacher', 'character', always(modify(friendly({ types: ['ground'] }), countsAs('Jedi')))),
  unitCard('Acid', 'space', always(modify(enemy(), loses('armor')))),
  unitCard('Smith', 'character', always(modify(friendly({ types: ['ground'] }), ARMOR))),
  unitCard(
    'General',
    'character',
    always(modify(friendly({ types: ['ground'] }), gains(always(modify(friendly({ in: 'space' }), power(1)))))),
  ),
  unitCard('Healer', 'character', always(modify(friendly({ except: 'self' }), health(1)))),
  unitCard('Piercer', 'ground', always(modify('self', status('unpreventable')))),
  unitCard('Ghost', 'ground', always(modify('self', status('invulnerable'))), evade(2, { force: 0 })),
  unitCard('Rookie', 'character', pilot(['Starfighter'], power(1))),
];
const laidOut = (dark: SidePlan['units'], light: SidePlan['units'] = []) =>
  stage({ at: 'battle-start', cards, dark: { units: dark }, light: { units: light } });

t.test('a `*` follows the table, and bonuses add to it', async (t) => {
  t.same(
    [laidOut(['Swarm']).stats('Swarm'), laidOut(['Swarm', 'Walker', 'Captain']).stats('Swarm')],
    ['30/1/2', '30/3/4'],
  );
  const table = afterTrick([retreat({ tapped: true })], {
    cards,
    dark: {
      units: [
        { name: 'Swarm', damage: 2 },
        { name: 'Walker', tapped: true },
      ],
    },
  });
  t.same(names(table.dark.discard), ['Swarm', 'Trick']);
});

t.test('a `*` that works anywhere holds in the build zone, and health is never below 1', async (t) => {
  const waiting = { name: 'Swarm', zone: 'build' } as const;
  t.same([laidOut([waiting, 'Walker']).stats('Swarm'), laidOut([waiting]).stats('Swarm')], ['30/1/2', '30/0/1']);
  t.equal(
    afterTrick([give({}, 'turn', health(-9), power(-9), speed(-90))], { dark: { units: ['Walker'] } }).stats('Walker'),
    '0/0/1',
  );
});

t.test('a rule that filters on power sees other bonuses, but not its own or its like', async (t) => {
  t.equal(laidOut(['Giant Slayer']).stats('Giant Slayer'), '30/2/4');
  t.equal(laidOut(['Giant Slayer', 'Captain']).stats('Giant Slayer'), '30/4/4');
  t.equal(laidOut(['Captain', 'Giant Slayer', 'Giant Slayer']).stats('Giant Slayer'), '30/5/4');
});

t.test('a unit that counts as a kind is one for every rule, whichever came first', async (t) => {
  for (const units of [
    ['Master', 'Teacher', 'Walker'],
    ['Walker', 'Teacher', 'Master'],
  ])
    t.equal(laidOut(units).stats('Walker'), '40/2/4');
  t.equal(laidOut(['Master', 'Walker']).stats('Walker'), '30/2/4');
});

t.test('counting as a Starfighter takes a pilot on, and counting as a Droid puts it off', async (t) => {
  const table = afterPlot([give({ types: ['space'] }, 'turn', countsAs('Starfighter'))], {
    cards,
    dark: { units: ['Barge', 'Rookie'] },
  });
  t.equal(table.do('board Rookie on Barge').stats('Barge'), '30/3/4');
  t.equal(table.do('pass').passTo('dark-build').unit('Rookie').zone, 'build');
  const droid = afterTrick([give({}, 'turn', countsAs('Droid'))], {
    cards,
    dark: { units: [{ name: 'Fighter', pilots: ['Rookie'] }] },
  });
  t.equal(droid.unit('Rookie').zone, 'build');
});

t.test('a granted static ability works for each unit that has it, and is off in the build zone', async (t) => {
  t.equal(
    laidOut(['General', 'Barge', 'Walker', 'Walker', { name: 'Walker', zone: 'build' }]).stats('Barge'),
    '30/4/4',
  );
});

t.test('a lost keyword is lost, whether printed or given, before or after', async (t) => {
  const table = afterTrick([give(friendly(), 'turn', ARMOR, shields(1))], {
    cards,
    dark: { units: ['Tank', 'Smith'] },
    light: { units: ['Acid'] },
  });
  t.same(table.keywords('Tank'), { shields: 1 });
});

t.test('damage that cannot be prevented overrides all that prevents it', async (t) => {
  const table = stage({
    at: 'ground',
    cards,
    rolls: [6, 6],
    dark: { units: ['Piercer'] },
    light: { units: ['Ghost'] },
  });
  t.same(
    [table.passTo('unit-turn').do('attack Piercer > Ghost').asking, table.unit('Ghost').damage],
    ['dark open-chance', 2],
  );
});

t.test('a unit that does not untap has no choice about it', async (t) => {
  const after = (...statuses: Parameters<typeof status>[0][]) =>
    afterTrick([give({}, 'game', ...statuses.map((each) => status(each)))], { dark: { units: ['Walker'] } });
  t.same(after('may-stay-tapped').passTo('prompt').options(), ['Walker']);
  t.equal(after('may-stay-tapped', 'stays-tapped').passTo('dark-build').unit('Walker').tapped, true);
});

t.test('a unit that cannot attack is not made to', async (t) => {
  const effects = [
    choose(friendly()),
    choose(enemy(), { as: 'second' }),
    give('chosen', 'turn', status('cannot-attack')),
    attack('chosen', 'second'),
  ];
  const table = afterTrick(effects, { dark: { units: ['Walker'] }, light: { units: ['Walker'] } });
  t.same([table.passTo('unit-turn').asking, table.events('attack-declared')], ['light unit-turn', []]);
});

t.test('a unit that holds no arena neither wins one nor keeps it from the opponent', async (t) => {
  const table = afterTrick([give(enemy(), 'turn', status('holds-no-arena'))], {
    dark: { units: ['Walker'] },
    light: { units: ['Walker', 'Barge'] },
  });
  t.same([table.dark.controls, table.light.controls], [['ground'], []]);
});

t.test('one loss that lowers another unit’s health discards that unit too', async (t) => {
  const table = afterTrick([discard({ types: ['character'] })], {
    cards,
    light: { units: ['Healer', { name: 'Walker', damage: 4 }] },
  });
  t.same(names(table.light.discard), ['Healer', 'Walker']);
});

t.test('an effect lasts for its step, its turn or the game', async (t) => {
  const table = afterTrick([give({}, 'step', speed(10)), give({}, 'turn', power(1)), give({}, 'game', health(1))], {
    dark: { units: ['Walker'] },
  });
  t.same(
    [table.stats('Walker'), table.passTo('space').stats('Walker'), table.passTo('dark-build').stats('Walker')],
    ['40/3/5', '30/3/5', '30/2/5'],
  );
});

t.test('a rule may forbid Battle cards to one player', async (t) => {
  const table = afterTrick([thisTurn(forbid('battle-cards', 'opponent'))], {
    dark: { hand: ['Pause'] },
    light: { hand: ['Pause'], building: [['Lurker (A)', 1]] },
  });
  t.equal(table.refusal({ type: 'play-card', id: 'Pause #2' }), 'forbidden-by-effect');
  t.same(table.do('pass').choices(), ['play-card Pause', 'pass']);
});

t.test('a number that an effect sets is worked out once, and overrides a `*`', async (t) => {
  const table = afterTrick([set('x', 5), give({}, 'turn', base('power', 'x'))], {
    cards,
    dark: { units: ['Walker', 'Swarm'] },
  });
  t.same([table.stats('Walker'), table.stats('Swarm')], ['30/5/4', '30/5/4']);
});

t.test('a rule for units with a keyword passes over one that has lost it', async (t) => {
  const gunner = unitCard('Gunner', 'character', always(modify({ having: 'armor' }, power(1))));
  const tankAgainst = (units: string[]) =>
    stage({
      at: 'battle-start',
      cards: [...cards, gunner],
      dark: { units: ['Tank', 'Gunner'] },
      light: { units },
    }).stats('Tank');
  t.same([tankAgainst([]), tankAgainst(['Acid'])], ['20/4/5', '20/3/5']);
});

t.test('a kind that comes from a granted ability is seen by other rules too', async (t) => {
  const gift = give({ in: 'ground' }, 'turn', gains(always(modify('self', countsAs('Jedi')))));
  t.equal(afterTrick([gift], { cards, dark: { units: ['Master', 'Walker'] } }).stats('Walker'), '40/2/4');
});
