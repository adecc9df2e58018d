import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, whyNotCard } from '../props.js';
import { areTapped, resting, statsOf } from '../units.js';
import { holding, refused, striking, underFire } from './staging.js';

const spent = (name: string) => ({ name, tapped: true });

eachCard('sr', ofType('battle'), {
  'Impossible Victory'(t, name) {
    const dark = { force: 12, units: ['Wagon', 'Cart', 'Walker', 'Clerk'].map(spent) };
    const table = holding(name, 'ground', dark, { units: [spent('Rider')] })
      .do(`play-card ${name}`)
      .choose('ground');
    t.same([table.options(), table.prompt?.max], [['Wagon', 'Cart', 'Walker'], 2]);
    t.same(areTapped(table.choose('Wagon', 'Cart'), 'Wagon', 'Cart', 'Walker', 'Clerk'), [false, false, true, true]);
    t.equal(table.dark.force, 0);
  },
  'Jedi Bravery'(t, name) {
    const table = holding(name, 'ground', { force: 6, units: ['Wagon', 'Cart', 'Clerk'] }, { units: ['Rider'] });
    table.do(`play-card ${name}`).choose('ground');
    t.same(
      [statsOf(table, 'Wagon', 'Cart', 'Clerk', 'Rider'), table.dark.force],
      [['10/5/20', '10/5/20', '10/3/20', '90/5/20'], 0],
    );
  },
  'Unfriendly Fire'(t, name) {
    const table = holding(name, 'ground', { force: 7, units: ['Wagon', 'Clerk'] }, { units: ['Rider', 'Cart'] });
    table.do(`play-card ${name}`).choose('ground');
    t.same([damage(table, 'Rider', 'Cart', 'Clerk'), table.dark.force], [[2, 2, 0], 0]);
    t.same(damage(table, 'Wagon'), [2], 'ruling: your own units are hit too');
  },
  'Careful Targeting'(t, name) {
    const walker = 'AT-TE Troop Transport';
    const table = holding(name, 'ground', { force: 1, units: ['Rider'] }, { units: [walker] });
    table.do(`play-card ${name}`).choose(walker).do(`attack Rider > ${walker}`);
    t.same([diceRolled(table), table.keywords(walker), table.dark.force], [[5], {}, 0]);
    t.same(table.passTo('dark-retreat').keywords(walker), { shields: 1 });
  },
  'Clever Escape'(t, name) {
    const table = holding(
      name,
      'character',
      { force: 4, units: ['Thug', 'Darth Maul (B)'].map(spent) },
      { units: [spent('Clerk')] },
    );
    t.same(
      [areTapped(table.do(`play-card ${name}`), 'Thug', 'Darth Maul (B)', 'Clerk'), table.dark.force],
      [[false, true, true], 0],
    );
  },
  'Moment of Truth'(t, name) {
    const taken = (friend) =>
      damage(
        underFire('Wagon', 'ground', 5, { force: 1, hand: [name], units: ['Wagon', friend] }).do(`play-card ${name}`),
        'Wagon',
      );
    t.same([taken('Clerk'), taken('Mace Windu (C)'), taken(resting('Mace Windu (C)'))], [[4], [3], [4]]);
    const table = striking('Thug', 'Clerk', 'character', { force: 1, hand: [name] }, [4]);
    t.same(damage(table, 'Clerk'), [1], 'not for an enemy');
  },
  'Out of His Misery'(t, name) {
    const table = holding(name, 'character', { force: 3, units: ['Monk', 'Clerk'] }, { units: ['Darth Maul (B)'] }).do(
      `play-card ${name}`,
    );
    t.same([table.stats('Monk'), table.keywords('Monk'), table.dark.force], ['30/3/20', { stun: 4 }, 0]);
  },
  'Trade Federation Offensive'(t, name) {
    const table = holding(name, 'space', { force: 4, units: ['Barge', 'Scow', 'Wagon'] }, { units: ['Skiff'] });
    t.same(table.do(`play-card ${name}`).options(), ['space', 'ground']);
    t.same(statsOf(table.choose('space'), 'Barge', 'Scow', 'Wagon', 'Skiff'), [
      '40/3/20',
      '40/3/20',
      '10/3/20',
      '10/3/20',
    ]);
    t.equal(table.dark.force, 0);
  },
  'Aggressive Negotiations'(t, name) {
    const table = holding(name, 'character', { force: 4, units: ['Thug'] }, { units: ['Clerk'] }, [6]);
    table.do('attack Thug > Clerk', `play-card ${name}`);
    t.same([damage(table, 'Clerk'), table.keywords('Thug'), table.dark.force], [[4], {}, 0]);
  },
  'Brutal Assault'(t, name) {
    const table = holding(name, 'character', { force: 2, units: ['Thug'] }, { units: ['Clerk'] });
    table.do('attack Thug > Clerk', `play-card ${name}`);
    t.same([diceRolled(table), table.stats('Thug'), table.dark.force], [[10], '90/5/20', 0]);
    t.match(table.events('damage-dealt'), [{ source: { id: 'Thug' }, unit: { id: 'Thug' }, amount: 2 }]);
  },
  'Padawan and Senator'(t, name) {
    const table = holding(name, 'character', { force: 5, units: ['Clerk', 'Wagon', 'Cook'] }, { units: ['Thug'] }).do(
      `play-card ${name}`,
    );
    t.same([table.options(), table.prompt?.max], [['Clerk', 'Wagon', 'Cook'], 2]);
    t.same(statsOf(table.choose('Clerk', 'Wagon'), 'Clerk', 'Wagon', 'Cook'), ['10/6/20', '10/6/20', '10/3/20']);
    t.equal(table.dark.force, 0);
  },
  'Retreat Underground'(t, name) {
    const open = () =>
      holding(name, 'character', { force: 1, units: ['Clerk', 'Cook'], hand: ['Idle'] }, { units: ['Thug'] });
    const table = open().do(`play-card ${name}`).choose('Clerk');
    t.match([table.unit('Clerk'), table.dark.force], [{ zone: 'build', tapped: true }, 0]);
    t.equal(whyNotCard(open().do('pass', 'attack Thug > Clerk'), name), 'wrong-timing');
  },
  'Shoot Her or Something'(t, name) {
    const table = underFire('Clerk', 'character', 5, { force: 2, hand: [name] }).do(`play-card ${name}`);
    t.same([table.asking, table.prompt?.min, table.prompt?.max], ['dark reroll', 1, 5]);
    t.same([damage(table.choose('die-0', 'die-3'), 'Clerk'), table.dark.force], [[3], 0]);
    t.equal(
      striking('Thug', 'Clerk', 'character', { force: 2, hand: [name] }).asking,
      'light unit-turn',
      'not your own dice',
    );
  },
  'Suppressing Fire'(t, name) {
    const cruiser = 'Trade Federation Cruiser';
    const attacking = (defender: string) =>
      holding(name, 'space', { force: 2, units: [cruiser], hand: ['Idle'] }, { units: ['Barge', 'Wagon'] }).do(
        'pass',
        `attack ${cruiser} > ${defender}`,
      );
    const table = attacking('Wagon').do(`play-card ${name}`, 'pass');
    t.same([diceRolled(table), table.dark.force], [[7], 0]);
    t.equal(whyNotCard(attacking('Barge'), name), 'condition-not-met');
    t.equal(refused(name, { force: 2, units: [cruiser] }), 'wrong-timing', 'ruling: only in an attack');
  },
});
