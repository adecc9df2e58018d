import { friendly, pilot, untap } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, freeCard, prop, ruling, whyNot } from '../props.js';
import { flown, hurt, resting, statsOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  faceDown,
  fighting,
  hand,
  hits,
  nextTurn,
  offered,
  opening,
  preparing,
  resolved,
  striking,
  taking,
  tappedLater,
  targets,
  using,
} from './scenes.js';

const WAKE = freeCard('Wake', 'open', untap(friendly()));

/** The damage that the card does to this unit with these dice. */
function dealt(name: string, defender: string, rolls: number[]): number | undefined {
  const table = fighting('space', { units: [name] }, { units: [defender] }, { rolls });
  return damage(striking(table, `${name} > ${defender}`), defender)[0];
}

const twoSeats: CardTest = (t, name) => {
  const cards = [prop('Trainee', 'character', '', pilot(['Transport']))];
  const table = preparing({ units: [name, ...copies(3, 'Trainee')] }, {}, { cards });
  table.do(`board Trainee on ${name}`, `board Trainee #2 on ${name}`);
  t.notOk(can(table, `board Trainee #3 on ${name}`));
  const parked = preparing({ units: [resting(name), ...copies(2, 'Trainee')] }, {}, { cards });
  parked.do(`board Trainee on ${name}`, `board Trainee #2 on ${name}`);
  t.same(names(parked.dark.units), [name], 'both seats hold in the build zone');
};

/** Its numbers and keywords beside a friendly Imperial Capital Ship. Any other leaves it as printed. */
function escorting(stats: string, keywords: Record<string, number>): CardTest {
  return (t, name) => {
    const table = opening({ units: [name, 'Galleon'] });
    t.same([table.stats(name), table.keywords(name)], [stats, keywords]);
    const alone = opening({ units: [name, resting('Galleon'), 'Kuat Nebulon-B Frigate'] }, { units: ['Galleon'] });
    t.same([alone.stats(name), alone.keywords(name)], ['50/2/1', {}]);
  };
}

const FALCON = 'Millennium Falcon (F)';

/** Clerk has so many counters, and faces 5 damage while the Falcon is tapped. */
function rescuing(counters: number, dark: SidePlan = {}): Scene {
  const units = [{ name: FALCON, tapped: true }, hurt('Clerk', counters)];
  return using(
    opening({ ...dark, units, hand: ['Zap', 'Zap', ...(dark.hand ?? [])] }, { units: ['Scow'] }),
    'Zap',
    'Clerk',
  );
}

/** Bright Hope has been deployed with Wagon under it, and the battle phase has begun. */
function laden(): Scene {
  const table = preparing({ building: [['Bright Hope (A)', 5]], hand: ['Wagon', 'Clerk', 'Doom', 'Recall'] });
  return doing(table, 'deploy Bright Hope (A)', 'Wagon').passTo('open-chance');
}

