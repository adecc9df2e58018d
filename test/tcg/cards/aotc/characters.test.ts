import { copies, names, type Scene, scene } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { all, drawing, standing } from '../unit-scenes.js';

/** Its dice and Critical Hit against a Jedi, and then against anyone else. */
function hunting(againstJedi: [dice: number, critical: number], otherwise: [number, number]): CardTest {
  return (t, name) => {
    const results = ['Shaak Ti (A)', 'Clone Officer'].map((defender) => {
      const table = scene({ at: 'character', dark: { units: [name] }, light: { units: [defender] }, rolls: [6] });
      table.do(`attack ${name} > ${defender}`);
      return [table.events('attack-rolled')[0]?.dice.length, table.events('attack-scored')[0]?.criticalDamage];
    });
    t.same(results, [againstJedi, otherwise]);
  };
}

function taxing(points: [number, number]): CardTest {
  return (t, name) => {
    const buildPoints = (table: Scene) => [table.dark.buildPoints, table.light.buildPoints];
    t.same(buildPoints(scene({ at: 'ready', dark: { units: [name] }, rolls: [3] })), points);
    const unrolled = scene({
      at: 'ready',
      level: 'intermediate',
      dark: { units: [name] },
      light: { units: ['Acklay'] },
    });
    t.same(unrolled.events('ability-triggered'), [], 'with no build roll it does nothing');
  };
}

const meditating: CardTest = (t, name) => {
  t.equal(scene({ at: 'battle-end', dark: { units: [name] } }).dark.force, 1 + 4);
  t.equal(scene({ at: 'battle-end', dark: { units: [{ name, zone: 'build' }] } }).dark.force, 4);
};

/** Its first ability, bought for one attack of its own. */
function surging(force: number, dice: number, criticalDamage: number): CardTest {
  return (t, name) => {
    const table = scene({
      at: 'character',
      dark: { force: 4, units: [name] },
      light: { units: ['Naboo Security Guard'] },
      rolls: [6],
    });
    table.do(`attack ${name} > Naboo Security Guard`, `activate ${name} 0`);
    t.match(table.events('ability-activated'), [{ forcePaid: force }]);
    t.same(
      [table.events('attack-rolled')[0]?.dice.length, table.events('attack-scored')[0]?.criticalDamage],
      [dice, criticalDamage],
    );
  };
}

/** Jango Fett (D) has just scored 3 hits on the first of Light's units. */
function underFire(units: string[], force = 0): Scene {
  const table = scene({
    at: 'character',
    dark: { units: ['Jango Fett (D)', 'Geonosian Guard'] },
    light: { force, units },
    rolls: [4, 4, 4],
  });
  return table.do(`attack Jango Fett (D) > ${units[0]}`);
}

