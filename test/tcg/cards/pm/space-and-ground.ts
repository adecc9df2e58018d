import type { Arena } from '../../../../src/tcg/model/card.js';
import type { Effect } from '../../../../src/tcg/model/effect.js';
import { discard, exists, pilot, provided, retreat, returnToHand } from '../../../../src/tcg/vocabulary/index.js';
import { names, type Scene, type SidePlan } from '../../scene.js';
import { dualCard } from '../../stage.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, can, damage, diceRolled, freeCard, prop, ruling, stage, whyNot } from '../props.js';
import { deploying, fighting, preparing, prices, striking, underFire } from '../sr/staging.js';
import { standing } from '../unit-scenes.js';
import { areTapped, resting, valuesOf } from '../units.js';

/** It gives up its attack, and a friend then hits the unit that it picked on 3s. */
function spotting(at: Arena, ability: number, friend: string, enemy: string): CardTest {
  return (t, name) => {
    const struck = (defender: string) => {
      const table = fighting(at, { units: [name, friend] }, { units: [enemy, enemy] }, [3, 3, 2]);
      table.do(`activate ${name} ${ability}`).choose(enemy).do(`attack ${friend} > ${defender}`);
      return [damage(table, defender), areTapped(table, name)];
    };
    t.same(
      [struck(enemy), struck(`${enemy} #2`)],
      [
        [[2], [true]],
        [[0], [true]],
      ],
    );
  };
}

/** The damage that one 6 does to a Droid, and to another unit. */
function againstDroids(attacker: string, dark: SidePlan = {}): number[] {
  return ['Walker', 'Wagon'].flatMap((defender) => damage(striking(attacker, defender, 'ground', dark, [6]), defender));
}

/** Its numbers with a Naboo Location of the opponent's in Space, with one on the Ground, and with neither. */
function nearNaboo(name: string): Scene[] {
  return ['Naboo System', 'Swamps of Naboo', 'Utapau System'].map((place) =>
    preparing({ units: [name] }, { locations: [place] }),
  );
}

/** Its cost with an Aquatic Location on the Ground, and with another there. */
function inWater(wet: number, dry: number): CardTest {
  return (t, name) => {
    const costs = (place: string) => prices([name, 'Wagon'], {}, { locations: [place] })[0];
    t.same(
      [costs('Swamps of Naboo'), costs('Mos Espa')],
      [
        [wet, 4],
        [dry, 4],
      ],
    );
  };
}

const SANDO = 'Sando Aqua Monster';
const MONSTER = { titled: SANDO };

/** The monster has swallowed a piloted, equipped stack, and Dark then gets rid of the monster. */
function swallowing(exit: Effect): Scene {
  const prey = {
    name: 'Minnow (B)',
    under: ['Minnow (A)'],
    pilots: ['Sebulba (A)'],
    equipment: ['Vehicle Weapons Package'],
    tapped: true,
  };
  const cards = [
    freeCard('Exit', 'open', exit),
    ...['A', 'B'].map((version) => ({ ...prop(`Minnow (${version})`, 'ground', 'Speeder'), health: 3 })),
  ];
  const table = stage({
    at: 'ground',
    dark: { units: [SANDO, 'Wagon'], hand: ['Exit'] },
    light: { units: [prey, 'Cart'] },
    cards,
  });
  return table.do('pass', `activate ${SANDO} 1`);
}