eachCard('esb', among('space'), {
  'Avenger (A)'(t, name) {
    const attacked = () =>
      declaring(fighting('space', { units: [name] }, { units: ['Barge'] }, hits(8)), `${name} > Barge`);
    t.equal(attacked().asking, 'light confirm');
    const fled = resolved(answering(attacked(), 'yes'));
    t.same([fled.unit('Barge').zone, diceRolled(fled)], ['build', []]);
    t.same(damage(resolved(answering(attacked(), 'no')), 'Barge'), [8]);
  },
  'Executor (A)'(t, name) {
    const table = opening({ units: [name, 'Strider', 'Cadet', 'Barge'] }, { units: ['Galleon'] });
    t.same(statsOf(table, name, 'Strider', 'Cadet', 'Barge', 'Galleon'), [
      '10/12/10',
      '10/5/20',
      '10/5/20',
      '10/3/20',
      '10/3/20',
    ]);
    t.equal(opening({ units: [resting(name), 'Cadet'] }).stats('Cadet'), '10/3/20');
  },
  "Vader's Imperial Shuttle (A)"(t, name) {
    const table = doing(preparing({ units: [name], deck: [name, 'Darth Vader (J)'] }), `activate ${name} 0`);
    t.same(offered(table), ['Darth Vader (J)']);
    t.same([hand(taking(table).dark), table.unit(name).tapped], [['Darth Vader (J)'], true]);
  },
  'TIE Bomber Squad'(t, name) {
    t.same([dealt(name, 'Galleon', [6]), dealt(name, 'Barge', [6])], [3, 1]);
    const table = opening({ units: [name, 'Wagon'] }, { units: ['Cart', 'Beast', 'Barge'] }, hits(9));
    doing(table, `activate ${name} 1`);
    t.same([damage(table, 'Cart', 'Beast', 'Barge', 'Wagon'), table.unit(name).tapped], [[1, 1, 0, 0], true]);
  },
  'Kuat Lancer-Class Frigate'(t, name) {
    t.same([dealt(name, 'Skiff', [3]), dealt(name, 'Barge', [3])], [1, 0]);
  },
  'Dreadnaught Heavy Cruiser'(t, name) {
    const table = answering(preparing({ units: [name], deck: ['Barge', 'Skiff'] }), 'draw');
    t.same(offered(table), ['Skiff']);
    t.same(hand(taking(table).dark), ['Skiff']);
  },
  'TIE Fighter EX-4-9': escorting('50/2/1', { accuracy: 1 }),
  'TIE Fighter OS-72-8': escorting('50/3/1', {}),
  'TIE Pursuit Squad'(t, name) {
    t.equal(opening({ units: [hurt(name, 3)] }).stats(name), '50/1/4');
  },
  'Millennium Falcon (D)': twoSeats,
  'Millennium Falcon (G)'(t, name) {
    twoSeats(t, name);
    const survives = (die: number) =>
      using(opening({ units: [name], hand: ['Zap'] }, {}, { rolls: [die] }), 'Zap', name).find(name)?.damage;
    t.same([1, 2, 3].map(survives), [0, 0, undefined]);
  },
  'Rebel Fleet'(t, name) {
    const table = doing(opening({ force: 4, units: [name] }), `activate ${name} 0`);
    t.same([table.unit(name).zone, table.dark.force], ['build', 0]);
    const attacked = declaring(
      fighting('space', { force: 4, units: [name] }, { units: ['Raider'] }),
      `Raider > ${name}`,
    );
    t.equal(whyNot(attacked, name, 0), 'wrong-timing');
  },
  'Redemption (A)'(t, name) {
    const table = fighting('space', { units: [hurt(name, 1), hurt('Clerk', 5), 'Cook'] }, { units: ['Thug'] });
    t.same(table.options(), ['Clerk', 'Cook']);
    t.same(damage(answering(table, 'Clerk'), 'Clerk'), [2]);
  },
  'Gallofree medium Transport'(t, name) {
    const table = doing(preparing({ units: [name] }), `activate ${name} 0`);
    t.same([table.dark.buildPoints, table.unit(name).tapped], [2, true]);
  },
  'Rebel Escape Squad'(t, name) {
    const points = (units: SidePlan['units']) =>
      fighting('ready', { autoPass: false, units }, {}, { rolls: [3] }).state.sides.map((side) => side.buildPoints);
    t.same([...points([name]), ...points([resting(name)])], [4, 3, 3, 3]);
  },
  'Rebel Assault Frigate'(t, name) {
    const asked = () => answering(preparing({ buildPoints: 1, units: [name] }), 'draw');
    const [paid, unpaid] = [answering(asked(), 'cost-0'), answering(asked(), 'decline')];
    t.same([paid.unit(name).tapped, paid.dark.buildPoints], [false, 0]);
    t.same([unpaid.unit(name).tapped, unpaid.dark.buildPoints], [true, 1]);
  },
  Mynock(t, name) {
    t.equal(latched([]).stats('Barge'), '10/0/20');
    t.equal(latched([name]).stats('Barge'), '10/3/20');
  },

  'Imperial Fleet'(t, name) {
    const table = doing(preparing({ buildPoints: 4, units: [hurt(name, 5)] }), `activate ${name} 0`, '3');
    t.same([damage(table, name), table.dark.buildPoints], [[2], 1]);
  },
  'Lambda-Class Shuttle'(t, name) {
    const dark = {
      units: [
        name,
        flown('Skiff', 'TIE Pursuit Pilot'),
        'Skiff',
        'Skiff',
        resting('Skiff'),
        flown('Strider', 'AT-AT Driver'),
      ],
    };
    const table = doing(opening(dark, { units: ['Skiff'] }), `activate ${name} 0`);
    t.same(table.options(), ['Skiff #2', 'Skiff #3']);
    t.match(answering(table, 'Skiff #3').events('pilot-boarded'), [
      { card: { name: 'TIE Pursuit Pilot' }, on: { id: 'Skiff #3' } },
    ]);
  },
  'Probe Droid'(t, name) {
    const table = fighting('space', { units: [name], deck: ['Robot', 'Probot'] }).passTo('dark search');
    t.same(offered(table), ['Probot']);
    t.same([taking(table).unit('Probot').zone, names(table.dark.discard)], ['character', [name]]);
  },
  'Imperial II Star Destroyer'(t, name) {
    const table = doing(
      preparing({
        units: [name],
        building: [
          ['Barge', 1],
          ['Skiff', 1],
        ],
      }),
      `activate ${name} 0`,
    );
    t.same(
      answering(table, 'Skiff')
        .view(1)
        .sides[0]?.building.map((card) => `${card.name} ${card.counters}`),
      ['null 1', 'Skiff 3'],
    );
    t.equal(whyNot(table, name, 0), 'already-used');
    t.equal(whyNot(preparing({ units: [name], building: [['Barge', 1]] }), name, 0), 'cannot-pay');
  },
  'TIE Bomber EX-1-2'(t, name) {
    t.same([dealt(name, 'Cart', [6]), dealt(name, 'Barge', [6])], [3, 1]);
  },
  'Millennium Falcon (E)'(t, name) {
    twoSeats(t, name);
    const table = fighting('space', { units: [name, 'Cook'] }, { units: ['Barge', 'Cart', 'Clerk'] });
    t.same([targets(table, name), dealt(name, 'Clerk', copies(6, 4))], [['Barge', 'Clerk'], 5]);
    t.same(fighting('dark-retreat', { units: [name, 'Cook'] }).choices(), ['retreat Cook', 'pass']);
    t.equal(using(opening({ units: [name], hand: ['Withdraw'] }), 'Withdraw', name).unit(name).zone, 'space');
  },
  'Millennium Falcon (F)'(t, name) {
    twoSeats(t, name);
    const table = answering(rescuing(15), 'yes');
    t.match(table.unit('Clerk'), { zone: 'build', damage: 15 });
    t.same(tappedLater(table, name), [true, false]);
    t.equal(answering(rescuing(15), 'no').find('Clerk'), undefined);
    t.same(damage(rescuing(14), 'Clerk'), [19], 'only from lethal damage');
  },
  'Bright Hope (A)'(t, name) {
    t.same(hand(laden().dark), ['Clerk', 'Doom', 'Recall']);
    const table = using(laden(), 'Doom', name);
    t.same([faceDown(table.dark), faceDown(table.view(1).sides[0] as Scene['dark'])], [['Wagon 5'], ['null 5']]);
  },
  'Space Slug'(t, name) {
    const fed = (prey: string) =>
      damage(
        striking(
          fighting('space', { units: [hurt(name, 3)] }, { units: [{ name: prey, tapped: true }] }, hits(5)),
          `${name} > ${prey}`,
        ),
        name,
      );
    t.same([fed('Mynock'), fed('Barge')], [[1], [3]]);
  },
});

