import t from 'tap';
import { homeMade } from '../../home-made.js';
import { names, scene } from '../../scene.js';

t.test('the ready phase untaps, adds 4 Force and rolls once for both; unspent points are lost', async (t) => {
  const table = scene({
    at: 'battle-end',
    dark: { force: 3, buildPoints: 5, units: [{ name: 'Rickshaw', tapped: true, damage: 1 }] },
    light: { units: [{ name: 'Clone Squad', zone: 'build', tapped: true }] },
    rolls: [3],
  });
  t.match(table.view().sides, [
    { force: 7, buildPoints: 3, units: [{ tapped: false, damage: 1 }] },
    { force: 4, buildPoints: 3, units: [{ tapped: false, zone: 'build' }] },
  ]);
});

t.test('Dark draws and builds, then Light; then each may retreat', async (t) => {
  const side = { autoPass: false, units: ['Rickshaw'], deck: ['Swoop Bike', 'Mending'] };
  const table = scene({ at: 'dark-build', dark: side, light: side });
  t.same([table.asking, table.dark.handCount, table.light.handCount], ['dark build', 1, 0]);
  t.same([table.do('pass').asking, table.light.handCount], ['light build', 1]);
  t.same([table.do('pass').asking, table.do('pass').asking], ['dark retreat', 'light retreat']);
});

t.test('an empty deck draws nothing and loses nothing', async (t) => {
  const table = scene({ at: 'dark-build', dark: { units: ['Rickshaw'], discard: ['Reek'] } });
  t.match(table.dark, { handCount: 0, deckCount: 0, discard: [{ name: 'Reek' }] });
  t.equal(table.state.result, null);
});

t.test('units and Missions are started with at least one counter, unless they cost 0', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { buildPoints: 2, hand: ['Reek', 'Mending', 'Dark Speed', 'Swamp', 'Enigma'] },
  });
  const enigma = ['build Enigma 0', 'build Enigma 1', 'build Enigma 2'];
  t.same(table.choices(), ['build Reek 1', 'build Reek 2', 'build Mending 1', 'build Mending 2', ...enigma, 'pass']);
  const build = (id: string, counters: number) => table.refusal({ type: 'build', id, counters });
  t.same(
    [build('Reek', 0), build('Reek', 3), build('Dark Speed', 1), build('Swamp', 1), build('nothing', 1)],
    ['counters-required', 'not-enough-build-points', 'wrong-card-type', 'unplayable-card', 'no-such-card'],
  );
  t.equal(table.refusal({ type: 'play-card', id: 'Dark Speed' }), 'wrong-timing');
  t.equal(table.do('build Enigma 0', 'deploy Enigma').dark.buildPoints, 2);
});

t.test('counters may pass the cost, and stay from turn to turn', async (t) => {
  const table = scene({ at: 'dark-build', dark: { buildPoints: 4, building: [['Reek', 2]] } }).do(
    'build Reek 4',
    'pass',
  );
  t.same([table.state.turn, table.dark.building[0]?.counters], [2, 6]);
});

t.test('a deployed unit arrives untapped and attacks that turn', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: {
      building: [
        ['Rickshaw', 3],
        ['Nexu', 4],
      ],
    },
    light: { units: ['Clone Squad'] },
  });
  t.same(table.choices(), ['deploy Rickshaw', 'deploy Rickshaw to build', 'pass']);
  t.equal(table.refusal({ type: 'deploy', id: 'Nexu' }), 'not-enough-counters');
  t.equal(table.refusal({ type: 'play-card', id: 'Rickshaw' }), 'wrong-card-type');
  t.same(table.do('deploy Rickshaw').passTo('unit-turn').choices(), ['attack Rickshaw > Clone Squad', 'pass']);
});

t.test('in the build zone a unit has no abilities, holds no arena, and is out of the fight', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { units: ['Reek'], building: [['Luxury Airspeeder', 3]] },
    light: { units: [{ name: 'Jedi Patrol', zone: 'build' }] },
  });
  table.do('deploy Luxury Airspeeder to build');
  t.same([table.stats('Reek'), table.dark.controls], ['50/2/2', ['ground']]);
  t.equal(table.do('pass').refusal({ type: 'activate', id: 'Jedi Patrol', ability: 0 }), 'wrong-zone');
  table.do('pass', 'pass');
  t.same([table.state.turn, table.events('attack-declared')], [2, []]);
});

t.test('moving to the arena is free, and leaves a tapped unit tapped', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { units: [{ name: 'Rickshaw', zone: 'build', tapped: true, damage: 1 }, 'Acklay'] },
  });
  t.equal(table.refusal({ type: 'move', id: 'Rickshaw', to: 'space' }), 'wrong-zone');
  t.equal(table.refusal({ type: 'move', id: 'Acklay', to: 'character' }), 'wrong-zone');
  t.match(table.do('move Rickshaw').unit('Rickshaw'), { zone: 'ground', tapped: true, damage: 1 });
});

t.test('only an untapped unit in an arena retreats, and it taps', async (t) => {
  const units = ['Rickshaw', 'Nexu', { name: 'Acklay', tapped: true }, { name: 'Reek', zone: 'build' as const }];
  const table = scene({ at: 'dark-retreat', dark: { units } });
  t.same(table.choices(), ['retreat Rickshaw', 'retreat Nexu', 'pass']);
  t.equal(table.refusal({ type: 'retreat', id: 'Acklay' }), 'unit-tapped');
  t.match(table.do('retreat Rickshaw').unit('Rickshaw'), { zone: 'build', tapped: true });
});

