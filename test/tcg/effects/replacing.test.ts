import t from 'tap';
import type { Effect } from '../../../src/tcg/model/effect.js';
import {
  activated,
  always,
  askPayment,
  damage,
  damaged,
  discard,
  discarded,
  disrupt,
  enemy,
  evade,
  friendly,
  gainForce,
  heal,
  mayReplace,
  pilot,
  play,
  power,
  prevent,
  replace,
  retreat,
  takeControl,
  tap,
  when,
  wound,
} from '../../../src/tcg/vocabulary/index.js';
import { copies, names, type SidePlan } from '../scene.js';
import { afterPlot, afterTrick, battleCard, locationCard, stage, unitCard } from '../stage.js';

const cards = [
  unitCard(
    'Phoenix',
    'ground',
    always(replace(discarded('self'), heal('self', 'all'), retreat('self'))),
    when(discarded('self'), gainForce(9)),
  ),
  unitCard(
    'Medic',
    'character',
    always(mayReplace(discarded(friendly({ except: 'self' })), heal('subject', 'all'), tap('self'))),
  ),
  unitCard('Stubborn', 'ground', always(replace(discarded('self'), gainForce(1)))),
  unitCard('Shell', 'ground', always(replace(damaged('self'), prevent('self', 1))), evade(1, { force: 1 })),
  unitCard(
    'Martyr',
    'character',
    always(mayReplace(damaged(friendly({ except: 'self' })), prevent('subject', 'all'), wound('self', 'amount'))),
  ),
  unitCard('Echo', 'ground', always(replace(damaged('self'), prevent('self', 'all'), damage('self', 1)))),
  unitCard('Bomb', 'ground', activated('open', { also: [discard('self')] }, gainForce(5))),
  unitCard('Rookie', 'character', pilot(['Starfighter'], power(1))),
];
const against = (effect: Effect, light: SidePlan) => afterTrick([effect], { cards, light });

t.test('a replaced discard does not happen, and triggers nothing', async (t) => {
  for (const effect of [damage({}, 4), discard({})]) {
    const table = against(effect, { units: ['Phoenix'] });
    t.match(table.light, { force: 0, discard: { length: 0 }, units: [{ zone: 'build', damage: 0 }] });
  }
});

t.test('an optional replacement is put to its controller, once for each unit, before any leaves', async (t) => {
  const table = against(damage({ in: 'space' }, 4), {
    units: ['Medic', 'Barge', { name: 'Fighter', pilots: ['Rookie'] }],
  });
  t.equal(table.asking, 'light replace');
  t.match(table.prompt?.text, /^Barge is about to be discarded\. Use Medic\?/);
  t.same(table.choose('no').light.discard, []);
  table.choose('yes');
  t.same(names(table.light.discard), ['Barge']);
  t.match(table.unit('Fighter'), { damage: 0, pilots: [{ name: 'Rookie' }] });
});

t.test('a replacement is off in the build zone, and only the first to be used applies', async (t) => {
  t.same(names(against(discard({}), { units: [{ name: 'Phoenix', zone: 'build' }] }).light.discard), ['Phoenix']);
  const table = against(discard({ in: 'ground' }), { units: ['Phoenix', 'Medic'] });
  t.same([table.asking, table.unit('Medic').tapped], ['light open-chance', false]);
});

t.test('a discard that is replaced pays no cost', async (t) => {
  const start = () => stage({ at: 'battle-start', cards, dark: { units: ['Bomb', 'Medic'] } }).do('activate Bomb 0');
  t.same([start().choose('no').dark.force, start().choose('yes').dark.force], [5, 0]);
});

t.test('a replacement of damage comes once, ahead of the chance to prevent', async (t) => {
  const table = against(damage({}, 3), { force: 1, units: ['Shell'] });
  t.match([table.asking, table.view().pendingDamage], ['light prevention-chance', [{ amount: 2, prevented: 1 }]]);
  t.equal(table.do('activate Shell 1').unit('Shell').damage, 1);
  t.equal(against(damage({}, 1), { force: 1, units: ['Shell'] }).asking, 'light open-chance');
});

t.test('it knows the amount, and does not touch counters put straight on', async (t) => {
  const table = against(damage({ in: 'ground' }, 3), { units: ['Walker', 'Martyr'] }).choose('yes');
  t.same([table.unit('Walker').damage, table.unit('Martyr').damage], [0, 3]);
  t.equal(against(wound({}, 3), { units: ['Shell'] }).unit('Shell').damage, 3);
});

t.test('a replacement that would go on for ever stops after 200', async (t) => {
  const stubborn = against(damage({}, 4), { units: ['Stubborn'] });
  t.same([stubborn.light.force, names(stubborn.light.discard)], [200, ['Stubborn']]);
  const echo = against(damage({}, 3), { units: ['Echo'] });
  t.same([echo.events('damage-prevented').length, echo.unit('Echo').damage], [200, 1]);
});

t.test('nothing saves a second unit of a unique name, or the Location that a new one displaces', async (t) => {
  const survivor = always(replace(discarded('self'), heal('self', 'all')));
  const lasting = [unitCard('Chief (A)', 'character', survivor), locationCard('Ridge', ['ground'], survivor)];
  const taken = afterPlot([takeControl(enemy(), 'turn')], {
    cards: lasting,
    dark: { units: ['Chief (A)'] },
    light: { units: ['Chief (A)'] },
  });
  t.same([names(taken.dark.units), names(taken.light.discard)], [['Chief (A)'], ['Chief (A)']]);
  const placed = stage({
    at: 'dark-build',
    cards: lasting,
    dark: { building: [['Ridge', 2]] },
    light: { locations: ['Ridge'] },
  });
  t.same([placed.do('play-card Ridge to ground').view().locations.length, names(placed.light.discard)], [1, ['Ridge']]);
});

t.test('a cost in damage counters is paid, even if the unit is then saved', async (t) => {
  const zealot = unitCard('Zealot', 'ground', activated('open', { also: [wound('self', 4)] }, gainForce(5)));
  const table = stage({ at: 'battle-start', cards: [...cards, zealot], dark: { units: ['Zealot', 'Medic'] } });
  t.same([table.do('activate Zealot 0').choose('yes').dark.force, table.unit('Zealot').damage], [5, 0]);
});

t.test('a payment asked for in mid-play goes unpaid if its discard is replaced, and the play goes on', async (t) => {
  const offer = askPayment('you', [{ also: [discard({ in: 'ground' })] }], {
    paid: [gainForce(10)],
    unpaid: [gainForce(20)],
  });
  const veto = battleCard('Veto', play('disrupt', {}, disrupt(['battle'])));
  const start = () =>
    afterTrick([offer, gainForce(1)], { cards: [...cards, veto], dark: { units: ['Walker', 'Medic'] } })
      .passTo('prompt')
      .choose('cost-0');
  const [paid, unpaid] = [start().choose('no'), start().choose('yes')];
  t.same([paid.dark.force, unpaid.dark.force, paid.asking, unpaid.asking], [11, 21, ...copies(2, 'light open-chance')]);
});
