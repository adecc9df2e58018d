import t from 'tap';
import { homeMade, keyword } from './home-made.js';
import { copies, names, newGame, scene } from './scene.js';

/* The rulebook's worked examples. The fifth, on deck building, is with the deck checks. */

t.test('1 and 2: the race to 30 changes hands only on a strict lead', async (t) => {
  const table = newGame('complete', [
    ['Darth Tyranus (C)', ...copies(12, 'Destroyer Droid Squad')],
    ['Anakin Skywalker (D)', ...copies(12, 'Jedi Starfighter 3R3')],
  ]);
  table.choose().choose().do('play-unit Darth Tyranus (C)', 'play-unit Jedi Starfighter 3R3');
  t.equal(table.asking, 'light placement');
  table.do('play-unit Anakin Skywalker (D)', 'play-unit Destroyer Droid Squad');
  t.same([table.dark.setupTotal, table.light.setupTotal, table.asking], [10, 7, 'light placement']);
  t.same([table.dark.deckCount, table.light.deckCount], [4, 4]);
  table.do('play-unit Jedi Starfighter 3R3');
  t.same([table.light.setupTotal, table.asking], [10, 'light placement']);
});

t.test('3: a unit that does not fit is partly built', async (t) => {
  const table = scene({
    at: 'placement',
    dark: { setupTotal: 27, hand: ['Destroyer Droid Squad'], deck: ['Reek'] },
    rolls: [2],
  });
  t.same(table.choices(), ['partial-build Destroyer Droid Squad', 'pass']);
  table.do('partial-build Destroyer Droid Squad');
  t.match(table.view().sides[0], {
    setupTotal: 30,
    handCount: 1,
    building: [{ name: 'Destroyer Droid Squad', counters: 3 }],
  });
  t.notOk(table.do('build Destroyer Droid Squad 1').choices().includes('deploy Destroyer Droid Squad'));
  t.ok(table.do('build Destroyer Droid Squad 1').choices().includes('deploy Destroyer Droid Squad'));
});

t.test('4: a stack counts as its top card and 1 for each other', async (t) => {
  const totals = ['top', 'under'].map((place) => {
    const light = { setupTotal: 4, units: ['Anakin Skywalker (D)'], hand: ['Anakin Skywalker (A)'] };
    return scene({ at: 'placement', light }).do(`play-unit Anakin Skywalker (A) ${place}`).light.setupTotal;
  });
  t.same(totals, [8, 5]);
});

t.test('6: a unit in every arena earns a build point', async (t) => {
  const table = scene({
    at: 'ready',
    dark: { units: ['Geonosian Fighter', 'Rickshaw', 'Acklay'] },
    light: { units: ['Clone Squad', 'Padme Amidala (D)'] },
    rolls: [4],
  });
  t.same([table.dark.buildPoints, table.light.buildPoints], [5, 4]);
});

t.test('7: the fastest acts first, and Dark wins ties', async (t) => {
  const table = scene({
    at: 'space',
    dark: { units: ['Droid Starfighter Wing', 'Droid Starfighter Squadron'] },
    light: { units: ['Naboo Starfighter Squadron', 'Jedi Starfighter 3R3'] },
  });
  const order = copies(4, 0).map(() => {
    const { ready } = table.view();
    table.do('pass');
    return ready;
  });
  t.same(order, [
    ['Jedi Starfighter 3R3'],
    ['Droid Starfighter Wing', 'Droid Starfighter Squadron'],
    ['Droid Starfighter Squadron'],
    ['Naboo Starfighter Squadron'],
  ]);
});

t.test('8: Shields take a die, and Critical Hit counts once', async (t) => {
  const table = scene({
    at: 'ground',
    cards: [homeMade('Wall', 'ground', [1, 10, 1, 9], keyword('shields', 1))],
    dark: { units: ['Wall'] },
    light: { units: ['AT-TE Walker 23X'] },
    rolls: [6, 6, 4, 2, 6],
  }).do('attack AT-TE Walker 23X > Wall');
  t.same(table.events('attack-rolled')[0]?.dice, [6, 6, 4, 2]);
  t.match(table.events('attack-scored'), [{ hits: 3, criticalDamage: 2 }]);
  t.equal(table.unit('Wall').damage, 5);
});

t.test('9: Accuracy gets past Armor, but makes no natural 6', async (t) => {
  const table = scene({ at: 'ground', dark: { units: ['Sniper'] }, light: { units: ['Tank'] }, rolls: [5, 4, 3] });
  t.equal(table.do('attack Sniper > Tank').unit('Tank').damage, 2);
});

t.test('10: Evade works once against one instance of damage', async (t) => {
  const table = scene({
    at: 'character',
    dark: { units: ['Jango Fett (D)'] },
    light: { force: 9, units: [{ name: 'Obi-Wan Kenobi (C)', damage: 1 }], hand: ["Hero's Dodge"] },
    rolls: [4, 4, 4, 4],
  }).do('attack Jango Fett (D) > Obi-Wan Kenobi (C)', 'activate Obi-Wan Kenobi (C) 0');
  t.equal(table.refusal({ type: 'activate', id: 'Obi-Wan Kenobi (C)', ability: 0 }), 'already-used');
  t.same([table.do('pass').unit('Obi-Wan Kenobi (C)').damage, table.light.force], [3, 7]);
});

