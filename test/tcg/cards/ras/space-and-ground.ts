import { always, modify, pilot, power } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { damage, prop, ruling, settled, whyNot } from '../props.js';
import { all, standing } from '../unit-scenes.js';
import {
  areTapped,
  atRest,
  attackOn,
  battleIn,
  buildStep,
  CARD_OR_TAP,
  flown,
  hurt,
  nextTurn,
  POINT_CARD_OR_TAP,
  POINT_OR_TAP,
  paysUpkeep,
  resting,
  statsOf,
  takesTwoPilots,
  tapped,
} from './tables.js';

function fasterOrStronger(faster: string, stronger: string): CardTest {
  return (t, name) => {
    const asked = () => battleIn('space', { units: [name] }, { units: ['Barge'] });
    t.same([asked().choose('mode-0').stats(name), asked().choose('mode-1').stats(name)], [faster, stronger]);
  };
}

/** Next turn's roll is a 1. */
function leavesPoints(total: number): CardTest {
  return (t, name) => {
    const pointsAfter = (unit) => {
      const table = battleIn('space', { autoPass: false, units: [unit], hand: ['Purge', 'Riddle'] }).do(
        'play-card Purge',
      );
      return nextTurn(table).dark.buildPoints;
    };
    t.same([pointsAfter(name), pointsAfter(resting(name))], [total, 1]);
  };
}

function bribed(price: number): CardTest {
  return (t, name) => {
    const facing = (force: number) => battleIn('ground', { units: [name] }, { force, units: ['Wagon'] });
    const paid = facing(price).choose('pay');
    t.same([paid.light.force, areTapped(paid, name)], [0, [true]]);
    t.same([facing(price).choose('decline').asking, facing(price - 1).asking], copies(2, 'dark unit-turn'));
  };
}

const holdsNoArena: CardTest = (t, name) => {
  const table = nextTurn(atRest({ units: [name, 'Wagon'] }));
  t.same(table.events('turn-ended')[0]?.control, [['ground'], []]);
};

