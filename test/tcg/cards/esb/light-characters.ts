import { pickCards, UNIT_CARDS } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, freeCard, ruling, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  flown,
  flying,
  forces,
  hand,
  hits,
  hurt,
  nextBuildPoints,
  objecting,
  opening,
  preparing,
  prices,
  resolved,
  retaliating,
  statsOf,
  striking,
  targets,
  using,
  valuesOf,
} from './scenes.js';

/** It may take so many counters in place of all the damage to this friend, but not to another. */
function shielding(friend: string, counters: number): CardTest {
  return (t, name) => {
    const zapped = (unit: string) => using(opening({ units: [name, friend, 'Clerk'], hand: ['Zap'] }), 'Zap', unit);
    t.same(damage(answering(zapped(friend), 'yes'), name, friend), [counters, 0]);
    t.same(damage(answering(zapped(friend), 'no'), name, friend), [0, 5]);
    t.same(damage(zapped('Clerk'), name, 'Clerk'), [0, 5]);
  };
}

const bringsASeat: CardTest = (t, name) => {
  const table = preparing({ units: [flown('Sled', name), 'Zev Senesca (A)', 'Wedge Antilles (B)'] });
  t.notOk(can(table.do('board Zev Senesca (A) on Sled'), 'board Wedge Antilles (B) on Sled'));
};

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

/** Dack's Speeder has been discarded beside Wagon, while Cart is in the hand. */
function avenged(): Scene {
  const cards = [freeCard('Muster', 'open', pickCards('hand', 1, 'arena', { cards: UNIT_CARDS }))];
  const dark = { units: [flown('Sled', 'Dack Ralter (A)'), 'Wagon', 'Clerk'], hand: ['Doom', 'Muster', 'Cart'] };
  return using(opening(dark, { units: ['Beast'] }, { cards }), 'Doom', 'Sled');
}

eachCard('esb', among('character', 'light'), {
  '2-1B Medical Droid (A)'(t, name) {
    const table = doing(
      preparing({ buildPoints: 2, units: [name, hurt('Clerk', 3), hurt('Wagon', 1)] }),
      `activate ${name} 0`,
    );
    t.same(table.options(), [name, 'Clerk']);
    doing(answering(table, 'Clerk'), `activate ${name} 0`, 'Clerk');
    t.same([damage(table, 'Clerk'), table.dark.buildPoints], [[1], 0]);
  },
  'Dack Ralter (A)'(t, name) {
    all(flying('Sled', '10/3/20'), bringsASeat)(t, name);
    t.same(statsOf(avenged(), 'Wagon', 'Clerk', 'Beast'), ['10/5/20', '10/3/20', '10/3/20']);
    const table = fighting(
      'ground',
      { force: 1, units: [flown('Sled', name), 'Wagon'] },
      { units: ['Rider'] },
      hits(5),
    );
    resolved(doing(declaring(table, 'Rider > Wagon'), 'activate Sled 0'));
    t.same([damage(table, 'Sled', 'Wagon'), table.dark.force], [[5, 0], 0]);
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
  'Lieutenant Wes Janson (A)'(t, name) {
    all(flying('Sled', '10/3/20'), bringsASeat)(t, name);
    const dealt = (unit: string) =>
      damage(
        striking(
          fighting('ground', { units: [flown('Sled', name)] }, { units: [unit] }, { rolls: [6] }),
          `Sled > ${unit}`,
        ),
        unit,
      );
    t.same([dealt('Strider'), dealt('Cart')], [[5], [1]]);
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
  'Princess Leia (G)'(t, name) {
    all(shielding('Rogue', 1), flying('Ferry', '10/3/20'))(t, name);
    t.equal(nextBuildPoints(opening({ autoPass: false, units: [flown('Ferry', name)] })), 4);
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
  'Wedge Antilles (B)'(t, name) {
    flying('Sled', '30/5/20', { accuracy: 1 })(t, name);
    t.same(damage(using(opening({ units: [flown('Sled', name)], hand: ['Zap'] }), 'Zap', 'Sled'), 'Sled'), [3]);
  },
  'Yoda (F)': objecting(0),
  'Yoda (H)'(t, name) {
    t.same([lodging(name, 'Clerk', ['Block']).dark.force, lodging(name, 'Cook', ['Block']).dark.force], [3, 2]);
  },
  'Zev Senesca (A)'(t, name) {
    flying('Sled', '20/3/20')(t, name);
    const table = doing(opening({ force: 3, units: [name], discard: ['Wagon', 'Clerk'] }), `activate ${name} 0`);
    t.same([hand(table.dark), table.dark.force], [['Clerk'], 0]);
  },
  'Chewbacca (F)': all(flying('Ferry', '10/3/20', { accuracy: 1 }), retaliating('Ferry', 'space', 'Raider')),
  'Derek Hobbie Klivian (A)': flying('Sled', '20/4/20'),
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
    const table = answering(preparing({ units: [name], hand: ['Wagon'], deck: ['Barge', 'Scow'] }), 'draw', 'Wagon');
    t.same([hand(table.dark), names(table.dark.discard)], [['Barge'], ['Wagon']]);
  },
  'Han Solo (E)'(t, name) {
    flying('Beast', '40/3/20')(t, name);
    const dark = { units: [flown('Beast', name)] };
    for (const table of [preparing(dark), opening(dark)]) {
      doing(table, 'activate Beast 0');
      t.same([table.unit(name).zone, names(table.dark.discard), table.dark.force], ['build', ['Beast'], 4]);
    }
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
});

ruling("a unit that arrives after Dack's Speeder has fallen gains nothing", (t) => {
  t.same(statsOf(doing(avenged(), 'play-card Muster', 'Cart'), 'Wagon', 'Cart'), ['10/5/20', '10/3/20']);
});

ruling('K-3PO draws for his own arrival, but pays his full cost', (t) => {
  t.same(prices({}, ['K-3PO (A)']), [3]);
  t.same(hand(preparing({ building: [['K-3PO (A)', 3]], deck: ['Barge'] }).do('deploy K-3PO (A)').dark), ['Barge']);
});

ruling('Princess Leia (G) shields no Smuggler from a cockpit', (t) => {
  const table = opening({ units: [flown('Ferry', 'Princess Leia (G)'), 'Rogue'], hand: ['Zap'] });
  t.same(damage(using(table, 'Zap', 'Rogue'), 'Rogue'), [5]);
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
