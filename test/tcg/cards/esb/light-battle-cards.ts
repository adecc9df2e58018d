import { activated, cannotActivate, gainForce, give } from '../../../../src/tcg/vocabulary/index.js';
import { names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, freeCard, prop, ruling, whyNotCard } from '../props.js';
import { hurt, resting, valuesOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  endangered,
  fighting,
  hits,
  midAttack,
  nextTurn,
  opening,
  preparing,
  provoked,
  resolved,
  striking,
  using,
} from './scenes.js';

/** One unit gains the keyword, or for the higher price each friend in its arena. */
function spreading(keyword: string, price: number, enhancedPrice: number): CardTest {
  return (t, name) => {
    const played = (force: number, how: string) => {
      const table = opening(
        { force, units: ['Wagon', 'Cart', 'Barge', resting('Sled')], hand: [name] },
        { units: ['Beast'] },
      );
      t.same(doing(table, `play-card ${name}${how}`).options(), ['Wagon', 'Cart', 'Barge']);
      return [
        ...valuesOf(answering(table, 'Wagon'), keyword, 'Wagon', 'Cart', 'Barge', 'Sled', 'Beast'),
        table.dark.force,
      ];
    };
    t.same(played(price, ''), [1, 0, 0, 0, 0, 0]);
    t.same(played(enhancedPrice, ' enhanced'), [1, 1, 0, 0, 0, 0]);
    const table = doing(opening({ force: price, units: ['Wagon'], hand: [name] }), `play-card ${name}`);
    t.same([table.passTo('character').keywords('Wagon'), nextTurn(table).keywords('Wagon')], [{ [keyword]: 1 }, {}]);
  };
}

/** The damage that a unit has after two blows of 5, and the Force left. */
function softened(name: string, force: number, unit: string, how = ''): number[] {
  const table = doing(
    opening({ force, units: [unit, 'Clerk'], hand: [name, 'Zap', 'Zap'] }),
    `play-card ${name}${how}`,
  );
  return [...damage(using(using(table, 'Zap', unit), 'Zap #2', unit), unit), table.dark.force];
}

/** Dark has given up Wagon for Cart. */
function decoying(dark: SidePlan = { force: 5 }): Scene {
  const table = opening({ ...dark, units: ['Wagon'], hand: ['Decoy Tactics', 'Cart', 'Withdraw'] });
  return doing(table, 'play-card Decoy Tactics', 'Cart', '4', 'Cart');
}

/** Dark has given up R2-D2, while Light is in two arenas. */
function heroic(units: string[]): Scene {
  const table = opening(
    { force: 2, units: ['R2-D2 (G)', ...units], hand: ["R2-D2's Heroism"] },
    { units: ['Scow', 'Cart'] },
  );
  return doing(table, "play-card R2-D2's Heroism");
}

