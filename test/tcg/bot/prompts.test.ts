import t from 'tap';
import { homeMade, keyword } from '../home-made.js';
import { copies, type Plan, type Scene } from '../scene.js';
import { choice } from './choosing.js';
import { CHARACTER, contesting, GROUND, SPACE } from './scenes.js';

t.test('prompts', async (t) => {
  t.test('it rerolls its own misses, and its opponent’s hits', async (t) => {
    const rolled = (attacker: string, defender: string): Scene =>
      contesting([SPACE, CHARACTER], {
        at: 'ground',
        rolls: [5, 1, 6, 2, 1],
        dark: { units: [attacker] },
        light: { units: [defender] },
      }).do(`attack ${attacker} > ${defender}`);
    const ours = rolled('Bruiser', 'Gambler');
    t.equal(choice(ours), 'activate Gambler 2');
    t.equal(choice(ours.do('activate Gambler 2')), 'choose die-0 die-2');
    const theirs = contesting([SPACE, CHARACTER], {
      at: 'ground',
      rolls: [2, 6, 1],
      dark: { units: ['Gambler'] },
      light: { units: ['Clone Squad'] },
    }).do('attack Gambler > Clone Squad');
    t.equal(choice(theirs.do(choice(theirs))), 'choose die-0 die-2');
  });

  t.test('it sends spare hits at an enemy that they kill', async (t) => {
    const table = contesting([SPACE, CHARACTER], {
      at: 'ground',
      rolls: copies(5, 6),
      dark: { units: ['Bruiser', 'Battle Droid Squad'] },
      light: { units: ['Rickshaw', 'Naboo Defense Station', 'Clone Squad'] },
    }).do('attack Bruiser > Rickshaw');
    t.equal(choice(table), 'choose Clone Squad');
    t.equal(choice(table.choose('Clone Squad')), 'choose 3');
  });

  t.test('it gives up its least unit and its most useless cards', async (t) => {
    const mission = (name: string, light: Plan['light']): Scene =>
      contesting([SPACE, GROUND, CHARACTER], { at: 'dark-build', dark: { building: [[name, 3]] }, light }).do(
        `play-card ${name}`,
      );
    t.equal(choice(mission('Clear the Skies', { units: [GROUND[1], 'Rickshaw', GROUND[1]] })), 'choose Rickshaw');
    const hand = [GROUND[1], 'Swamp', "Pilot's Dodge", 'Riddle'];
    t.equal(choice(mission('Destruction of Hope', { hand })), 'choose Riddle Swamp');
  });

  t.test('it deflects at the enemy, but does not keep up a volley', async (t) => {
    const table = contesting([SPACE, CHARACTER], {
      at: 'ground',
      rolls: [6],
      dark: { units: ['Mirror'] },
      light: { units: ['Mirror'] },
    }).do('attack Mirror > Mirror #2');
    while (table.view().pendingDamage.length > 0) table.do(choice(table));
    const { length } = table.events('damage-prevented');
    t.ok(length >= 2 && length <= 4, `${length} deflections`);
  });

  t.test('of two imported Evades, it buys the one that stops more for less', async (t) => {
    const table = contesting([SPACE, CHARACTER], {
      at: 'ground',
      rolls: [6, 6, 6, 6, 1],
      cards: [homeMade('Dancer', 'ground', [4, 10, 4, 2], keyword('evade', 1, 3), keyword('evade', 4, 1))],
      dark: { units: ['Destroyer Droid Squad'] },
      light: { force: 3, units: ['Dancer'] },
    }).do('attack Destroyer Droid Squad > Dancer');
    t.equal(choice(table), 'activate Dancer 1');
  });

  t.test('it takes the card that it needs from its deck', async (t) => {
    const table = contesting([SPACE, GROUND], {
      at: 'light-build',
      dark: { units: ['Jango Fett (B)'] },
      light: {
        building: [['Jedi Council Summons', 2]],
        deck: ['Rickshaw', 'Obi-Wan Kenobi (C)', 'Obi-Wan Kenobi (B)'],
        units: ['Obi-Wan Kenobi (B)'],
      },
    }).do('play-card Jedi Council Summons');
    t.equal(choice(table), 'choose aotc-157');
  });

  t.test('it pays Force to save a unit', async (t) => {
    const table = contesting([SPACE, GROUND], {
      at: 'character',
      dark: { units: ['Assassin Droid ASN-121 (A)', CHARACTER[0]] },
      light: { force: 2, units: ['Obi-Wan Kenobi (C)', CHARACTER[1]] },
    });
    t.equal(choice(table.do('activate Assassin Droid ASN-121 (A) 0').choose(CHARACTER[1])), 'choose pay');
  });
});
