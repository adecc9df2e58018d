import t from 'tap';
import { homeMade, keyword } from '../home-made.js';
import { copies, type Plan, type Scene, scene } from '../scene.js';
import { choice, stepOf } from './choosing.js';
import { CHARACTER, contesting, GROUND, SPACE } from './scenes.js';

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
