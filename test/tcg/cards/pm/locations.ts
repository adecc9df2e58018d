import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { settled, whyNot } from '../props.js';
import { fighting, forces, preparing, prices, reserve, statsOf } from '../sr/staging.js';

/** Dark's build step has just started, and the Location's ability has been put ahead of the draw. */
function starting(name: string, dark: SidePlan = {}): Scene {
  return preparing({ ...dark, locations: [name] }).choose(name);
}

eachCard('pm', ofType('location'), {
  'Corridors of Power'(t, name) {
    const table = starting(name).choose('mode-0');
    const nextTurn = (mode: string) => table.passTo('dark trigger-order').choose(name).choose(mode);
    const credits = () => table.view().locations[0]?.counters?.[0]?.count ?? 0;
    t.same([credits(), table.dark.buildPoints], [1, 0]);
    t.same([nextTurn('mode-0').dark.buildPoints, credits()], [1, 2], 'the build roll is 1');
    t.same([nextTurn('mode-1').dark.buildPoints, credits()], [3, 0]);
  },
  'Jedi Temple'(t, name) {
    t.same(prices(['Monk', 'Jedi Transport', 'Clerk'], { locations: [name] }), copies(2, [3, 5, 4]));
  },
  'Otoh Gunga'(t, name) {
    const table = starting(name, { deck: [name, 'Kaadu Scout', 'Wagon'] }).choose('yes');
    t.same(table.options(), ['pm-45']);
    t.same(names(table.choose('pm-45').dark.hand), ['Kaadu Scout', 'Riddle']);
  },
  "Watto's Shop"(t, name) {
    const table = settled(preparing({ locations: [name], hand: ['Barge', 'Wagon', 'Clerk'] }).do(`activate ${name} 0`));
    t.same(table.options(), ['Barge', 'Wagon']);
    settled(table.choose('Wagon'));
    t.same([names(table.dark.discard), table.dark.buildPoints, whyNot(table, name, 0)], [['Wagon'], 1, 'already-used']);
  },
  'Naboo System'(t, name) {
    const { discard, buildPoints, force } = settled(preparing({ locations: [name] }).do(`activate ${name} 0`)).dark;
    t.same([names(discard), buildPoints, force], [[name], 1, 2]);
  },
  'Streets of Theed'(t, name) {
    const table = preparing({ units: ['Raider', 'Nubian Yacht'], locations: [name] }, { units: ['Thug'] });
    t.same(statsOf(table, 'Raider', 'Nubian Yacht', 'Thug'), ['80/5/20', '40/4/5', '80/5/20']);
  },
  'Trade Federation Hangar'(t, name) {
    t.same(prices(['Robot', 'Walker', 'Clerk'], { locations: [name] }), copies(2, [3, 3, 4]));
  },
  'Mos Espa'(t, name) {
    const table = preparing({ units: ['Massiff', 'Nubian Yacht'], locations: [name] }, { units: ['Eopie'] });
    t.same(statsOf(table, 'Massiff', 'Nubian Yacht', 'Eopie'), ['60/3/2', '40/4/5', '20/2/2']);
  },
  'Theed Royal Palace'(t, name) {
    const after = (unit) =>
      forces(
        fighting('character', { units: [unit, 'Wagon'], locations: [name] }, { units: ['Cook', 'Cart'] }).passTo(
          'dark-retreat',
        ),
      );
    t.same(
      [after('Clerk'), after(reserve('Clerk'))],
      [
        [6, 4],
        [4, 4],
      ],
      'besides the 4 of the next turn',
    );
  },
});
