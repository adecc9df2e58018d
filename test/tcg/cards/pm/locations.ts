import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { can, damage, ruling, settled, stage, whyNot } from '../props.js';
import { fighting, preparing, prices, underFire } from '../sr/staging.js';
import { forces, resting, statsOf } from '../units.js';

/** Dark's build step has just started, and the Location's ability has been put ahead of the draw. */
function starting(name: string, dark: SidePlan = {}): Scene {
  return preparing({ ...dark, locations: [name] }).choose(name);
}

/** The Ground battle on the Podracing Course is over, and nobody has attacked. */
function raced(own: SidePlan['units'] = [], theirs: string[] = []): Scene {
  const table = fighting(
    'ground',
    { units: [...own, 'Clerk'], locations: ['Podracing Course'] },
    { units: [...theirs, 'Cook'] },
  );
  while (table.state.step === 'ground' && !table.prompt) table.do('pass');
  return table;
}

eachCard('pm', ofType('location'), {
  'Corridors of Power'(t, name) {
    const table = starting(name).choose('yes').choose('mode-0');
    const asked = () => table.passTo('dark trigger-order').choose(name);
    const nextTurn = (mode: string) => asked().choose('yes').choose(mode);
    const credits = () => table.view().locations[0]?.counters?.[0]?.count ?? 0;
    t.same([credits(), table.dark.buildPoints], [1, 0]);
    t.same([nextTurn('mode-0').dark.buildPoints, credits()], [1, 2], 'the build roll is 1');
    t.same([asked().choose('no').dark.buildPoints, credits()], [1, 2], 'its owner may do neither');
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
      [after('Clerk'), after(resting('Clerk'))],
      [
        [6, 4],
        [4, 4],
      ],
      'besides the 4 of the next turn',
    );
  },
  'Podracing Course'(t) {
    t.same(names(raced(['Rider', 'Wagon'], ['Eopie']).dark.discard), ['Wagon']);
    t.same(raced(['Wagon'], ['Eopie']).events('unit-discarded'), []);
    const tied = raced(['Rider', 'Wagon'], ['Cart']);
    t.same([tied.asking, tied.options()], ['dark choose-units', ['Wagon', 'Cart']]);
    t.same(names(tied.choose('Cart').light.discard), ['Cart']);
  },
  'Swamps of Naboo'(t, name) {
    const units = ['Opee Sea Killer', 'Captain Tarpals (A)', 'Eopie', 'Gian Speeder'];
    const table = preparing({ locations: [name] }, { units });
    t.same(
      units.map((unit) => table.unit(unit).abilities.some(({ keyword }) => keyword === 'evade')),
      [true, true, false, false],
    );
    const shot = underFire('Falumpaset', 'ground', 3, { locations: [name] }).do('activate Falumpaset 2');
    t.same(damage(shot, 'Falumpaset'), [2]);
  },
  'Theed Power Generator'(t, name) {
    const rolled = (die: number) =>
      fighting('ready', { autoPass: false, hand: ['Riddle'], locations: [name] }, {}, [die]);
    const points = (table: Scene) => [table.dark.buildPoints, table.light.buildPoints];
    const nudged = (die: number, mode: string) => points(rolled(die).choose('yes').choose(mode));
    t.same(
      [nudged(3, 'mode-0'), nudged(3, 'mode-1'), points(rolled(3).choose('no'))],
      [
        [4, 4],
        [2, 2],
        [3, 3],
      ],
    );
    t.same(
      [nudged(6, 'mode-0'), nudged(1, 'mode-1')],
      [
        [6, 6],
        [1, 1],
      ],
    );
  },
});

ruling('Theed Power Generator and Vilmarh Grahrk do nothing where there is no build roll', (t) => {
  const dark = { units: ['Vilmarh Grahrk (A)'], locations: ['Theed Power Generator'] };
  const table = stage({ at: 'ready', level: 'intermediate', dark, light: { units: ['Thug'] } });
  t.same([table.state.step, table.events('ability-triggered')], ['character', []]);
});

ruling('Jedi Temple lifts the limit for both players, and a tall stack outlasts it', (t) => {
  const [top, fifth, sixth] = ['A', 'E', 'F'].map((version) => `Anakin Skywalker (${version})`);
  const stack = resting(top, { under: ['B', 'C', 'D'].map((version) => `Anakin Skywalker (${version})`) });
  const table = preparing(
    {
      units: [stack],
      building: [
        [fifth, 1],
        [sixth, 1],
        ['Melt Your Way In', 2],
      ],
    },
    { locations: ['Jedi Temple'] },
  );
  t.ok(can(table.do(`deploy ${fifth} under`), `deploy ${sixth} under`));
  settled(table.do('play-card Melt Your Way In'));
  t.same([table.unit(top).under.length, can(table, `deploy ${sixth} under`)], [4, false]);
});

ruling('Podracing Course goes by the speed of the whole stack', (t) => {
  const stack = { name: 'Lurker (B)', under: ['Lurker (A)'] };
  t.same(names(raced([stack, 'Rider'], ['Coruscant Speeder', 'Raider']).light.discard), ['Coruscant Speeder']);
});
