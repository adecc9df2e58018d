import type { Arena } from '../../../../src/tcg/model/card.js';
import { pilot } from '../../../../src/tcg/vocabulary/index.js';
import { names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, can, damage, diceRolled, prop } from '../props.js';
import { deploying, fighting, preparing, reserve, striking, tapped, underFire, valuesOf } from '../sr/staging.js';
import { standing } from '../unit-scenes.js';

/** It gives up its attack, and a friend then hits the unit that it picked on 3s. */
function spotting(at: Arena, ability: number, friend: string, enemy: string): CardTest {
  return (t, name) => {
    const struck = (defender: string) => {
      const table = fighting(at, { units: [name, friend] }, { units: [enemy, enemy] }, [3, 3, 2]);
      table.do(`activate ${name} ${ability}`).choose(enemy).do(`attack ${friend} > ${defender}`);
      return [damage(table, defender), tapped(table, name)];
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
    const units = [{ name, damage: 5 }, 'Kaadu Scout', 'Jar Jar Binks (B)', 'Wagon', reserve('Gungan Kaadu Squad')];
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
    t.same([damage(table.choose('Jedi Heroes'), 'Jedi Heroes', name), tapped(table, name)], [[3, 1], [true]]);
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
});
