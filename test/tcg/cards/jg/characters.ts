import { copies, names } from '../../scene.js';
import {
  declared,
  evadingAboard,
  fighting,
  flying,
  hurt,
  outcome,
  resolved,
  resting,
  slain,
  spent,
  struck,
  use,
} from '../boy/shared.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, can, damage, diceRolled, prop, whyNot } from '../props.js';
import { all, standing } from '../unit-scenes.js';

/** With one of its abilities bought, its attack rolls these dice, and a single 6 does this damage. */
function boosting(ability: number, force: number, dice: number, dealt = 1): CardTest {
  return (t, name) => {
    const table = declared(
      'character',
      `${name} > Clerk`,
      { force, units: [name] },
      { units: ['Clerk'] },
      { rolls: [6] },
    );
    resolved(use(table, `activate ${name} ${ability}`));
    t.same([diceRolled(table), damage(table, 'Clerk'), table.dark.force], [[dice], [dealt], 0]);
  };
}

/** In the build zone it taps for Force, and pays these build points. */
function meditating(ability: number, force: number, buildPoints = 0): CardTest {
  return (t, name) => {
    const table = use(building({ buildPoints, units: [resting(name)] }), `activate ${name} ${ability}`);
    t.same([table.dark.force, table.dark.buildPoints, table.unit(name).tapped], [force, 0, true]);
    t.equal(whyNot(building({ buildPoints, units: [name] }), name, ability), 'wrong-zone');
  };
}

const drawsAsItFalls =
  (count: number): CardTest =>
  (t, name) =>
    t.equal(slain('character', name, { deck: copies(3, 'Clerk') }).dark.handCount, count);

const JEDI = [prop('Sage', 'character', 'Jedi')];

