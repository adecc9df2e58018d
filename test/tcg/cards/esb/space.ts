import { friendly, pilot, untap } from '../../../../src/tcg/vocabulary/index.js';
import { copies, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, freeCard, prop, ruling, whyNot } from '../props.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  hand,
  hits,
  hurt,
  nextTurn,
  offered,
  opening,
  preparing,
  resolved,
  resting,
  statsOf,
  striking,
  taking,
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
