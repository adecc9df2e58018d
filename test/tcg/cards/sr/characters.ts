import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, ruling, stage, whyNot } from '../props.js';
import { standing } from '../unit-scenes.js';
import { areTapped, forces, resting, valuesOf } from '../units.js';
import { fighting, preparing, prices, reckless, striking, underFire, using } from './staging.js';

/** It taps and pays 2 Force to strike a unit of Light's, who has Force enough to evade. */
function forceStriking(name: string, victim: string, light: SidePlan = {}): Scene {
  const table = fighting(
    'character',
    { force: 2, units: [name] },
    { force: 3, units: [{ name: victim, tapped: true }, 'Cook', 'Cart'], ...light },
  );
  return table.do(`activate ${name} 0`).choose(victim);
}

function evadedOnlyBy(evaders: string[]): CardTest {
  return (t, name) => {
    const table = forceStriking(name, 'Obi-Wan Kenobi (D)');
    t.same([damage(table, 'Obi-Wan Kenobi (D)'), forces(table), areTapped(table, name)], [[4], [0, 3], [true]]);
    const masters = ['Mace Windu (C)', 'Sith Tutor'];
    t.same(
      masters.filter((victim) => forceStriking(name, victim).asking === 'light prevention-chance'),
      evaders,
    );
    const dodged = forceStriking(name, 'Obi-Wan Kenobi (D)', { hand: ["Hero's Dodge"] }).do("play-card Hero's Dodge");
    t.same(damage(dodged, 'Obi-Wan Kenobi (D)'), [2], 'ruling: other prevention works');
  };
}

