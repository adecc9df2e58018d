import { retaliate } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, can, damage, prop, ruling, stage } from '../props.js';

const ONE_OF_EACH = ['Barge', 'Wagon', 'Monk'];

/** For its price it fits these of the three units, and gives each of them these numbers and keywords. */
function fitting(units: string[], price: SidePlan, stats: string, keywords: Record<string, number> = {}): CardTest {
  return (t, name) => {
    const waiting = (means: SidePlan) =>
      building({ ...means, units: ONE_OF_EACH, equipment: [name] }, { units: ['Scow', 'Cart', 'Cook'] });
    const attachments = (table: Scene) => table.choices().filter((choice) => choice.startsWith('attach'));
    t.same(
      attachments(waiting(price)),
      units.map((unit) => `attach ${name} on ${unit}`),
    );
    for (const unit of units) {
      const table = waiting(price).do(`attach ${name} on ${unit}`);
      t.same(
        [table.stats(unit), table.keywords(unit), table.dark.force, table.dark.buildPoints],
        [stats, keywords, 0, 0],
      );
    }
    for (const [what, amount] of Object.entries(price))
      t.same(attachments(waiting({ ...price, [what]: amount - 1 })), [], `short of ${what}`);
  };
}

/** The numbers of a Sith and of a plain Character who carry it. */
function wielded(name: string): string[] {
  const units = ['Adept', 'Clerk'].map((unit) => ({ name: unit, equipment: [name] }));
  const table = building({ units }, {}, { cards: [prop('Adept', 'character', 'Sith')] });
  return [table.stats('Adept'), table.stats('Clerk')];
}

/** Dark's unit has scored a hit on Light's, which had one health left. */
function slaying(attacker: string, victim: string, others: string[] = []): Scene {
  const dark = { units: [attacker, ...others], locations: ["Palpatine's Sanctum"] };
  const light = { units: [{ name: victim, damage: 19 }, 'Cook'] };
  return stage({ at: 'character', dark, light, rolls: [4] }).do(`attack ${attacker} > ${victim}`);
}

function mastery(table: Scene): number {
  return table.view().locations[0]?.counters?.[0]?.count ?? 0;
}

