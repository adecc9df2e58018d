import type { Arena } from '../../../../src/tcg/model/card.js';
import { copies, names, type Scene, type SidePlan, scene } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';

/* The card under test is Dark's, whatever its printed side, and Dark has 20 Force. */

const FORCE = 20;

/** For each arena a unit of speed 40 and power 4 or so, and a slow, sturdy one. */
const PAIRS: Record<Arena, [fast: string, slow: string]> = {
  space: ['Droid Starfighter Wing', 'Naboo Cruiser'],
  ground: ['Clone Platoon', 'Naboo Defense Station'],
  character: ['Clone Warrior 4/163', 'Watto (A)'],
};

function holding(name: string, at: Arena, dark: SidePlan, light: SidePlan, rolls: number[] = []): Scene {
  return scene({ at, dark: { force: FORCE, hand: [name], ...dark }, light, rolls });
}

function paid(table: Scene): number | undefined {
  return table.events('card-played')[0]?.forcePaid;
}

/** Played in Dark's own attack with power 4, whose first die is a 6. */
function swaying(force: number, dice: number, criticalDamage = 0): CardTest {
  return (t, name) => {
    const table = holding(name, 'ground', { units: ['Clone Platoon'] }, { units: ['Naboo Defense Station'] }, [6]);
    table.do('attack Clone Platoon > Naboo Defense Station', `play-card ${name}`);
    const [rolled, scored] = [table.events('attack-rolled')[0], table.events('attack-scored')[0]];
    t.same([paid(table), rolled?.dice.length, scored?.criticalDamage], [force, dice, criticalDamage]);
    t.equal(table.stats('Clone Platoon'), '40/4/4', 'it lapses with the attack');
  };
}

/** Light has just scored 4 hits on Dark's unit. */
function hit(name: string, arena: Arena): Scene {
  const [fast, slow] = PAIRS[arena];
  return holding(name, arena, { units: [slow] }, { units: [fast] }, copies(4, 4)).do(`attack ${fast} > ${slow}`);
}

function dodging(force: number, prevented: number, arenas: Arena[]): CardTest {
  return (t, name) => {
    for (const arena of ['space', 'ground', 'character'] as const) {
      const table = hit(name, arena);
      t.equal(table.asking === 'dark prevention-chance', arenas.includes(arena), arena);
      if (!arenas.includes(arena)) continue;
      t.same([paid(table.do(`play-card ${name}`)), table.unit(PAIRS[arena][1]).damage], [force, 4 - prevented]);
    }
  };
}

function deflecting(force: number, amount: number): CardTest {
  return (t, name) => {
    const table = hit(name, 'ground').do(`play-card ${name}`).choose('Clone Platoon');
    t.same(
      [paid(table), table.unit('Naboo Defense Station').damage, table.unit('Clone Platoon').damage],
      [force, 4 - amount, amount],
    );
  };
}

function tapping(force: number, arena: Arena): CardTest {
  return (t, name) => {
    const [fast, slow] = PAIRS[arena];
    const table = holding(name, 'space', { units: [slow] }, { units: Object.values(PAIRS).map(([unit]) => unit) });
    t.same(table.do(`play-card ${name}`).options(), [slow, fast]);
    t.same([paid(table.choose(fast)), table.unit(fast).tapped], [force, true]);
  };
}

function truce(arena: Arena): CardTest {
  return (t, name) => {
    const [fast, slow] = PAIRS[arena];
    const facing = () => holding(name, arena, { autoPass: false, units: [slow] }, { units: [fast] }, copies(4, 4));
    const table = facing().do(`play-card ${name}`, `attack ${fast} > ${slow}`);
    t.same([table.unit(slow).damage, table.events('damage-prevented')[0]?.amount], [0, 4]);
    t.equal(
      facing().do('pass', `attack ${fast} > ${slow}`).refusal({ type: 'play-card', id: name }),
      'condition-not-met',
    );
  };
}

function commanding(arena: Arena): CardTest {
  return (t, name) => {
    const [fast, slow] = PAIRS[arena];
    const commanded = (others: string[]) =>
      holding(
        name,
        arena,
        { units: [{ name: slow, tapped: true }] },
        { units: [{ name: fast, tapped: true }, ...others] },
        [4, 4],
      ).do(`play-card ${name}`);
    const own = `${slow} #2`;
    const table = commanded([slow]);
    t.same([paid(table), table.asking, table.options()], [8, 'dark commandeer', [own]]);
    t.same([table.choose(own).unit(own).damage, table.unit(fast).tapped], [2, true]);
    t.same(commanded([slow]).choose().choices(), [`attack ${fast} > ${slow}`, 'pass'], 'declined, it attacks as usual');
    t.equal(commanded([]).asking, 'light unit-turn', 'and so it does with nobody to attack');
    const tied = commanded([fast]);
    t.same([tied.asking, tied.choose(fast).asking], ['light next-unit', 'dark commandeer']);
  };
}

