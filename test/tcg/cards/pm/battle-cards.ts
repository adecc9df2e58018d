import { always, friendly, health, modify } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, prop, ruling, stage, whyNotCard } from '../props.js';
import { holding, refused } from '../sr/staging.js';
import { resting, statsOf, valuesOf } from '../units.js';

eachCard('pm', ofType('battle'), {
  'Fight on All Fronts'(t, name) {
    const units = ['Barge', 'Wagon', 'Clerk'];
    const after = (force: number, choice: string) => {
      const table = holding(name, 'character', { force, units }, { units: ['Thug'] })
        .do(choice)
        .choose('Clerk');
      return [statsOf(table, ...units), valuesOf(table, 'critical-hit', ...units, 'Thug'), table.dark.force];
    };
    t.same(after(3, `play-card ${name}`), [copies(3, '10/5/20'), [1, 1, 1, 0], 0]);
    t.same(after(6, `play-card ${name} enhanced`), [copies(3, '10/7/20'), [2, 2, 2, 0], 0]);
    t.equal(
      refused(name, { force: 3, units: ['Barge', 'Clerk', resting('Wagon')] }, { units: ['Cart'] }),
      'condition-not-met',
    );
  },
  'Discuss It in Committee'(t, name) {
    const table = holding(
      name,
      'ground',
      { force: 4, units: ['Wagon', 'Clerk'] },
      { units: ['Rider', 'Thug'] },
      copies(20, 4),
    );
    table
      .do(`play-card ${name}`)
      .choose('ground')
      .do('attack Rider > Wagon', 'attack Wagon > Rider', 'attack Thug > Clerk');
    t.same([damage(table, 'Wagon', 'Rider', 'Clerk'), table.dark.force], [[0, 0, 5], 0]);
  },
  'Let the Cube Decide'(t, name) {
    const gifts = (die: number) => {
      const table = holding(name, 'character', { force: 2, units: ['Clerk'] }, { units: ['Thug'] }, [die]);
      table.do(`play-card ${name}`).choose('Clerk');
      return [table.stats('Clerk'), table.keywords('Clerk')];
    };
    t.same([1, 2, 3, 4, 5, 6].map(gifts), [
      ['10/5/20', {}],
      ['10/3/20', { accuracy: 1 }],
      ['30/3/20', {}],
      ['10/3/20', { stun: 4 }],
      ['10/3/20', { 'critical-hit': 2 }],
      ['30/5/20', { accuracy: 1, stun: 4, 'critical-hit': 2 }],
    ]);
  },
  'A Bigger Fish'(t, name) {
    const attacking = (defender: string) =>
      holding(
        name,
        'ground',
        { force: 3, units: ['Rider'], hand: ['Idle'] },
        { units: ['Eopie', 'Wagon'] },
        copies(5, 3),
      ).do('pass', `attack Rider > ${defender}`);
    const table = attacking('Eopie').do(`play-card ${name}`, 'pass').choose('Wagon').choose('3');
    t.same([names(table.light.discard), damage(table, 'Wagon'), table.keywords('Rider')], [['Eopie'], [3], {}]);
    t.equal(whyNotCard(attacking('Wagon'), name), 'condition-not-met', 'the costs are equal');
  },
  'Sneak Attack'(t, name) {
    const after = (force: number, choice: string) => {
      const table = holding(
        name,
        'character',
        { force, units: ['Clerk'] },
        { units: ['Thug', resting('Cook')] },
        copies(9, 4),
      ).do(choice);
      return [table.options(), damage(table.choose('Thug'), 'Thug'), table.dark.force];
    };
    t.same(after(2, `play-card ${name}`), [['Clerk', 'Thug'], [2], 0]);
    t.same(after(8, `play-card ${name} enhanced`), [['Clerk', 'Thug'], [8], 0]);
  },
  'Unconventional Maneuvers'(t, name) {
    const table = holding(
      name,
      'character',
      { force: 3, units: ['Barge', 'Wagon', 'Clerk'] },
      { units: ['Thug', 'Cart'] },
    );
    t.same(table.do(`play-card ${name}`).options(), ['Barge', 'Wagon']);
    t.same([table.choose('Wagon').keywords('Wagon'), table.dark.force], [{ lucky: 3 }, 0]);
  },
  'In Disguise'(t, name) {
    const dark = { force: 3, units: [{ name: 'Clerk', damage: 2 }, 'Wagon'], hand: ['Cook', 'Durge (A)', 'Cart'] };
    const played = () => holding(name, 'character', dark, { units: ['Thug', 'Rider'] }).do(`play-card ${name}`);
    t.same(played().options(), ['Cook']);
    const table = played().choose('Cook');
    t.same(
      [damage(table, 'Cook'), table.unit('Cook').zone, names(table.dark.discard), table.dark.force],
      [[2], 'character', ['Clerk', name], 0],
    );
    t.same(names(played().choose().dark.units), ['Wagon']);
  },
});

ruling('a unit that comes by In Disguise is contested at once', (t) => {
  const dark = { force: 3, units: ['Clerk'], hand: ['Sebulba (A)'] };
  const table = holding('In Disguise', 'character', dark, { force: 1, units: ['Sebulba (A)'] })
    .do('play-card In Disguise')
    .choose('Sebulba (A)');
  t.equal(table.view().decision?.kind, 'bid');
});

ruling('under In Disguise a lost health bonus tells before the new unit can restore it', (t) => {
  const cards = ['Nurse', 'Medic'].map((each) => prop(each, 'character', '', always(modify(friendly(), health(1)))));
  const dark = { force: 3, units: ['Nurse', { name: 'Wagon', damage: 20 }], hand: ['In Disguise', 'Medic'] };
  const table = stage({ at: 'character', dark, light: { units: ['Thug'] }, cards });
  t.same(names(table.do('play-card In Disguise').choose('Medic').dark.units), ['Medic']);
});