/** The Mynock has attacked Barge, and the next turn's Space battle has begun. */
function latched(untapped: string[], dark: SidePlan = {}): Scene {
  const table = striking(
    fighting('space', { ...dark, units: ['Mynock'] }, { units: ['Barge'] }, { cards: [WAKE] }),
    'Mynock > Barge',
  );
  return answering(nextTurn(table), untapped).passTo('space');
}

ruling('a Mynock keeps its grip if it is untapped after the Space battle has begun', (t) => {
  const table = doing(latched([], { hand: ['Wake'] }), 'play-card Wake');
  t.same([table.unit('Mynock').tapped, table.stats('Barge')], [false, '10/0/20']);
});

ruling('the Falcon (F) untaps as usual if the Character cannot retreat', (t) => {
  const table = answering(rescuing(15, { locations: ['Cloud City Dining Hall'] }), 'yes');
  t.match(table.unit('Clerk'), { zone: 'character', damage: 15 });
  t.equal(nextTurn(table).unit(FALCON).tapped, false);
});

ruling('the Falcon (F) misses one untap for any number of rescues', (t) => {
  const table = answering(using(answering(rescuing(15), 'yes'), 'Zap #2', 'Clerk'), 'yes');
  t.same([damage(table, 'Clerk'), tappedLater(table, FALCON)], [[15], [true, false]]);
});

ruling('the Falcon (F) judges what prevention has left, and not what Painful Reckoning will add', (t) => {
  const lodged = doing(rescuing(15, { force: 1, hand: ['Strange Lodgings'] }), 'play-card Strange Lodgings');
  t.same(damage(lodged, 'Clerk'), [19]);
  const table = opening({ force: 4, units: [FALCON, hurt('Clerk', 10)], hand: ['Painful Reckoning', 'Zap'] });
  t.equal(using(doing(table, 'play-card Painful Reckoning', 'character'), 'Zap', 'Clerk').find('Clerk'), undefined);
});

ruling('the cargo of a Bright Hope that returns to the hand is out of the game', (t) => {
  const table = using(laden(), 'Recall', 'Bright Hope (A)');
  t.same(
    [faceDown(table.dark), hand(table.dark), names(table.dark.aside), table.view().sides[0].aside[0].name],
    [[], ['Clerk', 'Doom', 'Bright Hope (A)'], ['Wagon'], null],
  );
});

ruling('the Executor is an Imperial Capital Ship to the TIE Fighters that escort it', (t) => {
  t.same(opening({ units: ['TIE Fighter EX-4-9', 'Executor (A)'] }).keywords('TIE Fighter EX-4-9'), { accuracy: 1 });
});

ruling('the Falcon (F) rescues from an attack whose dice are secret', (t) => {
  const light = { units: ['Darth Sidious (C)'] };
  const table = fighting('character', { units: [FALCON, hurt('Clerk', 15)] }, light, {
    ...hits(7),
    sets: ['esb', 'jg'],
  });
  answering(striking(table, 'Darth Sidious (C) > Clerk'), 'yes');
  t.match(table.unit('Clerk'), { zone: 'build', damage: 15 });
});
