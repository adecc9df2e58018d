import t from 'tap';
import type { Card } from '../../../src/tcg/model/card.js';
import { choose, enemy, play, wound } from '../../../src/tcg/vocabulary/index.js';
import { homeMade, keyword } from '../home-made.js';
import { copies, type Plan, type Scene, scene } from '../scene.js';
import { choice, stepOf } from './choosing.js';

const SPACE = ['Droid Starfighter Wing', 'Naboo Starfighter Squadron'];
const GROUND = ['Destroyer Droid Squad', 'Clone Platoon'];
const CHARACTER = ['Zam Wesell (B)', 'Clone Warrior 5/373'];

/** Adds a plain unit for each side to each of these arenas. */
function contesting(arenas: string[][], plan: Plan): Scene {
  const [dark, light] = [plan.dark, plan.light].map((side, seat) => ({
    ...side,
    units: [...(side?.units ?? []), ...arenas.map((names) => names[seat])],
  }));
  return scene({ ...plan, dark, light });
}

t.test('set-up', async (t) => {
  t.test('it keeps a few Battle cards, and exchanges the rest for units', async (t) => {
    const opening = (dodges: number): string =>
      choice(scene({ at: 'mulligan', dark: { hand: [...copies(dodges, "Pilot's Dodge"), 'Swamp', 'Reek'] } }));
    t.equal(opening(1), 'choose Swamp');
    t.match(opening(5), /Dodge #4 Pilot's Dodge #5 Swamp$/);
  });

  t.test('it spreads over the arenas, stacks versions, and wastes no point', async (t) => {
    const hand = [...copies(5, GROUND[0]), SPACE[0], 'Darth Tyranus (C)', 'Darth Tyranus (B)'];
    const table = scene({ at: 'placement', dark: { hand } });
    stepOf(table);
    t.same(new Set(table.dark.units.map(({ zone }) => zone)), new Set(['space', 'ground', 'character']));
    t.equal(table.dark.units.flatMap(({ under }) => under).length, 1);
    t.equal(table.dark.setupTotal, 30);
  });
});

t.test('building', async (t) => {
  const hand = ['Droid Starfighter Squadron', 'Battle Droid Squad', 'Geonosian Warrior'];

  t.test('it builds for the arena that would otherwise lose it the game', async (t) => {
    const table = scene({
      at: 'dark-build',
      dark: { buildPoints: 3, hand, units: [GROUND[0], GROUND[0]] },
      light: { units: ['Hyperdrive Ring', GROUND[1], 'Naboo Defense Station', 'Yoda (A)', 'Obi-Wan Kenobi (A)'] },
    });
    t.same(stepOf(table), ['build Droid Starfighter Squadron 3', 'deploy Droid Starfighter Squadron']);
  });

  t.test('it takes an empty arena to win', async (t) => {
    const table = contesting([GROUND], { at: 'dark-build', dark: { buildPoints: 3, hand, units: [SPACE[0]] } });
    t.equal(choice(table), 'build Geonosian Warrior 3');
  });

  t.test('it saves points on a unit that it cannot finish, and brings back one that waits', async (t) => {
    const table = contesting([SPACE, GROUND, CHARACTER], {
      at: 'dark-build',
      dark: { buildPoints: 2, hand: ['Techno Union Starship'], units: [{ name: 'Geonosian Warrior', zone: 'build' }] },
    });
    t.same(stepOf(table), ['move Geonosian Warrior', 'build Techno Union Starship 2']);
  });

  t.test('it spends its points on the units that gain most together, not on the one that gains most', async (t) => {
    const cards = [homeMade('Large', 'ground', [4, 40, 5, 4]), homeMade('Small', 'ground', [3, 40, 4, 4])];
    const dark = { buildPoints: 6, hand: ['Large', 'Small', 'Small'] };
    const light = { units: [GROUND[1]] };
    const table = contesting([SPACE, GROUND, CHARACTER], { at: 'dark-build', cards, dark, light });
    stepOf(table);
    t.equal(table.dark.units.filter(({ name }) => name === 'Small').length, 2);
  });

  t.test('it never deploys a unique unit that would be discarded', async (t) => {
    const table = contesting([SPACE, GROUND, CHARACTER], {
      at: 'dark-build',
      dark: { building: [['Zam Wesell (B)', 3]] },
    });
    t.same(stepOf(table), ['pass']);
  });

  t.test('it judges an imported unit by the numbers in its hand', async (t) => {
    const cards = [homeMade('Dud', 'ground', [3, 10, 1, 1]), homeMade('Gem', 'ground', [3, 50, 5, 5])];
    const dark = { buildPoints: 3, hand: ['Dud', 'Errand', 'Gem'] };
    const table = contesting([SPACE, GROUND, CHARACTER], { at: 'dark-build', cards, dark });
    t.same(stepOf(table), ['build Gem 3', 'deploy Gem']);
  });
});

t.test('targets', async (t) => {
  const target = (...units: NonNullable<Plan['light']>['units'] & {}): string =>
    choice(contesting([SPACE, CHARACTER], { at: 'ground', dark: { units: ['Blunderer', 'Tank'] }, light: { units } }));
  const platoon = 'Clone Platoon';

  t.match(target(platoon, { name: platoon, damage: 3 }), /> Clone Platoon #2$/, 'the one it can finish');
  t.match(target({ name: platoon, damage: 3, tapped: true }, { name: platoon, damage: 3 }), /#2$/, 'one yet to attack');
  t.match(
    target({ name: 'Recon Speeder', damage: 2 }, { name: platoon, damage: 3 }),
    /Platoon$/,
    'one with no Shields',
  );
  t.match(target({ name: 'Rickshaw', damage: 1 }, { name: platoon, damage: 3 }), /Platoon$/, 'the greater threat');
});

t.test('of two targets that are alike, it attacks the one that cannot Retaliate', async (t) => {
  const numbers: [number, number, number, number] = [4, 10, 3, 9];
  const cards = [homeMade('Thorn', 'ground', numbers, keyword('retaliate', 6, 1)), homeMade('Reed', 'ground', numbers)];
  const table = contesting([SPACE, CHARACTER], {
    at: 'ground',
    cards,
    dark: { units: [{ name: GROUND[0], damage: 2 }, 'Battle Droid Squad'] },
    light: { force: 4, units: ['Thorn', 'Reed'] },
  });
  t.match(choice(table), /> Reed$/);
});

t.test('Force', async (t) => {
  const attacked = (rolls: number[], light: Plan['light']): Scene =>
    contesting([SPACE, GROUND], { at: 'character', rolls, dark: { units: ['Jango Fett (B)'] }, light }).do(
      `attack Jango Fett (B) > ${light?.units?.[0]}`,
    );

  t.test('it prevents damage to save a unit, and not when the unit is lost anyway', async (t) => {
    const light = { force: 2, units: ['Obi-Wan Kenobi (C)'] };
    t.equal(choice(attacked(copies(5, 4), light)), 'activate Obi-Wan Kenobi (C) 0');
    t.equal(choice(attacked(copies(6, 4), light)), 'pass');
  });

  t.test('it uses an ability before it spends a card', async (t) => {
    const light = { force: 2, units: ['Obi-Wan Kenobi (C)'], hand: ["Hero's Dodge"] };
    t.equal(choice(attacked(copies(4, 4), light)), 'activate Obi-Wan Kenobi (C) 0');
  });

  t.test('it boosts an attack that needs it, and picks the attacker', async (t) => {
    const attacking = (damage: number): Scene =>
      contesting([SPACE, CHARACTER], {
        at: 'ground',
        dark: { force: 2, hand: ['Strength of Hate'], units: ['Battle Droid Squad', GROUND[0]] },
        light: { units: [{ name: 'Republic Attack Gunship UH-478', damage }] },
      }).do(`attack ${GROUND[0]} > Republic Attack Gunship UH-478`);
    const table = attacking(2);
    t.equal(choice(table), 'play-card Strength of Hate');
    t.equal(choice(table.do('play-card Strength of Hate')), `choose ${GROUND[0]}`);
    t.equal(choice(attacking(5)), 'pass');
  });

  t.test('it weakens the opponent’s attack and never its own', async (t) => {
    const attack = (units: string[]): Scene =>
      contesting([SPACE, CHARACTER], {
        at: 'ground',
        dark: { force: 3, hand: ["Tyranus's Gift"], units: [GROUND[0]] },
        light: { units },
      });
    t.equal(
      choice(attack(['AT-TE Walker 23X']).do(`attack AT-TE Walker 23X > ${GROUND[0]}`)),
      "play-card Tyranus's Gift",
    );
    t.equal(choice(attack([GROUND[1]]).do(`attack ${GROUND[0]} > ${GROUND[1]}`)), 'pass');
  });

  t.test('it bids just enough, and stands when it leads or cannot', async (t) => {
    const contest = (darkForce: number): Scene =>
      contesting([SPACE, GROUND], {
        at: 'battle-start',
        dark: { force: darkForce, units: ['Lama Su (A)', CHARACTER[0]] },
        light: { force: 4, units: ['Lama Su (A)', CHARACTER[1]] },
      });
    const table = contest(6);
    t.equal(choice(table), 'bid 0');
    t.equal(choice(table.do('bid 0')), 'bid 1');
    t.equal(choice(table.do('bid 1')), 'bid 1');
    t.equal(choice(table.do('bid 1', 'pass')), 'pass');
    t.equal(choice(contest(6).do('bid 5')), 'bid 0');
  });
});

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

t.test('retreat', async (t) => {
  const outnumbered = { units: [...copies(3, GROUND[1]), SPACE[1], CHARACTER[1]] };

  t.test('it leaves a hopeless arena that it can spare', async (t) => {
    const dark = { units: ['Battle Droid Squad', ...copies(3, SPACE[0]), ...copies(3, 'Super Battle Droid 8EX')] };
    t.same(stepOf(scene({ at: 'dark-retreat', dark, light: outnumbered })), ['retreat Battle Droid Squad', 'pass']);
  });

  t.test('it stays where leaving would lose the game, however bad the odds', async (t) => {
    const dark = { units: [{ name: 'Battle Droid Squad', damage: 2 }, CHARACTER[0]] };
    const light = { units: [...copies(8, GROUND[1]), SPACE[1], CHARACTER[1]] };
    t.equal(choice(scene({ at: 'dark-retreat', dark, light })), 'pass');
  });

  t.test('it keeps its last unit in a game that is lost already', async (t) => {
    t.equal(choice(scene({ at: 'dark-retreat', dark: { units: ['Battle Droid Squad'] }, light: outnumbered })), 'pass');
  });
});

t.test('it keeps the Force that a unit will need to Evade', async (t) => {
  const attacking = (force: number, character: string): Scene =>
    scene({
      at: 'space',
      dark: { force, hand: ['Strength of Hate'], units: [SPACE[0], GROUND[0], { name: character, damage: 1 }] },
      light: { units: [{ name: 'Republic Cruiser', damage: 1 }, GROUND[1], 'Anakin Skywalker (A)'] },
    })
      .passTo('dark unit-turn')
      .do(`attack ${SPACE[0]} > Republic Cruiser`);
  t.equal(choice(attacking(2, 'Darth Tyranus (C)')), 'pass');
  t.equal(choice(attacking(4, 'Darth Tyranus (C)')), 'play-card Strength of Hate', 'with Force for both');
  t.equal(choice(attacking(2, 'Jango Fett (C)')), 'play-card Strength of Hate', 'with no Evade to pay for');
});

t.test('it adds to the unit that it has started, and starts no other', async (t) => {
  const table = contesting([SPACE, GROUND, CHARACTER], {
    at: 'dark-build',
    dark: { buildPoints: 2, building: [['Commerce Guild Droid Platoon', 1]], hand: [GROUND[0], SPACE[0]] },
  });
  t.same(stepOf(table), ['build Commerce Guild Droid Platoon 2']);
});

t.test('cards that it knows only by their results', async (t) => {
  const building = (dark: Plan['dark'], light: Plan['light'] = {}): Scene =>
    contesting([SPACE, GROUND, CHARACTER], { at: 'dark-build', dark, light });

  t.test('it builds Equipment, attaches it, and leaves it there', async (t) => {
    const table = building({ buildPoints: 1, hand: ['Blaster Pistol'] });
    t.same(stepOf(table), [
      'build Blaster Pistol 1',
      'play-card Blaster Pistol',
      `attach Blaster Pistol on ${CHARACTER[0]}`,
    ]);
    const twins = scene({
      at: 'dark-build',
      dark: { units: [{ name: 'Geonosian Warrior', equipment: ['Blaster Pistol'] }, 'Geonosian Warrior'] },
      light: { units: [CHARACTER[1]] },
    });
    t.same(stepOf(twins), ['pass']);
  });

  t.test('it places a Location that helps it, and not one that hurts it', async (t) => {
    const sinkhole = { buildPoints: 1, hand: ['Utapau Sinkhole'] };
    const crowd = (name: string): Plan['dark'] => ({ units: copies(2, name) });
    t.match(stepOf(building(sinkhole, crowd('Clone Squad'))), [/^build/, /^play-card Utapau Sinkhole/]);
    t.same(stepOf(building({ ...sinkhole, ...crowd('Battle Droid Squad') })), ['pass']);
  });

  t.test('it boards a pilot that is worth more aboard, but not one that holds its arena', async (t) => {
    const pilot = (...characters: string[]): string[] =>
      stepOf(
        scene({
          at: 'light-build',
          dark: { units: [SPACE[0], GROUND[0], GROUND[0], CHARACTER[0]] },
          light: { units: ['R2-D2 (J)', SPACE[1], ...characters] },
        }),
      );
    t.equal(pilot('Yoda (A)', 'Captain Typho (A)')[0], `board R2-D2 (J) on ${SPACE[1]}`);
    const table = scene({
      at: 'light-build',
      dark: { units: [SPACE[0], GROUND[0], 'San Hill (A)'] },
      light: { units: ['R2-D2 (J)', SPACE[1]] },
    });
    t.same(stepOf(table.passTo('light build')), ['pass']);
  });

  t.test('it stacks a version for a single counter', async (t) => {
    const table = building({ buildPoints: 1, units: ['Darth Tyranus (B)'], hand: ['Darth Tyranus (A)'] });
    t.same(stepOf(table), ['build Darth Tyranus (A) 1', 'deploy Darth Tyranus (A) under']);
  });

  t.test('it pays a Hidden Cost to save the game', async (t) => {
    const table = scene({
      at: 'ground',
      dark: { force: 5, building: [['Lurker (B)', 2]], units: [CHARACTER[0]] },
      light: { units: [SPACE[1], GROUND[1], CHARACTER[1]] },
    });
    t.equal(choice(table), 'deploy Lurker (B)');
  });

  t.test('it disrupts a play that hurts, and lets one pass that does not', async (t) => {
    const facing = (mission: string): string =>
      choice(
        contesting([SPACE, GROUND], {
          at: 'dark-build',
          dark: { building: [[mission, 3]], units: [CHARACTER[0]] },
          light: { force: 3, hand: ['Foil'], units: [CHARACTER[1]] },
        }).do(`play-card ${mission}`),
      );
    t.equal(facing('Subtle Assassination'), 'play-card Foil');
    t.equal(facing('Return to Spaceport'), 'pass');
  });

  t.test('it pays for Enhance when that does more, on a card that no set has', async (t) => {
    const strike = (amount: number) => [choose(enemy({ arena: 'ground' })), wound('chosen', amount)];
    const enhance = { cost: { force: 2 }, effects: strike(4) };
    const cards: Card[] = [
      homeMade('Salvo', 'battle', [null, null, null, null], play('open', { force: 1, enhance }, ...strike(1))),
    ];
    const facing = (damage: number): string =>
      choice(
        contesting([SPACE, CHARACTER], {
          at: 'ground',
          cards,
          dark: { force: 3, hand: ['Salvo'], units: ['Battle Droid Squad'] },
          light: { units: [{ name: GROUND[1], damage }] },
        }),
      );
    t.equal(facing(0), 'play-card Salvo enhanced');
    t.equal(facing(3), 'play-card Salvo');
  });

  t.test('it sees the price that comes after an attack', async (t) => {
    const table = contesting([SPACE, CHARACTER], {
      at: 'ground',
      dark: { units: ['Battle Droid Squad', 'Battle Droid Squad'] },
      light: { force: 4, hand: ["Hero's Duty"], units: ['AT-TE Walker 23X'] },
    }).do('attack AT-TE Walker 23X > Battle Droid Squad');
    t.equal(choice(table), 'pass');
  });

  t.test('it picks the best card out of a hand that only the prompt shows', async (t) => {
    const table = building({ building: [['Treachery', 2]] }, { hand: ['Rickshaw', "Pilot's Dodge", 'Mending'] });
    t.equal(choice(table.do('play-card Treachery')), "choose Pilot's Dodge");
  });
});
