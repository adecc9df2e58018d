import { always, forbid, intercept } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { can, damage, diceRolled, prop, ruling, settled } from '../props.js';
import {
  atRest,
  battleIn,
  buildStep,
  collected,
  facingWindfall,
  flies,
  inOrder,
  POINT_OR_TAP,
  passesFor,
  shocks,
} from '../ras/tables.js';
import { all } from '../unit-scenes.js';
import { flown, resting, statsOf } from '../units.js';

const EMPEROR = 'Emperor Palpatine (E)';

function corrupting(victim: string, light: SidePlan, dark: SidePlan = {}): Scene {
  const table = buildStep({ force: 2, buildPoints: 1, units: [EMPEROR], ...dark }, light);
  return settled(table.do(`activate ${EMPEROR} 0`)).choose(victim);
}

eachCard('rotj', ({ type, side }) => type === 'character' && side !== 'light', {
  'Darth Vader (P)'(t, name) {
    const light = (force: number) => ({ force, units: ['Thug'], hand: ['Windfall'] });
    const asked = (force: number) =>
      battleIn('character', { units: [name, 'Clerk'] }, light(force))
        .do('pass', 'play-card Windfall', `activate ${name} 0`)
        .choose('Clerk');
    t.same(
      [asked(4).choose('pay'), asked(4).choose('decline'), asked(3)].map(({ light }) => light.force),
      [10, 4, 3],
    );
    const table = battleIn('character', { units: [name, resting('Rancor')] }, { units: ['Thug'] }).do(
      `activate ${name} 1`,
    );
    t.same([table.choose('Rancor').stats(name), names(table.dark.discard)], ['40/17/6', ['Rancor']]);
  },
  'Captain Lennox (A)': all(flies(['Frigate'], '40/4/20'), (t, name) => {
    const table = battleIn('space', { units: [flown('Frigate', name)] }, { units: ['Barge'] });
    t.same(damage(table.do('attack Frigate > Barge'), 'Frigate'), [1]);
  }),
  'Darth Vader (N)'(t, name) {
    const table = battleIn(
      'character',
      { units: [name], hand: ['Windfall'] },
      { force: 2, units: ['Thug'], hand: ['Windfall'] },
    );
    table.do('play-card Windfall', 'play-card Windfall #2');
    t.same([table.dark.force, table.light.force], [10, 10]);
  },
  'Emperor Palpatine (D)'(t, name) {
    const table = battleIn('character', { force: 7, units: [name] }, { force: 1, units: ['Thug'] }, [4, 4, 4, 4]);
    t.equal(table.stats(name), '20/7/7');
    table.do(`attack Thug > ${name}`, `activate ${name} 1`);
    t.same([table.stats(name), damage(table, name)], ['20/5/5', [1]]);
  },
  'Elite Royal Guard': passesFor('Dark Jedi'),
  'Scout Trooper': flies(['Sled'], '20/3/20', { accuracy: 1 }),

  'Ephant Mon (A)': all(POINT_OR_TAP, (t, name) => {
    const light = { units: ['Clerk'], hand: ['Riddle', 'Barge'], deck: ['Wagon', 'Errand'] };
    const asked = () =>
      battleIn('character', { units: [name] }, light)
        .do(`attack ${name} > Clerk`)
        .choose('yes');
    t.same([asked().options(), asked().choose().options()], [['test-errand'], ['Riddle']]);
    t.same(names(asked().choose().choose('Riddle').light.discard), ['Riddle']);
    const table = asked().choose('test-errand');
    t.same([names(table.light.discard), table.asking], [['Errand'], 'light unit-turn']);
  }),
  'Jabba the Hutt (A)'(t, name) {
    t.equal(
      atRest({ units: [name, resting('Beast'), 'Clerk'], locations: ['Dune Sea'] }, { units: ['Rancor'] }).stats(name),
      '20/5/7',
    );
  },
  "Jabba's Dancers"(t, name) {
    const cards = [prop('Guard', 'character', '', intercept({ force: 0 }))];
    const table = battleIn('character', { units: [name] }, { units: ['Clerk', 'Guard'] }, [], cards);
    t.equal(
      table.do(`attack ${name} > Clerk`, 'activate Guard 0').dark.force,
      1,
      'an Intercept makes no second attack',
    );
  },
  "Jabba's Spies"(t, name) {
    const asked = (force: number) => facingWindfall({ units: [name, 'Clerk'] }, force).do(`activate ${name} 1`);
    t.same(
      [asked(3).choose('pay'), asked(3).choose('decline'), asked(2)].map(({ light }) => light.force),
      [10, 3, 2],
    );
    t.same(names(asked(0).dark.discard), [name]);
  },
  'Malakili (A)'(t, name) {
    const table = battleIn('ground', { force: 1, units: [name, 'Beast', 'Wagon'] }, { units: ['Rider', 'Pet'] }, [4]);
    t.same(statsOf(table, 'Beast', 'Wagon', 'Pet'), ['10/4/21', '10/3/20', '10/3/20']);
    table.do('attack Rider > Wagon', 'activate Beast 0');
    t.same([damage(table, 'Beast', 'Wagon'), table.dark.force], [[1, 0], 0]);
  },
  'Jabba the Hutt (B)'(t, name) {
    t.same(
      statsOf(atRest({ units: [name, 'Tracker', 'Clerk'] }, { units: ['Tracker'] }), 'Tracker', 'Clerk', 'Tracker #2'),
      ['10/4/20', '10/3/20', '10/3/20'],
    );
    const after = (unit: string) => inOrder(collected(unit, { units: [name, unit] })).dark;
    t.match(
      [after('Boba Fett (C)'), after('Thug')],
      [
        { force: 5, buildPoints: 4 },
        { force: 4, buildPoints: 1 },
      ],
    );
  },
  'Jabba the Hutt (C)'(t, name) {
    const attacked = (unit: string) =>
      battleIn('character', { units: [name, 'Clerk'] }, { units: ['Thug'] }, [4]).do(`attack Thug > ${unit}`);
    t.same(
      [damage(attacked(name).do('activate Clerk 0'), name, 'Clerk'), damage(attacked('Clerk'), name, 'Clerk')],
      [
        [0, 1],
        [0, 1],
      ],
    );
  },
  'Oola (A)'(t, name) {
    const table = atRest({ units: [name, 'Clerk', 'Wagon'] }, { units: ['Cook'] });
    t.same(
      [name, 'Clerk', 'Wagon', 'Cook'].map((unit) => table.keywords(unit)),
      [{ lucky: 1 }, { lucky: 1 }, {}, {}],
    );
  },
  [EMPEROR](t) {
    t.match(corrupting('Clerk', { units: ['Clerk'], deck: ['Cook'] }).state.result, { reason: 'card-effect' });
    const table = corrupting('Clerk', { units: ['Clerk', resting('Cook')] }, { hand: ['Purge'] });
    t.same([table.state.result, table.dark.force, table.dark.buildPoints], [null, 0, 0]);
    const corruption = () => table.events('counters-changed').map(({ counters }) => counters);
    t.same(corruption(), [1]);
    settled(table.passTo('dark open-chance').do('play-card Purge')).choose(EMPEROR);
    t.same(corruption(), [1, 0]);
    t.equal(buildStep({ units: [EMPEROR] }).asking, 'dark build', 'an empty table wins nothing');
  },
  'Emperor Palpatine (C)'(t, name) {
    shocks(t, (light, victim) =>
      battleIn('character', { force: 3, units: [name] }, light, copies(5, 4))
        .do(`activate ${name} 0`)
        .choose('3')
        .choose(victim),
    );
  },
  'Bib Fortuna (A)'(t, name) {
    const dark = { units: [name, 'Wagon', 'Clerk', 'Partisan', resting('Cook')] };
    const table = battleIn('character', dark, { units: ['Thug'] }).do(`activate ${name} 0`);
    t.same(table.options(), ['Wagon', 'Clerk']);
    t.same([table.choose('Wagon').stats(name), table.find('Wagon'), table.dark.discard], ['50/5/6', undefined, []]);
    const units = [name, 'Wagon'];
    const fed = battleIn('character', { units, force: 1, locations: ['Streets of Tatooine'] }, { units: ['Thug'] });
    fed.do(`activate ${name} 0`, `activate ${name} 2`);
    t.same([fed.unit(name).zone, fed.stats(name)], ['build', '50/5/6'], 'he keeps the bonus when he retreats');
  },
  'Max Rebo Band (A)'(t, name) {
    const facing = (force: number) => battleIn('character', { force, units: ['Thug'] }, { units: [name] });
    t.equal(facing(3).do(`attack Thug > ${name}`).dark.force, 2);
    t.equal(facing(0).asking, 'light unit-turn');
    t.ok(can(battleIn('ground', { units: ['Rider'] }, { units: [name, 'Wagon'] }), 'attack Rider > Wagon'));
  },
  'Salacious B. Crumb (A)'(t, name) {
    const facing = () => battleIn('ground', { units: [name, 'Wagon', 'Cart'] }, { units: ['Rider', 'Clerk'] }, [4]);
    const table = facing().do(`activate ${name} 0`).choose('Rider');
    t.same(table.options(), ['Wagon', 'Cart']);
    t.same([table.choose('Cart').stats('Rider'), table.choices()], ['90/3/20', ['attack Rider > Cart']]);
    const late = facing().do('pass', 'attack Rider > Wagon', `activate ${name} 0`).choose('Rider').choose('Cart');
    t.same([diceRolled(late), damage(late, 'Wagon', 'Cart')], [[3], [1, 0]], 'a declared defender stays');
  },
});

ruling('Hidden Cost does not put a Scout Trooper aboard', (t) => {
  const table = battleIn('ground', { force: 1, units: ['Sled'], building: [['Scout Trooper', 1]] });
  t.same(table.choices(), ['deploy Scout Trooper', 'deploy Scout Trooper to build', 'pass']);
});

ruling('Emperor Palpatine (E) does not win while the opponent cannot lose', (t) => {
  const cards = [prop('Hero', 'character', '', always(forbid('losing', 'you')))];
  const table = buildStep({ force: 2, buildPoints: 1, units: [EMPEROR] }, { units: ['Hero'] }, [], cards);
  t.equal(settled(table.do(`activate ${EMPEROR} 0`)).choose('Hero').asking, 'dark build');
});

ruling('a pilot aboard keeps its corruption when Emperor Palpatine (E) is discarded', (t) => {
  const table = corrupting('Scout Trooper', { units: ['Scout Trooper', 'Sled'] }, { hand: ['Purge'] });
  table.passTo('light build').do('board Scout Trooper on Sled').passTo('dark open-chance');
  settled(table.do('play-card Purge')).choose(EMPEROR);
  t.same([table.find(EMPEROR), table.events('counters-changed').map(({ change }) => change)], [undefined, [1]]);
});
