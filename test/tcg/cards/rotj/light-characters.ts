import { copies, names } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { damage, diceRolled, ruling, settled } from '../props.js';
import { atRest, battleIn, buildStep, countersFor, flies, nextTurn, offered, shelters } from '../ras/tables.js';
import { all } from '../unit-scenes.js';
import { areTapped, flown, resting, statsOf } from '../units.js';

const isSpirit: CardTest = (t, name) => {
  const dark = { force: 2, units: [name, 'Wagon'], hand: ['Surprising Strength'] };
  const table = battleIn('character', dark, { units: ['Thug', 'Cook'] }, copies(9, 4));
  table
    .do(`attack Thug > ${name}`)
    .passTo('dark unit-turn')
    .do(`attack ${name} > Thug`, 'play-card Surprising Strength')
    .choose(name);
  t.same(
    [diceRolled(table), damage(table, name, 'Thug')],
    [
      [5, 4],
      [0, 0],
    ],
    'it can be picked, but no damage comes or goes',
  );
  t.same(nextTurn(atRest({ units: [name, 'Wagon'] })).events('turn-ended')[0]?.control, [['ground'], []]);
};

const atHomeOnEndor: CardTest = (t, name) => {
  shelters(t, 2, { units: [name], locations: ['Forests of Endor'] }, 'character', `Thug > ${name}`);
  const table = battleIn('character', { units: [name], locations: ['Dune Sea'] }, { units: ['Thug'] }, [4]);
  t.same(damage(table.do(`attack Thug > ${name}`), name), [1]);
};

