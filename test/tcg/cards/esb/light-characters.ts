import { SeededRandom } from '../../../../src/engine/random.js';
import { allSeenBy } from '../../../../src/engine/secret.js';
import { isPilot } from '../../../../src/tcg/board/attachments.js';
import { act, type TcgOutcome } from '../../../../src/tcg/rules.js';
import { evade } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { damage, diceRolled, prop, ruling, stage, whyNot } from '../props.js';
import { forces, hurt, resting, statsOf, valuesOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  hand,
  hits,
  nextTurn,
  objecting,
  opening,
  preparing,
  prices,
  shielding,
  striking,
  targets,
  using,
} from './scenes.js';

/** Dark has stopped some of the damage to a unit, once for each Strange Lodgings. */
function lodging(name: string, unit: string, plays: string[]): Scene {
  const dark = {
    force: 2,
    units: [name, 'Clerk'],
    hand: ['Zap', 'Block', ...copies(2, 'Strange Lodgings')],
    deck: ['Barge', 'Scow'],
  };
  const table = using(opening(dark, { units: ['Cook'] }), 'Zap', unit);
  for (const card of plays) doing(table, `play-card ${card}`);
  return table;
}

function deployments(table: Scene): string[] {
  return table.choices().filter((choice) => choice.startsWith('deploy'));
}

