import { names } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { damage, ruling, stage } from '../props.js';
import { standing } from '../unit-scenes.js';
import { areTapped, statsOf } from '../units.js';
import { deploying, fighting, preparing, reckless, striking, underFire, using } from './staging.js';

function whileUnharmed(fresh: string, harmed: string): CardTest {
  return (t, name) => {
    t.same(statsOf(preparing({ units: [name, { name, damage: 1 }] }), name, `${name} #2`), [fresh, harmed]);
  };
}

eachCard('sr', ofType('space', 'ground'), {
  'Jedi Starfighter Wing': whileUnharmed('50/8/5', '50/4/5'),
  'Naboo Starfighter Wing': whileUnharmed('40/5/4', '40/2/4'),
  'Sith Infiltrator (A)'(t, name) {
    const paid = underFire(name, 'space', 3, { force: 2 }).choose('pay');
    t.same([names(paid.dark.hand), paid.dark.discard, paid.events('force-changed')[0]?.change], [[name], [], -2]);
    t.same(names(underFire(name, 'space', 3, { force: 2 }).choose('decline').dark.discard), [name]);
    t.same(names(underFire(name, 'space', 3, { force: 1 }).dark.discard), [name]);
  },
  'Techno Union Warship': reckless('space', 'Barge', [3, 8], 2),
  'Droid Starfighter DFS-1VR'(t, name) {
    reckless('space', 'Barge', [1, 6], 1)(t, name);
    t.same(names(striking(name, 'Barge', 'space').choose('yes').dark.discard), [name]);
  },
  'Senatorial Cruiser'(t, name) {
    const deployed = () => deploying(name, { discard: ['Barge', 'Skiff'] });
    t.same(deployed().options(), ['Skiff']);
    t.same(names(deployed().choose('Skiff').dark.hand), ['Riddle', 'Skiff']);
    t.same(names(deployed().choose().dark.hand), ['Riddle']);
  },
  'Clone Facility'(t, name) {
    const table = using(name, 0, { deck: ['Wagon', 'Clone Trooper Legion'] });
    t.same(table.options(), ['sr-67']);
    table.choose('sr-67');
    t.same(
      table.dark.building.map((card) => [card.name, card.counters]),
      [['Clone Trooper Legion', 1]],
    );
    t.same([areTapped(table, name), table.dark.deckCount], [[true], 1]);
  },
  'Geonosian Picadors': standing(
    { Massiff: '60/3/2', Eopie: '20/2/2', 'Geonosian Picadors': '40/1/2' },
    { Acklay: '70/3/3' },
  ),
  'Republic Drop Ship'(t, name) {
    const table = deploying(name);
    t.same([table.dark.buildPoints, table.light.buildPoints], [2, 0]);
  },
  'Tusken Camp'(t, name) {
    const units = [
      { name, damage: 2 },
      { name: 'Massiff', damage: 1 },
      { name: 'Wagon', damage: 1 },
    ];
    const table = fighting('battle-start', { units }, { units: [{ name: 'Tusken Raider', damage: 1 }] });
    t.same(damage(table, name, 'Massiff', 'Wagon', 'Tusken Raider'), [1, 0, 1, 1]);
  },
  'Aiwha Rider'(t, name) {
    const table = deploying(name, {}, { hand: ['Barge', 'Cook'] });
    t.same(
      table.events('hand-shown').map(({ seat, cards }) => [seat, names(cards)]),
      [[1, ['Barge', 'Cook']]],
    );
  },
});

ruling('Sith Infiltrator (A) returns alone, and only from the top of its stack', (t) => {
  const [first, second] = ['Sith Infiltrator (A)', 'Sith Infiltrator (B)'];
  const shot = (name: string, under: string) =>
    underFire(name, 'space', 5, { force: 2, units: [{ name, under: [under], equipment: ['Engine Upgrade'] }] });
  const { hand, discard, equipment } = shot(first, second).choose('pay').dark;
  t.same([names(hand), names(discard), equipment.map(({ on }) => on)], [[first], [second], [null]]);
  const beneath = shot(second, first).do('pass');
  t.same([names(beneath.dark.discard).sort(), beneath.events('ability-triggered')], [[first, second], []]);
});

ruling('Republic Drop Ship gives nothing in set-up', (t) => {
  const table = stage({ at: 'placement', dark: { hand: ['Republic Drop Ship', 'Wagon'] }, light: { hand: ['Cart'] } });
  table.do('play-unit Republic Drop Ship');
  t.same([table.unit('Republic Drop Ship').zone, table.dark.buildPoints, table.dark.setupTotal], ['ground', 0, 5]);
});