eachCard('rotj', ({ type, side }) => type === 'character' && side === 'light', {
  'Admiral Ackbar (A)'(t, name) {
    const table = atRest({ units: [name, 'A-Wing', 'Barge', 'Partisan'] }, { units: ['B-Wing'] });
    t.same(statsOf(table, 'A-Wing', 'Barge', 'Partisan', 'B-Wing'), ['70/5/2', '10/3/20', '10/3/20', '30/4/3']);
  },
  'Anakin Skywalker (K)'(t, name) {
    const forceAfter = (unit) =>
      battleIn('character', { units: [unit, 'Clerk'], hand: ['Purge'] }, { units: ['Thug'] })
        .do('play-card Purge')
        .choose(name).dark.force;
    t.same([forceAfter(name), forceAfter(resting(name))], [6, 0]);
  },
  "Anakin's Spirit (A)": all(isSpirit, (t, name) => {
    const forceWith = (unit) => buildStep({ units: [name, unit] }, { units: ['Luke Skywalker (O)'] }).dark.force;
    t.same(
      ['Luke Skywalker (M)', 'Princess Leia (K)', resting('Luke Skywalker (M)'), 'Clerk'].map(forceWith),
      [2, 2, 0, 0],
    );
  }),
  "Yoda's Spirit (A)": all(isSpirit, (t, name) => {
    const table = battleIn('character', { autoPass: false, units: [name, "Anakin's Spirit (A)", 'Monk'] });
    t.equal(nextTurn(table).dark.force, 2 + 4);
  }),
  'Chewbacca (J)': all(flies(['Sled', 'Strider'], '30/3/20', { accuracy: 1 }), (t, name) => {
    const table = battleIn('ground', { force: 2, units: [flown('Sled', name)] }, { units: ['Rider'] }, copies(12, 4));
    t.same([damage(table.do('attack Rider > Sled', 'activate Sled 0'), 'Rider'), table.dark.force], [[4], 0]);
  }),
  'Han Solo (K)'(t, name) {
    const units = [name, 'Partisan', 'Nien Nunb (A)', 'A-Wing', 'Clerk'];
    const table = atRest({ units }, { units: ['Partisan'] });
    t.same(
      [...units, 'Partisan #2'].map((unit) => table.keywords(unit).lucky ?? 0),
      [2, 2, 2, 0, 0, 0],
    );
  },
  'Lando Calrissian (H)'(t, name) {
    const asked = () =>
      battleIn('character', { units: [name, 'Clerk', 'Partisan'] }, { units: ['Thug'] }).do(`activate ${name} 1`);
    t.same(asked().options(), ['Clerk', 'Thug']);
    t.same(
      ['mode-0', 'mode-1'].map((mode) => asked().choose('Thug').choose(mode).stats('Thug')),
      ['90/1/20', '90/9/20'],
    );
  },
  'Mon Mothma (A)'(t, name) {
    const table = buildStep({
      units: [name],
      building: [
        ['Partisan', 3],
        ['Wagon', 3],
      ],
    });
    t.same(offered(table, 'deploy'), []);
    t.same(offered(settled(table.do(`activate ${name} 0`)), 'deploy'), ['deploy Partisan', 'deploy Partisan to build']);
    const rallied = battleIn('character', { units: [name, 'Partisan', 'Clerk'] }, { force: 3, units: ['Thug'] }).do(
      `activate ${name} 1`,
    );
    t.same(
      [statsOf(rallied, 'Partisan', 'Clerk'), rallied.keywords('Partisan')],
      [['10/4/20', '10/3/20'], { accuracy: 1 }],
    );
    t.equal(rallied.do(`attack Thug > ${name}`).light.force, 1);
  },
  'Nien Nunb (A)': all(flies(['Fighter', 'Hauler'], '10/3/20'), (t, name) => {
    const falcon = 'Millennium Falcon (J)';
    for (const crew of [
      [name, 'Han Solo (J)'],
      ['Han Solo (J)', name],
    ]) {
      const table = atRest({ units: [flown(falcon, ...crew)] });
      t.same([table.stats(falcon), table.keywords(falcon)], ['80/8/5', { accuracy: 2, lucky: 3 }]);
    }
    t.same(
      offered(buildStep({ units: [flown('Hauler', name), 'Han Solo (J)'] }), 'board'),
      [],
      'he makes no room himself',
    );
  }),
  'C-3PO (H)'(t, name) {
    const drawn = () =>
      settled(buildStep({ units: [name], deck: ['Barge', 'Wagon', 'Cart'] }).do(`activate ${name} 0`));
    t.same(names(drawn().choose('cost-0').choose('Riddle').dark.hand), ['Barge', 'Wagon']);
    t.same(names(drawn().choose('decline').choose('Barge', 'Wagon').dark.hand), ['Riddle']);
    const table = battleIn('dark-build', { autoPass: false, units: [name], deck: copies(3, 'Barge') });
    t.match(
      settled(table.do(`activate ${name} 0`))
        .choose('cost-0')
        .choose().prompt,
      { min: 2, max: 2 },
      'without a Battle card, it is two',
    );
  },
  'Chief Chirpa (A)': all(atHomeOnEndor, (t, name) => {
    const table = settled(buildStep({ units: [name] }).do(`activate ${name} 0`));
    t.same([table.dark.buildPoints, table.dark.force, areTapped(table, name)], [1, 1, [true]]);
  }),
  'Han Solo (J)': flies(['Hauler'], '10/3/20', { lucky: 3 }),
  'Lando Calrissian (I)': flies(['Fighter', 'Hauler'], '10/3/20', { accuracy: 1, lucky: 2 }),
  'Luke Skywalker (O)'(t, name) {
    const dice = (...under: string[]) =>
      diceRolled(
        battleIn('character', { force: 2, units: [{ name, under }] }, { units: ['Clerk'] }).do(
          `attack ${name} > Clerk`,
          `activate ${name} 2`,
        ),
      );
    t.same([dice(), dice('Luke Skywalker (M)', 'Luke Skywalker (N)')], [[7], [11]]);
  },
  'Princess Leia (J)': (t, name) =>
    t.same(names(buildStep({ units: [name], deck: ['Barge', 'Wagon'] }).dark.hand), ['Riddle', 'Barge']),
  'Wicket W. Warrick (A)': all(atHomeOnEndor, (t, name) => {
    const cards = ['Nien Nunb (A)', 'Oola (A)', 'Millennium Falcon (J)', 'Clerk'];
    t.same(
      cards.map((card) => countersFor(card, { units: [name] })),
      [3, 3, 7, 4],
    );
  }),
  'Princess Leia (K)': all(flies(['Sled'], '30/3/20', { lucky: 1 }), (t, name) => {
    shelters(t, 2, { units: [name] }, 'character', `Thug > ${name}`);
    const table = battleIn('ground', { units: [flown('Sled', name)] }, { force: 1, units: ['Rider'] }, [4, 4]);
    t.same(damage(table.do('attack Rider > Sled', 'pass'), 'Sled'), [0]);
    const blasted = battleIn(
      'character',
      { units: [{ name, under: ['Princess Leia (J)'] }] },
      { units: ['Thug'], hand: ['Blast'] },
    );
    t.same(damage(blasted.do('play-card Blast').choose(name), name), [3], 'a Battle card is no unit');
  }),
  'Luke Skywalker (N)'(t, name) {
    const light = { units: ['Raider', 'Elite Royal Guard', 'Scout Trooper', 'Darth Vader (N)', 'Clerk'] };
    const table = battleIn('space', { force: 5, units: [name, 'Barge'] }, light)
      .do(`activate ${name} 1`)
      .choose('5');
    t.same(table.options(), ['Elite Royal Guard', 'Scout Trooper']);
    t.same(names(table.choose('Scout Trooper').passTo('character').dark.units), [name, 'Barge', 'Scout Trooper']);
    t.same([names(nextTurn(table).dark.units), areTapped(table, name)], [[name, 'Barge'], [true]]);
    while (table.state.turn === 2) table.do('pass');
    t.same(areTapped(table, name), [false]);
  },
  'R2-D2 (I)'(t, name) {
    const table = battleIn('ground', { units: [name, 'Wagon', 'Clerk'] }, { units: ['Rider', 'Thug'] }).do(
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'Clerk']);
    table.choose('Clerk').passTo('character');
    t.same(
      [table.stats('Clerk'), table.keywords('Clerk'), nextTurn(table).stats('Clerk')],
      ['10/5/20', { accuracy: 1 }, '10/3/20'],
    );
  },
});