t.test('11: deflected damage may be prevented in its turn', async (t) => {
  const deflected = () =>
    scene({
      at: 'ground',
      dark: { force: 2, units: ['Sniper'], hand: ["Pilot's Dodge"] },
      light: { units: ['Mirror'] },
      rolls: [4, 4, 4],
    })
      .do('attack Sniper > Mirror', 'activate Mirror 0')
      .choose('Sniper');
  const taken = deflected();
  t.equal(taken.unit('Mirror').damage, 0, 'no counter is placed before the last chance');
  t.same([taken.do('pass').unit('Mirror').damage, taken.unit('Sniper').damage], [2, 1]);
  t.equal(deflected().do("play-card Pilot's Dodge").unit('Sniper').damage, 0);
});

t.test('12: Overkill sends spare hits to one other unit', async (t) => {
  const table = scene({
    at: 'ground',
    dark: { units: ['Bruiser'] },
    light: { units: [{ name: 'Clone Squad', damage: 1 }, 'Tank'] },
    rolls: copies(5, 4),
  }).do('attack Bruiser > Clone Squad');
  t.same(table.choose('Tank').options(), ['3', '2', '1']);
  table.choose('3');
  t.same([names(table.light.discard), table.unit('Tank').damage], [['Clone Squad'], 3]);
});

t.test('13: a discarded unit still retaliates', async (t) => {
  const damage = ['Bruiser', 'Tank'].map((attacker) => {
    const hits = attacker === 'Tank' ? [4, 4, 1] : [4, 4, 1, 1, 1];
    const table = scene({
      at: 'ground',
      dark: { units: [attacker] },
      light: { force: 1, units: ['Avenger'] },
      rolls: [...hits, 5, 4, 1],
    });
    table.do(`attack ${attacker} > Avenger`, 'activate Avenger 0');
    t.notOk(table.find('Avenger'));
    return table.unit(attacker).damage;
  });
  t.same(damage, [2, 1]);
});

t.test('14: cards beneath add to a stack, and going on top costs the rise', async (t) => {
  const table = scene({
    at: 'light-build',
    cards: [homeMade('Anakin Skywalker (Z)', 'character', [8, 10, 1, 1])],
    light: {
      buildPoints: 1,
      units: [{ name: 'Anakin Skywalker (B)', under: ['Anakin Skywalker (C)', 'Anakin Skywalker (D)'] }],
      building: [['Anakin Skywalker (Z)', 3]],
    },
  });
  t.same([table.stats('Anakin Skywalker (B)'), table.unit('Anakin Skywalker (B)').cost], ['70/6/6', 7]);
  t.notOk(table.choices().includes('deploy Anakin Skywalker (Z) top'));
  table.do('build Anakin Skywalker (Z) 1', 'deploy Anakin Skywalker (Z) top');
  t.equal(table.stats('Anakin Skywalker (Z)'), '40/4/4');
});

t.test('15: Dark wins a tied contest, and only the winner pays', async (t) => {
  const table = scene({
    at: 'battle-start',
    cards: [homeMade('Watto (B)', 'character', [5, 10, 1, 1])],
    dark: { force: 4, units: ['Watto (A)', 'Reek'] },
    light: { force: 4, units: [{ name: 'Watto (B)', under: ['Watto (A)'] }, 'Clone Squad'] },
  }).do('bid 3', 'bid 1', 'pass', 'pass');
  t.match(table.events('contest-decided'), [{ winner: 0, totals: [7, 7] }]);
  t.same([table.dark.force, table.light.force], [1, 4]);
  t.match(table.unit('Watto (B)'), { zone: 'build', tapped: false });
});

t.test('16: Hidden Cost makes up missing counters with Force', async (t) => {
  const withCounters = (counters: number) =>
    scene({
      at: 'ground',
      dark: { force: 9, autoPass: false, building: [['Lurker (A)', counters]] },
      light: { units: ['Tank'] },
    });
  const table = withCounters(6).do('deploy Lurker (A)');
  t.same([table.dark.force, table.unit('Lurker (A)').zone], [5, 'ground']);
  t.equal(withCounters(4).refusal({ type: 'deploy', id: 'Lurker (A)' }), 'not-enough-counters');
});

t.test('17: Stun takes dice from a unit that has yet to act', async (t) => {
  const table = scene({ at: 'ground', dark: { units: ['Stunner'] }, light: { units: ['Clone Platoon'] }, rolls: [4] });
  table.do('attack Stunner > Clone Platoon', 'attack Clone Platoon > Stunner');
  t.equal(table.events('attack-rolled')[1]?.dice.length, 1);
});

t.test('18: an empty or shared arena is nobody’s', async (t) => {
  const table = scene({
    at: 'battle-end',
    dark: { units: ['Geonosian Fighter', 'Acklay'] },
    light: { units: ['Padme Amidala (D)'] },
  });
  t.match(table.events('turn-ended'), [{ control: [['space'], []] }]);
  t.same([table.state.result, table.state.turn], [null, 2]);
});