eachCard('rots', ofType('location', 'equipment'), {
  "Palpatine's Sanctum"(t) {
    const table = slaying('Darth Vader (Q)', 'Monk');
    t.same([mastery(table), table.stats('Darth Vader (Q)')], [2, '60/9/9']);
    t.equal(mastery(slaying('Darth Vader (Q)', 'Clerk')), 0, 'only for a Jedi');
    t.equal(mastery(slaying('Thug', 'Monk', ['Darth Vader (Q)'])), 0, 'only by his damage');
    const dark = { force: 3, units: ['Darth Vader (S)'], locations: ["Palpatine's Sanctum"] };
    const choked = stage({ at: 'character', dark, light: { units: [{ name: 'Monk', damage: 19 }, 'Cook'] } });
    choked.do('activate Darth Vader (S) 0').choose('Monk');
    t.same([names(choked.light.discard), mastery(choked)], [['Monk'], 0], 'counters put straight on are no damage');
  },
  'Mustafar Battle Grounds'(t, name) {
    const dark: SidePlan = { units: ['Wagon', 'Clerk', { name: 'Cart', zone: 'build' }], building: [[name, 3]] };
    const table = building(dark, { units: ['Rider', 'Thug'] });
    t.same(
      table.choices().filter((choice) => choice.startsWith('play-card')),
      [`play-card ${name} to ground`, `play-card ${name} to character`],
    );
    table.do(`play-card ${name} to ground`).passTo('character').passTo('unit-turn');
    t.same(damage(table, 'Wagon', 'Rider', 'Cart', 'Clerk', 'Thug'), [1, 1, 0, 0, 0]);
  },
  'Mustafar System'(t, name) {
    const forces = (own: string[], theirs: string[]) => {
      const table = stage({
        at: 'space',
        dark: { units: [...own, 'Wagon'], locations: [name] },
        light: { units: [...theirs, 'Cart'] },
      }).passTo('ground');
      return [table.dark.force, table.light.force];
    };
    t.same(
      [forces(['Barge'], []), forces(['Barge'], ['Scow']), forces([], ['Scow']), forces([], [])],
      [
        [1, 0],
        [0, 0],
        [0, 0],
        [0, 0],
      ],
    );
  },
  "Chancellor's Office"(t, name) {
    const forces = (force: number) => {
      const table = stage({
        at: 'character',
        dark: { force: 2, units: ['Clerk'], locations: [name] },
        light: { force, units: ['Cook'] },
      });
      return [table.dark.force, table.light.force];
    };
    t.same(
      [forces(3), forces(0)],
      [
        [2, 2],
        [2, 0],
      ],
    );
  },
  'Kashyyyk System'(t, name) {
    const attacked = (force: number) => {
      const dark = {
        force,
        units: [{ name: 'Barge', damage: 19, equipment: ['Vehicle Weapons Package'] }, 'Scow'],
        locations: [name],
      };
      return stage({ at: 'space', dark, light: { units: ['Raider'] }, rolls: copies(20, 4) }).do(
        'attack Raider > Barge',
      );
    };
    const table = attacked(5).do('activate Barge 0');
    t.same(
      [damage(table, 'Raider'), table.dark.force, names(table.dark.discard)],
      [[5], 0, ['Barge']],
      'by its power of 5',
    );
    t.same(damage(attacked(4), 'Raider'), [0]);
    const cards = [prop('Picket', 'space', '', retaliate(1, { force: 1 }))];
    const others = building({ units: ['Picket', 'Wagon'], locations: [name] }, { units: ['Scow'] }, { cards });
    t.same(
      ['Picket', 'Wagon', 'Scow'].map((unit) => others.unit(unit).abilities.map(({ value }) => value)),
      [[1], [], []],
    );
  },
  'Utapau System'(t, name) {
    const table = building({ units: ['Barge', 'Droid Tri-Fighter', 'Wagon'], locations: [name] }, { units: ['Scow'] });
    t.same(
      ['Barge', 'Droid Tri-Fighter', 'Wagon', 'Scow'].map((unit) => table.keywords(unit)['critical-hit'] ?? 0),
      [1, 2, 0, 0],
    );
  },
  'Utapau Sinkhole'(t, name) {
    const cards = [prop('Beast', 'ground', 'Creature'), prop('Sub', 'ground', 'Aquatic')];
    const table = building(
      { units: ['Wagon', 'Beast', 'Sub', 'Clerk'], locations: [name] },
      { units: ['Rider'] },
      { cards },
    );
    t.same(
      ['Wagon', 'Rider', 'Beast', 'Sub', 'Clerk'].map((unit) => table.stats(unit)),
      ['0/2/20', '80/4/20', '10/3/20', '10/3/20', '10/3/20'],
    );
  },
  'Engine Upgrade': fitting(['Barge'], { buildPoints: 2 }, '30/3/20'),
  'Vehicle Shields Package': fitting(['Barge', 'Wagon'], { buildPoints: 2 }, '10/3/20', { shields: 1 }),
  'Vehicle Weapons Package': fitting(['Barge', 'Wagon'], { buildPoints: 1 }, '10/5/20'),
  'Blaster Pistol': fitting(['Monk'], {}, '10/4/20'),
  'Blaster Rifle': fitting(['Monk'], { buildPoints: 1 }, '10/4/20', { 'critical-hit': 1 }),
  'Droid Battlestaff': fitting(['Monk'], { buildPoints: 1 }, '10/5/20', { stun: 2 }),
  'Jedi Lightsaber'(t, name) {
    fitting(['Monk'], { buildPoints: 1, force: 1 }, '10/5/20')(t, name);
    t.same(wielded(name), ['10/5/20', '10/3/20']);
    const attacked = (unit: string) =>
      stage({
        at: 'character',
        dark: { force: 2, units: [{ name: unit, equipment: [name] }] },
        light: { units: ['Thug'] },
        rolls: [4, 4],
      }).do(`attack Thug > ${unit}`);
    const table = attacked('Monk').do('activate Monk 0').choose('Thug');
    t.same([damage(table, 'Monk', 'Thug'), table.dark.force], [[1, 1], 0]);
    t.same(damage(attacked('Clerk'), 'Clerk'), [2]);
  },
  'Sith Lightsaber'(t, name) {
    fitting(['Monk'], { buildPoints: 1, force: 1 }, '10/5/20', { 'critical-hit': 2 })(t, name);
    t.same(wielded(name), ['10/5/20', '10/3/20']);
    t.ok(can(building({ force: 1, buildPoints: 1, units: ['Clerk'], equipment: [name] }), `attach ${name} on Clerk`));
  },
});

ruling("Anakin Skywalker is not Darth Vader for Palpatine's Sanctum", (t) => {
  const table = slaying('Darth Vader (Q)', 'Monk', ['Anakin Skywalker (L)']);
  t.same([mastery(table), table.stats('Anakin Skywalker (L)')], [2, '50/5/5']);
  t.equal(mastery(slaying('Anakin Skywalker (L)', 'Monk')), 0);
});

ruling('Mustafar Battle Grounds places all its counters, and then all its victims go together', (t) => {
  const dark: SidePlan = { units: [{ name: 'Wagon', damage: 19 }, 'Rider'], locations: ['Mustafar Battle Grounds'] };
  const table = stage({ at: 'ground', dark, light: { units: [{ name: 'Cart', damage: 19 }, 'Cart'] } });
  t.same(table.sequence('damage-dealt', 'unit-discarded'), [
    ...copies(4, 'damage-dealt'),
    ...copies(2, 'unit-discarded'),
  ]);
});
