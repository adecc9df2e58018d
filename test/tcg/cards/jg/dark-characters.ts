import { always, lethalDamage, prevent, replace } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { declared, fighting, flying, hurrying, outcome, resolved, slain, use } from '../boy/shared.js';
import { type CardTest, eachCard } from '../each-card.js';
import { building, damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { resting } from '../units.js';
import { boosting, stalking } from './shared.js';

const drawsAsItFalls =
  (count: number): CardTest =>
  (t, name) =>
    t.equal(slain('character', name, { deck: copies(3, 'Clerk') }).dark.handCount, count);

/** Light must deal with the attack of Darth Sidious (C) before any die is seen. */
function veiled(light: SidePlan, rolls: number[]): Scene {
  const name = 'Darth Sidious (C)';
  return declared(
    'character',
    `${name} > Clerk`,
    { units: [name] },
    { force: 9, units: ['Clerk'], ...light },
    { rolls },
  );
}

eachCard('jg', ({ type, side }) => type === 'character' && side === 'dark', {
  'Aurra Sing (B)'(t, name) {
    t.equal(building({ units: [resting(name), 'Mace Windu (D)'] }).stats(name), '60/6/4', 'she is a Jedi');
    const opening = () => fighting('character', { units: [name] }, { force: 4 });
    const paid = opening().choose('pay');
    t.same(
      [paid.unit(name).zone, paid.light.force, opening().choose('decline').unit(name).zone],
      ['build', 0, 'character'],
    );
  },
  'Darth Maul (E)': all(boosting(1, 2, 9), (t, name) => {
    const table = use(fighting('space', { force: 2, units: [name] }), `activate ${name} 0`);
    t.same([table.stats(name), table.dark.force, whyNot(table, name, 0)], ['80/6/5', 1, 'already-used']);
  }),
  'Darth Tyranus (F)': all(boosting(0, 2, 7, 3), (t, name) => {
    const after = (id: string) =>
      use(
        fighting(
          'space',
          { units: [resting(name)] },
          {
            building: [
              ['Barge', 3],
              ['Clerk', 1],
            ],
          },
        ),
        `activate ${name} 2`,
        id,
      );
    t.same(
      ['Barge', 'Clerk'].map((id) => after(id).light.building.map(({ counters }) => counters)),
      [
        [1, 1],
        [3, 0],
      ],
    );
    t.same(names(after('Barge').view(0).sides[1]?.building ?? null), [null, null]);
    t.equal(whyNot(building({ units: [resting(name)] }, { building: [['Barge', 3]] }), name, 2), 'wrong-timing');
  }),
  Kouhun(t, name) {
    const table = fighting('character', { units: [name] }, { units: ['Clerk', 'Cook', resting('Monk')] }).passTo(
      'unit-turn',
    );
    t.same(use(table, `activate ${name} 0`).options(), ['Clerk', 'Cook']);
    t.same([damage(resolved(table.choose('Cook')), 'Cook'), names(table.dark.discard)], [[5], [name]]);
  },
  'Senator Tikkes (A)'(t, name) {
    const table = use(
      building({ buildPoints: 1, units: [resting(name)], deck: ['Clerk', 'Cook'] }),
      `activate ${name} 0`,
      'Clerk',
    );
    t.same([names(table.dark.hand), table.dark.buildPoints, table.unit(name).tapped], [['Riddle', 'Cook'], 0, true]);
  },
  'Battle Protocol Droid (A)': drawsAsItFalls(2),
  'Separatist Battle Droid': drawsAsItFalls(1),
  'FA-4 (A)': flying(['Starfighter'], '20/3/20'),
  'Jango Fett (F)': all(flying(['Patrol Ship'], '10/3/20'), (t, name) => {
    t.same(
      [outcome('character', name, 'Monk'), outcome('character', name, 'Clerk')],
      [
        [6, 2],
        [6, 1],
      ],
    );
    const alone = building({ units: [{ name: 'Slave I (C)', pilots: [name] }, resting('Barge')] }, { units: ['Scow'] });
    t.equal(alone.stats('Slave I (C)'), '70/7/4');
  }),
  'Protocol Battle Droid (A)'(t, name) {
    const attack = (answer: string, under: string[] = []) => {
      const cards = [prop('Protocol Battle Droid (Z)', 'character')];
      const table = declared(
        'character',
        `${name} > Clerk`,
        { units: [{ name, under }] },
        { force: 4, units: ['Clerk'] },
        { cards, rolls: [4, 4] },
      );
      return resolved(table.choose(answer));
    };
    t.same(damage(attack('decline'), 'Clerk', name), [2, 0]);
    t.same(names(attack('pay').dark.discard), [name]);
    const sturdy = attack('pay', ['Protocol Battle Droid (Z)']);
    t.same([diceRolled(sturdy), damage(sturdy, 'Clerk', name), sturdy.light.force], [[4], [0, 2], 0]);
  },
  'Zam Wesell (C)'(t, name) {
    stalking(5)(t, name);
    const light = { units: [resting('Clerk'), resting('Cook'), 'Monk', resting('Wagon')] };
    const table = fighting('space', { units: [{ ...resting(name), under: ['Zam Wesell (B)'] }] }, light, {
      rolls: copies(9, 4),
    });
    t.same(use(table, `activate ${name} 1`).options(), ['Clerk', 'Cook']);
    t.same([damage(resolved(table.choose('Cook')), 'Cook'), table.unit(name).tapped], [[6], true]);
  },
  'Jango Fett (G)': stalking(6),
  'Sun Fac (B)': hurrying(0, 'Orray', 'Shaak', 2, 'build'),
  'Darth Sidious (C)'(t) {
    const dodged = (rolls: number[]) => {
      const table = veiled({ hand: ["Hero's Dodge"] }, rolls).passTo('light prevention-chance');
      t.same(table.events('attack-rolled'), []);
      return [...damage(resolved(use(table, "play-card Hero's Dodge")), 'Clerk'), table.light.force];
    };
    t.same(
      [dodged(copies(5, 4)), dodged([])],
      [
        [3, 8],
        [0, 8],
      ],
    );
  },
  'Zam Wesell (D)'(t, name) {
    const shape = (table: Scene) => [table.stats(name), table.keywords(name)];
    const table = fighting('dark-build', { building: [[name, 5]] })
      .do(`deploy ${name} to build`)
      .choose('mode-1');
    t.same(shape(table), ['20/4/5', { accuracy: 1 }]);
    t.same(
      [shape(table.passTo('dark choose-mode')), table.state.turn],
      [['20/4/5', { accuracy: 1 }], 2],
      'a shape holds until the next is chosen',
    );
    t.same(shape(table.choose('mode-0')), ['60/4/3', { 'critical-hit': 2 }]);
    const covered = fighting('dark-build', {
      building: [
        [name, 5],
        ['Zam Wesell (C)', 2],
      ],
    })
      .do(`deploy ${name}`)
      .choose('mode-1')
      .do('deploy Zam Wesell (C) top');
    t.same(
      [covered.stats('Zam Wesell (C)'), covered.keywords('Zam Wesell (C)')],
      ['70/6/5', {}],
      'another version has its own numbers',
    );
  },
});

ruling('against Darth Sidious (C), Deflect returns no more than it really stopped', (t) => {
  const deflected = (rolls: number[]) => {
    const table = veiled({ hand: ["Jedi Knight's Deflection"] }, rolls).passTo('light prevention-chance');
    resolved(use(table, "play-card Jedi Knight's Deflection"));
    if (table.asking === 'light deflect') resolved(table.choose('Darth Sidious (C)'));
    return damage(table, 'Clerk', 'Darth Sidious (C)');
  };
  t.same(
    [deflected([4, 4, 4]), deflected([4]), deflected([])],
    [
      [1, 2],
      [0, 1],
      [0, 0],
    ],
  );
});

ruling('prevention that depends on the amount of damage sees the real roll of Darth Sidious (C)', (t) => {
  const name = 'Darth Sidious (C)';
  const cards = [
    { ...prop('Ward', 'character', '', always(replace(lethalDamage('self'), prevent('self', 'all')))), health: 3 },
  ];
  const after = (rolls: number[]) =>
    damage(
      resolved(declared('character', `${name} > Ward`, { units: [name] }, { units: ['Ward'] }, { cards, rolls })),
      'Ward',
    );
  t.same([after([4, 4]), after([4, 4, 4])], [[2], [0]]);
});
