import { copies, names } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, ruling, whyNotCard } from '../props.js';
import { areTapped, hurt, resting, statsOf, tapped } from '../units.js';
import { battleIn, buildStep, facingWindfall, inOrder, nextTurn } from './tables.js';

eachCard('ras', ofType('battle'), {
  'Dark Sacrifice'(t, name) {
    const victim = { name: 'Boba Fett (C)', under: ['Boba Fett (D)'] };
    const dark = { force: 2, hand: [name], units: [victim, 'Clerk', 'Wagon', resting('Cook')] };
    const table = battleIn('character', dark, { units: ['Thug'] }).do(`play-card ${name}`);
    t.same(table.options(), ['Boba Fett (C)', 'Clerk', 'Wagon']);
    table.choose('Boba Fett (C)');
    t.same(
      statsOf(table, 'Clerk', 'Wagon', 'Cook', 'Thug'),
      ['10/10/20', '10/3/20', '10/3/20', '90/5/20'],
      'the card beneath counts',
    );
    const late = battleIn('character', dark, { units: ['Thug'] }).do('pass', 'attack Thug > Clerk');
    t.equal(diceRolled(late).length, 1, 'an attack gives no chance to play it');
  },
  'Human Shield'(t, name) {
    const light = { units: ['Rider', 'Thug'], hand: ['Blast'] };
    const table = battleIn(
      'ground',
      { force: 6, hand: [name], units: ['Wagon', 'Clerk'] },
      light,
      [4, 4, 1, 1, 1, 4, 4, 4],
    );
    table.do(`play-card ${name}`, 'play-card Blast').choose('Clerk').do('attack Rider > Wagon').passTo('character');
    table.do('attack Thug > Clerk');
    t.same(damage(table, 'Wagon', 'Clerk', 'Rider', 'Thug'), [0, 0, 0, 3]);
  },
  "Yoda's Lesson"(t, name) {
    const table = battleIn(
      'character',
      { force: 4, hand: [name], units: ['Clerk'], deck: copies(5, 'Barge') },
      { units: ['Thug'] },
    );
    t.same([names(table.do(`play-card ${name}`).dark.hand), table.dark.force], [['Barge', 'Barge'], 0]);
    const dark = { units: ['Clerk'], hand: [name], deck: copies(5, 'Barge') };
    const robbed = battleIn('character', dark, { units: ['Muftak (A)'] }).do('pass', 'activate Muftak (A) 0');
    t.equal(robbed.choose('yes').events('cards-drawn')[0]?.count, 3);
    const spent = buildStep({ ...dark, units: ['Greedo (B)'] }).choose('cost-0');
    t.same([spent.asking, names(spent.dark.discard)], ['dark build', [name]], 'your own effect earns nothing');
  },
  "Han's Sacrifice"(t, name) {
    const units = [hurt('Clerk', 1), tapped('Cook'), tapped('Monk'), tapped('Wagon')];
    const table = battleIn('character', { hand: [name], units }, { units: ['Thug'] }).do(`play-card ${name}`);
    t.same([names(table.dark.discard), table.options()], [['Clerk'], ['Cook', 'Monk']]);
    t.same(areTapped(table.choose('Cook'), 'Cook', 'Monk'), [false, true]);
    t.equal(whyNotCard(battleIn('character', { autoPass: false, hand: [name], units: ['Clerk'] }), name), 'cannot-pay');
  },
  "Lando's Trickery"(t, name) {
    const table = facingWindfall({ hand: [name], units: ['Clerk', 'Partisan', tapped('Cook')] }).do(
      `play-card ${name}`,
    );
    t.same([table.light.force, areTapped(table, 'Clerk', 'Partisan')], [0, [true, false]]);
    t.equal(facingWindfall({ hand: [name], units: ['Partisan', tapped('Cook')] }).light.force, 10);
  },
  Vendetta(t, name) {
    const light = { units: ['Thug'], hand: ['Parry'] };
    const table = battleIn(
      'character',
      { force: 4, hand: [name], units: ['Clerk', 'Cook'] },
      light,
      [4, 4, 4, 1, 1, 4, 4],
    );
    table.do('attack Thug > Clerk', `play-card ${name}`, 'attack Clerk > Thug');
    t.same(
      [damage(table, 'Clerk', 'Thug'), diceRolled(table)],
      [
        [0, 2],
        [5, 6],
      ],
    );
  },
  'Disrupting Strike'(t, name) {
    const struck = (force: number) => facingWindfall({ force: 1, hand: [name] }, force).do(`play-card ${name}`);
    t.same(
      [struck(2).choose('pay'), struck(2).choose('decline'), struck(1)].map(({ light }) => light.force),
      [10, 2, 1],
    );
  },
  "Luke's Vow"(t, name) {
    const dark = { force: 2, hand: [name], units: [hurt('Clerk', 18), hurt('Wagon', 18)] };
    const struck = (hits: number) =>
      battleIn('character', dark, { units: ['Tusken Warrior'] }, copies(hits, 4)).do('attack Tusken Warrior > Clerk');
    const table = struck(4).do(`play-card ${name}`);
    t.same([damage(table, 'Clerk'), table.dark.force], [[19], 0], 'it is no prevention');
    t.equal(struck(1).asking, 'dark unit-turn');
    const afield = battleIn('ground', dark, { units: ['Rider', 'Thug'] }, [4, 4]).do('attack Rider > Wagon');
    t.same(names(afield.dark.discard), ['Wagon']);
  },
  "Lando's Influence"(t, name) {
    const light = { units: ['Raider', 'Rider', 'Cart', 'Partisan', 'Thug'] };
    const table = battleIn('space', { hand: [name], units: ['Barge', 'Clerk'] }, light)
      .do(`play-card ${name}`)
      .passTo('ground');
    t.same(table.options(), ['Rider', 'Cart']);
    t.equal(table.choose('Rider').asking, 'dark unit-turn');
    t.same(names(table.passTo('character').dark.units), ['Barge', 'Clerk']);
  },
  'Redoubled Effort'(t, name) {
    const table = battleIn('character', { hand: [name], units: ['Dodger'] }, { units: ['Thug'] }, copies(5, 4));
    table.do('attack Thug > Dodger', `play-card ${name}`, 'activate Dodger 0', 'activate Dodger 0');
    t.same([damage(table, 'Dodger'), table.asking], [[1], 'dark unit-turn']);
  },
  'No Good to Me Dead'(t, name) {
    const pointsIf = (choice: string) => {
      const table = battleIn(
        'character',
        { autoPass: false, units: ['Boba Fett (C)'] },
        { hand: [name], units: [hurt('Clerk', 19)] },
        [4],
      );
      table.do(choice).passTo('dark unit-turn').do('attack Boba Fett (C) > Clerk');
      return inOrder(nextTurn(table)).dark.buildPoints;
    };
    t.same([pointsIf(`play-card ${name}`), pointsIf('pass')], [1, 3]);
  },
});

ruling("Lando's Influence cannot be played in time for the first battle", (t) => {
  const name = "Lando's Influence";
  const table = battleIn('battle-start', { autoPass: false, hand: [name], units: ['Barge'] }, { units: ['Raider'] });
  t.equal(whyNotCard(table, name), 'condition-not-met');
  t.equal(whyNotCard(table.passTo('space'), name), 'accepted');
});
