import { always, modify, pilot, power } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, prop, ruling, settled, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { areTapped, flown, hurt, resting, statsOf, tapped } from '../units.js';
import {
  atRest,
  attackOn,
  battleIn,
  buildStep,
  CARD_OR_TAP,
  nextTurn,
  offered,
  POINT_CARD_OR_TAP,
  POINT_OR_TAP,
  paidUp,
  paysUpkeep,
  takesTwoPilots,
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

function admits(...pilots: string[]): CardTest {
  return (t, name) => {
    const kinds = ['Droid', 'Bounty Hunter', 'Smuggler'];
    const cards = kinds.map((kind) => prop(kind, 'character', kind, pilot(['Starfighter', 'Transport'])));
    for (const unit of [name, resting(name)]) {
      const table = paidUp(buildStep({ units: [unit, ...kinds] }, {}, [], cards));
      t.same(
        offered(table, 'board'),
        pilots.map((each) => `board ${each} on ${name}`),
      );
    }
  };
}

function shattered(unit, dark: SidePlan): Scene {
  const plan = { ...dark, units: [unit, 'Clerk'], hand: ['Purge', ...(dark.hand ?? [])] };
  return battleIn('character', plan, { units: ['Thug'] })
    .do('play-card Purge')
    .choose(unit.name ?? unit);
}

function toothWith(...units: string[]): Scene {
  return battleIn('space', { units: ["Hound's Tooth (A)", 'Clerk', ...units] }, { units: ['Barge'] });
}

eachCard('ras', ofType('space', 'ground'), {
  "Hound's Tooth (A)"(t, name) {
    const table = toothWith('Captain Lennox (A)', 'Han Solo (J)');
    t.same(table.options(), ['Captain Lennox (A)', 'Han Solo (J)']);
    t.equal(table.choose('Captain Lennox (A)').stats(name), '70/6/5', 'any kind of Pilot will do');
    t.same(damage(table.do(`attack ${name} > Barge`), name), [1]);
    t.equal(nextTurn(table).stats(name), '40/5/5');
    const crewed = battleIn(
      'space',
      { units: [flown(name, 'Han Solo (J)'), 'Captain Lennox (A)'] },
      { units: ['Barge'] },
    );
    t.equal(crewed.stats(name), '40/5/5');
  },
  'IG-2000 (A)': all(CARD_OR_TAP, admits('Droid'), fasterOrStronger('50/4/4', '30/6/4')),
  'Millennium Falcon (I)': all(takesTwoPilots, (t, name) => {
    const isTapped = (...pilots: string[]) => buildStep({ units: [flown(name, ...pilots)] }).unit(name).tapped;
    t.same([isTapped(), isTapped('Nien Nunb (A)'), isTapped('Han Solo (J)')], [true, true, false]);
  }),
  'Mist Hunter (A)'(t, name) {
    admits('Droid', 'Bounty Hunter')(t, name);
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
  'Virago (A)': all(fasterOrStronger('90/2/3', '70/4/3'), (t, name) => {
    const lost = (size: number) => names(buildStep({ units: [name], deck: copies(size, 'Cart') }).dark.discard);
    t.same([lost(3), lost(1)], [['Riddle', 'Cart', 'Cart'], []]);
  }),
  'Big Asteroid': all(holdsNoArena, (t, name) => {
    const piece = 'Medium Asteroid';
    const piles = { hand: [piece, 'Small Asteroid'], discard: [piece], deck: [piece, piece] };
    const table = shattered(name, piles).choose('yes');
    t.same(table.options(), [piece]);
    table.choose(piece).choose();
    t.equal(table.prompt?.max, 1, 'two in all');
    t.match(table.choose('ras-89').dark, {
      units: [{ name: 'Clerk' }, ...copies(2, { name: piece, zone: 'space' })],
      deckCount: 1,
    });
    t.equal(shattered(resting(name), piles).asking, 'light unit-turn');
  }),
  'Medium Asteroid': all(holdsNoArena, (t, name) => {
    const piece = 'Small Asteroid';
    const table = shattered(resting(name), { discard: copies(3, piece), deck: [piece] }).choose(piece, `${piece} #2`);
    t.same([names(table.dark.units), table.asking], [['Clerk', piece, piece], 'light unit-turn']);
    const dug = shattered(name, { deck: copies(3, piece) })
      .choose('yes')
      .choose('ras-96', 'ras-96:2');
    t.same(names(dug.dark.units), ['Clerk', piece, piece]);
  }),
  'Slave I (D)'(t, name) {
    const light = { units: ['Barge', resting('Outrider (A)'), resting('Wagon')] };
    const table = battleIn('space', { units: [name, 'Scow'] }, light, [4, 4]);
    t.same(offered(table, 'attack'), [`attack ${name} > Barge`, `attack ${name} > Outrider (A)`]);
    table.do(`attack ${name} > Outrider (A)`);
    t.same(
      [diceRolled(table), damage(table, 'Outrider (A)'), offered(table, 'attack')],
      [[4], [2], ['attack Scow > Barge']],
    );
  },
  'Space Slug RAS'(t, name) {
    const prey = 'Big Asteroid';
    const light = { autoPass: false, units: ['Barge', prey, prey, tapped('TIE Fighter')], hand: ['Rouse'] };
    const asked = () =>
      battleIn('space', { units: [name] }, light)
        .passTo('dark unit-turn')
        .do(`activate ${name} 1`);
    t.same(settled(asked()).options(), [prey, `${prey} #2`]);
    const held = () => settled(asked()).choose(prey);
    t.same(areTapped(settled(held().do('play-card Rouse')).choose(prey), prey), [true], 'no effect frees it');
    t.same(areTapped(nextTurn(held()).choose(), name, prey, `${prey} #2`), [true, true, false]);
    t.same(areTapped(nextTurn(held()).choose(name), name, prey), [false, false]);
  },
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

ruling("Hound's Tooth (A) gets Nien Nunb's bonus with no pilot aboard", (t) => {
  const table = toothWith('Nien Nunb (A)');
  t.same([table.stats("Hound's Tooth (A)"), table.keywords("Hound's Tooth (A)").accuracy], ['70/8/5', 2]);
});

ruling('the pieces of an asteroid come too late for Dark Sacrifice', (t) => {
  const dark = { force: 2, units: ['Big Asteroid', 'Barge'], hand: ['Dark Sacrifice'], discard: ['Medium Asteroid'] };
  const table = battleIn('space', dark, { units: ['Raider'] }).do('play-card Dark Sacrifice');
  table.choose('Big Asteroid').choose('yes').choose('Medium Asteroid');
  t.same(statsOf(table, 'Barge', 'Medium Asteroid'), ['10/9/20', '20/1/2']);
});
