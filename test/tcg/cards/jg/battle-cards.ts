import { always, battleCardsCost } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { declared, fighting, resolved, shielding, use } from '../boy/shared.js';
import { eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, prop, ruling, whyNotCard } from '../props.js';
import { hurt, resting, tapped } from '../units.js';

/** Light has played a card in the first chance of the Space battle, and Dark holds Dark Dreams. */
function dreaming(card: string, dark: SidePlan, light: SidePlan = {}): Scene {
  const table = fighting(
    'space',
    { units: ['Barge'], hand: ['Dark Dreams'], ...dark },
    { force: 9, units: ['Raider'], hand: [card], ...light },
  );
  return use(table.passTo('light open-chance'), `play-card ${card}`);
}

eachCard('jg', ofType('battle'), {
  "Tyranus's Power"(t, name) {
    const duel = (pair: string) =>
      declared(
        'character',
        pair,
        { force: 1, units: ['Monk', 'Cook'], hand: [name] },
        { units: ['Clerk', tapped('Yoda (E)')] },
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
      { units: ['Barge', 'Wagon', 'Clerk'], hand: [name] },
      { units: ['Raider', 'Rider', 'Thug', resting('Cart')] },
    );
    t.same(use(table, `play-card ${name}`).options(), ['Raider', 'Rider']);
    t.equal(table.choose('Rider').stats('Rider'), '70/5/20');
    t.equal(table.passTo('character').stats('Rider'), '70/5/20');
    t.equal(table.passTo('dark-build').stats('Rider'), '90/5/20', 'ruling: it lasts for the turn');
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
      tapped('Senator Tikkes (A)'),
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
      { force: 6, units: ['Wagon', 'Cart', 'Clerk'].map(tapped), hand: [name] },
      { units: [tapped('Rider')] },
    );
    t.same(use(table, `play-card ${name}`).options(), ['Wagon', 'Cart']);
    t.same([table.choose('Cart').unit('Cart').tapped, table.dark.force], [false, 0]);
  },

  'Dark Dreams'(t, name) {
    const table = use(dreaming('Alien Rage', { force: 5 }), `play-card ${name}`);
    t.same([table.stats('Barge'), table.dark.force, names(table.dark.discard)], ['30/5/20', 0, [name]]);
    t.notOk(can(dreaming('Alien Rage', { force: 4 }), `play-card ${name}`));
    const own = use(
      fighting('space', { force: 9, units: ['Barge'], hand: [name, 'Accelerate'] }),
      'play-card Accelerate',
    );
    t.notOk(can(own, `play-card ${name}`), 'your own cards are not copied');
    const stale = dreaming('Alien Rage', { force: 5 }).passTo('dark-build').passTo('dark open-chance');
    t.notOk(can(stale, `play-card ${name}`), 'nor are those of an earlier turn');
  },
  "Jedi Knight's Survival"(t, name) {
    const dark = { force: 5, units: [hurt('Wagon', 18), 'Cart'], hand: [name] };
    const table = declared('ground', 'Bruiser > Wagon', dark, { units: ['Bruiser'] }, { rolls: copies(5, 4) });
    resolved(use(resolved(table).choose('Cart').choose('3'), `play-card ${name}`));
    t.same([damage(table, 'Wagon', 'Cart'), table.dark.force], [[18, 0], 0]);
    const missile = dreaming('Coup de Grace', { force: 5, units: [hurt('Barge', 1)], hand: [name] });
    t.equal(whyNotCard(missile, name), 'condition-not-met', 'a Battle card is no unit');
  },
});

ruling('Dark Dreams pays your own price for the card, once', (t) => {
  const cards = [prop('Censor', 'character', '', always(battleCardsCost(2, 'opponent')))];
  const table = fighting(
    'space',
    { force: 9, units: ['Barge'], hand: ['Dark Dreams'] },
    { force: 3, units: ['Censor'], hand: ['Accelerate'] },
    { cards },
  );
  use(use(table.passTo('light open-chance'), 'play-card Accelerate'), 'play-card Dark Dreams');
  t.same([table.stats('Barge'), table.dark.force], ['20/3/20', 4]);
});

ruling('Dark Dreams must meet the condition and the timing of the card', (t) => {
  const name = 'Dark Dreams';
  const facing = (units: string[]) => {
    const light = { force: 3, units: ['Wagon', 'R2-X2 (A)'], hand: ["Artoo's Repairs"] };
    const table = declared('ground', 'Rider > Wagon', { force: 3, units: ['Rider', ...units], hand: [name] }, light, {
      rolls: copies(9, 4),
    });
    resolved(use(table.passTo('light prevention-chance'), "play-card Artoo's Repairs"));
    t.notOk(can(table, `play-card ${name}`));
    return table.passTo('light unit-turn').do('attack Wagon > Rider').passTo('dark prevention-chance');
  };
  t.same([can(facing([]), `play-card ${name}`), can(facing(['FA-4 (A)']), `play-card ${name}`)], [false, true]);
});
