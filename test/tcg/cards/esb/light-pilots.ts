import { isPilot } from '../../../../src/tcg/board/attachments.js';
import { pickCards, UNIT_CARDS } from '../../../../src/tcg/vocabulary/index.js';
import { names, type Scene } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, freeCard, ruling } from '../props.js';
import { all } from '../unit-scenes.js';
import { flown, statsOf } from '../units.js';
import {
  declaring,
  doing,
  fighting,
  flying,
  hand,
  hits,
  nextBuildPoints,
  opening,
  preparing,
  resolved,
  retaliating,
  shielding,
  striking,
  using,
} from './scenes.js';

const bringsASeat: CardTest = (t, name) => {
  const table = preparing({ units: [flown('Sled', name), 'Zev Senesca (A)', 'Wedge Antilles (B)'] });
  t.notOk(can(table.do('board Zev Senesca (A) on Sled'), 'board Wedge Antilles (B) on Sled'));
};

/** Dack's Speeder has been discarded beside Wagon, while Cart is in the hand. */
function avenged(): Scene {
  const cards = [freeCard('Muster', 'open', pickCards('hand', 1, 'arena', { cards: UNIT_CARDS }))];
  const dark = { units: [flown('Sled', 'Dack Ralter (A)'), 'Wagon', 'Clerk'], hand: ['Doom', 'Muster', 'Cart'] };
  return using(opening(dark, { units: ['Beast'] }, { cards }), 'Doom', 'Sled');
}

/** Luke's Speeder has been discarded as the Ground battle opens. */
function crashed(): Scene {
  const dark = { units: [flown('Sled', 'Luke Skywalker (K)')], hand: ['Doom', 'Withdraw'] };
  return using(fighting('ground', dark, { units: ['Cart'] }), 'Doom', 'Sled');
}

eachCard('esb', (card) => card.side === 'light' && isPilot(card), {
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
  'Princess Leia (G)'(t, name) {
    all(shielding('Rogue', 1), flying('Ferry', '10/3/20'))(t, name);
    t.equal(nextBuildPoints(opening({ autoPass: false, units: [flown('Ferry', name)] })), 4);
  },
  'Wedge Antilles (B)'(t, name) {
    flying('Sled', '30/5/20', { accuracy: 1 })(t, name);
    t.same(damage(using(opening({ units: [flown('Sled', name)], hand: ['Zap'] }), 'Zap', 'Sled'), 'Sled'), [3]);
  },
  'Zev Senesca (A)'(t, name) {
    flying('Sled', '20/3/20')(t, name);
    const table = doing(opening({ force: 3, units: [name], discard: ['Wagon', 'Clerk'] }), `activate ${name} 0`);
    t.same([hand(table.dark), table.dark.force], [['Clerk'], 0]);
  },
  'Chewbacca (F)': all(flying('Ferry', '10/3/20', { accuracy: 1 }), retaliating('Ferry', 'space', 'Raider')),
  'Derek Hobbie Klivian (A)': flying('Sled', '20/4/20'),
  'Han Solo (E)'(t, name) {
    flying('Beast', '40/3/20')(t, name);
    const dark = { units: [flown('Beast', name)] };
    for (const table of [preparing(dark), opening(dark)]) {
      doing(table, 'activate Beast 0');
      t.same([table.unit(name).zone, names(table.dark.discard), table.dark.force], ['build', ['Beast'], 4]);
    }
  },
  'Luke Skywalker (K)'(t, name) {
    flying('Sled', '20/3/20', { accuracy: 1 })(t, name);
    const table = crashed();
    t.match(table.unit(name), { zone: 'ground', tapped: false });
    t.same(diceRolled(striking(table, `${name} > Cart`)), [5]);
    t.match(table.passTo('character').unit(name), { zone: 'character', tapped: false });
    const parked = opening({ units: [{ ...flown('Sled', name), zone: 'build' }], hand: ['Doom'] });
    t.same(names(using(parked, 'Doom', 'Sled').dark.discard), ['Sled', name, 'Doom']);
  },
});

ruling("a unit that arrives after Dack's Speeder has fallen gains nothing", (t) => {
  t.same(statsOf(doing(avenged(), 'play-card Muster', 'Cart'), 'Wagon', 'Cart'), ['10/5/20', '10/3/20']);
});

ruling('Princess Leia (G) shields no Smuggler from a cockpit', (t) => {
  const table = opening({ units: [flown('Ferry', 'Princess Leia (G)'), 'Rogue'], hand: ['Zap'] });
  t.same(damage(using(table, 'Zap', 'Rogue'), 'Rogue'), [5]);
});

ruling('Luke Skywalker (K) stays in the build zone if he has retreated from the Ground', (t) => {
  const table = using(crashed(), 'Withdraw', 'Luke Skywalker (K)').passTo('character');
  t.equal(table.unit('Luke Skywalker (K)').zone, 'build');
});