eachCard('aotc', ofType('character'), {
  'Anakin Skywalker (B)'(t, name) {
    const table = scene({ at: 'light-build', light: { units: [name, 'Clone Squad'] } }).do(`activate ${name} 0`);
    t.same([table.stats('Clone Squad'), table.unit(name).tapped], ['30/5/3', true]);
  },
  'Assassin Droid ASN-121 (A)'(t, name) {
    const against = (unit: string) =>
      scene({ at: 'character', dark: { units: [name] }, light: { force: 2, units: [unit] } }).do(`activate ${name} 0`);
    t.equal(against('Captain Typho (A)').unit('Captain Typho (A)').damage, 3, 'only a Jedi’s side may pay');
    const paid = against('Kit Fisto (A)').choose('pay');
    t.same([paid.light.force, paid.unit('Kit Fisto (A)').damage, paid.unit(name).tapped], [0, 0, true]);
    t.equal(against('Kit Fisto (A)').choose('decline').do('activate Kit Fisto (A) 0').unit('Kit Fisto (A)').damage, 1);
  },
  'Bail Organa (A)'(t, name) {
    const dark = { force: 3, units: ['Acklay', { name: 'Nute Gunray (A)', tapped: true }] };
    const asked = () =>
      scene({ at: 'light-build', dark, light: { units: [name, 'Rickshaw'] } }).do(`activate ${name} 0`);
    t.same(
      [asked().asking, asked().options()],
      ['dark choose-units', ['Acklay', 'Nute Gunray (A)']],
      'a tapped unit will do',
    );
    t.ok(asked().choose('Acklay').choose('decline').unit('Acklay').tapped);
    t.match(asked().choose('Acklay').choose('pay').dark, { force: 0, units: [{ tapped: false }] });
  },
  'Boba Fett (A)': standing(
    { 'Jango Fett (D)': '40/4/3' },
    { 'Zam Wesell (B)': '30/3/3', 'Geonosian Guard': '30/2/2' },
  ),
  'Captain Typho (A)': standing({
    'Captain Typho (A)': '40/5/5',
    'Naboo Senatorial Escort': '20/2/3',
    'Clone Squad': '10/3/3',
  }),
  'Clone Officer': standing({ 'Clone Officer': '40/6/4', 'Clone Squad': '10/4/3' }, { 'Clone Platoon': '40/4/4' }),
  'Darth Sidious (A)': all(meditating, (t, name) => {
    const light = { buildPoints: 1, hand: ['Rickshaw'], building: [['Mending', 1]] as [string, number][] };
    const table = scene({ at: 'light-build', dark: { units: [name], building: [['Reek', 1]] }, light }).do(
      'build Rickshaw 1',
    );
    t.same(
      table.view().sides.map(({ building }) => names(building)),
      [[null], ['Mending', 'Rickshaw']],
    );
    t.same(
      names(table.do(`retreat ${name}`).view(0).sides[1]?.building ?? []),
      ['Mending', 'Rickshaw'],
      'seen is seen',
    );
  }),
  'Darth Tyranus (A)': surging(1, 9, 0),
  'Darth Tyranus (B)': surging(2, 6, 2),
  'Dexter Jettster (A)'(t, name) {
    const table = scene({
      at: 'character',
      dark: { units: [name, 'Geonosian Guard'] },
      light: { units: ['R2-D2 (A)'] },
    });
    t.equal(table.do(`activate ${name} 0`).choose('Geonosian Guard').stats('Geonosian Guard'), '30/5/2');
  },
  'Geonosian Sentry': standing({ 'Geonosian Sentry': '40/4/4', 'Geonosian Fighter': '60/2/2' }, { Reek: '50/2/2' }),
  'Jango Fett (A)': hunting([7, 2], [7, 0]),
  'Jango Fett (B)': hunting([7, 1], [6, 0]),
  'Jango Fett (C)': hunting([6, 0], [4, 0]),
  'Jar Jar Binks (A)'(t, name) {
    const table = underFire([name]);
    t.equal(table.asking, 'light reroll');
    t.equal(table.choose('die-0', 'die-2').unit(name).damage, 1);
  },
  'Lama Su (A)'(t, name) {
    const light = {
      units: [name],
      building: [
        ['Clone Platoon', 2],
        ['Jedi Patrol', 2],
      ] as [string, number][],
      buildPoints: 1,
    };
    t.match(scene({ at: 'light-build', light }).light.building, [{ cost: 3 }, { cost: 3 }]);
    const doubled = scene({ at: 'light-build', dark: { units: [name] }, light });
    t.equal(doubled.do('deploy Clone Platoon').unit('Clone Platoon').cost, 4, 'with one on each side it is 2 less');
  },
  'Obi-Wan Kenobi (A)'(t, name) {
    const table = underFire(['Captain Typho (A)', name]).do(`activate ${name} 1`);
    t.same([table.unit('Captain Typho (A)').damage, names(table.light.discard), table.light.force], [0, [name], 3]);
    t.equal(underFire([name, 'R2-D2 (A)']).do(`activate ${name} 1`).light.force, 3, 'he may do it for himself');
  },
  'Obi-Wan Kenobi (B)': all(surging(2, 5, 2), (t, name) => {
    t.equal(
      underFire(['Anakin Skywalker (B)', name], 1).do(`activate ${name} 2`).unit('Anakin Skywalker (B)').damage,
      2,
    );
    t.equal(underFire(['Captain Typho (A)', name], 1).unit('Captain Typho (A)').damage, 3);
  }),
  'Padme Amidala (A)': standing(
    { 'Anakin Skywalker (D)': '60/6/3', 'Jedi Starfighter 3R3': '60/3/3' },
    { 'Yoda (B)': '40/4/4' },
  ),
  'Padme Amidala (B)': taxing([2, 3]),
  'Wat Tambor (A)': taxing([3, 2]),
  'Padme Amidala (C)'(t, name) {
    t.match(underFire([name, 'R2-D2 (A)']).do(`activate ${name} 0`).unit(name), {
      damage: 1,
      zone: 'build',
      tapped: true,
    });
  },
  'Plo Koon (A)': all(
    standing({ 'Plo Koon (A)': '50/6/5', 'Yoda (B)': '40/4/4' }),
    standing({ 'Plo Koon (A)': '50/5/5', 'Jedi Patrol': '30/3/3' }),
  ),
  'Queen Jamillia (A)'(t, name) {
    const table = scene({
      at: 'character',
      light: { units: [name, { name: 'Bail Organa (A)', tapped: true }, 'R2-D2 (A)'] },
    });
    t.same(table.do(`activate ${name} 0`).options(), [name, 'Bail Organa (A)']);
    t.equal(table.choose('Bail Organa (A)').unit('Bail Organa (A)').zone, 'build');
  },
  'R2-D2 (A)'(t, name) {
    const table = scene({
      at: 'light-build',
      light: { units: [name, 'Bravo N-1 Starfighter'], building: [['N-1 Starfighter', 2]] },
    });
    table.do(`activate ${name} 0`, 'deploy N-1 Starfighter');
    t.same([table.keywords('Bravo N-1 Starfighter'), table.keywords('N-1 Starfighter')], [{ 'critical-hit': 2 }, {}]);
  },
  'San Hill (A)'(t, name) {
    const table = scene({ at: 'dark-build', dark: { units: [name, 'Rickshaw'] } }).do(`activate ${name} 0`);
    t.same([table.dark.buildPoints, table.light.buildPoints], [2, 1]);
  },
  'Shu Mai (A)': drawing(1, 1),
  'C-3PO (A)': all(drawing(2, 2), (t, name) => {
    const table = scene({ at: 'light-build', light: { autoPass: false, units: [name], hand: ['Rickshaw'] } });
    t.equal(table.refusal({ type: 'activate', id: name, ability: 0 }), 'not-enough-cards');
  }),
  'Taun We (A)': standing({ 'Clone Squad': '20/3/3' }, { 'Clone Platoon': '40/4/4' }),
  'Yoda (A)': meditating,
  'Yoda (B)'(t, name) {
    t.equal(scene({ at: 'light-build', light: { units: [name, 'Rickshaw'] } }).do(`activate ${name} 2`).light.force, 1);
  },
  'Zam Wesell (A)'(t, name) {
    const choosing = () =>
      scene({ at: 'character', dark: { units: [{ name, damage: 2 }] }, light: { units: ['R2-D2 (A)'] } });
    t.equal(choosing().choose('mode-0').unit(name).damage, 1);
    t.same(choosing().choose('mode-1').keywords(name), { 'critical-hit': 2 });
  },
  'Destroyer Droid, P Series'(t, name) {
    const choosing = () => scene({ at: 'character', dark: { units: [name] }, light: { units: ['R2-D2 (A)'] } });
    t.same([choosing().choose('mode-0').stats(name), choosing().choose('mode-1').stats(name)], ['60/5/4', '40/7/4']);
  },
  Acklay: all(
    standing({ Acklay: '70/3/3', Reek: '50/2/2' }),
    standing({ Acklay: '40/3/3', 'Geonosian Guard': '30/2/2' }),
  ),
  'Chancellor Palpatine (A)': standing({ 'Yoda (B)': '40/4/4' }, { 'Geonosian Guard': '20/2/2', Reek: '50/2/2' }),
  'Cliegg Lars (A)'(t, name) {
    const forceAfter = (force: number) =>
      scene({ at: 'light-build', light: { force, building: [[name, 2]] } }).do(`deploy ${name}`).light.force;
    t.same([forceAfter(3), forceAfter(0)], [2, 0]);
  },
  'Corde (A)'(t, name) {
    const table = underFire(['Captain Typho (A)', name]).do(`activate ${name} 1`);
    t.same([table.unit('Captain Typho (A)').damage, names(table.light.discard)], [0, [name]]);
    t.equal(underFire(['Kit Fisto (A)', name]).unit('Kit Fisto (A)').damage, 3, 'not for a Jedi');
  },
  'Elan Sleazebaggano (A)': all(
    standing({ 'Elan Sleazebaggano (A)': '50/3/1', 'Geonosian Guard': '50/2/2', Reek: '50/2/2' }),
    (t, name) => {
      const table = scene({
        at: 'battle-end',
        dark: { units: [name, 'Geonosian Guard', 'Reek'] },
        light: { units: ['Yoda (B)'] },
      });
      t.same(
        table.events('damage-dealt').map(({ unit, amount }) => [unit.name, amount]),
        [['Geonosian Guard', 1]],
      );
    },
  ),
  'Infantry Battle Droid, B1 Series'(t, name) {
    const table = scene({
      at: 'character',
      dark: { units: [name], deck: copies(3, 'Reek') },
      light: { units: ['Padme Amidala (D)'] },
      rolls: [4],
    });
    table.do(`attack Padme Amidala (D) > ${name}`);
    t.same(table.sequence('unit-discarded', 'cards-drawn', 'attack-ended').slice(0, 3), [
      'unit-discarded',
      'cards-drawn',
      'attack-ended',
    ]);
  },
  'Kaminoan Guard': all(
    standing({ 'Kaminoan Guard': '50/4/3' }, { 'Clone Squad': '10/3/3' }),
    standing({ 'Kaminoan Guard': '50/3/3' }),
  ),
  Nexu(t, name) {
    const building = (force: number) =>
      scene({
        at: 'light-build',
        dark: { units: [name] },
        light: { force, autoPass: false, hand: ['Rickshaw'], units: ['Corellian Star Shuttle'] },
      });
    t.equal(
      building(0).refusal({ type: 'activate', id: 'Corellian Star Shuttle', ability: 0 }),
      'not-enough-force',
      'even a free one',
    );
    t.equal(building(3).do('activate Corellian Star Shuttle 0').light.force, 2);
  },
  'Nute Gunray (A)'(t, name) {
    const table = scene({ at: 'dark-build', dark: { units: [name] }, light: { hand: ['Rickshaw', 'Mending'] } }).do(
      `activate ${name} 0`,
    );
    t.same([table.asking, names(table.choose('Mending').light.discard)], ['light discard', ['Mending']]);
  },
  'Poggle the Lesser (A)'(t, name) {
    const table = scene({
      at: 'character',
      dark: { units: [name] },
      light: { force: 2, units: ['Yoda (B)', 'R2-D2 (A)'] },
    });
    t.ok(
      table.do(`activate ${name} 0`).choose('Yoda (B)').unit('Yoda (B)').tapped,
      'with too little Force nobody is asked',
    );
  },
  'Super Battle Droid 8EX': all(
    standing({ 'Super Battle Droid 8EX': '50/6/5', 'Droid Starfighter Wing': '40/4/4' }),
    standing({ 'Super Battle Droid 8EX': '40/5/5' }, { 'R2-D2 (A)': '10/2/3' }),
  ),
  'Watto (A)'(t, name) {
    const units = [
      name,
      ...['Recon Speeder', 'Battle Droid Squad', 'Clone Squad'].map((each) => ({ name: each, damage: 2 })),
    ];
    const table = scene({ at: 'battle-end', dark: { units }, light: { units: ['Yoda (B)'] } });
    t.same(table.choices(), ['choose', 'choose Recon Speeder', 'choose Battle Droid Squad']);
    t.equal(table.choose('Recon Speeder').unit('Recon Speeder').damage, 1);
  },
});
