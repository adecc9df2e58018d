import t from 'tap';
import type { ReportEntry } from '../../../src/engine/report.js';
import { tcg } from '../../../src/tcg/ruleset.js';
import { shields } from '../../../src/tcg/vocabulary/index.js';
import { type Plan, scene } from '../scene.js';
import { unitCard } from '../stage.js';

const CARDS = [unitCard('Gunner', 'space'), unitCard('Hulk', 'space', shields(1))];

/** Plays a scene, and gives what its reporter makes of each Move. */
function reported(plan: Plan, ...choices: string[]): ReportEntry[] {
  const table = scene({ cards: CARDS, sets: [], ...plan });
  const reporter = tcg.reporter(['Dooku', 'Yoda'], table.pool);
  reporter.table(table.state);
  return choices.flatMap((choice) => {
    const [before, told] = [table.state, table.told.length];
    table.do(choice);
    return [...reporter.entries({ before, events: table.told.slice(told), after: table.state })];
  });
}

const textsOf = (entries: ReportEntry[]): string[] => entries.flatMap((each) => ('text' in each ? each.text : []));

t.test('an attack says which copy is hit, its Shields, and the health that it has left', async (t) => {
  const plan: Plan = { at: 'space', dark: { units: ['Gunner'] }, light: { units: ['Hulk', 'Hulk'] }, rolls: [5] };
  t.strictSame(reported(plan, 'attack Gunner > Hulk #2'), [
    { kind: 'line', text: 'Dooku’s Gunner attacks Hulk #2 (4 of 4 health, Shields 1).', isDetail: false },
    { kind: 'line', text: 'Gunner rolls 5.', isDetail: true },
    { kind: 'line', text: 'Gunner rolls 5: 1 hit.', replaces: 'Gunner rolls 5.', isDetail: true },
    { kind: 'line', text: 'Hulk #2 takes 1 damage, and is at 3 of 4 health.', isDetail: true },
  ]);
});

t.test('units that tap one after another share a line', async (t) => {
  const plan: Plan = { at: 'space', dark: { units: Array(4).fill('Gunner') }, light: { units: ['Hulk'] } };
  const texts = textsOf(reported(plan, 'hold Gunner', 'hold Gunner #2', 'hold Gunner #3'));
  t.strictSame(texts.slice(0, 3), [
    'Gunner taps.',
    'Gunner taps, as does Gunner #2.',
    'Gunner taps, as does Gunner #2, and Gunner #3.',
  ]);
});

t.test('a run of taps ends with its battle', async (t) => {
  const cards = [...CARDS, unitCard('Walker', 'ground')];
  const plan: Plan = { cards, at: 'light-retreat', dark: { units: ['Gunner'] }, light: { units: ['Walker'] } };
  const taps = textsOf(reported(plan, 'pass')).filter((text) => text.includes(' taps'));
  t.strictSame(taps, ['Gunner taps.', 'Walker taps.']);
});

t.test('a Move that ends a turn gives the table as it was then, and the next turn its own start', async (t) => {
  const entries = reported(
    {
      at: 'space',
      dark: { force: 2, units: [{ name: 'Gunner', tapped: true, damage: 1 }], building: [['Hulk', 1]] },
      light: { units: ['Hulk'] },
      rolls: [6, 1, 3],
    },
    'attack Hulk #2 > Gunner',
  );
  const end = entries.findIndex(({ kind }) => kind === 'table');
  t.strictSame(entries.slice(end, end + 2), [
    {
      kind: 'table',
      rows: [
        'Turn 1 ends with no arena controlled.',
        'Space       Dark   Gunner: 2 of 4 health, speed 30, power 2',
        '            Light  Hulk: 4 of 4 health, speed 30, power 2, Shields 1',
        'Ground      empty',
        'Character   empty',
        'Build zone  Dark   Hulk: face down, with 1 counter',
        'Force       Dark 2, Light 0',
      ],
    },
    { kind: 'turn', turn: 2 },
  ]);
  t.equal(textsOf(entries.slice(end))[0], 'Dooku gains 4 Force, and has 6.');
});

t.test('the table shows Locations, pilots, Equipment and stacks', async (t) => {
  const { state, pool } = scene({
    at: 'dark-build',
    dark: { units: [{ name: 'Darth Tyranus (C)', under: ['Darth Tyranus (B)'] }], locations: ['Mustafar System'] },
    light: {
      units: [{ name: 'N-1 Starfighter', pilots: ['R2-D2 (J)'], equipment: ['Engine Upgrade'] }],
      equipment: ['Engine Upgrade'],
    },
  });
  t.match(tcg.reporter(['Dooku', 'Yoda'], pool).table(state), [
    /^Space +Dark +Mustafar System: a Location$/,
    /^ +Light +N-1 Starfighter: .*, piloted by R2-D2 \(J\), with Engine Upgrade$/,
    /^Ground +empty$/,
    /^Character +Dark +Darth Tyranus \(C\): .*, a stack of 2$/,
    /^Build zone +Light +Engine Upgrade #2: Equipment, on no unit$/,
  ]);
});
