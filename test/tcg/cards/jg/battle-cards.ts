import { copies } from '../../scene.js';
import { declared, fighting, hurt, resolved, resting, shielding, spent, use } from '../boy/shared.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, whyNotCard } from '../props.js';

eachCard('jg', ofType('battle'), {
  "Tyranus's Power"(t, name) {
    const duel = (pair: string) =>
      declared(
        'character',
        pair,
        { force: 1, units: ['Monk', 'Cook'], hand: [name] },
        { units: ['Clerk', spent('Yoda (E)')] },
      );
    const table = resolved(use(duel('Monk > Yoda (E)'), `play-card ${name}`));
    t.same([diceRolled(table), table.dark.force], [[7], 0]);
    for (const pair of ['Monk > Clerk', 'Cook > Yoda (E)']) t.equal(whyNotCard(duel(pair), name), 'condition-not-met');
  },
  'Lightsaber Loss'(t, name) {
    const facing = (attacker: string) =>
      declared('character', `${attacker} > Clerk`, { force: 2, units: ['Clerk'], hand: [name] }, { units: [attacker] });
    const table = resolved(use(facing('Yoda (D)'), `play-card ${name}`));
    t.same([diceRolled(table), table.dark.force], [[3], 0]);
    t.equal(whyNotCard(facing('Thug'), name), 'condition-not-met');
  },
  'Close Pursuit'(t, name) {
    const table = fighting(
      'space',
      { units: ['Barge'], hand: [name] },
      { units: ['Raider', 'Rider', 'Thug', resting('Cart')] },
    );
    t.same(use(table, `play-card ${name}`).options(), ['Raider', 'Rider']);
    t.equal(table.choose('Rider').stats('Rider'), '70/5/20');
  },
  'Synchronized Systems'(t, name) {
    const after = (first: string, ...second: string[]) => {
      const table = fighting(
        'space',
        { force: 6, units: ['Wagon', 'Rider', 'Clerk'], hand: [name] },
        { units: ['Cart'] },
      );
      t.equal(use(table, `play-card ${name}`, first).options().length, 1, 'the other is in the same arena');
      table.choose(...second);
      return [table.stats('Wagon'), table.stats('Rider'), table.dark.force];
    };
    t.same(after('Wagon', 'Rider'), ['90/6/20', '90/8/20', 0]);
    t.same(after('Rider', 'Wagon'), ['90/6/20', '90/8/20', 0]);
    t.same(after('Wagon'), ['10/6/20', '90/5/20', 0]);
  },
  'Rapid Recovery'(t, name) {
    const padme = 'Padme Amidala (F)';
    const units = [
      { name: padme, damage: 3, tapped: true },
      hurt('Sun Fac (B)', 1),
      spent('Senator Tikkes (A)'),
      hurt('Clerk', 1),
    ];
    const table = use(fighting('space', { force: 1, units, hand: [name] }), `play-card ${name}`);
    t.same(table.options(), [padme, 'Sun Fac (B)']);
    t.match([table.choose(padme).unit(padme), table.dark.force], [{ damage: 0, tapped: false }, 0]);
  },
  "Obi-Wan's Maneuver": shielding(0, { space: 4, ground: 4, character: null }),
  'Coup de Grace'(t, name) {
    const table = fighting(
      'space',
      { force: 8, units: ['Cook'], hand: [name] },
      { units: [hurt('Wagon', 7), 'Clerk', resting('Cart')] },
    );
    t.same(use(table, `play-card ${name}`).options(), ['Wagon', 'Clerk']);
    t.same([damage(resolved(table.choose('Wagon')), 'Wagon'), table.dark.force], [[14], 0]);
  },
  'Furious Charge'(t, name) {
    const table = declared(
      'ground',
      'Rider > Wagon',
      { force: 3, units: ['Rider'], hand: [name] },
      { units: [hurt('Wagon', 18), 'Cart'] },
      { rolls: copies(5, 4) },
    );
    resolved(
      resolved(use(table, `play-card ${name}`))
        .choose('Cart')
        .choose('3'),
    );
    t.same([damage(table, 'Cart'), table.keywords('Rider'), table.dark.force], [[3], {}, 0]);
  },
  'Unified Attack'(t, name) {
    const table = declared(
      'ground',
      'Rider > Wagon',
      { force: 4, units: ['Rider', 'Cart', 'Clerk', resting('Cook')], hand: [name] },
      { units: ['Wagon'] },
    );
    t.same(use(table, `play-card ${name}`).options(), ['Cart', 'Clerk']);
    t.same(table.choose('Cart').passTo('dark choose-units').options(), ['Rider', 'Cart']);
    t.same([diceRolled(resolved(table.choose('Rider'))), table.unit('Cart').tapped, table.dark.force], [[8], true, 0]);
  },
  'Tactical Leadership'(t, name) {
    const table = fighting(
      'space',
      { force: 5, units: ['Wagon', 'Cart', 'Clerk'], hand: [name] },
      { units: ['Rider'] },
    );
    use(table, `play-card ${name}`, 'ground');
    t.same(
      [['Wagon', 'Cart', 'Clerk', 'Rider'].map((unit) => 'overkill' in table.keywords(unit)), table.dark.force],
      [[true, true, false, false], 0],
    );
  },
  'Gunship Offensive'(t, name) {
    const table = fighting(
      'space',
      { force: 6, units: ['Wagon', 'Cart', 'Clerk'].map(spent), hand: [name] },
      { units: [spent('Rider')] },
    );
    t.same(use(table, `play-card ${name}`).options(), ['Wagon', 'Cart']);
    t.same([table.choose('Cart').unit('Cart').tapped, table.dark.force], [false, 0]);
  },
});