eachCard('esb', (card) => among('character', 'light')(card) && !isPilot(card), {
  '2-1B Medical Droid (A)'(t, name) {
    const table = doing(
      preparing({ buildPoints: 2, units: [name, hurt('Clerk', 3), hurt('Wagon', 1)] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'Clerk']);
    doing(answering(table, 'Clerk'), `activate ${name} 0`, 'Clerk');
    t.same([damage(table, 'Clerk'), table.dark.buildPoints], [[1], 0]);
  },
  'General Carlist Rieekan (A)'(t, name) {
    const dark = { units: [name, 'Wagon', 'Clerk'], locations: ['Rebel Trenches'], hand: copies(2, 'Zap') };
    const table = doing(preparing(dark, { locations: ['Hoth System'] }), `activate ${name} 0`).passTo('open-chance');
    t.same(names(table.dark.discard), ['Rebel Trenches']);
    t.match(doing(using(table, 'Zap', 'Wagon'), 'activate Wagon 0').unit('Wagon'), { zone: 'build', damage: 0 });
    t.same(table.unit('Clerk').abilities, []);
    t.equal(whyNot(preparing({ units: [name] }, { locations: ['Hoth System'] }), name, 0), 'cannot-pay');
  },
  'Han Solo (G)': shielding('Envoy', 2),
  'K-3PO (A)'(t, name) {
    t.same(
      [prices({ units: [name] }, ['Robot', 'Clerk']), prices({ units: [name] }, ['Robot'], 'light')],
      [[3, 4], [4]],
    );
    const table = preparing({
      units: [name],
      building: [
        ['Robot', 3],
        ['Clerk', 4],
      ],
      deck: ['Barge', 'Scow'],
    });
    t.same(hand(table.do('deploy Clerk', 'deploy Robot').dark), ['Barge']);
  },
  'Luke Skywalker (J)'(t, name) {
    t.equal(lodging(name, 'Clerk', ['Block']).dark.deckCount, 1);
    t.equal(lodging(name, 'Cook', ['Block']).dark.deckCount, 2, 'not for an enemy');
  },
  'Major Bren Derlin (A)'(t, name) {
    const table = doing(opening({ units: [name, 'Wagon', 'Barge'] }, { units: ['Cart'] }), `activate ${name} 0`);
    t.same([valuesOf(table, 'armor', 'Wagon', 'Barge', 'Cart'), table.unit(name).tapped], [[1, 0, 0], true]);
    const attacked = declaring(fighting('ground', { units: [name, 'Wagon'] }, { units: ['Rider'] }), 'Rider > Wagon');
    t.equal(whyNot(attacked, name, 0), 'wrong-timing');
  },
  'R2-D2 (G)'(t, name) {
    t.same(statsOf(opening({ units: [name, 'Barge', 'Wagon'] }, { units: ['Scow'] }), 'Barge', 'Wagon', 'Scow'), [
      '30/3/20',
      '10/3/20',
      '10/3/20',
    ]);
  },
  'Toryn Farr (A)'(t, name) {
    const table = doing(
      opening({ force: 2, units: [name, 'Sled', 'Wagon'] }, { units: ['Partisan'] }),
      `activate ${name} 1`,
    );
    t.same(table.options(), [name, 'Sled']);
    doing(answering(table, 'Sled'), `activate ${name} 1`, 'Sled');
    t.same([table.stats('Sled'), table.dark.force], ['30/3/20', 0]);
    t.same(fighting('dark-retreat', { units: [name, 'Sled'] }).choices(), ['retreat Sled', 'pass']);
  },
  'Yoda (F)': objecting(0),
  'Yoda (H)'(t, name) {
    t.same([lodging(name, 'Clerk', ['Block']).dark.force, lodging(name, 'Cook', ['Block']).dark.force], [3, 2]);
  },
  'Han Solo (F)'(t, name) {
    const after = (rolls: number[]) =>
      forces(declaring(fighting('character', { units: [name] }, { units: ['Clerk'] }, { rolls }), `${name} > Clerk`));
    t.same([...after([5, 2]), ...after([2, 5]), ...after([3, 3])], [2, 0, 0, 2, 4, 0]);
  },
  'Luke Skywalker (I)'(t, name) {
    const dark = { force: 2, units: [{ name, under: ['Luke Skywalker (H)', 'Luke Skywalker (J)'] }], hand: ['Zap'] };
    const table = doing(using(opening(dark), 'Zap', name), `activate ${name} 0`);
    t.same([damage(table, name), table.dark.force], [[2], 0]);
  },
  'Princess Leia (H)'(t, name) {
    t.same(prices({ units: [name] }, ['Partisan', 'Clerk', 'Sled']), [3, 4, 4]);
    t.same(prices({ units: [name] }, ['Partisan'], 'light'), [4]);
    const exposed = (friend: string) =>
      targets(fighting('character', { units: [name, friend] }, { units: ['Thug'] }), 'Thug');
    t.same([exposed('Partisan'), exposed('Clerk'), exposed('Sled')], [['Partisan'], [name, 'Clerk'], [name]]);
  },
  'R2-D2 (F)'(t, name) {
    const table = answering(preparing({ units: [name], hand: ['Wagon'], deck: ['Barge', 'Scow'] }), 'Wagon');
    t.same([hand(table.dark), names(table.dark.discard)], [['Barge'], ['Wagon']]);
  },
  'Princess Leia (F)'(t, name) {
    const attacked = () =>
      striking(fighting('character', { units: [name] }, { force: 2, units: ['Thug'] }, hits(3)), `Thug > ${name}`);
    const paid = answering(attacked(), 'pay');
    t.same([damage(paid, name), paid.light.force], [[3], 0]);
    t.same(damage(answering(attacked(), 'decline'), name), [0]);
    t.equal(
      using(opening({ units: [name], hand: ['Zap'] }), 'Zap', name).find(name),
      undefined,
      'a card is no Character',
    );
  },

  'C-3PO (E)'(t, name) {
    const lost = (zone: 'character' | 'build') =>
      using(opening({ units: [{ name, zone }], hand: ['Doom'] }), 'Doom', name).dark;
    t.same([lost('character').deckCount, names(lost('character').discard)], [1, ['Doom']]);
    t.same([lost('build').deckCount, names(lost('build').discard)], [0, [name, 'Doom']]);
  },
  'Chewbacca (E)'(t, name) {
    const table = preparing(
      { buildPoints: 3, units: [hurt(name, 3), hurt('Barge', 3), hurt('Wagon', 1)] },
      { units: [hurt('Scow', 3)] },
    );
    doing(table, `activate ${name} 1`, '2');
    t.same([damage(table, 'Barge', 'Wagon', name, 'Scow'), table.dark.buildPoints], [[1, 0, 3, 3], 1]);
  },
  'Chewbacca (G)'(t, name) {
    const table = doing(
      preparing({ buildPoints: 2, units: [name], discard: ['Robot', 'Lobot (A)', 'Probe Droid', 'Clerk'] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), ['Robot', 'Lobot (A)']);
    t.match(answering(table, 'Robot').unit('Robot'), { zone: 'character', damage: 1 });
    t.same([table.dark.buildPoints, whyNot(table, name, 0)], [1, 'already-used']);
  },
  'FX-7 Medical Assistance Droid (A)'(t, name) {
    const healed = (dark: SidePlan['units'], light: SidePlan['units']) =>
      damage(
        doing(
          preparing({ units: [hurt('Clerk', 7), ...(dark ?? [])], locations: ['Medical Center'] }, { units: light }),
          'activate Clerk 0',
        ),
        'Clerk',
      );
    t.same([healed([name], []), healed([], [name])], [[1], [4]]);
  },
  "Obi-Wan's Spirit (A)"(t, name) {
    t.same(damage(using(opening({ units: [name], hand: ['Zap'] }), 'Zap', name), name), [0]);
    const armed = fighting(
      'character',
      { units: [{ name, equipment: ['Blaster Pistol'] }] },
      { units: ['Clerk'] },
      { ...hits(1), sets: ['esb', 'rots'] },
    );
    t.same([diceRolled(striking(armed, `${name} > Clerk`)), damage(armed, 'Clerk')], [[1], [0]]);
    t.same(nextTurn(opening({ units: [name, 'Barge'] })).events('turn-ended')[0]?.control, [['space'], []]);
    const paid = (kind: string, force: number) => {
      const cards = [prop('Adept', 'character', kind, evade(1, { force }))];
      const table = using(opening({ force: 3, units: [name, 'Adept'], hand: ['Zap'] }, {}, { cards }), 'Zap', 'Adept');
      return 3 - doing(table, 'activate Adept 0').dark.force;
    };
    t.same([paid('Jedi', 3), paid('Jedi', 1), paid('Jedi', 0), paid('Rebel', 3)], [2, 1, 0, 3]);
  },
  'C-3PO (F)'(t, name) {
    const seen = (units: SidePlan['units']) => {
      const { state, pool } = preparing({ units }, { deck: ['Barge'] });
      const { events } = act(state, 0, { type: 'pass' }, new SeededRandom('0'.repeat(64), 0), pool) as TcgOutcome;
      return JSON.stringify(allSeenBy(events, 0)).includes('Barge');
    };
    t.same([seen([name]), seen([resting(name)])], [true, false]);
  },
  'Yoda (G)'(t, name) {
    const luke = {
      name: 'Luke Skywalker (I)',
      under: ['Luke Skywalker (H)', 'Luke Skywalker (J)', 'Luke Skywalker (K)'],
    };
    const table = preparing({ units: [luke, 'Monk'], building: copies(2, [name, 1]) });
    t.same(deployments(table), [`deploy ${name} under`, `deploy ${name} #2 under`]);
    t.same([table.do(`deploy ${name} under`).stats(luke.name), deployments(table)], ['90/9/8', []]);
  },
});

ruling('K-3PO draws for his own arrival, but pays his full cost', (t) => {
  t.same(prices({}, ['K-3PO (A)']), [3]);
  t.same(hand(preparing({ building: [['K-3PO (A)', 3]], deck: ['Barge'] }).do('deploy K-3PO (A)').dark), ['Barge']);
});

ruling('Yoda (H) pays for each prevention of one instance of damage', (t) => {
  const table = lodging('Yoda (H)', 'Clerk', ['Strange Lodgings', 'Strange Lodgings #2', 'Block']);
  t.same([table.dark.force, damage(table, 'Clerk')], [3, [0]]);
});

ruling('Luke Skywalker (I) evades 1 with nothing beneath him', (t) => {
  const luke = 'Luke Skywalker (I)';
  const table = declaring(
    fighting('character', { force: 2, units: [luke] }, { units: ['Thug'] }, hits(3)),
    `Thug > ${luke}`,
  );
  t.same(damage(doing(table.passTo('prevention-chance'), `activate ${luke} 0`), luke), [2]);
});

ruling('C-3PO (E) takes his stack and his Equipment into the deck', (t) => {
  const units = [{ name: 'C-3PO (E)', under: ['C-3PO (F)'], equipment: ['Blaster Pistol'] }];
  const table = answering(
    using(opening({ units, hand: ['Doom'] }, {}, { sets: ['esb', 'rots'] }), 'Doom', 'C-3PO (E)'),
    'C-3PO (E)',
  );
  t.same([table.state.sides[0].deck.toSorted(), table.dark.equipment], [['esb-7', 'esb-86', 'rots-76'], []]);
});

ruling("Obi-Wan's Spirit is a Jedi Character of its own, beside Obi-Wan Kenobi", (t) => {
  const spirit = "Obi-Wan's Spirit (A)";
  const table = preparing(
    { force: 3, units: ['Obi-Wan Kenobi (M)'], building: [[spirit, 5]], hand: ["Leia's Warning"] },
    {},
    { sets: ['esb', 'rots'] },
  );
  t.same(deployments(table), [`deploy ${spirit}`, `deploy ${spirit} to build`]);
  doing(table.do(`deploy ${spirit}`).passTo('open-chance'), "play-card Leia's Warning");
  t.same(table.options(), ['Obi-Wan Kenobi (M)', spirit]);
});

ruling('a Yoda (G) beneath a Padawan stays there, and is no Yoda to any other copy or version', (t) => {
  const units = [{ name: 'Luke Skywalker (I)', under: ['Yoda (G)'] }, 'Pupil'];
  const table = preparing(
    {
      buildPoints: 9,
      units,
      building: [
        ['Yoda (G)', 1],
        ['Yoda (F)', 5],
      ],
    },
    {},
    { cards: [prop('Pupil', 'character', 'Jedi Padawan')] },
  );
  t.same(
    table.choices().filter((choice) => choice.startsWith('restack')),
    [],
  );
  table.do('deploy Yoda (G) #2 under', 'deploy Yoda (F)');
  t.same(statsOf(table, 'Luke Skywalker (I)', 'Pupil', 'Yoda (F)'), ['60/6/5', '20/4/21', '30/4/4']);
});

ruling('Yoda (G) joins no Padawan in set-up', (t) => {
  const table = stage({ at: 'placement', dark: { units: ['Luke Skywalker (I)'], hand: ['Yoda (G)'] } });
  t.same(
    table.choices().filter((choice) => choice.startsWith('play-unit')),
    ['play-unit Yoda (G)'],
  );
});

ruling("the damage that Obi-Wan's Spirit shrugs off is prevented by his controller", (t) => {
  const spirit = "Obi-Wan's Spirit (A)";
  const table = fighting('character', { units: [spirit, 'Yoda (H)'] }, { units: ['Thug'] }, hits(3));
  t.same([damage(striking(table, `Thug > ${spirit}`), spirit), table.dark.force], [[0], 1]);
});
