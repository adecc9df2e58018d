import type { Step } from '../../../../src/tcg/model/terms.js';
import { ARMOR, always, modify, power, shields } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, scene } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import {
  atRest,
  attackOn,
  battleIn,
  nextTurn,
  POINT_CARD_OR_TAP,
  paysUpkeep,
  takesTwoPilots,
  unstoppable,
} from '../ras/tables.js';
import { all, drawing } from '../unit-scenes.js';
import { areTapped, hurt, resting, tapped } from '../units.js';

function withLocation(name: string, location: string): string {
  return atRest({ units: [name] }, { locations: [location] }).stats(name);
}

eachCard('rotj', ofType('space', 'ground'), {
  'Death Star II (B)'(t, name) {
    const light = { units: ['Frigate', 'Barge', resting('Frigate')] };
    const table = battleIn('space', { units: [name] }, light).do(`activate ${name} 0`);
    t.same(
      [names(table.light.discard), areTapped(table, name), table.unit('Frigate #2').zone],
      [['Frigate'], [true], 'build'],
    );
  },
  'Scythe Squadron (A)'(t, name) {
    const beside = (unit: string) => battleIn('space', { units: [hurt(name, 4), unit] }, { units: ['Frigate'] });
    t.same(
      [damage(beside('Frigate').do(`activate ${name} 1`), name), whyNot(beside('Barge'), name, 1)],
      [[0], 'condition-not-met'],
    );
  },
  'Imperial-Class Star Destroyer'(t, name) {
    t.equal(
      atRest({ units: [name, 'Raider'] }, { units: ['Barge', 'Scow', resting('Hauler'), 'Wagon'] }).stats(name),
      '20/5/6',
    );
  },
  'Endor Rebel Fleet'(t, name) {
    t.equal(atRest({ units: [name, 'Barge', 'Scow', resting('Hauler')] }, { units: ['Raider'] }).stats(name), '10/9/9');
  },
  'Millennium Falcon (J)': all(takesTwoPilots, (t, name) => {
    const table = battleIn('space', { force: 3, units: [name] }, { units: ['Barge'] }).do(`activate ${name} 1`);
    t.same([table.keywords(name), table.dark.force, nextTurn(table).keywords(name)], [{ lucky: 3 }, 0, {}]);
  }),
  'B-Wing'(t, name) {
    t.same(
      [attackOn(name, 'Frigate', 'space', 6, 3), attackOn(name, 'Barge', 'space', 6, 3)],
      [
        [4, 3],
        [4, 1],
      ],
    );
  },

  'Endor Shield Generator': all(paysUpkeep('1 points', 'return'), (t, name) => {
    const shielded = () =>
      battleIn('ground', { units: [name, 'Barge'] }, { units: [tapped('Wagon'), 'Scow'] })
        .do(`activate ${name} 2`)
        .choose('Barge');
    t.same([shielded().choose().keywords('Barge'), shielded().choose(name).keywords('Barge')], [{ shields: 4 }, {}]);
  }),
  'Endor Regiment'(t, name) {
    t.same([withLocation(name, 'Dune Sea'), withLocation(name, 'Rancor Pit')], ['40/8/8', '20/8/8']);
    t.same(
      [attackOn(name, 'Partisan', 'ground'), attackOn(name, 'Wagon', 'ground')],
      [
        [10, 0],
        [8, 0],
      ],
    );
  },
  'Death Star Battalion'(t, name) {
    const under = (unit) => atRest({ units: [name, unit] }).stats(name);
    t.same(['Death Star II (A)', 'Imperial-Class Star Destroyer'].map(under), copies(2, '20/6/6'));
    t.same(['Frigate', 'TIE Interceptor', resting('Death Star II (A)')].map(under), copies(3, '20/4/4'));
  },
  'Forest AT-AT'(t, name) {
    const cards = [prop('Bunker', 'ground', '', ARMOR, shields(2))];
    const table = battleIn('ground', { units: [name] }, { units: ['Bunker'] }, [4], cards).do(
      `attack ${name} > Bunker`,
    );
    t.same(
      [diceRolled(table), damage(table, 'Bunker'), table.keywords('Bunker')],
      [[4], [1], { armor: 1, shields: 2 }],
    );
  },
  'Forest AT-ST': (t, name) =>
    t.same([withLocation(name, 'Dune Sea'), withLocation(name, 'Rancor Pit')], ['50/3/3', '40/2/3']),
  'Ewok Artillery'(t, name) {
    const table = battleIn(
      'ground',
      { units: [name, 'Sled'] },
      { units: ['Wagon', 'Cart', resting('Beast')] },
      [4, 4, 4, 1, 4, 4],
    );
    t.same(damage(table.do(`activate ${name} 0`), 'Wagon', 'Cart', 'Beast', 'Sled'), [2, 1, 0, 0]);
  },
  'Ewok Glider'(t, name) {
    t.same(
      [attackOn(name, 'Endor Regiment', 'ground'), attackOn(name, 'Wagon', 'ground')],
      [
        [5, 0],
        [2, 0],
      ],
    );
  },
  Rancor: unstoppable('ground', 'Wagon'),
  "Jabba's Sail Barge (A)": drawing(2, 1),
  Skiff(t, name) {
    const light = { force: 2, units: ['Yoda (J)', tapped('Oola (A)'), 'Tank'] };
    const asked = () => scene({ at: 'ground', dark: { units: [name] }, light }).do(`activate ${name} 0`);
    t.same(
      [areTapped(asked().choose('decline'), 'Yoda (J)'), areTapped(asked().choose('pay'), 'Yoda (J)')],
      [[true], [false]],
    );
    t.equal(asked().choose('pay').light.force, 0);
  },
  "Jabba's Guards": POINT_CARD_OR_TAP,
  'Home One (A)'(t, name) {
    const priceIn = (at: Step) => {
      const table = battleIn(
        at,
        { force: 4, units: [name, 'Wagon'], hand: ['Trap Door!'] },
        { units: ['Raider', 'Rider', 'Clerk'] },
      );
      return 4 - table.do('play-card Trap Door!').dark.force;
    };
    t.same([priceIn('space'), priceIn('ground')], [3, 4]);
  },
  'Endor Attack Squad'(t, name) {
    const lurking = (counters: number, location: string) =>
      battleIn(
        'ground',
        { force: 9, units: ['Wagon'], building: [[name, counters]] },
        { units: ['Rider'], locations: [location] },
      );
    t.equal(lurking(3, 'Dune Sea').do(`deploy ${name}`).dark.force, 7);
    t.same([lurking(2, 'Dune Sea').asking, lurking(3, 'Throne Room').asking], copies(2, 'light unit-turn'));
  },
  'Sarlacc (A)'(t, name) {
    const held = (hand: string[] = []) =>
      battleIn('ground', { units: [name, 'Clerk'] }, { units: [tapped('Wagon'), 'Cook', 'Monk'], hand })
        .passTo('dark unit-turn')
        .do(`activate ${name} 1`)
        .choose('Cook');
    const table = held();
    t.same(damage(table, 'Cook', 'Monk'), [2, 0], 'even while it is untapped');
    t.same(areTapped(nextTurn(table).choose(), 'Cook', 'Monk'), [true, false]);
    t.same(damage(table.passTo('character'), 'Cook'), [4]);
    const freed = nextTurn(held()).choose(name);
    t.same([areTapped(freed, 'Cook'), damage(freed.passTo('character'), 'Cook')], [[false], [2]]);
    t.same(
      damage(held(['Rouse']).do('play-card Rouse').choose(name).passTo('character'), 'Cook'),
      [0],
      'any untapping ends it',
    );
  },
  Worrt(t, name) {
    const light = { units: ['Raider', 'Rider', 'Pet', 'Space Slug RAS', resting('Rancor')] };
    const from = (at: Step) => battleIn(at, { units: [name, 'Beast', 'Barge'] }, light, [4, 4, 4]);
    const table = from('ground').do(`activate ${name} 0`);
    t.same([table.options(), damage(table.choose('Pet'), 'Pet')], [[name, 'Beast', 'Pet'], [2]]);
    t.equal(from('space').asking, 'light unit-turn');
  },
});

ruling('Scythe Squadron (A) is no Squadron', (t) => {
  const cards = [prop('Leader', 'character', '', always(modify({ kinds: ['Squadron'] }, power(1))))];
  t.equal(
    battleIn('dark-retreat', { units: ['Leader', 'Scythe Squadron (A)'] }, {}, [], cards).stats('Scythe Squadron (A)'),
    '40/6/5',
  );
});

ruling("each side draws with its own Jabba's Sail Barge (A), and Light's retreats when neither bids", (t) => {
  const name = "Jabba's Sail Barge (A)";
  const side = { units: [name], deck: copies(3, 'Riddle') };
  const table = battleIn('dark-build', side, side).do(`activate ${name} 0`);
  table
    .choose(table.options()[0] ?? '')
    .passTo('light build')
    .do(`activate ${name} #2 0`);
  table.choose(table.options()[0] ?? '');
  t.same([table.dark.deckCount, table.light.deckCount], [0, 0]);
  t.match(nextTurn(table).events('unit-retreated'), [{ seat: 1 }]);
});
