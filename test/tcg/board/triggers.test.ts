import t from 'tap';
import {
  activated,
  attackRolled,
  attacks,
  BATTLE_STARTS,
  buildPoints,
  damage,
  damaged,
  deployed,
  discard,
  discarded,
  eachTimeThisTurn,
  enemy,
  equip,
  evade,
  eventually,
  friendly,
  gainForce,
  give,
  heal,
  later,
  measureOf,
  pickCards,
  prevents,
  reroll,
  retreat,
  shields,
  status,
  tap,
  when,
  wound,
  YOUR_BUILD_STEP,
} from '../../../src/tcg/vocabulary/index.js';
import { copies, type Scene } from '../scene.js';
import { afterTrick, carried, equipmentCard, locationCard, stage, unitCard } from '../stage.js';

const cards = [
  unitCard('Thorn', 'ground', when(damaged('self'), wound('other', 'amount'))),
  unitCard('Mourner', 'ground', when(discarded(friendly({ except: 'self' })), gainForce(measureOf('cost', 'subject')))),
  unitCard(
    'Sentry',
    'character',
    when(attacks(enemy(), friendly()), give('other', 'attack', shields(1)), wound('subject', 1)),
  ),
  unitCard('Fiddler', 'ground', when(attackRolled('self'), reroll('all'))),
  unitCard('Monk', 'ground', evade(2, { force: 0 }), when(prevents('you', 'self'), gainForce('amount'))),
  unitCard('Itch', 'ground', when(damaged('self'), heal('self', 'all'), damage('self', 1))),
  unitCard('Early', 'ground', when(BATTLE_STARTS, gainForce(1))),
  unitCard('Bully', 'ground', when(BATTLE_STARTS, retreat({ except: 'self' }))),
  unitCard('Shield Bearer', 'ground', when(discarded('self'), give(friendly(), 'turn', status('invulnerable')))),
  unitCard('Clerk', 'ground', when(YOUR_BUILD_STEP, buildPoints('you', 2))),
  unitCard('Greeter', 'character', when(deployed(friendly({ except: 'self' })), tap('subject'))),
];
const attackOf = (attacker: string, light: string[], rolls: number[]) =>
  stage({ at: 'ground', cards, rolls, dark: { units: [attacker] }, light: { units: light } })
    .passTo('unit-turn')
    .do(`attack ${attacker} > ${light[0]}`);
const triggeredIn = (table: Scene) => table.events('ability-triggered').map(({ source }) => source.id);

t.test('a trigger on damage knows who dealt it, and how much', async (t) => {
  t.equal(attackOf('Walker', ['Thorn'], [6, 6]).unit('Walker').damage, 2);
  t.same(triggeredIn(attackOf('Walker', ['Thorn'], [1, 1])), []);
  t.same(triggeredIn(afterTrick([wound({}, 1)], { cards, light: { units: ['Thorn'] } })), []);
});

t.test('a trigger on an attack knows both units, and resolves ahead of the roll', async (t) => {
  const table = attackOf('Walker', ['Tank', 'Sentry'], [6, 6]);
  t.same([table.unit('Walker').damage, table.unit('Tank').damage], [1, 1]);
});

t.test('a triggered reroll follows its own unit’s roll alone', async (t) => {
  const table = attackOf('Fiddler', ['Walker'], [1, 1, 6, 6, 6, 6]);
  t.equal(table.unit('Walker').damage, 2);
  t.same(triggeredIn(table.passTo('unit-turn').do('attack Walker > Fiddler')), ['Fiddler']);
});

t.test('a trigger on prevention knows how much was stopped', async (t) => {
  t.equal(attackOf('Walker', ['Monk'], [6, 1]).do('activate Monk 0').light.force, 1);
});

t.test('a trigger on a deployment knows the unit, and putting one into play is no deployment', async (t) => {
  const table = stage({ at: 'dark-build', cards, dark: { units: ['Greeter'], building: [['Walker', 3]] } });
  t.equal(table.do('deploy Walker').unit('Walker').tapped, true);
  const put = afterTrick([pickCards('discard', 1, 'arena')], {
    cards,
    dark: { units: ['Greeter'], discard: ['Walker'] },
  });
  t.match(put.unit('Walker'), { zone: 'ground', tapped: false });
});