eachCard('jg', ofType('character'), {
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
  'Darth Tyranus (F)': boosting(0, 2, 7, 3),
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
    const light = { units: [resting('Clerk'), resting('Cook'), 'Monk', resting('Wagon')] };
    const table = fighting('space', { units: [{ ...resting(name), under: ['Zam Wesell (B)'] }] }, light, {
      rolls: copies(9, 4),
    });
    t.same(use(table, `activate ${name} 0`).options(), ['Clerk', 'Cook']);
    t.same([damage(resolved(table.choose('Cook')), 'Cook'), table.unit(name).tapped], [[6], true]);
  },
  'Adi Gallia (A)': all(flying(['Starfighter'], '30/5/20'), evadingAboard(1, 2)),
  'Anakin Skywalker (H)': all(boosting(0, 1, 7), (t, name) => {
    const dark = { force: 1, units: [name, 'Padme Amidala (F)', 'Clerk'] };
    const table = resolved(use(struck('character', 'Padme Amidala (F)', dark), `activate ${name} 2`));
    t.same([damage(table, 'Padme Amidala (F)'), table.dark.force], [[2], 0]);
    t.equal(whyNot(struck('character', 'Clerk', dark), name, 2), 'nothing-to-affect');
  }),
  'Anakin Skywalker (I)': all(flying(['Speeder'], '40/3/20'), (t, name) => {
    const table = fighting('ground', { units: [{ name: 'Coruscant Air Bus', pilots: [name] }] }).passTo('character');
    t.same(
      [table.unit(name).zone, table.unit(name).tapped, table.stats('Coruscant Air Bus')],
      ['character', false, '20/1/3'],
    );
  }),
  'Even Piell (A)': all(meditating(2, 1), (t, name) => {
    const table = declared(
      'character',
      `${name} > Clerk`,
      { force: 6, units: [name, 'Cook'] },
      { units: ['Clerk', 'Monk'] },
    );
    for (const _ of [1, 2, 3]) use(table.passTo('dark attack-chance'), `activate ${name} 0`);
    t.same([diceRolled(resolved(table)), table.dark.force], [[10], 0]);
  }),
  'Jedi Youngling': meditating(1, 2, 1),
  'Ki-Adi-Mundi (A)'(t, name) {
    const table = fighting(
      'space',
      { units: [resting(name), hurt('Wagon', 2), hurt('Cart', 1), hurt('Clerk', 1)] },
      { units: [hurt('Rider', 1)] },
    );
    use(table, `activate ${name} 1`, 'ground');
    t.same([damage(table, 'Wagon', 'Cart', 'Clerk', 'Rider'), table.unit(name).tapped], [[1, 0, 1, 1], true]);
  },
  'Mace Windu (D)': standing(
    { 'Mace Windu (D)': '50/5/6', 'Yoda (E)': '40/5/4', 'Clone Cadet': '20/2/2' },
    { 'Jedi Youngling': '40/2/1' },
  ),
  'Obi-Wan Kenobi (I)'(t, name) {
    const dice = (wounds: number) =>
      diceRolled(
        resolved(declared('character', `${name} > Clerk`, { units: [name] }, { units: [hurt('Clerk', wounds)] })),
      );
    t.same([dice(0), dice(1)], [[6], [9]]);
  },
  'Oppo Rancisis (A)'(t, name) {
    const facing = (attacker: string) =>
      declared('character', `${attacker} > Clerk`, { force: 4, units: [name, 'Clerk'] }, { units: [attacker] });
    const table = resolved(use(facing('Darth Maul (E)'), `activate ${name} 0`));
    t.same([diceRolled(table), table.dark.force], [[2], 0]);
    t.equal(whyNot(facing('Thug'), name, 0), 'condition-not-met');
  },
  'Padme Amidala (F)'(t, name) {
    const anakin = 'Anakin Skywalker (H)';
    const together = building({ units: [name, anakin, 'Clerk'] });
    t.same(
      [name, anakin, 'Clerk'].map((unit) => together.keywords(unit)),
      [{ accuracy: 1 }, { accuracy: 1 }, {}],
    );
    t.same(building({ units: [name, resting(anakin)] }).keywords(name), {});
    t.same(building({ units: [resting(name), anakin] }).keywords(anakin), {});
  },
  'R2-D2 (E)'(t, name) {
    const dark = { units: [resting(name), 'Wagon', 'Clerk'] };
    const table = resolved(use(struck('ground', 'Wagon', dark), `activate ${name} 0`));
    t.same([damage(table, 'Wagon'), table.unit(name).tapped], [[4], true]);
    t.equal(whyNot(struck('character', 'Clerk', dark), name, 0), 'nothing-to-affect');
  },
  'Saesee Tiin (A)': all(flying(['Starfighter', 'Transport', 'Capital Ship'], '20/4/20'), evadingAboard(2, 2)),
  'Shaak Ti (B)': boosting(0, 1, 6),
  'Shmi Skywalker (A)'(t, name) {
    const table = slain('character', name, { deck: ['Anakin Skywalker (H)', 'Yoda (E)'] }, { rolls: [4] }).choose(
      'yes',
    );
    t.same(table.options(), ['jg-2']);
    t.same(names(table.choose('jg-2').dark.hand), ['Anakin Skywalker (H)']);
  },
  'Yoda (D)'(t, name) {
    const table = use(
      fighting('character', { force: 6, units: [name] }, { units: ['Clerk'] }).passTo('unit-turn'),
      `activate ${name} 0`,
    );
    t.same([table.dark.force, table.unit(name).tapped], [8, true]);
    use(table, `activate ${name} 1`).passTo('unit-turn');
    t.same([table.dark.force, can(table, `attack ${name} > Clerk`)], [0, true]);
  },
  'Yoda (E)'(t, name) {
    const table = resolved(use(struck('space', 'Barge', { units: [resting(name), 'Barge'] }), `activate ${name} 1`));
    t.same([damage(table, 'Barge'), table.unit(name).tapped], [[3], true]);
  },
  'Coleman Trebor (A)': (t, name) => t.match(slain('character', name), { dark: { force: 0 }, light: { force: 4 } }),
  'Depa Billaba (A)': all(meditating(1, 1), (t, name) => {
    const table = resolved(
      use(struck('character', name, { force: 1, units: [name, 'Mace Windu (D)'] }), `activate ${name} 2`),
    );
    t.same([damage(table, name), table.dark.force], [[2], 0]);
    t.equal(
      whyNot(struck('character', name, { force: 1, units: [name, resting('Mace Windu (D)')] }), name, 2),
      'no-such-ability',
    );
  }),
  'Obi-Wan Kenobi (J)': all(flying(['Starfighter'], '10/3/20'), evadingAboard(4, 3), (t, name) => {
    const light = { units: [{ ...resting('Barge'), tapped: true }, resting('Scow'), 'Skiff', resting('Wagon')] };
    const table = use(fighting('space', { force: 3, units: [name] }, light), `activate ${name} 0`);
    t.same(table.options(), ['Barge', 'Scow']);
    t.match([table.choose('Barge').unit('Barge'), table.dark.force], [{ zone: 'space', tapped: false }, 0]);
  }),
  'Qui-Gon Jinn (B)'(t, name) {
    const table = slain(
      'character',
      name,
      { units: [name, spent('Monk'), 'Sage', 'Clerk', resting('Yoda (E)')] },
      { cards: JEDI },
    );
    t.same(table.options(), ['Monk', 'Sage']);
    t.match(table.choose('Monk').unit('Monk'), { power: 7, tapped: false });
  },
  'Boba Fett (B)': flying(['Patrol Ship'], '10/3/20'),
  'RIC-920': standing({ 'RIC-920': '30/1/2', 'Shmi Skywalker (A)': '50/1/2', Shaak: '30/1/4' }, { Scurrier: '30/1/1' }),
});
