import { copies, names, type SidePlan } from '../../scene.js';
import { flying } from '../boy/shared.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, settled, whyNot } from '../props.js';
import { fighting, preparing, prices, striking, underFire, using } from '../sr/staging.js';
import { drawing, standing } from '../unit-scenes.js';
import { areTapped, resting, statsOf, valuesOf } from '../units.js';

/** It pays in the build step to lose all its damage. */
function mending(price: SidePlan): CardTest {
  return (t, name) => {
    const table = settled(preparing({ ...price, units: [{ name, damage: 5 }] }).do(`activate ${name} 1`));
    t.same([damage(table, name), table.dark.force, table.dark.buildPoints], [[0], 0, 0]);
  };
}

/** The dice that it rolls against a unit, and the damage that these do. */
function blow(name: string, defender: string, rolls: number[]): number[] {
  const table = fighting('character', { units: [name] }, { units: [{ name: defender, tapped: true }, 'Cook'] }, rolls);
  table.do(`attack ${name} > ${defender}`);
  if (table.asking === 'dark reroll-chance') table.do('pass');
  return [...diceRolled(table), ...damage(table, defender)];
}

eachCard('pm', ofType('character'), {
  'Ann and Tann Gella (A)'(t, name) {
    const table = fighting('character', { units: [name, 'Clerk', 'Wagon'] }, { units: ['Thug', 'Cart'] });
    t.same(statsOf(table, 'Clerk', 'Thug', 'Cart'), ['10/3/20', '90/3/20', '10/3/20']);
    t.same(table.do(`activate ${name} 1`).options(), [name, 'Clerk']);
    t.same([table.choose('Clerk').keywords('Clerk'), areTapped(table, name)], [{ lucky: 2 }, [true]]);
  },
  'Aurra Sing (C)'(t, name) {
    t.same(diceRolled(striking('Obi-Wan Kenobi (N)', name, 'character')), [7], 'she is a Dark Jedi');
    const dark = { units: [name, 'Cook'], deck: copies(3, 'Barge') };
    const table = fighting('character', dark, { units: [{ name: 'Clerk', damage: 19 }, 'Monk'] }, [4]).do(
      `attack ${name} > Clerk`,
    );
    t.same([table.stats(name), table.unit(name).under, table.dark.deckCount], ['50/5/5', [], 2]);
    t.match(table.dark.aside, [{ name: null, keptBy: name }]);
    t.equal(striking(name, 'Clerk', 'character', { deck: ['Barge'] }, [4]).stats(name), '40/4/4', 'not for a wound');
  },
  'Boss Nass (A)'(t, name) {
    standing({ [name]: '30/4/4', 'Kaadu Scout': '50/3/3', Eopie: '20/1/2' }, { 'Gungan Kaadu Squad': '50/5/5' })(
      t,
      name,
    );
    t.same(prices(['Kaadu Scout', 'Eopie', 'Otoh Gunga'], { units: [name] }), [
      [2, 2, 2],
      [3, 2, 2],
    ]);
  },
  'Dark Woman (A)'(t, name) {
    const table = fighting('character', { force: 1, units: [name] }, { units: ['Clerk'] }, [3, 3, 2]);
    table.do(`attack ${name} > Clerk`, `activate ${name} 3`);
    t.same([damage(table, 'Clerk'), table.keywords(name), table.dark.force], [[2], {}, 0]);
  },
  'Jar Jar Binks (B)'(t, name) {
    t.same(
      [blow(name, 'Robot', [6]), blow(name, 'Clerk', [6])],
      [
        [2, 3],
        [2, 1],
      ],
    );
  },
  'Nute Gunray (C)'(t, name) {
    t.same(prices(['Trade Federation AAT', 'Eopie', 'Trade Federation Hangar'], { units: [name] }), [
      [3, 2, 3],
      [4, 2, 3],
    ]);
    const table = underFire('Clerk', 'character', 1, { units: [name, 'Clerk', 'Cook', 'Security Droid'] });
    t.same(
      table.choices(),
      [`activate ${name} 2`, 'activate Security Droid 0', 'pass'],
      'ruling: units that were there first gain too',
    );
    t.same(damage(table.do('activate Security Droid 0', 'pass'), 'Clerk', 'Security Droid'), [0, 1]);
  },
  'Orn Free Taa (A)'(t, name) {
    const used = using(name, 0, { buildPoints: 1 }, { units: ['Wagon'] });
    t.same([areTapped(used, name, 'Wagon'), used.dark.buildPoints], [[true, true], 0]);
    const attacked = () =>
      fighting('character', { units: [name] }, { units: ['Thug', 'Thug', 'Wagon'] }, [4, 4, 1, 1, 1, 4]).do(
        `attack Thug > ${name}`,
      );
    const paid = attacked().choose('cost-0');
    t.same([damage(paid, name), paid.events('unit-tapped').at(-1)?.unit.id], [[2], 'Thug #2']);
    const table = attacked().choose('decline');
    t.same([damage(table, name), areTapped(table, 'Thug #2')], [[0], [false]]);
    t.same(damage(table.do(`attack Thug #2 > ${name}`), name), [0], 'with no Character left to tap');
  },
  "A'Sharad Hett (A)"(t, name) {
    const table = fighting('character', { units: [name] }, { force: 2, units: ['Yaddle (A)'] }, [4, 4]);
    t.same([damage(table.do(`attack ${name} > Yaddle (A)`), 'Yaddle (A)'), table.light.force], [[2], 2]);
  },
  'Anakin Skywalker (J)': flying(['Starfighter', 'Speeder'], '30/3/20', { lucky: 2 }),
  'Captain Panaka (A)'(t, name) {
    const table = preparing({ units: [name, 'Nubian Yacht', 'Clerk'] }, { units: ['Naboo Pilot'] });
    t.same(
      valuesOf(table, 'stun', name, 'Nubian Yacht', 'Clerk', 'Naboo Pilot'),
      [2, 2, 0, 0],
      'ruling: he is among them',
    );
    const struck = underFire(name, 'character', 8, { units: [name, 'Clerk'] }).do(`activate ${name} 1`);
    t.same(damage(struck, 'Thug'), [2]);
  },
  'Captain Tarpals (A)'(t, name) {
    const table = preparing({ units: [name, 'Gungan Kaadu Squad', 'Clerk'] }, { units: ['Kaadu Scout'] });
    t.same(
      valuesOf(table, 'accuracy', name, 'Gungan Kaadu Squad', 'Clerk', 'Kaadu Scout'),
      [1, 2, 0, 0],
      'ruling: he is among them',
    );
  },
  'Durge (A)'(t, name) {
    mending({ buildPoints: 4 })(t, name);
    const slain = () => underFire(name, 'character', 1, { units: [{ name, damage: 8 }, 'Clerk'] });
    t.same([names(slain().choose('yes').dark.hand), names(slain().choose('no').dark.discard)], [[name], [name]]);
  },
  'Qui-Gon Jinn (D)': mending({ force: 4 }),
  'Ric Olie (A)': flying(['Starfighter', 'Transport'], '10/3/20', { lucky: 2 }),
  'Rune Haako (A)'(t, name) {
    t.equal(
      underFire(name, 'character', 5, { units: [name, 'Clerk'] })
        .do(`activate ${name} 0`)
        .unit(name).zone,
      'build',
    );
    const drawn = (card: string) =>
      fighting('character', { units: [name], hand: ['Barge'], deck: [card, 'Scow', 'Skiff'] }, { units: ['Thug'] }).do(
        `activate ${name} 1`,
      );
    const tank = 'Trade Federation AAT';
    const table = drawn(tank).choose('cost-0').choose(tank);
    t.same([names(table.dark.hand), areTapped(table, name)], [['Barge', 'Scow'], [true]]);
    t.same(
      names(drawn(tank).choose('decline').choose(tank, 'Barge').dark.hand),
      ['Scow'],
      'ruling: two may go instead',
    );
    t.same(names(drawn('Wagon').choose('cost-0').choose('Wagon', 'Barge').dark.hand), ['Scow'], 'with no such card');
  },
  'Sebulba (A)'(t, name) {
    flying(['Speeder'], '30/5/20')(t, name);
    const table = underFire('Gian Speeder', 'ground', 2, {
      force: 2,
      units: [{ name: 'Gian Speeder', pilots: [name] }],
    });
    t.same(
      [damage(table.do('activate Gian Speeder 2').choose('Rider'), 'Gian Speeder', 'Rider'), table.dark.force],
      [[1, 1], 0],
    );
  },
  'Vilmarh Grahrk (A)'(t, name) {
    const luck = (friend: string) =>
      valuesOf(preparing({ units: [name, friend] }, { units: ['Dark Woman (A)'] }), 'lucky', name);
    t.same([luck('Yaddle (A)'), luck('Darth Maul (B)'), luck('Jedi Heroes')], [[3], [0], [0]]);
    const points = (...rolls: number[]) =>
      fighting('ready', { autoPass: false, units: [name] }, {}, rolls)
        .view()
        .sides.map((side) => side.buildPoints);
    t.same(
      [points(3, 3), points(3, 5)],
      [
        [2, 3],
        [4, 3],
      ],
    );
  },
  'Watto (B)'(t, name) {
    const table = using(name, 0, { buildPoints: 1, discard: ['Barge', 'Wagon', 'Clerk'] });
    t.same(table.options(), ['Barge', 'Wagon']);
    t.same(
      [names(table.choose('Wagon').dark.hand), table.dark.buildPoints, areTapped(table, name)],
      [['Riddle', 'Wagon'], 0, [true]],
    );
  },
  'Yaddle (A)': drawing(2, 1),
  'Aayla Secura (B)'(t, name) {
    t.same(
      [blow(name, 'Durge (A)', [3]), blow(name, 'Clerk', [3])],
      [
        [5, 1],
        [3, 0],
      ],
    );
  },
  'Darth Sidious (D)'(t, name) {
    const costs = (...units: string[]) => {
      const table = preparing({ units }, { units: ['Yaddle (A)', 'Yinchorri Fighter'] });
      return ['Yaddle (A)', 'Yinchorri Fighter', name].map((unit) =>
        table
          .unit(unit)
          .abilities.filter(({ kind }) => kind === 'activated')
          .map(({ forceNow }) => forceNow),
      );
    };
    t.same(costs(name), [[0, 4], [2], [3]], 'ruling: an ability with no Force cost is spared');
    t.same(costs(name, 'Nexu'), [[3, 5], [3], [3]], 'ruling: Nexu gives it one');
    t.same(blow('Obi-Wan Kenobi (K)', name, []), [4, 0], 'ruling: he is no Dark Jedi');
  },
  'Finis Valorum (B)'(t, name) {
    const table = using(name, 0, { deck: ['Barge', 'Scow'] });
    t.same(
      [table.dark.force, table.dark.buildPoints, names(table.dark.hand), areTapped(table, name)],
      [1, 1, ['Riddle', 'Barge'], [true]],
    );
  },
  'Naboo Pilot': flying(['Starfighter'], '10/3/20', { lucky: 1 }),
  'Obi-Wan Kenobi (K)'(t, name) {
    t.same(
      [blow(name, 'Darth Maul (A)', [6]), blow(name, 'Monk', [6])],
      [
        [7, 3],
        [4, 1],
      ],
    );
  },
  'Qui-Gon Jinn (C)'(t, name) {
    const table = striking(name, 'Clerk', 'character', { force: 4 }).do(`activate ${name} 2`, `attack ${name} > Clerk`);
    t.same([diceRolled(table), table.dark.force], [[5, 5], 0]);
  },
  'TC-14 (A)'(t, name) {
    const table = using(name, 0, { buildPoints: 1, deck: ['Barge', 'Scow'] });
    t.same([table.dark.buildPoints, names(table.dark.hand), areTapped(table, name)], [0, ['Riddle', 'Barge'], [true]]);
  },
  'Darth Maul (F)'(t, name) {
    const lurking = (counters: number) =>
      fighting(
        'character',
        { force: 2, units: ['Clerk'], hand: ['Idle'], building: [[name, counters]] },
        { units: ['Cook'] },
      );
    const table = lurking(5).do(`activate ${name} 1`);
    t.same([table.unit(name).zone, table.dark.building, table.dark.force], ['character', [], 0]);
    table.passTo('dark unit-turn').do(`attack ${name} > Cook`).passTo('dark-retreat');
    t.same([diceRolled(table), table.unit(name).zone], [[5], 'build']);
    t.equal(whyNot(lurking(4), name, 1), 'condition-not-met');
  },
  'Gardulla the Hutt (A)'(t, name) {
    const light = { units: ['Thug', 'Clerk', 'Monk', 'Durge (A)', 'Cart'] };
    const table = fighting('character', { force: 5, units: [name, 'Wagon'] }, light)
      .do(`activate ${name} 0`)
      .choose('4');
    t.same(table.options(), ['Thug', 'Clerk']);
    table.choose('Thug').do('attack Thug > Clerk');
    t.same([names(table.dark.units), table.dark.force], [[name, 'Wagon', 'Thug'], 1]);
    t.same(names(table.passTo('dark-retreat').dark.units), [name, 'Wagon']);
    const early = fighting('ground', { force: 5, units: [name], hand: ['Idle'] }, light);
    t.equal(whyNot(early, name, 0), 'condition-not-met');
  },
  'Ki-Adi-Mundi (B)'(t, name) {
    const open = () =>
      fighting(
        'character',
        { force: 2, units: [name] },
        { units: ['Clerk', resting('Cook'), resting('Cart')] },
        [4, 4],
      );
    t.same(open().do('pass').choices(), [`attack ${name} > Clerk`, 'pass']);
    const table = open().do(`activate ${name} 1`);
    t.same(table.choices(), [`attack ${name} > Clerk`, `attack ${name} > Cook`, 'pass']);
    t.same([damage(table.do(`attack ${name} > Cook`), 'Cook'), diceRolled(table), table.dark.force], [[2], [5], 0]);
  },
  'Quinlan Vos (A)'(t, name) {
    const dark = { force: 1, units: [name], deck: ['Barge', 'Surge of Power', 'Scow', 'Riddle'] };
    const table = fighting('character', dark, { units: ['Clerk'] });
    t.same(
      [names(table.dark.aside), names(table.view(1).sides[0].aside)],
      [
        ['Barge', 'Surge of Power', 'Scow'],
        [null, null, null],
      ],
    );
    table.do(`attack ${name} > Clerk`, 'play-card Surge of Power');
    t.same([diceRolled(table), table.dark.force, names(table.dark.discard)], [[8], 0, ['Surge of Power']]);
    table.passTo('dark order-cards').choose('Scow', 'Barge');
    t.same(
      [table.dark.aside, table.state.sides[0].deck],
      [[], ['test-scow', 'test-barge']],
      'the next turn has drawn the Riddle',
    );
  },
  'Sith Probe Droid'(t, name) {
    const seen = (unit) => preparing({ units: [unit] }, { hand: ['Barge'] });
    t.same([names(seen(name).view(0).sides[1].hand), seen(name).view(1).sides[0].hand], [['Barge'], null]);
    t.equal(seen(resting(name)).view(0).sides[1].hand, null);
  },
});