/** Played between attacks, with these answers, it leaves these units so. */
function changing(force: number, answers: string[][], stats: Record<string, string>): CardTest {
  return (t, name) => {
    const table = holding(
      name,
      'ground',
      { units: ['Reek', 'Rickshaw', 'Watto (A)'] },
      { units: ['Clone Platoon', 'Yoda (B)'] },
    );
    const before = new Map(
      table.view().sides.flatMap(({ units }) => units.map(({ id }) => [id, table.stats(id)] as const)),
    );
    table.do(`play-card ${name}`);
    for (const answer of answers) table.choose(...answer);
    const changed = [...before].filter(([id, was]) => table.stats(id) !== was).map(([id]) => [id, table.stats(id)]);
    t.same([paid(table), Object.fromEntries(changed)], [force, stats]);
  };
}

eachCard('aotc', ofType('battle'), {
  'Strength of Hate': swaying(2, 7),
  'Surge of Power': swaying(1, 6),
  'Target Locked': swaying(2, 4, 2),
  "Tyranus's Gift": swaying(3, 0),
  "Tyranus's Wrath": swaying(8, 11),
  'Weapon Response': swaying(1, 2),
  "Hero's Dodge": dodging(1, 2, ['character']),
  'High-Force Dodge': dodging(5, 4, ['space', 'ground', 'character']),
  "Pilot's Dodge": dodging(2, 2, ['space', 'ground']),
  "Yoda's Intervention": dodging(3, 3, ['space', 'ground', 'character']),
  "Jedi Knight's Deflection": deflecting(6, 2),
  "Padawan's Deflection": deflecting(3, 1),
  Knockdown: tapping(4, 'character'),
  'Repulsorlift Malfunction': tapping(5, 'ground'),
  'Sonic Shockwave': tapping(5, 'space'),
  'Lost in the Asteroids': truce('space'),
  'Lull in the Fighting': truce('character'),
  'Peace on Naboo': truce('ground'),
  "Dark Side's Command": commanding('space'),
  "Dark Side's Compulsion": commanding('ground'),
  "Anakin's Inspiration": changing(2, [['ground']], { Reek: '70/2/2', Rickshaw: '40/2/2' }),
  'Dark Speed': changing(0, [['Rickshaw']], { Rickshaw: '50/2/2' }),
  'Interference in the Senate': changing(10, [['character']], { 'Yoda (B)': '20/2/4' }),
  'Master and Apprentice': changing(3, [['Reek', 'Watto (A)']], { Reek: '50/4/2', 'Watto (A)': '20/5/3' }),
  "Windu's Solution": changing(2, [['Rickshaw']], { Rickshaw: '50/4/2' }),
  'Battle Fatigue'(t, name) {
    changing(2, [['character']], { 'Watto (A)': '20/2/3', 'Yoda (B)': '40/3/4' })(t, name);
    const table = holding(name, 'ground', { units: ['Reek'] }, { units: ['Clone Squad'] });
    t.same(table.do('pass', 'attack Reek > Clone Squad', `play-card ${name}`).options(), ['space', 'character']);
  },
  'Attract Enemy Fire'(t, name) {
    const table = holding(
      name,
      'ground',
      { units: ['Rickshaw', 'Tank', 'Watto (A)'] },
      { units: ['Clone Platoon'] },
      [5, 4],
    );
    table.do('attack Clone Platoon > Rickshaw', `play-card ${name}`);
    t.same([paid(table), table.unit('Rickshaw').damage, table.unit('Tank').damage], [2, 0, 1]);
  },
  'Cheat the Game'(t, name) {
    const table = holding(name, 'ground', { units: ['Reek'] }, { units: ['Clone Squad'] }, [4, 1, 2, 5]);
    table.do('attack Reek > Clone Squad', `play-card ${name}`);
    t.same([paid(table), table.events('attack-rerolled')[0]?.dice], [3, [2, 5]]);
    t.equal(table.do('attack Clone Squad > Reek').events('attack-rerolled').length, 1, 'it is for this attack only');
    t.not(hit(name, 'ground').asking, 'dark reroll-chance', 'and never for the opponent’s');
  },
  'Second Effort'(t, name) {
    const table = holding(name, 'ground', { units: ['Reek'] }, { units: ['Clone Squad'] }, [4, 1, 5]);
    t.equal(
      table.do('attack Reek > Clone Squad', `play-card ${name}`).refusal({ type: 'choose', options: [] }),
      'invalid-choice',
    );
    t.same([paid(table.choose('die-1')), table.unit('Clone Squad').damage], [5, 2]);
  },
  'Down in Flames'(t, name) {
    const table = holding(name, 'ground', { units: ['Swoop Bike'] }, { units: ['Recon Speeder', 'Clone Squad'] }).do(
      `play-card ${name}`,
    );
    t.same([paid(table), names(table.light.discard)], [4, ['Recon Speeder']]);
    const noSpeeder = holding(name, 'ground', { autoPass: false }, { units: ['Clone Squad'] });
    t.equal(noSpeeder.refusal({ type: 'play-card', id: name }), 'nothing-to-affect');
  },
  'Go to the Temple'(t, name) {
    const facing = () =>
      holding(name, 'ground', { units: ['Reek', 'Rickshaw', 'Tank', 'Watto (A)'] }, { units: ['Clone Squad'] });
    const table = facing().do(`play-card ${name}`).choose('ground').choose('Reek', 'Tank');
    t.same(
      table.dark.units.map(({ zone }) => zone),
      ['build', 'ground', 'build', 'character'],
    );
    t.equal(facing().do('pass', 'attack Reek > Clone Squad').asking, 'dark open-chance', 'not during an attack');
  },
  "Hero's Duty"(t, name) {
    const table = holding(name, 'ground', { units: ['Reek'] }, { units: ['Naboo Defense Station'] }, copies(9, 4));
    table.do('attack Reek > Naboo Defense Station', `play-card ${name}`);
    t.same(
      [paid(table), table.unit('Naboo Defense Station').damage, names(table.dark.discard)],
      [4, 7, [name, 'Reek']],
    );
  },
  "Hero's Flaw"(t, name) {
    const critical = ['Captain Typho (A)', 'R2-D2 (A)'].map((defender) => {
      const table = holding(
        name,
        'character',
        { units: ['Geonosian Warrior'] },
        { units: ['Captain Typho (A)', 'R2-D2 (A)'] },
        [6],
      );
      table.do(`play-card ${name}`).choose('Captain Typho (A)').do(`attack Geonosian Warrior > ${defender}`);
      return table.events('attack-scored')[0]?.criticalDamage;
    });
    t.same(critical, [2, 0]);
  },
  'Power Dive'(t, name) {
    const units = ['Swoop Bike', 'Geonosian Fighter', 'Reek'].map((each) => ({ name: each, tapped: true }));
    const table = holding(name, 'ground', { units }, { units: ['Clone Squad'] }).do(`play-card ${name}`);
    t.same(table.options(), ['Swoop Bike', 'Geonosian Fighter']);
    t.same([paid(table.choose('Swoop Bike')), table.view().ready], [3, ['Swoop Bike']]);
  },
  'Spirit of the Fallen'(t, name) {
    const table = holding(
      name,
      'character',
      { units: ['Geonosian Guard', 'Watto (A)'] },
      { units: ['Padme Amidala (D)'] },
      [4, 4],
    );
    t.equal(table.asking, 'light unit-turn', 'not before a loss');
    table.do('attack Padme Amidala (D) > Geonosian Guard', `play-card ${name}`);
    t.same([paid(table), table.stats('Watto (A)')], [2, '20/5/3']);
  },
  'War Will Follow'(t, name) {
    const light = { units: [{ name: 'Naboo Cruiser', zone: 'build' as const, tapped: true }] };
    const table = holding(name, 'space', { units: ['Geonosian Fighter'] }, light).do(`play-card ${name}`);
    t.match([paid(table), table.unit('Naboo Cruiser')], [3, { zone: 'space', tapped: false }]);
  },
  'Ward of the Jedi'(t, name) {
    const units = ['Rickshaw', 'Tank'].map((each) => ({ name: each, tapped: true }));
    const table = holding(name, 'ground', { units }, { units: ['Clone Platoon', 'Clone Squad'] }, [4, 4]);
    t.same(table.do(`play-card ${name}`).choose('Tank').choices(), ['attack Clone Platoon > Rickshaw', 'pass']);
    t.equal(table.refusal({ type: 'attack', attacker: 'Clone Platoon', defender: 'Tank' }), 'cannot-attack');
    t.same(
      table.do('attack Clone Platoon > Rickshaw').choices(),
      ['attack Clone Squad > Tank', 'pass'],
      'alone, it is exposed',
    );
  },
});
