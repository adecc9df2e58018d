import { always, modify, power } from '../../../../src/tcg/vocabulary/index.js';
import { names } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { damage, diceRolled, prop, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  flown,
  flying,
  hand,
  hits,
  hurt,
  nextBuildPoints,
  nextTurn,
  objecting,
  offered,
  opening,
  preparing,
  resolved,
  resting,
  retaliating,
  statsOf,
  striking,
  taking,
  using,
  valuesOf,
} from './scenes.js';

eachCard('esb', among('character', 'dark'), {
  'Blizzard Force Snowtrooper'(t, name) {
    const stats = (own: string[], theirs: string[]) =>
      opening({ units: [name, ...own] }, { units: theirs }).stats(name);
    t.equal(stats([], ['Clerk', 'Sled']), '50/5/1');
    t.equal(stats(['Strider', 'Clerk'], ['Partisan']), '50/3/1');
    t.equal(stats(['Cadet'], ['Partisan']), '50/5/1');
  },
  'Darth Vader (I)'(t, name) {
    const table = doing(
      opening({ force: 5, units: [name], deck: ['Blizzard', 'Armor Plating', 'Ground Assault'] }),
      `activate ${name} 0`,
    );
    t.same(offered(table), ['Armor Plating']);
    t.same([hand(taking(table).dark), table.dark.force], [['Armor Plating'], 3]);
    t.equal(whyNot(table, name, 0), 'already-used');
    t.equal(whyNot(preparing({ force: 2, units: [name] }), name, 0), 'wrong-timing');
  },
  'Mara Jade (A)'(t, name) {
    const table = fighting('character', { units: [hurt(name, 3)] }, { force: 5 });
    t.same([damage(nextTurn(table), name), table.light.force], [[0], 6], 'with the 4 Force of the new turn');
    const cards = ['Jedi', 'Dark Jedi'].map((kind) =>
      prop(`${kind} Banner`, 'ground', '', always(modify({ kinds: [kind] }, power(1)))),
    );
    t.equal(opening({ units: [name, 'Jedi Banner', 'Dark Jedi Banner'] }, {}, { cards }).stats(name), '50/7/4');
  },
  'Admiral Firmus Piett (A)'(t, name) {
    flying('Galleon', '30/3/20')(t, name);
    const dark = { units: [name, 'Strider', 'Wagon', resting('Cadet')], deck: ['Cadet', 'Admiral Firmus Piett (B)'] };
    const table = doing(preparing(dark), `activate ${name} 0`);
    t.same(table.options(), [name, 'Strider']);
    t.same(offered(answering(table, 'Strider')), ['Admiral Firmus Piett (B)']);
    t.same([hand(taking(table).dark), names(table.dark.discard)], [['Admiral Firmus Piett (B)'], ['Strider']]);
  },
  'Admiral Kendal Ozzel (A)'(t, name) {
    const table = opening({ units: [name, 'Barge', 'Wagon'] }, { units: ['Scow'] });
    t.same(statsOf(table, 'Barge', 'Wagon', 'Scow'), ['10/1/20', '10/3/20', '10/3/20']);
    t.same(valuesOf(table, 'accuracy', 'Barge', 'Wagon', 'Scow'), [1, 0, 0]);
  },
  'AT-AT Driver': all(flying('Strider', '30/3/20'), retaliating('Strider', 'ground', 'Rider')),
  'Darth Vader (G)': objecting(1),
  'Darth Vader (K)'(t, name) {
    const table = declaring(
      fighting('character', { force: 2, units: [name] }, { units: ['Clerk'] }, hits(1)),
      `${name} > Clerk`,
    );
    resolved(doing(table, `activate ${name} 1`));
    t.same([diceRolled(table), statsOf(table, name, 'Clerk'), table.dark.force], [[8], ['50/6/6', '10/1/20'], 0]);
    const zapped = using(opening({ force: 4, units: [name], hand: ['Zap'] }), 'Zap', name);
    t.same([damage(doing(zapped, `activate ${name} 2`, '3'), name), zapped.dark.force], [[2], 1]);
  },
  'General Maximilian Veers (A)'(t, name) {
    flying('Strider', '20/5/20')(t, name);
    const table = fighting(
      'ground',
      { units: [flown('Strider', name)] },
      { units: ['Cart'] },
      { rolls: [4, 1, 1, 1, 1, 6, 6] },
    );
    resolved(answering(striking(table, 'Strider > Cart'), ['die-1', 'die-3']));
    t.same(damage(table, 'Cart'), [3]);
  },
  'TIE Pursuit Pilot'(t, name) {
    flying('Skiff', '10/3/20')(t, name);
    const lost = (zone: 'space' | 'build') =>
      using(opening({ autoPass: false, units: [{ ...flown('Skiff', name), zone }], hand: ['Doom'] }), 'Doom', 'Skiff');
    const table = lost('space');
    t.same([nextBuildPoints(table), nextBuildPoints(table), nextBuildPoints(lost('build'))], [4, 1, 1]);
  },
  'Navy Trooper'(t, name) {
    t.equal(opening({ units: [name, 'Darth Vader (J)'] }).stats(name), '50/4/2');
    t.equal(opening({ units: [name, resting('Darth Vader (J)')] }).stats(name), '50/2/2');
  },
});
