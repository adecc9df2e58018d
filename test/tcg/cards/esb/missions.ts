import { copies, names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { can, damage, ruling, whyNotCard } from '../props.js';
import {
  among,
  answering,
  doing,
  faceDown,
  forces,
  hand,
  hurt,
  nextTurn,
  offered,
  preparing,
  resting,
  statsOf,
  taking,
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
    t.equal(taking(table).stats('Luke Skywalker (I)'), '80/8/7');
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
