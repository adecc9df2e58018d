import { copies, names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { can, damage, diceRolled, prop, ruling, whyNotCard } from '../props.js';
import { forces, hurt, resting, statsOf } from '../units.js';
import {
  among,
  answering,
  doing,
  faceDown,
  hand,
  nextTurn,
  offered,
  preparing,
  taking,
  tappedLater,
  targets,
  using,
} from './scenes.js';

/** The Mission has exactly so many counters. */
function completing(
  name: string,
  counters: number,
  dark: SidePlan = {},
  light: SidePlan = {},
  more: Partial<Plan> = {},
): Scene {
  return doing(
    preparing({ ...dark, building: [[name, counters], ...(dark.building ?? [])] }, light, more),
    `play-card ${name}`,
  );
}

function trapped(): Scene {
  return completing('Jedi Trap', 3, { units: ['Thug'] }, { units: ['Clerk', 'Cook', 'Monk', 'Wagon'] });
}

eachCard('esb', among('mission'), {
  'Search for the Rebels'(t, name) {
    const table = completing(name, 2, {}, { deck: [...copies(4, 'Hoth System'), 'Barge'] });
    t.same([table.asking, offered(table)], ['dark search', copies(3, 'Hoth System')]);
    t.same([names(taking(table).light.discard), table.light.deckCount], [copies(3, 'Hoth System'), 2]);
  },
  'Death Mark'(t, name) {
    const earned = (victim: string) => {
      const table = completing(
        name,
        1,
        { hand: ['Doom', 'Idle'] },
        { units: ['Clerk', 'Cook', resting('Wagon')] },
      ).passTo('dark choose-units');
      t.same(table.options(), ['Clerk', 'Cook']);
      nextTurn(using(answering(table, 'Clerk'), 'Doom', victim));
      return (table.prompt ? answering(table, 'draw') : table).dark.buildPoints;
    };
    t.same([earned('Clerk'), earned('Cook')], [5, 1]);
  },
  'Quicker, Easier, More Seductive'(t, name) {
    t.same(forces(completing(name, 1, { force: 1 }, { force: 8 })), [5, 4]);
    t.same(forces(completing(name, 1, { force: 6 })), [3, 3]);
  },
  'Alter the Deal'(t, name) {
    const table = completing(
      name,
      3,
      { hand: ['Clerk'], deck: copies(9, 'Barge') },
      { hand: ['Cook'], deck: copies(9, 'Scow') },
    );
    t.same([hand(table.dark), hand(table.light)], [copies(7, 'Barge'), copies(7, 'Scow')]);
    t.same([names(table.dark.discard), names(table.light.discard)], [['Clerk', 'Riddle', name], ['Cook']]);
  },
  'Ground Assault'(t, name) {
    t.same(statsOf(completing(name, 2, { units: ['Wagon', 'Barge'] }, { units: ['Cart'] }), 'Wagon', 'Barge', 'Cart'), [
      '10/5/20',
      '10/3/20',
      '10/3/20',
    ]);
  },
  'Jedi Trap'(t) {
    const table = trapped();
    t.same([table.asking, table.options()], ['light choose-units', ['Clerk', 'Cook', 'Monk']]);
    answering(table, 'Monk');
    t.same(
      ['Clerk', 'Cook', 'Monk', 'Wagon', 'Thug'].map((unit) => table.unit(unit).zone),
      ['build', 'build', 'character', 'ground', 'character'],
    );
  },
  'Probe the Galaxy'(t, name) {
    t.same(hand(taking(completing(name, 1, { deck: ['Barge', 'Hoth System'] })).dark), ['Hoth System']);
  },
  'Jedi Test'(t, name) {
    t.equal(completing(name, 1, {}, {}, { rolls: [4, 6] }).dark.force, 10);
    t.equal(completing(name, 3, {}, {}, { rolls: [4, 5, 6] }).dark.force, 0);
    t.equal(
      doing(preparing({ building: [[name, 3]] }, {}, { rolls: [4, 5, 1] }), `play-card ${name} enhanced`).dark.force,
      10,
    );
    t.notOk(can(preparing({ building: [[name, 2]] }), `play-card ${name} enhanced`));
  },
  "Yoda's Training"(t, name) {
    const lukes = ['Luke Skywalker (H)', 'Luke Skywalker (J)', 'Luke Skywalker (K)'];
    const table = completing(name, 4, {
      units: ['Luke Skywalker (I)', 'Clerk'],
      deck: [...lukes, 'Luke Skywalker (I)', 'Yoda (F)'],
    });
    t.same(offered(table), lukes);
    t.equal(answering(table, 'esb-180', 'esb-38', 'esb-39').stats('Luke Skywalker (I)'), '80/8/7');
  },
  'Explore the Swamps'(t, name) {
    const table = taking(completing(name, 1, { units: ['Clerk', 'Wagon'], deck: ['Barge', 'Hoth System'] }));
    t.same([faceDown(table.dark), table.unit('Clerk').tapped], [['Hoth System 3'], true]);
    t.equal(
      whyNotCard(preparing({ units: [{ name: 'Clerk', tapped: true }, resting('Cook')], building: [[name, 1]] }), name),
      'cannot-pay',
    );
  },
  "Han's Promise"(t, name) {
    const promised = () => completing(name, 3, { discard: ['Wagon', 'Clerk'] }, { discard: ['Cart', 'Cook'] });
    t.same([names(promised().dark.units), promised().options()], [['Clerk'], ['Cook']]);
    t.same([names(answering(promised(), 'Cook').light.units), answering(promised(), []).light.units], [['Cook'], []]);
  },
  'Hope of Another'(t, name) {
    const table = answering(
      completing(name, 1, { force: 3, units: ['Clerk', 'Clerk', 'Monk'], hand: ["Leia's Warning"] }),
      'Clerk',
    );
    doing(nextTurn(table).passTo('dark open-chance'), "play-card Leia's Warning");
    t.same(table.options(), ['Clerk', 'Monk'], 'that copy alone, and in later turns too');
  },
  'Han Enchained'(t, name) {
    const table = answering(completing(name, 2, { units: ['Thug', 'Clerk'] }, { units: ['Cook'] }), 'Thug');
    while (table.asking !== 'light unit-turn') {
      t.notOk(can(table, 'attack Thug > Cook'));
      table.do('pass');
    }
    t.same(targets(table, 'Cook'), ['Clerk']);
    t.same(targets(nextTurn(table), 'Thug'), ['Cook']);
  },
  "Jedi Master's Meditation"(t, name) {
    const table = completing(name, 3, { units: [{ name: 'Yoda (F)', under: ['Yoda (H)'] }, 'Clerk', resting('Monk')] });
    t.same([table.dark.force, table.unit('Yoda (F)').tapped], [6, true]);
  },
  "Lando's Repairs"(t, name) {
    const repairing = () => completing(name, 1, { units: [hurt('Ferry', 7), 'Skiff', hurt('Barge', 3)] });
    t.same(repairing().options(), ['Ferry', 'Skiff']);
    t.same(
      [damage(answering(repairing(), 'Ferry'), 'Ferry'), damage(answering(repairing(), 'Skiff'), 'Skiff')],
      [[1], [0]],
    );
  },

  "Emperor's Bidding"(t, name) {
    const ending = (units: SidePlan['units']) => completing(name, 8, { hand: ['Idle'] }, { units });
    t.match(ending(['Clerk', resting('Monk')]).passTo('nobody').state, {
      turn: 1,
      result: { winners: [0], reason: 'card-effect' },
    });
    t.equal(nextTurn(ending(['Monk'])).state.result, null);
  },
  'Failed for the Last Time'(t, name) {
    const cards = [prop('Ensign', 'ground', 'Imperial Officer'), prop('Aide', 'character', 'Imperial Officer Gunner')];
    const held = ['Cadet', 'Admiral Firmus Piett (B)', 'Ensign', 'Aide', 'Navy Trooper'];
    const table = completing(
      name,
      5,
      { units: ['Admiral Firmus Piett (A)', resting('Wagon')], hand: held },
      {},
      { cards },
    );
    t.same(table.options(), ['Cadet']);
    t.same(
      [names(answering(table, 'Cadet').dark.units), names(table.dark.discard)],
      [
        ['Wagon', 'Cadet'],
        ['Admiral Firmus Piett (A)', name],
      ],
    );
  },
  Blockade(t, name) {
    const table = completing(
      name,
      1,
      {},
      {
        building: [
          ['Barge', 3],
          ['Cart', 1],
        ],
      },
    );
    t.notMatch(JSON.stringify(table.prompt?.options.map(({ label }) => label)), /Barge/);
    answering(table, 'Barge');
    t.same([faceDown(table.light), names(table.light.discard), table.light.buildPoints], [['Cart 1'], ['Barge'], 3]);
  },
  'Carbon Freeze'(t, name) {
    const chosen = () =>
      completing(
        name,
        2,
        { hand: ['Idle'] },
        { force: 3, units: ['Clerk', resting('Cook'), { name: 'Monk', tapped: true }, resting('Cart')] },
      );
    t.same(chosen().options(), ['Clerk', 'Cook']);
    t.same(tappedLater(answering(chosen(), 'Cook', 'decline'), 'Cook'), [true, false]);
    const paid = answering(chosen(), 'Cook', 'pay');
    t.same([paid.unit('Cook').tapped, paid.light.force], [false, 0]);
  },
  "Vader's Call"(t, name) {
    const table = completing(name, 2, { force: 5 }, { hand: ['Barge', 'Cart', 'Cook'] });
    t.same(table.options(), ['0', '1', '2']);
    answering(table, '2', ['Barge', 'Cook']);
    t.same([hand(table.light), table.dark.force], [['Cart'], 3]);
  },
  'Dangerous Gamble'(t, name) {
    const naming = (title: string) => {
      const table = completing(name, 0, {}, { deck: ['Yoda (H)'] });
      return answering(table, table.prompt?.options.find(({ label }) => label === title)?.id ?? '');
    };
    t.same([naming('Yoda').dark.buildPoints, naming('Tauntaun').dark.buildPoints], [10, 0], 'any version will do');
    t.same(hand(naming('Tauntaun').light), ['Yoda (H)']);
  },
  'Parting of Heroes'(t, name) {
    const table = completing(name, 5, { deck: ['Yoda (F)', 'Barge', 'Yoda (H)', 'Clerk', 'Cook'] });
    t.same([table.asking, table.options()], ['light choose-cards', ['Yoda (F)', 'Yoda (H)', 'Clerk']]);
    answering(table, 'Clerk');
    t.same(
      [faceDown(table.dark), names(table.dark.discard), table.dark.deckCount],
      [['Clerk 6'], ['Yoda (F)', 'Barge', 'Yoda (H)', name], 1],
    );
  },
  'Rally the Defenders'(t, name) {
    const dark: SidePlan = {
      hand: ['Bogwing', 'Rebel Troop Cart', 'Ground Assault'],
      locations: ['Swamps of Dagobah'],
    };
    const table = completing(name, 4, dark, { autoPass: false, hand: ['Mynock'] });
    t.same(table.choices(), ['build Bogwing 0', 'pass']);
    t.same(names(table.do('build Bogwing 0', 'deploy Bogwing').dark.units), ['Bogwing']);
    t.notOk(can(table.passTo('light build'), 'build Mynock 0'));
  },
  'Leap into the Chasm'(t, name) {
    const table = completing(
      name,
      2,
      { units: ['Wagon', 'Bogwing', resting('Mynock')] },
      { units: ['Clerk', 'Cart', 'Echo Base'] },
    );
    t.same([table.asking, table.options()], ['light choose-units', ['Clerk', 'Cart']]);
    t.same([names(answering(table, 'Cart').light.discard), names(table.dark.discard)], [['Cart'], ['Bogwing', name]]);
  },
  'Future Sight'(t, name) {
    const table = answering(completing(name, 2, { force: 4, deck: ['Barge', 'Scow', 'Wagon', 'Cart'] }), '3', [
      'Barge',
      'Wagon',
    ]);
    t.same([hand(table.dark), names(table.dark.discard), table.dark.force], [['Barge', 'Wagon'], ['Scow', name], 1]);
  },
  'Quest for Truth'(t, name) {
    const table = completing(
      name,
      3,
      { force: 5, units: ['Clerk'], hand: ['Idle'] },
      { hand: ['Armor Plating', 'Blizzard', 'Cart'] },
    );
    if (table.prompt) taking(table);
    t.same(hand(table.light), ['Cart']);
    doing(table.passTo('open-chance'), 'play-card Armor Plating');
    t.same([table.keywords('Clerk'), table.dark.force, can(table, 'play-card Blizzard')], [{ armor: 1 }, 3, false]);
    t.same([hand(nextTurn(table).light), names(table.light.discard)], [['Cart', 'Blizzard'], ['Armor Plating']]);
  },
  'Well-Earned Meal'(t, name) {
    const light = { units: [{ name: 'Yoda (H)', under: ['Yoda (F)'] }, resting('Cart')] };
    const table = completing(name, 2, { units: ['Wagon', 'Cook'], hand: [...copies(3, 'Doom'), 'Idle'] }, light).passTo(
      'open-chance',
    );
    const gains = [
      ['Doom', 'Yoda (H)'],
      ['Doom #2', 'Cart'],
      ['Doom #3', 'Wagon'],
    ] as const;
    t.same(
      gains.map(([tool, unit]) => using(table, tool, unit).dark.force),
      [7, 11, 11],
    );
  },
});

ruling('Light may move the victims of Jedi Trap back in the build step that follows', (t) => {
  const table = answering(trapped(), 'Monk').passTo('light build').do('move Clerk');
  t.match(table.unit('Clerk'), { zone: 'character', tapped: true });
});

ruling('Hope of Another makes a Jedi of a whole stack, whichever card is on top', (t) => {
  const table = completing('Hope of Another', 1, {
    units: [{ name: 'Han Solo (F)', under: ['Han Solo (E)'] }],
    building: [["Jedi Master's Meditation", 3]],
  });
  table.do(table.choices().find((choice) => choice.startsWith('restack')) ?? '');
  t.same(
    [names(table.dark.units), doing(table, "play-card Jedi Master's Meditation").dark.force],
    [['Han Solo (E)'], 6],
  );
});

ruling("Yoda's Training takes no card that the stack has no place for", (t) => {
  const units = [{ name: 'Luke Skywalker (I)', under: ['Luke Skywalker (H)', 'Luke Skywalker (J)'] }];
  const table = answering(completing("Yoda's Training", 4, { units, deck: copies(2, 'Luke Skywalker (K)') }), 'esb-39');
  t.same([offered(table), table.dark.deckCount], [[], 1]);
});

ruling('Rally the Defenders goes by the printed cost', (t) => {
  const table = completing('Rally the Defenders', 4, { hand: ['Rebel Troop Cart'], units: ['Rebel Troop Cart'] });
  t.same(table.choices(), ['pass']);
});

ruling("Han Enchained and Tyranus's Edict on one unit shelter its whole arena", (t) => {
  const dark: SidePlan = { units: ['Clerk', 'Cook'], building: [["Tyranus's Edict", 3]] };
  const table = completing('Han Enchained', 2, dark, { units: ['Thug'] }, { sets: ['esb', 'aotc'] });
  doing(answering(table, 'Clerk'), "play-card Tyranus's Edict", 'Clerk').passTo('dark unit-turn');
  t.same([table.unit('Thug').tapped, diceRolled(table)], [true, []]);
});

ruling('the search of Explore the Swamps may take nothing, as any search for one card may', (t) => {
  const table = answering(completing('Explore the Swamps', 1, { units: ['Clerk'], deck: ['Hoth System'] }), []);
  t.same([faceDown(table.dark), table.dark.deckCount], [[], 1]);
});
