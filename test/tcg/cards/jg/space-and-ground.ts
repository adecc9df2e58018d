import type { Arena } from '../../../../src/tcg/model/card.js';
import { names } from '../../scene.js';
import { declared, fighting, HOPPER, hurrying, outcome, resolved, slain, struck, targets, use } from '../boy/shared.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import { standing } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';

/** It is discarded in battle for 5 counters on the other of the pair, which costs 8. */
function converting(other: string, arena: Arena): CardTest {
  return (t, name) => {
    const after = (counters: number) => {
      const table = use(
        fighting('space', {
          units: [name],
          building: [
            ['Battle Droid Division', 1],
            [other, counters],
          ],
        }),
        `activate ${name} 0`,
      );
      t.same(table.options(), [other]);
      return table.choose(other);
    };
    const table = after(3).choose('yes');
    t.same([table.unit(other).zone, names(table.dark.discard)], [arena, [name]]);
    t.same(
      [after(3).choose('no'), after(2)].map(({ dark }) => dark.building[1]?.counters),
      [8, 7],
    );
  };
}

eachCard('jg', ofType('space', 'ground'), {
  'Slave I (C)': (t, name) => {
    const cards = [prop('Delta', 'space', 'Jedi Starfighter')];
    t.same(
      [outcome('space', name, 'Delta', cards), outcome('space', name, 'Barge')],
      [
        [6, 2],
        [4, 2],
      ],
    );
  },
  'Neimoidian Shuttle (A)'(t, name) {
    const units = [name, 'Battle Droid Division', resting('Separatist Battle Droid'), 'Barge'];
    const table = use(
      fighting('space', { force: 2, units }, { units: ['Destroyer Droid Team'] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'Battle Droid Division'], 'it may pick itself');
    t.match([table.choose(name).unit(name), table.dark.force], [{ zone: 'build', tapped: true }, 0]);
  },
  "Tyranus's Solar Sailer (B)"(t, name) {
    const table = resolved(
      use(struck('character', 'Clerk', { force: 4, units: [resting(name), 'Clerk'] }), `activate ${name} 0`),
    );
    t.match([table.unit('Clerk'), table.unit(name).tapped, table.dark.force], [{ zone: 'build', damage: 4 }, true, 0]);
    t.equal(whyNot(struck('character', 'Clerk', { force: 4, units: [name, 'Clerk'] }), name, 0), 'wrong-zone');
    t.equal(
      whyNot(struck('ground', 'Wagon', { force: 4, units: [resting(name), 'Wagon'] }), name, 0),
      'nothing-to-affect',
    );
  },
  'Droid Starfighter Assault Wing': (t, name) => t.equal(building({ units: [hurt(name, 3)] }).stats(name), '40/1/4'),
  "Padme's Yacht (B)"(t, name) {
    const table = use(building({ units: [name], deck: ['Clerk', 'Wagon', 'Cook', 'Monk'] }), `activate ${name} 1`);
    t.same([table.options(), table.prompt?.min], [['Clerk', 'Cook'], 1]);
    t.match(table.choose('Cook').dark, { building: [{ name: 'Cook', counters: 1 }], deckCount: 1 });
    t.same([names(table.dark.discard), table.unit(name).tapped], [['Clerk', 'Wagon'], true]);
  },
  'Diplomatic Barge'(t, name) {
    const units = [name, { ...resting('Skiff'), tapped: true }, resting('Scow')];
    const table = declared('space', `${name} > Barge`, { units }, { units: ['Barge', resting('Sabaoth Starfighter')] });
    t.same([table.options(), table.prompt?.min], [['Skiff'], 0]);
    t.match(table.choose('Skiff').unit('Skiff'), { zone: 'space', tapped: false });
  },
  'Republic Hyperdrive Ring'(t, name) {
    const cards = [prop('Delta', 'space', 'Jedi Starfighter')];
    const table = resolved(
      use(struck('space', 'Delta', { units: [resting(name), 'Delta'] }, { cards }), `activate ${name} 0`),
    );
    t.same([damage(table, 'Delta'), names(table.dark.discard)], [[0], [name]]);
    t.equal(whyNot(struck('space', 'Skiff', { units: [resting(name), 'Skiff'] }), name, 0), 'nothing-to-affect');
  },
  "Tyranus's Geonosian Speeder (B)"(t, name) {
    const table = declared(
      'ground',
      `Rider > ${name}`,
      { units: [name], deck: ['Orray', 'Shaak'] },
      { units: ['Rider'] },
    ).choose('yes');
    t.same(table.options(), ['jg-64']);
    t.same(names(table.choose('jg-64').dark.hand), ['Orray']);
  },
  'Executioner Cart'(t, name) {
    const table = fighting(
      'ground',
      { units: [name, 'Thug'] },
      { force: 9, units: ['Yoda (E)'], hand: ['Force Dodge'] },
      { rolls: [4] },
    );
    use(table.passTo('unit-turn'), `activate ${name} 0`).passTo('unit-turn').do('attack Thug > Yoda (E)');
    t.equal(whyNot(table.passTo('light prevention-chance'), 'Yoda (E)', 0), 'forbidden-by-effect');
  },
  Orray(t, name) {
    const table = building(
      {
        building: [
          [name, 4],
          ['Wagon', 4],
          ['Shaak', 2],
        ],
        deck: ['Clerk', 'Cook'],
      },
      { building: [['Kouhun', 2]] },
    );
    t.equal(table.do(`deploy ${name}`, 'deploy Wagon').dark.handCount, 1);
    t.equal(table.do('deploy Shaak').dark.handCount, 2);
    t.equal(table.passTo('light build').do('deploy Kouhun').dark.handCount, 2);
  },
  'Tipoca Training Ground'(t, name) {
    const cards = [prop('Recruit', 'ground', 'Clone')];
    const dark = { units: [resting(name), 'Recruit', 'Cart'] };
    t.same(damage(resolved(use(struck('ground', 'Recruit', dark, { cards }), `activate ${name} 0`)), 'Recruit'), [3]);
    t.equal(whyNot(struck('ground', 'Cart', dark, { cards }), name, 0), 'nothing-to-affect');
    const table = declared('ground', 'Recruit > Wagon', dark, { units: ['Wagon'] }, { cards, rolls: [3, 3] });
    t.same([damage(resolved(use(table, `activate ${name} 1`)), 'Wagon'), table.unit(name).tapped], [[2], true]);
  },
  'Coruscant Air Bus'(t, name) {
    const table = use(building({ units: [resting(name)], deck: ['Clerk'] }), `activate ${name} 0`);
    t.same([names(table.dark.hand), table.unit(name).tapped], [['Riddle', 'Clerk'], true]);
    t.equal(whyNot(building({ units: [name] }), name, 0), 'wrong-zone');
  },
  'Republic Communications Tower'(t, name) {
    const table = building({ units: [name, 'Wagon', 'Clerk'] }, { units: ['Cart'] });
    t.same(
      [name, 'Wagon', 'Clerk', 'Cart'].map((unit) => table.keywords(unit)),
      [{}, { 'critical-hit': 1 }, {}, {}],
    );
  },
  'Captured Reek'(t, name) {
    const charging = (force: number) =>
      declared('ground', `${name} > Wagon`, { force, units: [name] }, { units: ['Wagon'] });
    const paid = resolved(charging(1).choose('pay'));
    t.same([diceRolled(paid), paid.dark.force], [[4], 0]);
    for (const table of [charging(1).choose('decline'), charging(0)])
      t.same([diceRolled(resolved(table)), names(table.dark.discard)], [[], [name]]);
  },
  'Clone Fire Team': standing(
    { 'Clone Fire Team': '40/4/4', 'Clone Cadet': '30/2/2', Shaak: '30/1/4' },
    { 'Boba Fett (B)': '50/2/2' },
  ),
  'Forward Command Center'(t, name) {
    const table = use(
      declared('ground', 'Rider > Wagon', { units: [name, 'Rider', 'Clerk'] }, { units: ['Wagon'] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'Rider']);
    t.same(
      [diceRolled(resolved(table.choose('Rider'))), table.stats('Rider'), table.unit(name).tapped],
      [[10], '90/5/20', true],
    );
  },
  'Gondola Speeder'(t, name) {
    const units = [
      name,
      { name: 'Skiff', pilots: ['FA-4 (A)'] },
      { ...resting('Sabaoth Starfighter'), pilots: ['Adi Gallia (A)'] },
    ];
    const table = use(fighting('ground', { units }).passTo('unit-turn'), `activate ${name} 0`);
    t.same(
      [table.unit('FA-4 (A)').zone, table.stats('Skiff'), table.stats('Sabaoth Starfighter')],
      ['character', '10/3/20', '60/4/1'],
    );
  },
  Shaak: (t, name) => t.equal(building({ units: [hurt(name, 3)] }).stats(name), '30/4/4'),

  'Trade Federation Battle Freighter': converting('Trade Federation Core Ship', 'ground'),
  'Trade Federation Core Ship': converting('Trade Federation Battle Freighter', 'space'),
  'Republic Assault Transport': hurrying(0, 'Wagon', 'Clerk', 3),
  "Obi-Wan's Starfighter (B)"(t, name) {
    const start = () =>
      fighting('space', { force: 2, units: [name] }, { units: ['Barge', resting('Scow'), resting('Wagon')] });
    const hunting = () => use(start(), `activate ${name} 0`).passTo('unit-turn');
    t.same([targets(start().passTo('unit-turn')), targets(hunting())], [['Barge'], ['Barge', 'Scow']]);
    t.same(
      ['Barge', 'Scow'].map((unit) => diceRolled(resolved(hunting().do(`attack ${name} > ${unit}`)))),
      [[3], [5]],
    );
  },
  "Zam's Airspeeder (B)"(t, name) {
    const crash = () => slain('ground', name, { units: [{ name, pilots: ['Anakin Skywalker (I)'] }] });
    const table = crash().choose('yes');
    t.match(
      [table.unit('Anakin Skywalker (I)'), names(table.dark.discard)],
      [{ zone: 'build', tapped: false }, [name]],
    );
    t.same(names(crash().choose('no').dark.discard), [name, 'Anakin Skywalker (I)']);
  },
});

ruling('Forward Command Center is tapped by its own attack, and so cannot aid it', (t) => {
  const name = 'Forward Command Center';
  t.equal(
    whyNot(declared('ground', `${name} > Wagon`, { units: [name] }, { units: ['Wagon'] }), name, 0),
    'unit-tapped',
  );
});

ruling('a unit deployed in battle attacks only if the battle in its arena is still to come', (t) => {
  const [freighter, core] = ['Trade Federation Battle Freighter', 'Trade Federation Core Ship'];
  const next = (at: Arena, name: string, other: string) => {
    const table = fighting(
      at,
      { units: [name], building: [[other, 3]] },
      { units: [tapped('Barge'), tapped('Wagon')] },
    );
    use(table, `activate ${name} 0`, other, 'yes').passTo('unit-turn');
    return [table.state.turn, table.state.step];
  };
  t.same(
    [next('space', freighter, core), next('ground', core, freighter)],
    [
      [1, 'ground'],
      [2, 'space'],
    ],
  );
});

ruling('Diplomatic Barge launches a dual-arena Starfighter into Space', (t) => {
  const dark = { units: ['Diplomatic Barge', resting('Hopper')] };
  const table = declared('space', 'Diplomatic Barge > Barge', dark, { units: ['Barge'] }, { cards: [HOPPER] });
  t.equal(table.choose('Hopper').unit('Hopper').zone, 'space');
});
