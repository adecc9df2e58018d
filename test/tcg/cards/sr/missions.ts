import type { Effect } from '../../../../src/tcg/model/effect.js';
import { always, discarded, gainForce, replace, returnToHand } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { building, damage, prop, ruling, settled } from '../props.js';
import { areTapped, forces, resting } from '../units.js';
import { completing } from './staging.js';

const hurt = (name: string) => ({ name, damage: 3 });

eachCard('sr', ofType('mission'), {
  'Price of Failure'(t, name) {
    const played = () => completing(name, { units: ['Wagon', resting('Cart')], deck: copies(5, 'Barge') });
    t.same(played().options(), ['Wagon']);
    const { discard, deckCount, force } = played().choose('Wagon').dark;
    t.same([names(discard), deckCount, force], [['Wagon', name], 1, 1]);
    t.match(played().choose().dark, { deckCount: 5, force: 0 });
  },
  'Recognition of Valor'(t, name) {
    const units = ['Monk', 'Jedi Heroes', 'Jedi Starfighter Scout', 'Clerk', resting('Monk')];
    t.same(forces(completing(name, { units }, { units: ['Monk'] })), [3, 0]);
  },
  'Visit the Lake Retreat'(t, name) {
    const units = ['Barge', 'Wagon', 'Cart', 'Clerk'];
    t.same(damage(completing(name, { units: units.map(hurt) }).choose('Cart'), ...units), [1, 3, 1, 1]);
    t.same(
      damage(completing(name, { units: [hurt('Barge'), hurt('Clerk')] }), 'Barge', 'Clerk'),
      [1, 1],
      'with no Ground unit',
    );
  },
  'Concentrated Fire'(t, name) {
    const table = completing(name, { units: ['Scow'] }, { units: ['Barge', 'Wagon'] }, copies(6, 4));
    t.same(damage(table, 'Barge'), [0]);
    t.same(damage(table.passTo('space'), 'Barge', 'Wagon', 'Scow'), [4, 0, 0]);
  },
  "Maul's Strategy"(t, name) {
    const after = (unit) => forces(completing(name, { units: [unit] }, { force: 5 }));
    t.same(
      [after('Clerk'), after('Darth Maul (D)'), after(resting('Darth Maul (D)'))],
      [
        [2, 3],
        [3, 2],
        [2, 3],
      ],
    );
  },
  'Reassemble C-3PO'(t, name) {
    t.same(damage(completing(name, { units: [hurt('Wagon')] }, { units: [hurt('Cart')] }), 'Wagon', 'Cart'), [1, 3]);
  },
  'Run the Gauntlet'(t, name) {
    const table = completing(name, { units: ['Cart'] }, { units: ['Barge', 'Wagon'] }, copies(8, 4)).passTo('space');
    t.same(
      [damage(table, 'Wagon', 'Barge', 'Cart'), forces(table)],
      [
        [6, 0, 0],
        [0, 2],
      ],
    );
  },
  'Twilight of the Republic'(t, name) {
    const light = { autoPass: false, units: ['Cook'], deck: ['Barge', 'Scow'] };
    const table = completing(name, { buildPoints: 3, units: ['Clerk'], deck: ['Cart'] }, light);
    t.same([table.asking, table.light.handCount], ['light build', 1]);
    table.do('pass');
    t.same([table.asking, table.dark.buildPoints], ['dark build', 3]);
    t.same(names(table.dark.hand), ['Riddle'], 'ruling: the step does not start again');
    t.same(
      [table.do('pass').asking, table.do('pass').asking, table.do('pass').state.step],
      ['light retreat', 'dark retreat', 'battle-start'],
    );
    t.same(
      [table.passTo('dark build').state.turn, table.do('pass').asking, table.do('pass').asking],
      [2, 'light build', 'dark retreat'],
    );
  },
  'Fog of War'(t, name) {
    const table = completing(
      name,
      { units: ['Barge', 'Wagon', resting('Cart')] },
      { units: ['Scow', 'Cook'] },
      [5, 4, 1, 6, 6],
    );
    t.same(
      [areTapped(table, 'Barge', 'Wagon', 'Cart', 'Scow', 'Cook'), table.events('dice-rolled').length],
      [[true, false, false, false, true], 4],
    );
  },
});

ruling('Concentrated Fire does nothing to an empty Space arena', (t) => {
  const table = completing('Concentrated Fire', {}, { units: [resting('Barge'), 'Wagon'] }).passTo('space');
  t.same(table.events('damage-rolled'), []);
});

ruling('the Force from Run the Gauntlet comes too late to prevent its damage', (t) => {
  const table = completing('Run the Gauntlet', {}, { units: ['Jedi Heroes'] }, [4, 4]).passTo('space');
  t.same(
    [damage(table, 'Jedi Heroes'), table.sequence('damage-dealt', 'force-changed')],
    [[2], ['damage-dealt', 'force-changed']],
  );
});

ruling('Run the Gauntlet gives its Force even with no unit to damage', (t) => {
  t.same(forces(completing('Run the Gauntlet', {}, { units: ['Barge'] }).passTo('space')), [0, 2]);
});

ruling('Price of Failure earns nothing for a discard that is replaced', (t) => {
  const deckAfter = (instead: Effect) => {
    const cards = [prop('Phoenix', 'ground', '', always(replace(discarded('self'), instead)))];
    const table = building(
      { units: ['Phoenix'], building: [['Price of Failure', 2]], deck: copies(5, 'Barge') },
      {},
      { cards },
    );
    return settled(table.do('play-card Price of Failure')).choose('Phoenix').dark.deckCount;
  };
  t.same([deckAfter(gainForce(1)), deckAfter(returnToHand('self'))], [5, 5]);
});