eachCard('pm', ofType('space', 'ground'), {
  'Guardian Mantis (A)': spotting('space', 1, 'Barge', 'Scow'),
  'Sith Infiltrator (B)'(t, name) {
    const deployed = () =>
      deploying(name, { locations: ['Mos Espa'] }, { locations: ['Utapau System', 'Theed Royal Palace'] });
    t.same(deployed().options(), ['Mos Espa', 'Utapau System']);
    t.same(names(deployed().choose('Utapau System').light.discard), ['Utapau System']);
    t.equal(deployed().choose().view().locations.length, 3);
  },
  'Bravo Starfighter'(t, name) {
    const table = preparing(
      { units: [name], locations: ['Naboo System', 'Mos Espa'] },
      { locations: ['Theed Royal Palace'] },
    );
    t.equal(table.stats(name), '50/3/2');
  },
  'Royal Cruiser'(t, name) {
    t.same(
      nearNaboo(name).flatMap((table) => valuesOf(table, 'lucky', name)),
      [2, 0, 0],
    );
  },
  'Blockade Battleship'(t, name) {
    const next = (ship: string) =>
      fighting('dark-retreat', { units: [ship] }, { units: ['Raider', 'Wagon'] }).do('pass').asking;
    t.same([next(name), next('Barge')], ['light unit-turn', 'light retreat']);
    t.ok(can(fighting('dark-retreat', { units: [name] }), `retreat ${name}`));
    const table = fighting(
      'ground',
      { units: [name, 'Cart'] },
      { force: 1, units: ['Wagon'], hand: ['Retreat Underground'] },
    );
    t.equal(table.do('play-card Retreat Underground').unit('Wagon').zone, 'ground', 'nor by an effect');
  },
  'Jedi Transport'(t, name) {
    const table = underFire(name, 'space', 3, { units: [name, 'Barge'], deck: ['Clerk', 'Yaddle (A)'] }).choose('yes');
    t.same(table.options(), ['pm-60']);
    t.same(names(table.choose('pm-60').dark.hand), ['Yaddle (A)']);
  },
  'Bongo Sub'(t, name) {
    const table = deploying(name, { deck: ['Mos Espa', 'Otoh Gunga', 'Opee Sea Killer'] }).choose('yes');
    t.same(table.options(), ['pm-24']);
    t.same(names(table.choose('pm-24').dark.hand), ['Riddle', 'Otoh Gunga']);
  },
  'Fambaa Shield Beast'(t, name) {
    const table = preparing(
      { units: [name, 'Kaadu Scout', 'Wagon', 'Jar Jar Binks (B)'] },
      { units: ['Gungan Kaadu Squad'] },
    );
    t.same(
      valuesOf(table, 'shields', name, 'Kaadu Scout', 'Wagon', 'Jar Jar Binks (B)', 'Gungan Kaadu Squad'),
      [1, 1, 0, 0, 0],
    );
  },
  'Gungan Grand Army'(t, name) {
    const units = [{ name, damage: 5 }, 'Kaadu Scout', 'Jar Jar Binks (B)', 'Wagon', resting('Gungan Kaadu Squad')];
    const table = fighting('ground', { units }, { units: ['Rider'] }).do(`activate ${name} 0`);
    t.same(table.options(), ['Kaadu Scout', 'Jar Jar Binks (B)']);
    t.same([damage(table.choose('Kaadu Scout'), name), names(table.dark.discard)], [[2], ['Kaadu Scout']]);
    t.same(againstDroids(name), [2, 1]);
  },
  Falumpaset(t, name) {
    const cards = [prop('Herder', 'character', '', pilot(['Creature']))];
    const accuracyWith = (...units) =>
      valuesOf(building({ units }, { units: ['Kaadu Scout'] }, { cards }), 'accuracy', name);
    const ridden = { name, pilots: ['Herder'] };
    t.same(
      [
        accuracyWith(name),
        accuracyWith(name, 'Jar Jar Binks (B)'),
        accuracyWith(ridden),
        accuracyWith(ridden, 'Jar Jar Binks (B)'),
      ],
      [[0], [1], [1], [2]],
    );
  },
  'Gungan Battle Wagon'(t, name) {
    standing(
      { [name]: '10/2/4', 'Kaadu Scout': '50/3/3', 'Jar Jar Binks (B)': '40/2/2', Eopie: '20/1/2' },
      { 'Gungan Kaadu Squad': '50/5/5' },
    )(t, name);
    t.same(
      [againstDroids('Kaadu Scout', { units: [name, 'Kaadu Scout'] }), againstDroids(name)],
      [
        [2, 1],
        [1, 1],
      ],
    );
  },
  'Gungan Catapult'(t, name) {
    t.same(againstDroids(name), [3, 1]);
    const table = striking(name, 'Wagon', 'ground').do(`activate ${name} 0`, `attack ${name} > Wagon`);
    t.same([diceRolled(table), table.asking], [[3, 3], 'light unit-turn'], 'it untaps once only');
  },
  'Kaadu Scout': spotting('ground', 0, 'Wagon', 'Cart'),
  "Sebulba's Podracer (A)"(t, name) {
    const table = fighting('ground', { units: [name] }, { force: 2, units: ['Jedi Heroes', 'Clerk'] }).do(
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'Jedi Heroes']);
    t.same([damage(table.choose('Jedi Heroes'), 'Jedi Heroes', name), areTapped(table, name)], [[3, 1], [true]]);
  },
  'Flash Speeder'(t, name) {
    t.same(
      nearNaboo(name).map((table) => table.unit(name).speed),
      [60, 60, 40],
    );
  },
  'Gian Speeder'(t, name) {
    t.same(
      nearNaboo(name).map((table) => table.unit(name).speed),
      [20, 40, 20],
    );
  },
  'Sando Aqua Monster'(t, name) {
    inWater(9, 10)(t, name);
    const table = swallowing(discard(MONSTER));
    t.same([table.find('Minnow (B)'), table.light.discard, areTapped(table, name)], [undefined, [], [true]]);
    t.same(names(table.light.aside).sort(), ['Minnow (A)', 'Minnow (B)', 'Sebulba (A)']);
    t.same(
      table.light.equipment.map(({ on }) => on),
      [null],
      'ruling: Equipment stays behind',
    );
    const [freed] = table.do('play-card Exit').light.units.filter((unit) => unit.name === 'Minnow (B)');
    t.match(freed, {
      zone: 'ground',
      tapped: true,
      under: [{ name: 'Minnow (A)' }],
      pilots: [{ name: 'Sebulba (A)' }],
    });
  },
  'Colo Claw Fish': inWater(5, 6),
  'Opee Sea Killer': inWater(3, 4),
  'Walking Droid Starfighter'(t, name) {
    const open = (at: Arena) =>
      fighting(at, { force: 3, units: [name], hand: ['Idle'], locations: ['Utapau System'] }, { units: ['Raider'] });
    const table = open('space').do(`activate ${name} 0`);
    t.same(
      [table.unit(name).zone, table.keywords(name), table.dark.force],
      ['space', { 'critical-hit': 2 }, 0],
      'it is a Space unit',
    );
    t.ok(can(table.passTo('dark unit-turn'), `attack ${name} > Raider`));
    t.equal(whyNot(open('ground'), name, 0), 'condition-not-met');
    const late = fighting('space', { force: 3, units: [name, 'Barge'], hand: ['Idle'] }, { units: ['Raider'] });
    t.equal(whyNot(late.do('pass', 'attack Raider > Barge', 'pass'), name, 0), 'condition-not-met');
  },
  'C-9979'(t, name) {
    const [carrier, scout] = ['Trade Federation MTT', 'Trade Federation STAP'];
    const table = deploying(name, { deck: [scout, carrier, carrier, 'Security Droid'] }).choose('yes');
    t.same([table.options(), table.choose('pm-57').options(), table.choose().options()], [['pm-57'], [], ['pm-88']]);
    t.same(
      names(table.choose('pm-88').dark.hand),
      ['Riddle', carrier, scout],
      'ruling: one of the three may be missing',
    );
  },
  'Trade Federation MTT'(t, name) {
    const deck = [
      'TC-14 (A)',
      'Security Droid',
      'Security Droid',
      'Trade Federation AAT',
      'Rune Haako (A)',
      'Hailfire Droid',
    ];
    const table = deploying(name, { deck }).choose('yes');
    t.same(
      [table.options(), table.prompt?.min, table.prompt?.max],
      [['rots-100', 'rots-100:2', 'pm-84', 'pm-87'], 0, 3],
    );
    t.same(names(table.choose('rots-100', 'pm-84').dark.hand), ['Riddle', 'Security Droid', 'TC-14 (A)']);
  },
});