eachCard('esb', among('battle', 'light'), {
  'Decoy Tactics'(t, name) {
    const table = decoying();
    t.same([names(table.dark.units), table.dark.force], [['Cart'], 1]);
    t.same(names(nextTurn(table).dark.discard), ['Wagon', name, 'Cart']);
    const asked = doing(
      opening({ force: 5, units: ['Wagon'], hand: [name, 'Cart', 'Clerk', 'Echo Base', 'Hoth Icefields'] }),
      `play-card ${name}`,
    );
    t.same(asked.options(), ['Cart', 'Echo Base']);
    t.same(answering(asked, 'Echo Base', '5').dark.units, [], 'short of its cost');
    const cheap = decoying({ force: 2, locations: ['Cloud City Battleground'] });
    t.same([names(cheap.dark.units), cheap.dark.force], [['Cart'], 0]);
  },
  'Desperate Times'(t, name) {
    const table = doing(provoked(name, { hand: ['Barge'] }), `play-card ${name}`);
    t.same(
      [table.events('play-disrupted').length, names(table.dark.discard).slice(0, 3)],
      [1, ['Barge', 'Idle', name]],
    );
  },
  'Go for the Legs'(t, name) {
    const declared = (friends: string[]) =>
      declaring(
        fighting('ground', { units: ['Rider', ...friends], hand: [name] }, { units: ['Cart'] }, { rolls: [3, 2] }),
        'Rider > Cart',
      );
    const outcome = (table: Scene) => [
      ...diceRolled(resolved(table)),
      ...damage(table, 'Cart'),
      table.stats('Cart'),
      table.dark.units.filter(({ tapped }) => tapped).length,
    ];
    t.same(outcome(doing(declared(['Wagon', 'Sled']), `play-card ${name}`, 'Sled', 'Rider')), [6, 1, '10/2/20', 2]);
    t.same(outcome(doing(declared(['Wagon', 'Sled']), `play-card ${name} enhanced`, 'Sled', 'Rider')), [
      7,
      2,
      '10/1/20',
      3,
    ]);
    t.notOk(can(declared(['Wagon']), `play-card ${name} enhanced`));
  },
  'Kiss from Your Sister'(t, name) {
    const [luke, leia] = ['Luke Skywalker (J)', 'Princess Leia (F)'];
    const table = doing(opening({ units: [hurt(luke, 3), hurt(leia, 1)], hand: [name] }), `play-card ${name}`);
    t.same([damage(table, luke, leia), table.unit(leia).tapped, table.dark.force], [[0, 1], true, 4]);
    t.equal(whyNotCard(opening({ units: [luke, resting(leia)], hand: [name] }), name), 'cannot-pay');
    t.equal(whyNotCard(opening({ units: [luke, { name: leia, tapped: true }], hand: [name] }), name), 'cannot-pay');
  },
  "Luke's Wrath"(t, name) {
    const played = (force: number, how: string) => {
      const table = doing(
        opening({ force, units: ['Luke Skywalker (J)', 'Clerk'], hand: [name] }),
        `play-card ${name}${how}`,
      );
      return [...valuesOf(table, 'accuracy', 'Luke Skywalker (J)'), table.dark.force];
    };
    t.same([...played(1, ''), ...played(2, ' enhanced')], [1, 0, 2, 0]);
  },
  "R2-D2's Heroism"(t) {
    const table = heroic(['Wagon']);
    t.same([table.unit('Wagon').zone, table.find('R2-D2 (G)'), table.dark.force], ['build', undefined, 0]);
    t.equal(nextTurn(table).state.turn, 2);
    t.equal(table.passTo('nobody').state.turn, 2, 'it saves one turn only');
  },
  'Outmaneuver Them'(t, name) {
    t.same([...softened(name, 2, 'Barge'), ...softened(name, 5, 'Wagon', ' enhanced')], [8, 0, 6, 0]);
  },
  "Don't Get All Mushy"(t, name) {
    const [luke, lando] = ['Luke Skywalker (I)', 'Lando Calrissian (A)'];
    const table = using(opening({ force: 4, units: [luke, 'Clerk'], hand: [name, 'Zap'] }), 'Zap', 'Clerk');
    doing(doing(table, `play-card ${name}`), 'activate Clerk 0');
    t.same([damage(table, 'Clerk'), table.dark.force], [[4], 0]);
    const built = doing(
      preparing({ force: 2, buildPoints: 1, units: [hurt(luke, 2), lando], hand: [name] }),
      `play-card ${name}`,
    );
    t.same(
      [luke, lando].map((unit) => built.unit(unit).abilities.length),
      [4, 4],
    );
    t.same(damage(doing(built, `activate ${luke} 1`), luke), [1]);
    t.equal(whyNotCard(opening({ force: 2, units: [lando, 'Clerk'], hand: [name] }), name), 'nothing-to-affect');
  },
  "Leia's Warning"(t, name) {
    t.same(softened(name, 3, 'Monk'), [6, 0]);
  },
  'See You in Hell'(t, name) {
    const table = resolved(doing(midAttack(name, 3, { rolls: [6] }), `play-card ${name}`));
    t.same(
      [diceRolled(table), damage(table, 'Clerk'), table.dark.force, table.stats('Thug')],
      [[7], [3], 0, '90/5/20'],
    );
    t.notOk(can(midAttack(name, 20), `play-card ${name} enhanced`), 'no price is made up for its Enhance');
    t.match(table.pool.card('esb-124').unenforced, [/Enhance/]);
  },
  'Precise Attack': spreading('accuracy', 3, 5),
  'Close the Shield Doors': spreading('armor', 3, 4),
  'Float Away'(t, name) {
    const table = opening({ force: 1, units: ['Barge', 'Wagon'], hand: [name, 'Doom'] }, { units: ['Scow'] });
    t.equal(whyNotCard(table, name), 'nothing-to-affect');
    doing(using(table, 'Doom', 'Scow'), `play-card ${name}`);
    t.same([valuesOf(table, 'shields', 'Barge', 'Wagon'), table.dark.force], [[3, 0], 0]);
  },
  "Han's Attack"(t, name) {
    const table = declaring(
      fighting('character', { force: 2, units: ['Thug'], hand: [name] }, { units: ['Chewbacca (F)'] }),
      'Thug > Chewbacca (F)',
    );
    t.same([diceRolled(resolved(doing(table, `play-card ${name}`))), table.dark.force], [[8], 0]);
    t.equal(whyNotCard(midAttack(name, 2), name), 'condition-not-met');
  },
  'Strange Lodgings'(t, name) {
    const played = (force: number, how: string) => {
      const table = doing(endangered(name, { force }), `play-card ${name}${how}`).do('pass');
      return [...damage(table, 'Clerk'), table.dark.force];
    };
    t.same([...played(1, ''), ...played(4, ' enhanced')], [4, 0, 1, 0]);
  },
  'Trust Her Instincts'(t, name) {
    const table = doing(endangered(name, { force: 3, units: ['Beast'] }), `play-card ${name}`).do('pass');
    t.same([damage(table, 'Clerk'), table.dark.force], [[1], 0]);
    t.equal(whyNotCard(endangered(name, { force: 3, units: [resting('Beast')] }), name), 'condition-not-met');
  },
  'Visions of the Future'(t, name) {
    const table = doing(midAttack(name, 3, hits(1)).passTo('prevention-chance'), `play-card ${name}`);
    t.same([damage(table, 'Clerk'), table.dark.force], [[0], 0]);
    t.same(diceRolled(striking(resolved(table), 'Thug > Clerk')), [5, 5]);
    const defending = fighting(
      'character',
      { force: 3, units: ['Clerk'], hand: [name, 'Block'] },
      { units: ['Thug'] },
      hits(1),
    );
    t.equal(whyNotCard(declaring(defending, 'Thug > Clerk').passTo('prevention-chance'), name), 'condition-not-met');
  },
});