eachCard('ras', ofType('space', 'ground'), {
  "Hound's Tooth (A)": standing({ "Hound's Tooth (A)": '40/5/5' }),
  'IG-2000 (A)': all(CARD_OR_TAP, fasterOrStronger('50/4/4', '30/6/4')),
  'Millennium Falcon (I)': all(takesTwoPilots, (t, name) => {
    const isTapped = (...pilots: string[]) => buildStep({ units: [flown(name, ...pilots)] }).unit(name).tapped;
    t.same([isTapped(), isTapped('Nien Nunb (A)'), isTapped('Han Solo (J)')], [true, true, false]);
  }),
  'Mist Hunter (A)'(t, name) {
    t.same(
      [attackOn(name, hurt('Barge', 1), 'space', 3), attackOn(name, 'Barge', 'space', 3)],
      [
        [5, 1],
        [5, 0],
      ],
    );
  },
  'Slave I (F)'(t, name) {
    const table = buildStep({ units: [name] }, { discard: ['Barge', 'Wagon', 'Scow'] }).do(`activate ${name} 1`);
    t.same(table.options(), ['Barge', 'Scow']);
    settled(table.choose('Scow'));
    t.same(
      [table.dark.buildPoints, names(table.light.discard), areTapped(table, name)],
      [3, ['Barge', 'Wagon'], [true]],
    );
    t.equal(whyNot(buildStep({ units: [name], discard: ['Barge'] }, { discard: ['Wagon'] }), name, 1), 'cannot-pay');
  },
  'Stinger (A)'(t, name) {
    const lost = (zone) => {
      const dark = { autoPass: false, units: [{ ...flown(name, 'R2-D2 (H)'), zone }], hand: ['Purge', 'Riddle'] };
      return battleIn('space', dark).do('play-card Purge').passTo('ground');
    };
    t.match(lost('space').dark.units, [{ name: 'R2-D2 (H)', zone: 'character', tapped: true }]);
    t.same(names(lost('build').dark.discard).sort(), ['Purge', 'R2-D2 (H)', name]);
  },
  'Virago (A)': fasterOrStronger('90/2/3', '70/4/3'),
  'Big Asteroid': holdsNoArena,
  'Medium Asteroid': holdsNoArena,
  'Small Asteroid': holdsNoArena,
  "Luke's X-Wing (D)"(t, name) {
    t.same(
      [atRest({ units: [name] }).stats(name), atRest({ units: [flown(name, 'Lando Calrissian (I)')] }).stats(name)],
      ['60/3/2', '60/6/2'],
    );
    const table = battleIn('space', { units: [flown(name, 'Obi-Wan Kenobi (L)')] }, { units: ['Raider'] }, [4]);
    table.do(`attack Raider > ${name}`, `activate ${name} 3`);
    t.same(damage(table, name), [0], 'an Evade that costs 1 is free');
  },
  'Millennium Falcon (H)': all(POINT_OR_TAP, takesTwoPilots, leavesPoints(4)),
  'Punishing One (A)': POINT_OR_TAP,
  'Outrider (A)': POINT_CARD_OR_TAP,
  'Slave I (E)'(t, name) {
    const table = battleIn(
      'character',
      { force: 2, units: [name, 'Tracker', 'Clerk'] },
      { force: 2, units: ['Boba Fett (C)'] },
    );
    t.same(table.choices(), ['activate Tracker 0', 'pass']);
    table.do('activate Tracker 0');
    t.same([table.unit('Tracker').zone, table.dark.force, table.asking], ['build', 0, 'light unit-turn']);
  },
  'Star Destroyer RAS': all(POINT_CARD_OR_TAP, (t, name) => {
    const attacked = (vader) =>
      battleIn('space', { force: 1, units: [name] }, { units: ['Raider', vader] }, [1, 1, 1, 1, 1, 4, 4, 4, 4]).do(
        `attack Raider > ${name}`,
      );
    t.same(damage(attacked('Darth Vader (M)').do(`activate ${name} 2`), 'Raider'), [3]);
    t.equal(attacked(resting('Darth Vader (M)')).asking, 'dark unit-turn');
  }),
  'TIE Fighter': leavesPoints(2),
  'X-Wing Escort'(t, name) {
    const beside = (unit) => atRest({ units: [name, unit] }, { units: ['TIE Fighter'] }).stats(name);
    t.same([beside('Fighter'), beside('Barge'), beside(resting('Fighter'))], ['50/4/2', '50/2/2', '50/2/2']);
  },

  'AT-AT'(t, name) {
    const attack = () =>
      battleIn('ground', { units: [name] }, { units: ['Wagon', 'Cart'], hand: ['Parry'] }, [4, 4]).do(
        `attack ${name} > Wagon`,
      );
    t.equal(attack().asking, 'light confirm');
    t.match(attack().choose('yes').unit('Wagon'), { zone: 'build', damage: 0 });
    t.match(attack().choose('no').unit('Wagon'), { zone: 'ground', damage: 2 }, 'there is no chance to prevent');
  },
  'Stormtrooper Detachment'(t, name) {
    t.same(
      [attackOn(name, 'Wagon', 'ground'), attackOn(name, 'Partisan', 'ground')],
      [
        [6, 0],
        [4, 0],
      ],
    );
  },
  'Base Guards'(t, name) {
    const home = atRest({ units: [name], locations: ['Streets of Tatooine'] });
    const away = atRest({ units: [name], locations: ['Kessel System'] }, { locations: ['Streets of Tatooine'] });
    t.same(
      [home.stats(name), home.keywords(name), away.stats(name), away.keywords(name)],
      ['30/7/6', { armor: 1 }, '30/5/6', {}],
    );
  },
  'Unmodified Snowspeeder': paysUpkeep('1 damage'),
  'Dune Sea Krayt Dragon'(t, name) {
    const attacked = (unit: string) =>
      battleIn('ground', { force: 4, units: [tapped(name), 'Wagon'] }, { units: ['Rider'] }).do(
        `attack Rider > ${unit}`,
      );
    const table = attacked(name).do(`activate ${name} 0`);
    t.same([areTapped(table, name), table.dark.force, attacked('Wagon').asking], [[false], 0, 'dark unit-turn']);
  },
  'Modal Nodes (A)'(t, name) {
    const table = battleIn('ground', { units: [name, 'Wagon', 'Clerk'] }, { units: ['Cart', 'Cook'] }).do(
      `activate ${name} 0`,
    );
    t.same([names(table.dark.discard), areTapped(table, 'Wagon', 'Cart', 'Clerk')], [[name], [true, true, false]]);
  },
  'Bespin Cloud Car Squad': all(bribed(3), (t, name) =>
    t.equal(atRest({ units: [hurt(name, 2)] }).stats(name), '50/3/5'),
  ),
  'Cloud City Wing Guard': all(bribed(3), (t, name) => {
    const facing = (unit) => atRest({ units: [name] }, { units: [unit] }).stats(name);
    t.same([facing('Lando Calrissian (E)'), facing(resting('Lando Calrissian (E)'))], ['30/6/4', '30/4/4']);
  }),
  'Bespin Patrol Cloud Car': bribed(1),
  'Enraged Wampa'(t, name) {
    t.same(
      [attackOn(name, 'Beast', 'ground', 6), attackOn(name, 'Wagon', 'ground', 6)],
      [
        [6, 3],
        [6, 1],
      ],
    );
  },
  'Bantha Herd': all(CARD_OR_TAP, (t, name) => {
    const cards = [prop('Drover', 'character', '', pilot(['Creature']))];
    const table = battleIn('dark-retreat', { units: [flown(name, 'Drover'), name] }, {}, [], cards);
    t.same(statsOf(table, name, `${name} #2`), ['40/5/4', '20/3/4']);
  }),
});

ruling('a Squadron is no Squad', (t) => {
  const cards = [prop('Sergeant', 'character', '', always(modify({ kinds: ['Squad'] }, power(1))))];
  const table = battleIn(
    'dark-retreat',
    { units: ['Sergeant', 'Stormtrooper Detachment', 'Base Guards'] },
    {},
    [],
    cards,
  );
  t.same(statsOf(table, 'Stormtrooper Detachment', 'Base Guards'), ['30/4/5', '30/6/6']);
});
