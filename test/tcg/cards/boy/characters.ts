import type { Arena } from '../../../../src/tcg/model/card.js';
import { copies, names, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, can, damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import { all, standing } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';
import {
  completed,
  declared,
  evadingAboard,
  fighting,
  flying,
  outcome,
  pointsWith,
  resolved,
  slain,
  use,
} from './shared.js';

const poorAim =
  (dice: number): CardTest =>
  (t, name) => {
    const cards = [prop('Hero (A)', 'character')];
    t.same(
      [outcome('character', name, 'Clerk'), outcome('character', name, 'Hero (A)', cards)],
      [
        [dice, 1],
        [dice - 2, 1],
      ],
    );
  };

const astromech =
  (other: string): CardTest =>
  (t, name) => {
    const table = building({
      units: [{ name: 'Skiff', pilots: [name] }, other, 'Jek Porkins (A)', 'Garven Dreis (A)'],
    });
    t.notOk(can(table, `board ${other} on Skiff`));
    t.notOk(can(table.do('board Jek Porkins (A) on Skiff'), 'board Garven Dreis (A) on Skiff'));
  };

/** Dark's unit is attacked and strikes back with its first ability, and every die of that hits. */
function retaliation(at: Arena, pair: string, dark: SidePlan): number[] {
  const [attacker = '', defender] = pair.split(' > ');
  const table = declared(at, pair, { force: 9, ...dark }, { units: [attacker] }, { rolls: copies(20, 4) });
  return [...damage(resolved(use(table, `activate ${defender} 0`)), attacker), 9 - table.dark.force];
}

eachCard('boy', ofType('character'), {
  'Chief Bast (A)'(t, name) {
    const table = use(building({ units: [name] }, { hand: ['Clerk'] }), `activate ${name} 0`);
    t.match([table.events('hand-shown'), table.unit(name).tapped], [[{ seat: 1, cards: [{ name: 'Clerk' }] }], true]);
  },
  'Darth Vader (D)': all(flying(['Starfighter'], '30/5/20'), evadingAboard(2, 2)),
  'Darth Vader (E)': standing(
    { 'Stormtrooper Regiment': '40/9/8', Juggernaut: '40/7/7' },
    { 'Dewback Patrol': '30/5/7' },
  ),
  'Darth Vader (F)'(t, name) {
    const cards = [{ ...prop('Page', 'character'), health: 3 }];
    const stack = { name: 'Princess Leia (D)', under: ['Princess Leia (E)'], tapped: true };
    const light = {
      units: ['Page', 'Death Star Trooper', 'Chief Bast (A)', hurt('Clerk', 19), stack, resting('R2-X2 (A)')],
    };
    const table = fighting('character', { force: 4, units: [name] }, light, { cards }).passTo('dark unit-turn');
    t.same(
      use(table, `activate ${name} 0`).options(),
      ['Page', 'Chief Bast (A)'],
      'a stack adds health, and damage takes none',
    );
    t.same([names(table.choose('Page').light.discard), table.dark.force], [['Page'], 0]);
  },
  'Grand Moff Tarkin (A)'(t, name) {
    t.same(
      [pointsWith([name]), pointsWith([resting(name)])],
      [
        [4, 3],
        [3, 3],
      ],
    );
    t.same(retaliation('character', 'Thug > Monk', { units: [name, 'Monk'] }), [4, 1]);
    t.same(building({ units: [name, 'Clerk'] }).unit('Clerk').abilities, []);
  },
  'Grand Moff Tarkin (B)'(t, name) {
    const table = fighting(
      'character',
      { units: [name, hurt('Death Star (A)', 7), hurt('Barge', 1)] },
      { units: [hurt('Death Star Trooper', 1)] },
    );
    t.same(table.options(), ['Death Star (A)']);
    t.same(damage(table.choose('Death Star (A)'), 'Death Star (A)'), [2]);
  },
  'Grand Moff Tarkin (C)'(t, name) {
    const table = fighting('dark-retreat', { units: [name, 'Barge'] }, { units: ['Scow'] });
    t.same([can(table, 'retreat Barge'), can(table, `retreat ${name}`)], [false, false]);
    t.ok(can(table.passTo('light retreat'), 'retreat Scow'));
  },
  'Lieutenant Shann Childsen (A)'(t, name) {
    const table = fighting(
      'character',
      { units: [name, 'Cook'] },
      { units: ['Clerk', 'Monk', tapped('Thug'), 'Wagon'] },
    );
    t.same(use(table.passTo('unit-turn'), `activate ${name} 0`).options(), ['Cook', 'Clerk']);
    t.same([table.choose('Clerk').unit('Clerk').tapped, table.unit(name).tapped], [true, true]);
  },
  'R2-Q5 (A)'(t, name) {
    const after = (answer: string) => {
      const { dark, light } = use(building({ units: [name] }, { force: 4 }), `activate ${name} 0`, answer);
      return [dark.buildPoints, light.force];
    };
    t.same(
      [after('pay'), after('decline')],
      [
        [0, 0],
        [1, 4],
      ],
    );
  },
  'Stormtrooper Commander': standing(
    { 'Stormtrooper Commander': '50/5/4', 'Stormtrooper Regiment': '40/9/8', Juggernaut: '40/7/7' },
    { 'Dewback Patrol': '30/5/7' },
  ),
  'Death Star Trooper': all(standing({ 'Death Star Trooper': '20/4/4', 'Death Star (B)': '10/12/12' }), (t, name) =>
    t.equal(building({ units: [name, resting('Death Star (B)')] }).stats(name), '20/2/4'),
  ),
  'Interrogation Droid'(t, name) {
    const table = fighting('character', { units: [name] }, { hand: ['Cook', 'Errand', 'Riddle'] }).passTo('unit-turn');
    t.same(use(table, `activate ${name} 0`).options(), ['Errand', 'Riddle']);
    table.choose('Errand');
    t.same(
      [names(table.dark.discard), names(table.light.discard), table.events('hand-shown').length],
      [[name], ['Errand'], 1],
    );
  },
  'Stormtrooper KE-829': poorAim(4),
  'Stormtrooper TK-875': poorAim(5),
  'Garven Dreis (A)': all(flying(['Starfighter'], '10/3/20'), (t, name) => {
    const table = declared(
      'space',
      'Skiff > Barge',
      { force: 2, units: [{ name: 'Skiff', pilots: [name] }] },
      { units: ['Barge'] },
    );
    t.same(
      [diceRolled(resolved(use(table, 'activate Skiff 0'))), table.dark.force, table.stats('Skiff')],
      [[5], 0, '10/3/20'],
    );
  }),
  'Han Solo (A)'(t, name) {
    const deck = ['Clerk', 'Cook'];
    t.equal(building({ units: [name], deck }).dark.handCount, 2);
    t.equal(building({ units: [resting(name)], deck }).dark.handCount, 1);
  },
  'Han Solo (B)': flying(['Transport'], '20/3/20', { accuracy: 1 }),
  'Han Solo (C)': (t, name) =>
    t.same(
      [pointsWith([name]), pointsWith([resting(name)])],
      [
        [2, 3],
        [3, 3],
      ],
    ),
  'Jek Porkins (A)': all(flying(['Starfighter'], '10/3/20'), (t, name) =>
    t.same(retaliation('space', 'Raider > Skiff', { units: [{ name: 'Skiff', pilots: [name] }] }), [2, 1]),
  ),
  'Luke Skywalker (E)': all(flying(['Starfighter'], '10/3/20', { 'critical-hit': 4 }), evadingAboard(2, 2)),
  'Luke Skywalker (G)': flying(['Transport'], '10/3/20', { 'critical-hit': 2 }),
  'Chewbacca (C)': flying(['Transport'], '10/5/20'),
  'Obi-Wan Kenobi (H)'(t, name) {
    const deck = ['Luke Skywalker (F)', 'Luke Skywalker (G)', 'Han Solo (D)'];
    const falling = (luke) => slain('character', name, { units: [hurt(name, 2), luke], deck });
    const table = falling('Luke Skywalker (F)').choose('yes');
    t.same(table.options(), ['boy-76'], 'a version is not repeated');
    t.equal(table.choose('boy-76').stats('Luke Skywalker (F)'), '60/5/4');
    t.equal(falling(resting('Luke Skywalker (F)')).asking, 'dark open-chance');
  },
  'Princess Leia (D)'(t, name) {
    t.same(pointsWith([name]), [4, 3]);
    const attacked = (force: number) =>
      resolved(
        declared('character', `Thug > ${name}`, { units: [name] }, { force, units: ['Thug'] }, { rolls: [4, 4] }),
      );
    const paid = resolved(attacked(2).choose('pay'));
    t.same([damage(paid, name), paid.light.force], [[2], 0]);
    t.same([damage(resolved(attacked(2).choose('decline')), name), damage(attacked(1), name)], [[0], [0]]);
    const mauled = completed('Creature Attack', {}, { units: [name] }, { rolls: [4] }).passTo('space');
    t.same(damage(mauled, name), [1], 'only a Character has to pay');
  },
  'Princess Leia (E)'(t, name) {
    const back = use(building({ units: ['Monk', 'Clerk'], discard: [name] }), `activate ${name} 1`);
    t.same([names(back.dark.hand), names(back.dark.discard)], [['Riddle', name], ['Monk']]);
    t.equal(whyNot(building({ units: [resting('Monk')], discard: [name] }), name, 1), 'cannot-pay');
    t.equal(whyNot(building({ units: ['Monk', name] }), name, 1), 'wrong-zone');

    const table = use(building({ units: [name], deck: ['Luke Skywalker (F)', 'Han Solo (D)'] }), `activate ${name} 0`);
    t.same(table.options(), ['boy-55']);
    t.same(
      [names(table.choose('boy-55').dark.hand), names(table.dark.discard)],
      [['Riddle', 'Luke Skywalker (F)'], [name]],
    );
  },
  'R2-X2 (A)': all(flying(['Starfighter'], '10/4/20'), astromech('R2-D2 (D)')),
  'R2-D2 (D)': all(flying(['Starfighter'], '20/3/20', { 'critical-hit': 2 }), astromech('R2-X2 (A)'), (t, name) => {
    const table = fighting('character', { units: [{ name: 'Skiff', damage: 3, pilots: [name] }] });
    t.same([damage(table, 'Skiff'), damage(table.passTo('dark-build'), 'Skiff')], [[3], [2]]);
  }),
  'Rebel Ground Crew Chief'(t, name) {
    const table = use(
      building({ units: [name, hurt('Barge', 3), 'Scow', hurt('Wagon', 1)] }, { units: ['Skiff'] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), ['Barge', 'Scow']);
    t.same([damage(table.choose('Barge'), 'Barge'), table.unit(name).tapped], [[2], true]);
  },
  'C-3PO (D)'(t, name) {
    const table = use(
      building({ units: [name, hurt('WED Treadwell', 3), 'R2-X2 (A)', 'Clerk'] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), ['WED Treadwell', 'R2-X2 (A)']);
    t.same(damage(table.choose('WED Treadwell'), name, 'WED Treadwell'), [1, 2]);
  },
  'Commander Willard (A)'(t, name) {
    const table = building({ units: [name, 'Skiff', 'Barge'] }, { units: ['X-wing Red Ten'] });
    t.same(
      ['Skiff', 'Barge', 'X-wing Red Ten'].map((unit) => table.keywords(unit)),
      [{ shields: 1 }, {}, {}],
    );
  },
  'WED Treadwell'(t, name) {
    const table = use(
      building({ units: [name, hurt('C-3PO (D)', 3), 'Clerk'] }, { units: ['R2-X2 (A)'] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'C-3PO (D)']);
    t.same([damage(table.choose('C-3PO (D)'), 'C-3PO (D)'), table.unit(name).tapped], [[1], true]);
  },

  'Colonel Wullf Yularen (A)'(t, name) {
    t.same(pointsWith([name], ['Barge', 'Wagon', resting('Clerk')]), [4, 3]);
    t.same(pointsWith([name], ['Barge', 'Wagon', 'Clerk']), [3, 4]);
  },
  'Chewbacca (B)'(t, name) {
    const table = building(
      { units: [name, hurt('Barge', 3), hurt('Wagon', 3), hurt('Clerk', 3)] },
      { deck: ['Cook'], autoPass: false },
    );
    t.same(table.options(), ['Barge', 'Wagon']);
    t.same(
      damage(table.choose('Wagon').passTo('light build'), 'Barge', 'Wagon'),
      [3, 2],
      "the opponent's draw mends nothing",
    );
  },
  'Jawa Scavenger'(t, name) {
    const after = (defender: string, wounds = 0) => {
      const light = { units: [hurt(defender, wounds)], deck: ['Cook'] };
      const table = resolved(declared('character', `${name} > ${defender}`, { units: [name] }, light, { rolls: [4] }));
      return [names(table.light.units), table.state.sides[1]?.deck, names(table.light.discard)];
    };
    t.same(after('C-3PO (D)'), [[], ['boy-37', 'test-cook'], []]);
    t.same(after('C-3PO (D)', 3), [[], ['test-cook'], ['C-3PO (D)']], 'a Droid that is destroyed stays discarded');
    t.same(after('Clerk'), [['Clerk'], ['test-cook'], []]);
  },
  'Labria (A)'(t, name) {
    const seen = (labria) => {
      const table = building({ units: [labria] }, { hand: ['Clerk'] });
      return [names(table.view(0).sides[1]?.hand ?? null), names(table.view(1).sides[0]?.hand ?? null)];
    };
    t.same(
      [seen(name), seen(resting(name))],
      [
        [['Clerk'], []],
        [[], []],
      ],
    );
  },
});

ruling('with no build roll, nobody gains or loses a point by it', (t) => {
  const dark = { units: ['Grand Moff Tarkin (A)', 'Princess Leia (D)', 'Colonel Wullf Yularen (A)'] };
  const table = fighting('ready', dark, { buildPoints: 1, units: ['Han Solo (C)'] }, { level: 'intermediate' });
  t.same([table.state.turn, table.events('build-points-changed')], [2, []]);
});

ruling('Chewbacca (B) mends once for each card, after the whole effect that drew them', (t) => {
  const table = building({
    units: ['Chewbacca (B)', 'Jawa Crawler', hurt('Barge', 5)],
    hand: ['Monk'],
    deck: ['Clerk', 'Cook'],
  });
  t.same(damage(use(table, 'activate Jawa Crawler 0'), 'Barge'), [4]);
  t.same(damage(table.choose('Monk', 'Clerk', 'Cook'), 'Barge'), [2]);
});

ruling('an astromech may join a pilot who is aboard already', (t) => {
  const table = building({ units: [{ name: 'Skiff', pilots: ['Jek Porkins (A)'] }, 'R2-X2 (A)'] });
  t.same(names(table.do('board R2-X2 (A) on Skiff').unit('Skiff').pilots), ['Jek Porkins (A)', 'R2-X2 (A)']);
});