t.test('a second unique unit that is not stacked is discarded', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { units: [{ name: 'Jango Fett (A)', zone: 'build' }], building: [['Jango Fett (D)', 4]] },
  }).do('deploy Jango Fett (D)');
  t.same([names(table.dark.units), names(table.dark.discard)], [['Jango Fett (A)'], ['Jango Fett (D)']]);
});

t.test('a stack keeps its place, damage, tapped state and effects, and uses the top card’s text', async (t) => {
  const table = scene({
    at: 'light-build',
    light: {
      units: [{ name: 'Padme Amidala (D)', tapped: true, damage: 2 }, 'Kit Fisto (A)'],
      building: [
        ["A Moment's Rest", 3],
        ['Padme Amidala (A)', 3],
        ['Padme Amidala (B)', 1],
      ],
    },
  });
  table.do("play-card A Moment's Rest").choose('Padme Amidala (D)');
  t.equal(
    table.refusal({
      type: 'deploy',
      id: 'Padme Amidala (A)',
      stack: { on: 'Padme Amidala (D)', place: 'top' },
      to: 'build',
    }),
    'wrong-zone',
  );
  table.do('deploy Padme Amidala (B) under', 'deploy Padme Amidala (A) top');
  t.match(table.unit('Padme Amidala (A)'), { zone: 'character', tapped: true, damage: 2, statuses: ['invulnerable'] });
  t.same([table.stats('Padme Amidala (A)'), table.stats('Kit Fisto (A)')], ['80/6/6', '50/4/5']);
});

t.test('once a step another card may come to the top, for its rise in cost', async (t) => {
  const units = [{ name: 'Jango Fett (D)', under: ['Jango Fett (A)', 'Jango Fett (B)'] }];
  const table = scene({ at: 'dark-build', dark: { buildPoints: 3, units, hand: ['Reek'] } });
  t.equal(table.refusal({ type: 'restack', id: 'Jango Fett (A)' }), 'not-enough-build-points');
  table.do('restack Jango Fett (B)');
  t.same(
    [table.dark.buildPoints, names(table.unit('Jango Fett (B)').under)],
    [1, ['Jango Fett (D)', 'Jango Fett (A)']],
  );
  t.equal(table.refusal({ type: 'restack', id: 'Jango Fett (D)' }), 'already-used');
});

t.test('a stack that loses health to a new top card is discarded whole', async (t) => {
  const units = [{ name: 'Jango Fett (A)', damage: 4, under: ['Jango Fett (D)'] }];
  const table = scene({ at: 'dark-build', dark: { units } }).do('restack Jango Fett (D)');
  t.same(names(table.dark.discard), ['Jango Fett (D)', 'Jango Fett (A)']);
});

t.test('a Mission is completed once its counters meet its cost, and then discarded', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: {
      units: ['Rickshaw'],
      building: [
        ['Capture Obi-Wan', 1],
        ['Errand', 1],
      ],
    },
  });
  t.same(table.choices(), ['play-card Errand', 'pass']);
  t.equal(table.refusal({ type: 'deploy', id: 'Errand' }), 'wrong-card-type');
  t.equal(table.refusal({ type: 'play-card', id: 'Capture Obi-Wan' }), 'not-enough-counters');
  t.same(names(table.do('play-card Errand').dark.discard), ['Errand']);
});

t.test('a tapped unit cannot pay by tapping', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { autoPass: false, hand: ['Reek'], units: [{ name: 'San Hill (A)', tapped: true }, 'Acklay'] },
  });
  t.equal(table.refusal({ type: 'activate', id: 'San Hill (A)', ability: 0 }), 'unit-tapped');
  t.equal(table.refusal({ type: 'activate', id: 'Acklay', ability: 0 }), 'no-such-ability');
});

t.test('a deploy trigger needs the unit in an arena, alone or on top', async (t) => {
  const cards = [homeMade('Cliegg Lars (B)', 'character', [2, 1, 1, 1])];
  const forceAfter = (how: string, units: string[]): number =>
    scene({ at: 'light-build', cards, light: { force: 1, units, building: [['Cliegg Lars (A)', 2]] } }).do(
      `deploy Cliegg Lars (A) ${how}`,
    ).light.force;
  t.same(
    [forceAfter('top', ['Cliegg Lars (B)']), forceAfter('under', ['Cliegg Lars (B)']), forceAfter('to build', [])],
    [0, 1, 1],
  );
});

t.test('a lower cost to deploy is also a lower cost to stack', async (t) => {
  const cards = [{ ...homeMade('Boba Fett (B)', 'character', [3, 1, 1, 1]), subtypes: ['Clone'] }];
  const table = scene({
    at: 'dark-build',
    cards,
    dark: { units: ['Boba Fett (A)', 'Lama Su (A)'], building: [['Boba Fett (B)', 1]] },
  });
  t.ok(table.choices().includes('deploy Boba Fett (B) top'));
});

t.test('a rule for the turn covers units that arrive later', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { building: [['Chase the Villain', 2]] },
    light: { units: ['Clone Squad'], building: [['Padme Amidala (D)', 3]] },
  }).do('play-card Chase the Villain', 'deploy Padme Amidala (D)');
  t.same(table.choices(), ['retreat Clone Squad', 'pass']);
});