eachCard('sr', ofType('character'), {
  'Aayla Secura (A)'(t, name) {
    const light = { units: ['Thug'] };
    t.same(damage(fighting('battle-start', { units: [{ name, damage: 2 }] }, light), name), [0]);
    t.same(damage(fighting('battle-start', { units: [resting(name, { damage: 2 }), 'Clerk'] }, light), name), [2]);
  },
  'Anakin Skywalker (E)': reckless('character', 'Clerk', [6, 11], 2),
  'Aurra Sing (A)'(t, name) {
    const slaying = (victim: string) =>
      fighting('character', { units: [name, 'Cook'] }, { units: [{ name: victim, damage: 19 }, 'Robot'] }, [4]).do(
        `attack ${name} > ${victim}`,
      );
    t.same([areTapped(slaying('Monk'), name), areTapped(slaying('Clerk'), name)], [[false], [true]]);
    t.same(diceRolled(striking('Obi-Wan Kenobi (N)', name, 'character')), [7], 'she is a Dark Jedi');
  },
  'Chancellor Palpatine (B)': standing({ Massiff: '60/2/2' }, { 'Geonosian Guard': '30/1/2', Eopie: '20/1/2' }),
  'Darth Maul (A)': reckless('character', 'Clerk', [6, 11], 2),
  'Darth Sidious (B)'(t, name) {
    const stack = { name: 'Darth Maul (D)', under: ['Darth Maul (B)'] };
    const table = using(name, 1, { force: 4, units: [stack, 'Clerk', 'Wagon', resting('Cook')] });
    t.same(table.options(), [stack.name, 'Clerk']);
    table.choose(stack.name);
    t.same([table.dark.buildPoints, table.dark.force, table.find(stack.name)], [6, 0, undefined]);
    t.equal(whyNot(preparing({ force: 4, units: [name] }), name, 1), 'cannot-pay');
  },
  'Jango Fett (E)'(t, name) {
    const dice = (attacker: string, defender: string) => {
      const table = fighting('character', { units: [attacker] }, { units: [{ name, tapped: true }, 'Cook'] });
      return diceRolled(table.do(`attack ${attacker} > ${defender}`));
    };
    t.same([dice('Darth Maul (B)', name), dice('Darth Maul (B)', 'Cook'), dice('Thug', name)], [[3], [6], [5]]);
  },
  'Mace Windu (A)'(t, name) {
    const gained = (unit) => fighting('battle-end', { units: [unit, 'Cook'] }, { units: ['Clerk'] }).dark.force;
    t.same([gained(name), gained(resting(name))], [5, 4], 'besides the 4 of the next turn');
  },
  'Nute Gunray (B)'(t, name) {
    const table = fighting('ready', { autoPass: false, units: [name] }, {}, [3]);
    t.same([table.dark.buildPoints, table.light.buildPoints], [4, 3]);
  },
  'Sio Bibble (A)': standing(
    { 'Sio Bibble (A)': '20/1/3', 'Naboo Security Guard': '50/3/2', 'Nubian Yacht': '40/4/5', Massiff: '60/2/2' },
    { 'Padme Amidala (D)': '70/4/3' },
  ),
  'Super Battle Droid 5TE'(t, name) {
    const stats = (friend) => preparing({ units: [name, friend] }, { units: ['Robot'] }).stats(name);
    t.same([stats('Walker'), stats('Wagon'), stats(resting('Walker'))], ['50/5/4', '40/4/4', '40/4/4']);
  },
  'C-3PO (B)'(t, name) {
    const table = underFire(name, 'character', 3, { units: [name, 'Clerk'], deck: ['Barge', 'Scow', 'Skiff'] });
    t.same([names(table.dark.discard), names(table.dark.hand)], [[name], ['Barge', 'Scow']]);
  },
  'Destroyer Droid, W Series'(t, name) {
    const stats = (mode: string) =>
      fighting('character', { units: [name] }, { units: ['Thug'] })
        .choose(mode)
        .stats(name);
    t.same([stats('mode-0'), stats('mode-1')], ['50/4/3', '30/6/3']);
  },
  'Female Tusken Raider'(t, name) {
    const units = [
      { name: 'Tusken Camp', damage: 2 },
      { name: 'Massiff', damage: 1 },
      { name: 'Clerk', damage: 1 },
    ];
    const table = using(name, 0, { units }, { units: [{ name: 'Tusken Raider', damage: 1 }] });
    t.same(
      [damage(table, 'Tusken Camp', 'Massiff', 'Clerk', 'Tusken Raider'), areTapped(table, name)],
      [[1, 0, 1, 1], [true]],
    );
  },
  'Geonosian Scout'(t, name) {
    const dice = (friend: string, defender = name) =>
      diceRolled(underFire(defender, 'character', 0, { units: [name, friend] }));
    t.same(
      [dice('Geonosian Guard'), dice('Clerk'), dice('Geonosian Picadors'), dice('Geonosian Guard', 'Geonosian Guard')],
      [[3], [5], [5], [5]],
    );
  },
  'Infantry Battle Droid'(t, name) {
    reckless('character', 'Clerk', [3, 8], 2)(t, name);
    const table = striking(name, 'Clerk', 'character', { units: [name, 'Cook'], deck: ['Barge', 'Scow'] }).choose(
      'yes',
    );
    t.same([names(table.dark.discard), names(table.dark.hand)], [[name], ['Barge']]);
  },
  'Mace Windu (B)'(t, name) {
    const table = fighting('character', { force: 2, units: [name] }, { units: ['Clerk'] });
    table.do(`attack ${name} > Clerk`, `activate ${name} 1`);
    t.same([diceRolled(table), table.dark.force, table.stats(name)], [[8], 1, '60/6/5']);
  },
  'Padme Amidala (E)'(t, name) {
    const cards = ['Mace Windu (A)', 'Darth Maul (A)', 'Massiff', 'Nubian Yacht'];
    t.same(prices(cards, { units: [name] }), copies(2, [9, 9, 3, 5]));
  },
  'Passel Argente (A)': standing(
    { 'Passel Argente (A)': '10/1/3', Massiff: '60/3/2', Eopie: '20/1/2' },
    { 'Geonosian Guard': '30/2/2' },
  ),
  'R2-D2 (B)'(t, name) {
    const table = using(
      name,
      0,
      {
        units: [
          { name: 'Barge', damage: 3 },
          { name: 'Wagon', damage: 3 },
        ],
      },
      { units: [{ name: 'Scow', damage: 3 }] },
    );
    t.same([damage(table, 'Barge', 'Wagon', 'Scow'), areTapped(table, name)], [[1, 3, 3], [true]]);
  },
  'Sun Fac (A)'(t, name) {
    const table = preparing({ units: [name, 'Geonosian Defense Fighter', 'Clerk'] }, { units: ['Geonosian Guard'] });
    t.same(
      valuesOf(table, 'critical-hit', name, 'Geonosian Defense Fighter', 'Clerk', 'Geonosian Guard'),
      [0, 1, 0, 0],
    );
  },
  'Tusken Raider'(t, name) {
    t.equal(
      preparing({ units: [name, 'Tusken Camp', resting('Massiff'), 'Clerk'] }, { units: ['Massiff'] }).stats(name),
      '30/3/2',
    );
  },
  'Darth Tyranus (D)': evadedOnlyBy(['Mace Windu (C)']),
  'Yoda (C)': evadedOnlyBy(['Mace Windu (C)', 'Sith Tutor']),
  'Clone Captain'(t, name) {
    const units = [name, 'Clone Trooper Legion', 'Clone Trooper 6/298', resting('Clone Warrior 4/163'), 'Clerk'];
    const guarded = () => underFire(name, 'character', 3, { units }).do(`activate ${name} 0`);
    t.same(guarded().options(), ['Clone Trooper Legion', 'Clone Trooper 6/298']);
    t.same(
      damage(guarded().choose('Clone Trooper Legion').choose('2'), name, 'Clone Trooper Legion'),
      [1, 2],
      'once for each damage',
    );
    const table = guarded().choose('Clone Trooper 6/298').choose('3');
    t.same([damage(table, name), names(table.dark.discard)], [[0], ['Clone Trooper 6/298']]);
  },
  'Darth Maul (C)'(t, name) {
    const attacked = (hand: string[] = []) =>
      fighting('character', { force: 3, units: [name] }, { force: 3, units: ['Yoda (C)'], hand }, [4, 4, 4]).do(
        `attack ${name} > Yoda (C)`,
      );
    const table = attacked().do(`activate ${name} 0`);
    t.same([damage(table, 'Yoda (C)'), forces(table), table.unit(name).statuses], [[3], [0, 3], []]);
    t.ok(can(attacked().do('pass'), 'activate Yoda (C) 1'));
    t.same(
      attacked(["Hero's Dodge"]).do(`activate ${name} 0`).choices(),
      ["play-card Hero's Dodge", 'pass'],
      'ruling: other prevention works',
    );
  },
  'Jocasta Nu (A)'(t, name) {
    const table = preparing(
      { units: [name], hand: ['Cook'], deck: ['Barge', 'Scow', 'Skiff'] },
      { deck: copies(4, 'Cart') },
    );
    t.same(table.options(), ['Barge', 'Cook', 'Riddle', 'Scow']);
    table.choose('Scow', 'Cook');
    t.same(
      [names(table.dark.hand), table.state.sides[0].deck],
      [
        ['Riddle', 'Barge'],
        ['test-skiff', 'test-scow', 'test-cook'],
      ],
    );
    t.equal(table.passTo('dark-retreat').light.handCount, 1);
  },
});

ruling('Nute Gunray (B) gives nothing where there is no build roll', (t) => {
  const table = stage({
    at: 'ready',
    level: 'intermediate',
    dark: { units: ['Nute Gunray (B)'] },
    light: { units: ['Thug'] },
  });
  t.same([table.state.step, table.dark.buildPoints], ['character', 0]);
});
