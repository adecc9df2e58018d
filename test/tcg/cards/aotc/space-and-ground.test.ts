import { names, scene } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { all, drawing, standing } from '../unit-scenes.js';

eachCard('aotc', ofType('space', 'ground'), {
  'Corellian Star Shuttle': drawing(1, 0),
  'Coruscant Freighter AA-9 (A)': drawing(3, 2),
  'Jawa Sandcrawler': drawing(2, 2),
  'Jedi Patrol': drawing(1, 1),
  Reek: drawing(1, 1),
  'Trade Federation C-9979': drawing(1, 0),
  'Droid Control Ship': all(
    // A kind is read from the type line, so the ship is no Droid itself.
    standing({ 'Droid Control Ship': '10/9/9', 'Battle Droid Squad': '20/2/3' }, { 'R2-D2 (A)': '10/2/3' }),
    (t, name) => {
      const droids = [
        'Battle Droid Squad',
        'Destroyer Droid Squad',
        { name: 'Walking Droid Fighter', zone: 'build' as const },
      ];
      const dark = { force: 2, units: [{ name, damage: 8 }, ...droids], hand: ["Pilot's Dodge"] };
      const table = scene({ at: 'space', dark, light: { units: ['N-1 Starfighter'] }, rolls: [4] });
      table.do(`attack N-1 Starfighter > ${name}`, 'pass', "play-card Pilot's Dodge");
      t.same(
        table.dark.units.map(({ damage }) => damage),
        [0, 1, 0],
        'each Droid has its own chance to prevent it',
      );
    },
  ),
  'Hyperdrive Ring': all(
    standing({ 'Hyperdrive Ring': '30/3/3', 'N-1 Starfighter': '60/2/1' }),
    standing({ 'Hyperdrive Ring': '30/1/3' }, { 'Geonosian Fighter': '50/2/2' }),
  ),
  'Luxury Airspeeder': standing(
    { 'Luxury Airspeeder': '60/2/2', Rickshaw: '30/2/2', 'Yoda (B)': '40/4/4' },
    { Reek: '50/2/2' },
  ),
  "Obi-Wan's Starfighter (A)"(t, name) {
    t.equal(scene({ at: 'battle-start', light: { units: [{ name, damage: 2 }] } }).unit(name).damage, 0);
    t.equal(scene({ at: 'battle-start', light: { units: [{ name, damage: 2, zone: 'build' }] } }).unit(name).damage, 2);
  },
  'Slave I (A)'(t, name) {
    const units = [{ name: 'Naboo Cruiser', damage: 1 }, 'N-1 Starfighter', { name: 'Clone Squad', damage: 1 }];
    const table = scene({ at: 'light-retreat', dark: { units: [name] }, light: { units } });
    t.same(table.choices(), ['retreat N-1 Starfighter', 'retreat Clone Squad', 'pass']);
    t.equal(table.refusal({ type: 'retreat', id: 'Naboo Cruiser' }), 'cannot-retreat');
  },
  "Tyranus's Geonosian Speeder (A)"(t, name) {
    const deck = ['Reek', 'Knockdown', 'Mending', 'Dark Speed', 'Knockdown'];
    const table = scene({ at: 'dark-build', dark: { units: [name, 'Acklay'], deck } }).do(`activate ${name} 0`);
    t.same(table.options(), ['aotc-78', 'aotc-148'], 'once each, by name');
    t.same([names(table.choose('aotc-78').dark.hand), table.dark.deckCount], [['Reek', 'Dark Speed'], 3]);
    t.same(table.sequence('cards-taken', 'deck-shuffled'), ['cards-taken', 'deck-shuffled']);
  },
  "Tyranus's Solar Sailer (A)"(t, name) {
    const attacked = () =>
      scene({ at: 'space', dark: { units: [name] }, light: { units: ['Naboo Cruiser'] } }).do(
        `attack ${name} > Naboo Cruiser`,
      );
    t.same(
      ['yes', 'no'].map((answer) => attacked().choose(answer).unit(name).zone),
      ['build', 'space'],
    );
  },
});