ruling('a dual-arena unit that Sando Aqua Monster has swallowed returns to the Ground', (t) => {
  const cards = [freeCard('Exit', 'open', discard(MONSTER)), dualCard('Skimmer')];
  const table = stage({
    at: 'ground',
    dark: { units: [SANDO, 'Wagon'], hand: ['Exit'] },
    light: { units: [{ name: 'Skimmer', zone: 'ground', tapped: true }, 'Cart'] },
    cards,
  });
  t.equal(table.do('pass', `activate ${SANDO} 1`).find('Skimmer'), undefined);
  t.equal(table.do('play-card Exit').unit('Skimmer').zone, 'ground');
});

ruling('what Sando Aqua Monster has swallowed never returns unless it is discarded from its arena', (t) => {
  for (const exit of [returnToHand(MONSTER), provided(exists(MONSTER), retreat(MONSTER), discard(MONSTER))]) {
    const { light } = swallowing(exit).do('play-card Exit');
    t.same([names(light.units), light.discard.length + light.removed.length], [['Cart'], 3]);
  }
});

ruling('Walking Droid Starfighter takes off only from an arena, and returns from the build zone to the Ground', (t) => {
  const name = 'Walking Droid Starfighter';
  t.equal(whyNot(fighting('space', { force: 3, units: [resting(name)], hand: ['Idle'] }), name, 0), 'wrong-zone');
  const table = fighting('space', { force: 4, units: [name], hand: ['Retreat Underground'] }, { units: ['Barge'] });
  table.do(`activate ${name} 0`, 'play-card Retreat Underground').passTo('dark build').do(`move ${name}`);
  t.equal(table.unit(name).zone, 'ground');
});
