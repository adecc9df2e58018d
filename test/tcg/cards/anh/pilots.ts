import { names } from '../../scene.js';
import type { CardTest } from '../each-card.js';
import { can, damage, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { altered, at, attack, buildStep, finished, HITS, struck } from './tables.js';

const CRAFT = ['Skiff', 'Flagship', 'Freighter', 'Swoop'];

/** Of one craft of each kind it can board just this one, and then these are changed. */
function flying(craft: string, expected: Record<string, string>): CardTest {
  return (t, name) => {
    const table = buildStep({ units: [name, ...CRAFT] });
    const boarding = `board ${name} on ${craft}`;
    t.same(
      table.choices().filter((choice) => choice.startsWith('board')),
      [boarding],
    );
    t.same(altered(table.do(boarding)), expected);
  };
}

const skiff = (pilot: string, damage = 0) => ({ name: 'Skiff', pilots: [pilot], damage });

export const PILOTS: Record<string, CardTest> = {
  'Imperial Navy Helmsman': flying('Flagship', { Flagship: '30/3/20' }),
  'Imperial Navy Lieutenant': flying('Freighter', { Freighter: '10/4/20' }),
  'Jon "Dutch" Vander (A)': flying('Skiff', { Skiff: '10/3/20 stun 3' }),
  'Rebel Pilot': flying('Skiff', { Skiff: '30/3/20' }),
  'Star Destroyer Commander': flying('Flagship', { Flagship: '10/3/20 critical-hit 2' }),
  'TIE Fighter Elite Pilot': flying('Skiff', { Skiff: '30/3/20 critical-hit 2' }),
  'TIE Fighter Pilot': flying('Skiff', { Skiff: '10/4/20' }),
  'Rebel Lieutenant': all(
    flying('Flagship', { Flagship: '20/4/20', Skiff: '20/3/20', Freighter: '20/3/20' }),
    (t, name) => {
      const table = buildStep({ units: [{ name: 'Flagship', pilots: [name], zone: 'build' }, 'Skiff'] });
      t.equal(table.stats('Skiff'), '10/3/20');
    },
  ),
  'Luke Skywalker (D)': all(flying('Swoop', { Swoop: '30/3/20' }), (t, name) => {
    const dealt = ['Beast', 'Cart'].flatMap((defender) => {
      const table = at('ground', { units: [{ name: 'Swoop', pilots: [name] }] }, { units: [defender] }, { rolls: [6] });
      return damage(attack(table, 'Swoop', defender), defender);
    });
    t.same(dealt, [3, 1]);
  }),
  'Biggs Darklighter (A)': all(flying('Skiff', {}), (t, name) => {
    const units = [skiff(name), 'Barge', 'Wagon'];
    const table = struck('space', { units }, 'Barge').do('activate Skiff 0');
    t.same([damage(table, 'Barge'), names(table.dark.discard)], [[0], ['Skiff', name]]);
    t.same(damage(struck('space', { units }, 'Skiff'), 'Skiff'), [5], 'not for his own ship');
    t.same(damage(struck('ground', { units }, 'Wagon'), 'Wagon'), [5], 'nor for a Ground unit');
  }),
  'Tiree (A)': all(flying('Skiff', {}), (t, name) => {
    const dark = { force: 2, units: [skiff(name, 19), 'Interceptor', 'Barge'] };
    const table = attack(at('space', dark, { units: ['Raider', 'Skiff'] }, HITS), 'Raider', 'Barge');
    table.do('activate Skiff 0');
    t.same([names(table.dark.discard), table.dark.force], [['Skiff', name], 0]);
    t.same(
      ['Interceptor', 'Barge', 'Skiff #2'].map((unit) => table.unit(unit).power),
      [5, 3, 3],
    );
  }),
  'Wedge Antilles (A)': all(flying('Skiff', { Skiff: '30/5/20' }), (t, name) => {
    const table = at('space', { force: 2, units: [skiff(name)] }, { units: ['Raider', 'Scow'] }, HITS);
    t.equal(table.asking, 'light unit-turn', 'undamaged, it has nothing to play');
    finished(attack(table, 'Raider', 'Skiff')).do('activate Skiff 0');
    t.match(table.events('unit-retreated'), [{ unit: { name: 'Skiff' }, tapped: true }]);
    t.match(table.events('ability-activated'), [{ forcePaid: 1 }]);
    const dark = { force: 2, units: [skiff(name, 1)], hand: ['Stay Sharp'] };
    const attacked = attack(at('space', dark, { units: ['Raider'] }), 'Raider', 'Skiff');
    t.same([can(attacked, 'play-card Stay Sharp'), whyNot(attacked, 'Skiff', 0)], [true, 'wrong-timing']);
  }),
};
