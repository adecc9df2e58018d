import { damageDice } from '../../../../src/tcg/vocabulary/index.js';
import { names } from '../../scene.js';
import {
  declared,
  evadingAboard,
  fighting,
  flying,
  HOPPER,
  resolved,
  slain,
  struck,
  targets,
  use,
} from '../boy/shared.js';
import { type CardTest, eachCard } from '../each-card.js';
import { building, can, damage, diceRolled, freeCard, prop, ruling, whyNot } from '../props.js';
import { all, standing } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';
import { boosting, stalking } from './shared.js';

/** In the build zone it taps for Force, and pays these build points. */
function meditating(ability: number, force: number, buildPoints = 0): CardTest {
  return (t, name) => {
    const table = use(building({ buildPoints, units: [resting(name)] }), `activate ${name} ${ability}`);
    t.same([table.dark.force, table.dark.buildPoints, table.unit(name).tapped], [force, 0, true]);
    t.equal(whyNot(building({ buildPoints, units: [name] }), name, ability), 'wrong-zone');
  };
}

const JEDI = [prop('Sage', 'character', 'Jedi')];

eachCard('jg', ({ type, side }) => type === 'character' && side !== 'dark', {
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
    t.equal(slain('character', name, { deck: ['Clerk'] }).asking, 'dark confirm', 'even a fatal wound counts');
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
      { units: [name, tapped('Monk'), 'Sage', 'Clerk', resting('Yoda (E)')] },
      { cards: JEDI },
    );
    t.same(table.options(), ['Monk', 'Sage']);
    t.match(table.choose('Monk').unit('Monk'), { power: 7, tapped: false });
  },
  'Boba Fett (B)': all(flying(['Patrol Ship'], '10/3/20'), (t, name) => {
    const units = [{ name: 'Slave I (C)', pilots: [name] }];
    const ready = () =>
      fighting('space', { units }, { units: ['Barge', 'Wagon', 'Clerk', 'Monk', resting('Cook')] }).passTo('unit-turn');
    t.same(targets(ready()), ['Barge', 'Clerk', 'Monk']);
    t.same(
      ['Barge', 'Clerk', 'Monk'].map((unit) => diceRolled(resolved(ready().do(`attack Slave I (C) > ${unit}`)))),
      [[4], [5], [7]],
    );
  }),
  'RIC-920': standing({ 'RIC-920': '30/1/2', 'Shmi Skywalker (A)': '50/1/2', Shaak: '30/1/4' }, { Scurrier: '30/1/1' }),

  'Plo Koon (B)': stalking(5),
  'Eeth Koth (A)'(t, name) {
    const force = (hits: string) =>
      resolved(
        declared('character', `${name} > Clerk`, { units: [name] }, { units: ['Clerk'] }, { rolls: [4, 6] }).choose(
          hits,
        ),
      ).dark.force;
    t.same([force('2'), force('1')], [3, 0]);
  },
  Scurrier(t, name) {
    const table = building({ units: [name, name, resting(name), 'Kouhun'] }, { units: [name] });
    t.same([table.stats(name), table.stats(`${name} #3`)], ['30/5/1', '30/1/1']);
  },
});

ruling('Obi-Wan Kenobi (J) forces a dual-arena unit into Space', (t) => {
  const name = 'Obi-Wan Kenobi (J)';
  const table = fighting('space', { force: 3, units: [name] }, { units: [resting('Hopper')] }, { cards: [HOPPER] });
  t.equal(use(table, `activate ${name} 0`).unit('Hopper').zone, 'space');
});

ruling('Yoda (E) can shield another unit from damage that only a Jedi Master may prevent', (t) => {
  const cards = [freeCard('Bolt', 'open', damageDice({ in: 'ground' }, 3, { onlyBy: 'Jedi Master' }))];
  const dark = { units: [resting('Yoda (E)'), resting('R2-D2 (E)'), 'Wagon'], hand: ['Bolt'] };
  const table = use(fighting('space', dark, {}, { cards, rolls: [4, 4, 4] }), 'play-card Bolt');
  t.equal(whyNot(table, 'R2-D2 (E)', 0), 'forbidden-by-effect');
  t.same(damage(resolved(use(table, 'activate Yoda (E) 1')), 'Wagon'), [1]);
});
