import { damageDice, deployed, gainForce, when } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, freeCard, prop, ruling, whyNotCard } from '../props.js';
import { hurt, resting } from '../units.js';
import { completed, HOPPER, poised, resolved, use } from './shared.js';

eachCard('boy', ofType('mission'), {
  'Your Powers Are Weak'(t, name) {
    const { dark, light } = completed(name, { force: 3 }, { force: 17 });
    t.same([dark.force, light.force], [3, 0]);
  },
  'Celebrate the Victory'(t, name) {
    const table = completed(
      name,
      { units: ['Scow'], deck: copies(6, 'Clerk') },
      { units: ['Wagon'], building: [['Barge', 4]] },
    );
    t.equal(table.dark.handCount, 6, 'a face-down card is no unit');
    for (const unit of ['Barge', resting('Barge')])
      t.equal(whyNotCard(poised(name, {}, { units: [unit] }), name), 'condition-not-met');
  },
  'Second Wave'(t, name) {
    const fighters = ['Skiff', 'X-wing Red Ten', 'Y-wing Gold Two', 'TIE Fighter DS-73-5'];
    const table = completed(name, { discard: [...fighters, 'Barge'] }, { units: ['Scow'] });
    t.same([table.options(), table.prompt?.max], [fighters, 3]);
    table.choose(...fighters.slice(0, 3));
    t.same(
      table.dark.units.map(({ name, zone }) => [name, zone]),
      [
        ['Skiff', 'space'],
        ['X-wing Red Ten', 'space'],
        ['Y-wing Gold Two', 'space'],
      ],
    );
    for (const unit of ['Barge', resting('Barge')])
      t.equal(whyNotCard(poised(name, { units: [unit] }), name), 'condition-not-met');
  },
  'Deflectors Activated'(t, name) {
    const table = completed(
      name,
      { units: ['Barge', 'Wagon'] },
      { units: ['Raider', 'Rider'] },
      { rolls: copies(10, 4) },
    ).choose('ground');
    table
      .passTo('light unit-turn')
      .do('attack Raider > Barge')
      .passTo('ground')
      .passTo('light unit-turn')
      .do('attack Rider > Wagon');
    t.same(damage(resolved(table), 'Barge', 'Wagon'), [5, 4]);
  },
  'Creature Attack'(t, name) {
    const table = completed(name, { units: ['Monk'] }, { units: ['Clerk', 'Cook', 'Wagon'] }, { rolls: copies(9, 4) });
    t.same(table.passTo('light choose-units').options(), ['Clerk', 'Cook']);
    t.same([damage(resolved(table.choose('Cook')), 'Cook'), table.state.step], [[5], 'battle-start']);
  },
  'Visit to Mos Eisley'(t, name) {
    const table = completed(
      name,
      { units: [hurt('Wagon', 9), { ...resting('Cart'), damage: 2 }, hurt('Clerk', 1)] },
      { units: [hurt('Rider', 3)] },
    );
    t.same(damage(table, 'Wagon', 'Cart', 'Clerk', 'Rider'), [0, 0, 1, 3]);
  },

  'Refit on Yavin'(t, name) {
    const falcon = {
      name: 'Millennium Falcon (A)',
      damage: 3,
      under: ['Millennium Falcon (B)'],
      pilots: ['Han Solo (B)', 'Chewbacca (C)'],
      equipment: ['Engine Upgrade'],
    };
    const table = completed(name, { units: [falcon, 'Wagon', resting('Cart'), 'Clerk'] }, { units: ['Barge'] });
    t.same(table.options(), [falcon.name, 'Wagon']);
    t.same(
      table.choose(falcon.name).dark.building.map((card) => [card.name, card.counters]),
      [[falcon.name, 3]],
    );
    t.same(names(table.dark.discard).sort(), [
      'Chewbacca (C)',
      'Engine Upgrade',
      'Han Solo (B)',
      'Millennium Falcon (B)',
      name,
    ]);
  },
});

ruling('Second Wave neither deploys nor stacks', (t) => {
  const cards = ['Ace (A)', 'Ace (B)'].map((name) =>
    prop(name, 'space', 'Starfighter', when(deployed('self'), gainForce(1))),
  );
  const table = completed('Second Wave', { discard: ['Ace (A)', 'Ace (B)'] }, {}, { cards }).choose(
    'Ace (A)',
    'Ace (B)',
  );
  t.same([names(table.dark.units), table.stats('Ace (A)'), table.dark.force], [['Ace (A)'], '10/3/20', 0]);
});

ruling('Deflectors Activated guards each unit that is hit, and copies add up', (t) => {
  const name = 'Deflectors Activated';
  const cards = [freeCard('Shrapnel', 'build', damageDice({ in: 'ground' }, 3))];
  const table = completed(
    name,
    { units: ['Wagon', 'Cart'], hand: ['Shrapnel'], building: [[name, 2]] },
    { units: ['Rider'] },
    { cards, rolls: copies(9, 4) },
  );
  use(use(table.choose('ground'), `play-card ${name} #2`, 'ground'), 'play-card Shrapnel');
  t.same(damage(resolved(table), 'Wagon', 'Cart', 'Rider'), [1, 1, 3]);
});

ruling('Creature Attack finds nobody in an empty arena', (t) => {
  const table = completed('Creature Attack', { units: ['Clerk'] }, { units: [resting('Cook')] }).passTo('space');
  t.same(table.events('damage-rolled'), []);
});

ruling('Second Wave brings a dual-arena Starfighter to Space', (t) => {
  const table = completed('Second Wave', { discard: ['Hopper'] }, {}, { cards: [HOPPER] }).choose('Hopper');
  t.same([table.unit('Hopper').zone, table.asking], ['space', 'dark build']);
});
