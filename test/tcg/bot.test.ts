import t from 'tap';
import { type Bot, randomBot } from '../../src/engine/bot.js';
import { range } from '../../src/engine/lists.js';
import { settle } from '../../src/tcg/admission.js';
import { expectedDamage, oddsOfRoll } from '../../src/tcg/bot/odds.js';
import { strongBot } from '../../src/tcg/bot/strong.js';
import { CATALOGUE } from '../../src/tcg/cards/catalogue.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { duel, matchOf, playOut, sightOf } from '../support/duel.js';
import { HOME_MADE, homeMade, keyword } from './home-made.js';
import { dealtSetup, Picker } from './random-play.js';
import { copies, type Plan, type Scene, scene } from './scene.js';

/** What the bot does in the awaited seat, in the words of a scene. */
function choice(table: Scene): string {
  const sight = sightOf({ ruleset: tcg, options: settle({ level: table.state.level }) }, table.state, table.seat);
  const action = strongBot.choose(sight, () => 0, undefined);
  if (action.type === 'choose') return ['choose', ...action.options].join(' ');
  return table.choices()[sight.legalActions.indexOf(action)];
}

/** Lets the bot act for as long as the step lasts, and gives what it did. */
function stepOf(table: Scene): string[] {
  const { step } = table.state;
  const done: string[] = [];
  while (table.state.step === step && table.asking !== 'nobody') {
    done.push(choice(table));
    table.do(done[done.length - 1]);
  }
  return done;
}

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

t.test('its odds are those of the dice', async (t) => {
  t.same(oddsOfRoll(2, 4), [0.25, 0.5, 0.25]);
  t.equal(expectedDamage(oddsOfRoll(3, 5)).toFixed(6), '1.000000');
  t.equal(expectedDamage(oddsOfRoll(2, 4, 3)).toFixed(6), (1 + (3 * 11) / 36).toFixed(6));
  t.same(oddsOfRoll(-1, 4), [1]);
});

t.test('set-up', async (t) => {
  t.test('it keeps a good Battle card only beside enough units', async (t) => {
    const opening = (units: number): string =>
      choice(scene({ at: 'mulligan', dark: { hand: ["Pilot's Dodge", 'Swamp', ...copies(units, 'Reek')] } }));
    t.equal(opening(5), 'choose Swamp');
    t.equal(opening(2), "choose Pilot's Dodge Swamp");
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
    t.equal(choice(ours.do('activate Gambler 2')), 'choose die-2 die-0');
    const theirs = contesting([SPACE, CHARACTER], {
      at: 'ground',
      rolls: [2, 6, 1],
      dark: { units: ['Gambler'] },
      light: { units: ['Clone Squad'] },
    }).do('attack Gambler > Clone Squad');
    t.equal(choice(theirs.do(choice(theirs))), 'choose die-2 die-0');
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
    t.equal(choice(mission('Destruction of Hope', { hand })), 'choose Swamp Riddle');
  });

  t.test('it deflects at the enemy, but does not keep up a volley', async (t) => {
    const table = contesting([SPACE, CHARACTER], {
      at: 'ground',
      rolls: [6],
      dark: { units: ['Mirror'] },
      light: { units: ['Mirror'] },
    }).do('attack Mirror > Mirror #2');
    while (table.view().pendingDamage.length > 0) table.do(choice(table));
    t.equal(table.events('damage-prevented').length, 4);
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

t.test('it still attacks at a table too crowded to weigh in full', async (t) => {
  const side = { units: copies(40, 'Rickshaw') };
  t.match(choice(scene({ at: 'ground', dark: side, light: side })), /^attack /);
});

t.test('it beats random nine times in ten', async (t) => {
  const { won } = duel(matchOf(tcg, {}, [{}, {}]), 40);
  t.ok(won >= 36, `won ${won} of 40`);
});

t.test('with decks dealt from the whole set, it acts legally and never dithers', async (t) => {
  const cards = [...CATALOGUE, ...HOME_MADE];
  const games = 33;
  for (const game of range(games)) {
    const level = (['beginner', 'intermediate'] as const)[game % 11] ?? 'complete';
    const featured = cards.filter((_, index) => index % games === game);
    const setup = dealtSetup(level, new Picker(game), featured, [true, game % 4 > 0]);
    const playsByTurn: number[] = [];
    const counted: Bot<Tcg> = {
      choose(sight, whim) {
        const action = strongBot.choose(sight, whim, undefined);
        if (action.type !== 'pass') playsByTurn[sight.turn] = (playsByTurn[sight.turn] ?? 0) + 1;
        return action;
      },
    };
    const rival = game % 3 === 0 ? (randomBot as Bot<Tcg>) : strongBot;
    const match = { ruleset: tcg, options: settle({ level }), setup };
    playOut(match, [rival, rival].with(game % 2, counted), game);
    t.ok(Math.max(...playsByTurn.flat()) < 60, `game ${game}`);
  }
});
