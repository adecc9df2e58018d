import t from 'tap';
import type { Card } from '../../../src/tcg/model/card.js';
import { choose, enemy, play, wound } from '../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../home-made.js';
import { copies, type Plan, type Scene, scene } from '../scene.js';
import { choice, stepOf } from './choosing.js';
import { CHARACTER, contesting, GROUND, SPACE } from './scenes.js';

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