t.test('a trigger on your build step ignores the opponent’s', async (t) => {
  const table = stage({ at: 'dark-build', cards, light: { units: ['Clerk'] } });
  t.same([table.light.buildPoints, table.do('pass').choose('Clerk').light.buildPoints], [0, 2]);
});

t.test('units that are discarded together see each other go', async (t) => {
  const table = afterTrick([damage({}, 5)], { cards, light: { units: ['Mourner', 'Mourner', 'Tank'] } });
  t.same([table.light.force, triggeredIn(table).length], [3 + 3 + 4 + 4, 4]);
});

t.test('Dark’s triggers resolve first, in Dark’s order, and one lapses if its unit has left', async (t) => {
  const start = () =>
    stage({ at: 'battle-start', cards, dark: { units: ['Early', 'Bully'] }, light: { units: ['Early'] } });
  t.same([start().asking, start().options()], ['dark trigger-order', ['Early', 'Bully']]);
  t.same([triggeredIn(start().choose('Early')), triggeredIn(start().choose('Bully'))], [['Early', 'Bully'], ['Bully']]);
});

t.test('a trigger waits for the end of a play that discards and then damages', async (t) => {
  const table = afterTrick([discard({ tapped: true }), damage({}, 2)], {
    cards,
    light: { units: [{ name: 'Shield Bearer', tapped: true }, 'Monk'] },
  });
  t.same([table.asking, triggeredIn(table)], ['light prevention-chance', []]);
  t.match(table.do('pass').unit('Monk'), { damage: 2, statuses: ['invulnerable'] });
});

t.test('an ability triggers at most 200 times in a turn, and as often in the next', async (t) => {
  const table = afterTrick([damage({}, 1), eventually(BATTLE_STARTS, damage({}, 1))], {
    cards,
    light: { units: ['Itch'] },
  });
  t.equal(triggeredIn(table).length, 200);
  t.equal(triggeredIn(table.passTo('dark-build').passTo('space')).length, 401);
});

t.test('so does an effect that waits for every time', async (t) => {
  const table = afterTrick(
    [eachTimeThisTurn(damaged(enemy()), heal('subject', 'all'), damage('subject', 1)), damage({}, 1)],
    { light: { units: ['Walker'] } },
  );
  t.equal(triggeredIn(table).length, 200);
});

t.test('a player makes at most 200 plays in a turn', async (t) => {
  const table = stage({
    at: 'dark-build',
    cards: [unitCard('Mill', 'ground', activated('build', { limit: 'none' }, gainForce(1)))],
    dark: { units: ['Mill'], building: [['Errand', 1]] },
  });
  table.do(...copies(200, 'activate Mill 0'));
  t.same([table.dark.force, table.asking], [200, 'light build']);
});

t.test('an effect for later in the turn lapses with it, and one for any time waits, but only once', async (t) => {
  const table = afterTrick([later(YOUR_BUILD_STEP, gainForce(100)), eventually(YOUR_BUILD_STEP, gainForce(10))], {});
  t.equal(table.passTo('dark-build').choose('Trick').dark.force, 14);
  t.same([table.do('pass').passTo('dark-build').asking, table.view().effects], ['dark build', []]);
});

t.test('Equipment’s trigger on the discard of its unit resolves', async (t) => {
  const policy = equipmentCard('Policy', ['ground'], equip({}), when(discarded('host'), gainForce(2)));
  const table = afterTrick([discard({})], {
    cards: [policy],
    light: { units: [{ name: 'Walker', equipment: ['Policy'] }] },
  });
  t.same([table.light.force, carried(table.light)], [2, ['Policy on nothing']]);
});

t.test('a Location is not the unit that a trigger waits for', async (t) => {
  const watcher = unitCard('Watcher', 'ground', when(discarded(), gainForce(1)), when(deployed(), gainForce(10)));
  const table = stage({
    at: 'dark-build',
    cards: [watcher, locationCard('Ridge', ['ground'])],
    dark: {
      building: [
        ['Ridge', 2],
        ['Barge', 3],
      ],
    },
    light: { units: ['Watcher'], locations: ['Ridge'] },
  });
  t.same([table.do('play-card Ridge to ground').events('ability-triggered'), table.asking], [[], 'dark build']);
  t.equal(table.do('deploy Barge').light.force, 10);
});
