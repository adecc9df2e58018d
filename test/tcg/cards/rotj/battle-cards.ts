import { friendly, give, shields } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, freeCard, ruling } from '../props.js';
import { battleIn, nextTurn, shocks } from '../ras/tables.js';
import { areTapped, resting, statsOf, tapped } from '../units.js';

/** Dark's card is played in an attack of Dark's Clerk, whose dice are these. */
function inAnAttack(name: string, force: number, rolls: number[]): Scene {
  const dark = { force, hand: [name], units: ['Clerk', 'Wagon'] };
  const table = battleIn('character', dark, { units: [tapped('Thug'), 'Cook'] }, rolls);
  return table.do('attack Clerk > Cook', `play-card ${name}`);
}

const SHIELDED = ['Home One (A)', 'Mon Calamari Cruiser'];

eachCard('rotj', ofType('battle'), {
  "Vader's Summons"(t, name) {
    const summon = (force: number, how: string, isTapped: boolean) => {
      const light = { units: ['Thug', { ...resting('Cook'), tapped: isTapped }, resting('Wagon')] };
      const table = battleIn('character', { force, hand: [name], units: ['Clerk', resting('Monk')] }, light).do(
        `play-card ${name}${how}`,
      );
      return [table.unit('Cook').zone, table.unit('Cook').tapped, table.dark.force];
    };
    t.same(
      [summon(1, '', true), summon(3, ' enhanced', false)],
      [
        ['character', false, 0],
        ['character', true, 0],
      ],
    );
  },
  'Lightsaber Throw'(t, name) {
    const dark = { force: 6, hand: [name], units: ['Clerk', 'Wagon'], locations: ['Throne Room'] };
    const throwing = () => battleIn('character', dark, { units: ['Thug'], locations: ['Dune Sea'] });
    const plain = throwing().do(`play-card ${name}`).choose('Thug');
    t.same([damage(plain, 'Thug'), plain.dark.force, areTapped(plain, 'Clerk')], [[3], 4, [false]]);
    const table = throwing().do(`play-card ${name} enhanced`).choose('Thug');
    t.same([damage(table, 'Thug'), table.dark.force, areTapped(table, 'Clerk')], [[6], 0, [true]]);
    t.same([table.options(), table.prompt?.min], [['Throne Room'], 0], 'your own Location will do');
    t.same(names(table.choose('Throne Room').dark.discard), ['Throne Room', name]);
  },
  'Desperate Bluff'(t, name) {
    const table = battleIn(
      'character',
      { force: 2, hand: [name], units: ['Clerk'] },
      { units: ['Thug', 'Cook', 'Barge'] },
    ).do(`play-card ${name}`);
    t.same(table.options(), ['Thug', 'Cook', 'Barge']);
    t.same([areTapped(table.choose('Thug'), 'Clerk', 'Thug', 'Cook'), table.dark.force], [[true, true, false], 0]);
  },
  'Wookiee Hug'(t, name) {
    const table = battleIn(
      'character',
      { force: 3, hand: [name], units: ['Clerk'] },
      { units: ['Thug', 'Thug'] },
      copies(20, 4),
    );
    table.do('attack Thug > Clerk', `play-card ${name}`);
    t.same(damage(table, 'Clerk', 'Thug'), [3, 0], 'it is too late to retaliate in this attack');
    t.same(damage(table.do('attack Thug #2 > Clerk', 'activate Clerk 0'), 'Thug #2'), [3]);
  },
  'Log Trap'(t, name) {
    const light = { units: ['Wagon', 'Endor Attack Squad', 'Ewok Glider', 'Clerk'] };
    const table = battleIn('ground', { force: 1, hand: [name], units: ['Rider'] }, light, copies(9, 4)).do(
      `play-card ${name}`,
    );
    t.same([table.options(), damage(table.choose('Wagon'), 'Wagon')], [['Wagon', 'Endor Attack Squad'], [6]]);
  },
  'Surprising Strength'(t, name) {
    const table = inAnAttack(name, 2, []);
    t.same(table.options(), ['Clerk', 'Wagon', 'Cook']);
    t.same([diceRolled(table.choose('Clerk')), table.stats('Clerk')], [[7], '10/3/20']);
    const dark = { force: 2, hand: [name], units: ['Jabba the Hutt (C)', 'Clerk'], locations: ["Jabba's Palace"] };
    const boosted = battleIn('character', dark, { units: ['Cook'] }).do('attack Clerk > Cook', `play-card ${name}`);
    t.same(boosted.options(), ['Clerk', 'Cook'], 'bonuses count toward the limit');
  },
  'Trap Door!'(t, name) {
    const light = { units: ['Thug', 'Monk', tapped('Cook'), 'Wagon'] };
    const table = battleIn('character', { force: 4, hand: [name], units: ['Clerk'] }, light).do(`play-card ${name}`);
    t.same(table.options(), ['Clerk', 'Thug', 'Monk']);
    t.match(table.choose('Thug').unit('Thug'), { tapped: true, damage: 3 });
  },
  'Baited Trap'(t, name) {
    const light = { units: ['Beast', 'Pet', tapped('Rancor'), 'Wagon'] };
    const table = battleIn('ground', { force: 3, hand: [name], units: ['Rider'] }, light).do(`play-card ${name}`);
    t.same([table.options(), areTapped(table.choose('Beast'), 'Beast')], [['Beast', 'Pet'], [true]]);
    t.same(areTapped(nextTurn(table), 'Beast', 'Rancor'), [true, false]);
  },
  'Ionization Weapons'(t, name) {
    const units = ['Red Squadron X-Wing', ...SHIELDED];
    const asked = (how: string) =>
      battleIn('space', { force: 3, hand: [name], units: units.slice(0, 1) }, { units: SHIELDED }).do(
        `play-card ${name}${how}`,
      );
    const after = (table: Scene) => [table.dark.force, ...units.map((unit) => table.keywords(unit).shields ?? 0)];
    t.same(
      [after(asked('').choose('Home One (A)')), after(asked(' enhanced').choose('space'))],
      [
        [2, 1, 0, 1],
        [0, 1, 0, 0],
      ],
    );
  },
  'Close Quarters'(t, name) {
    const asked = (count: number) =>
      battleIn(
        'ground',
        { force: 3, hand: [name], units: [...copies(count, 'Wagon'), 'Clerk'] },
        { units: ['Rider'] },
      ).do(`play-card ${name}`);
    t.same(asked(4).options(), ['ground', 'character']);
    const table = asked(4).choose('ground');
    t.same(
      [statsOf(table, 'Wagon', 'Clerk', 'Rider'), table.keywords('Wagon')],
      [['10/5/20', '10/3/20', '90/5/20'], { overkill: 1 }],
    );
    t.equal(asked(3).choose('ground').stats('Wagon'), '10/3/20');
  },
  Decoy(t, name) {
    const table = battleIn('ground', { force: 1, hand: [name], units: ['Wagon', 'Cart'] }, { units: ['Rider'] }, [4]);
    table.do(`play-card ${name}`).choose('Cart').do('attack Rider > Wagon', 'activate Cart 0');
    t.same([damage(table, 'Wagon', 'Cart'), table.dark.force], [[0, 1], 0]);
  },
  'Fly Casual'(t, name) {
    const dark = { force: 2, hand: [name], units: ['Barge', 'Wagon', 'Clerk', resting('Cart')] };
    const table = battleIn('space', dark, { units: ['Raider'] }).do(`play-card ${name}`);
    t.same(table.options(), ['Barge', 'Wagon', 'Raider']);
    t.same([table.choose('Raider').stats('Raider'), table.keywords('Raider')], ['70/5/20', { lucky: 2 }]);
    const held = battleIn('space', dark, { units: ['Raider'] }).do('pass', 'pass');
    t.equal(held.asking, 'dark unit-turn', 'once a Space unit has had its turn, there is no chance');
  },
  'High-Speed Dodge'(t, name) {
    const struck = (unit: string) =>
      battleIn('space', { force: 1, hand: [name], units: [unit] }, { units: ['Raider'] }, copies(4, 4)).do(
        `attack Raider > ${unit}`,
      );
    t.same(damage(struck('Mixed Battlegroup').do('pass'), 'Mixed Battlegroup'), [4]);
    t.same(damage(struck('Millennium Falcon (I)').do(`play-card ${name}`), 'Millennium Falcon (I)'), [1]);
  },
  'Savage Attack'(t, name) {
    const table = inAnAttack(name, 6, [6, 3]);
    t.same(table.options(), ['Clerk', 'Thug', 'Cook']);
    t.same([diceRolled(table.choose('Clerk')), damage(table, 'Cook'), table.keywords('Clerk')], [[9], [3], {}]);
  },
  'Force Lightning'(t, name) {
    const dark = { force: 3, hand: [name], units: ['Thug'] };
    shocks(t, (light, victim) =>
      battleIn('character', dark, light, copies(5, 4)).do(`play-card ${name}`).choose('3').choose(victim),
    );
  },
});

ruling('after Ionization Weapons, a unit gains no Shields', (t) => {
  const cards = [freeCard('Screen', 'any', give(friendly(), 'turn', shields(2)))];
  const dark = { force: 1, hand: ['Ionization Weapons'], units: ['Raider'] };
  const table = battleIn('space', dark, { units: ['Barge', 'Scow'], hand: ['Screen'] }, [], cards);
  table.do('play-card Ionization Weapons').choose('Barge').do('play-card Screen');
  t.same([table.keywords('Barge'), table.keywords('Scow')], [{}, { shields: 2 }]);
});