ruling("Anakin's Spirit (A) neither stacks with Anakin nor contests him", (t) => {
  const name = "Anakin's Spirit (A)";
  const table = buildStep({ units: ['Anakin Skywalker (K)'], building: [[name, 4]] }, { units: ['Darth Vader (N)'] });
  t.same(offered(table, 'deploy'), [`deploy ${name}`, `deploy ${name} to build`]);
  t.same(
    table
      .do(`deploy ${name}`)
      .passTo('unit-turn')
      .view()
      .sides.map(({ units }) => units.map(({ zone }) => zone)),
    [['character', 'character'], ['character']],
  );
});

ruling('Mon Mothma (A) intercepts only if the attacker pays for her', (t) => {
  const dark = { units: ['Mon Mothma (A)', 'Jabba the Hutt (C)'] };
  const after = (answer: string) => {
    const table = battleIn('character', dark, { force: 2, units: ['Thug'] }, [4]).passTo('unit-turn');
    table.do('attack Thug > Jabba the Hutt (C)', 'activate Mon Mothma (A) 3').choose(answer);
    return damage(table.passTo('dark unit-turn'), ...dark.units);
  };
  t.same(
    [after('pay'), after('decline')],
    [
      [1, 0],
      [0, 1],
    ],
  );
});

ruling("Princess Leia (K) shelters only what she is aboard, so not Hound's Tooth (A)", (t) => {
  const tooth = "Hound's Tooth (A)";
  const table = battleIn('space', { units: [tooth, 'Princess Leia (K)'] }, { units: ['Raider'] }, [4, 4]);
  table.do(`attack Raider > ${tooth}`, 'pass');
  t.same([table.stats(tooth), damage(table, tooth)], ['60/5/5', [2]]);
});

ruling('damage that a Spirit shrugs off is prevented by its controller', (t) => {
  const name = "Anakin's Spirit (A)";
  const table = battleIn('character', { units: [name, 'Yoda (H)'] }, { units: ['Thug'] }, copies(3, 4));
  t.same([damage(table.do(`attack Thug > ${name}`), name), table.dark.force], [[0], 1]);
});