ruling('a decoy that has retreated is kept', (t) => {
  t.same(names(nextTurn(using(decoying(), 'Withdraw', 'Cart')).dark.units), ['Cart']);
});

ruling("R2-D2's Heroism does nothing while one of the units cannot retreat", (t) => {
  const table = heroic(['Wagon', 'Wampa']);
  t.same([table.unit('Wagon').zone, table.find('R2-D2 (G)')], ['ground', undefined]);
});

ruling("R2-D2's Heroism foils Emperor's Bidding", (t) => {
  const light = { force: 2, units: ['R2-D2 (G)'], hand: ["R2-D2's Heroism"] };
  const table = doing(preparing({ building: [["Emperor's Bidding", 8]] }, light), "play-card Emperor's Bidding");
  t.equal(nextTurn(table.passTo('light open-chance').do("play-card R2-D2's Heroism")).state.result, null);
});

ruling("Don't Get All Mushy lends an ability that its owner is barred from using", (t) => {
  const cards = [freeCard('Hush', 'open', give({ named: 'Luke Skywalker' }, 'turn', cannotActivate()))];
  const table = opening(
    { force: 4, units: ['Luke Skywalker (I)', 'Clerk'], hand: ["Don't Get All Mushy", 'Zap', 'Hush'] },
    {},
    { cards },
  );
  doing(using(doing(table, 'play-card Hush'), 'Zap', 'Clerk'), "play-card Don't Get All Mushy");
  t.same(damage(doing(table, 'activate Clerk 0'), 'Clerk'), [4]);
});

ruling("Don't Get All Mushy lends an ability that takes the place of an attack", (t) => {
  const cards = [prop('Sage', 'character', '', activated('would-attack', { tap: true }, gainForce(3)))];
  const table = fighting(
    'character',
    { force: 2, units: ['Sage', 'Thug'], hand: ["Don't Get All Mushy"] },
    { units: ['Cook'] },
    { cards },
  );
  doing(table, "play-card Don't Get All Mushy").passTo('unit-turn');
  t.equal(doing(table, 'activate Thug 0').dark.force, 3);
});
