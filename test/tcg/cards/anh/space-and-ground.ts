import { names } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, ruling, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import {
  at,
  attack,
  aura,
  buildStep,
  buyingPower,
  enforced,
  HITS,
  hurt,
  overexerting,
  recovering,
  resting,
  searching,
  struck,
  tapped,
  tappedUnits,
  using,
  versus,
} from './tables.js';

eachCard('anh', enforced(ofType('space', 'ground')), {
  'Death Star Hangar Bay'(t, name) {
    const light = { units: ['Raider', 'Victory-Class Star Destroyer', tapped('Scow'), 'Cart'] };
    const table = using(name, 0, { buildPoints: 1, units: ['Barge'] }, light);
    t.same(table.options(), ['Barge', 'Raider']);
    t.same([tappedUnits(table.choose('Raider')), table.dark.buildPoints], [[name, 'Raider', 'Scow'], 0]);
  },
  'Devastator (A)': versus({ Flagship: [10, 1], Scow: [8, 1] }),
  'Domesticated Bantha'(t, name) {
    const power = (tusken) => buildStep({ units: [name, tusken] }, { units: ['Nomad'] }).unit(name).power;
    t.same([power('Nomad'), power(resting('Nomad'))], [4, 2]);
  },
  'Imperial Control Station': aura(
    ['Interceptor', 'Skiff', 'Legion'],
    ['Interceptor'],
    { Interceptor: '10/4/20' },
    '10/2/4',
  ),
  'Imperial Detention Block'(t, name) {
    const table = using(name, 0, { units: ['Clerk'] }, { units: ['Cook', 'Monk', tapped('Robot'), 'Cart'] });
    t.same(table.options(), ['Clerk', 'Cook']);
    t.same(tappedUnits(table.choose('Cook')), [name, 'Cook', 'Robot']);
  },
  'Jawa Collection Team'(t, name) {
    const power = (unit: string) =>
      attack(at('ground', { units: [name] }, { units: [unit] }, HITS), name, unit).unit(unit).power;
    t.same([power('Crawler'), power('Cart')], [0, 3]);
  },
  'Krayt Dragon'(t, name) {
    const table = at('ground', { units: [name] }, { units: [hurt('Cart', 19), 'Wagon'] }, HITS);
    t.notOk(attack(table, name, 'Cart').unit(name).tapped);
    t.same([attack(table, name, 'Wagon').unit(name).tapped, diceRolled(table)], [true, [8, 8]]);
  },
  'Moisture Farm': all(recovering(['Monk', 'Pupil'], ['Clerk', "Vader's TIE Fighter (B)"]), (t, name) => {
    t.equal(whyNot(buildStep({ units: [name], discard: ['Clerk'] }), name, 0), 'nothing-to-affect');
  }),
  'Rebel Control Post'(t, name) {
    const light = { units: ['Cart'], deck: ['Barge', 'Wagon', 'Scow', 'Clerk', 'Skiff', 'Flagship'] };
    const table = at('ground', { units: [name] }, light).do(`activate ${name} 0`);
    t.same(table.options(), ['Barge', 'Scow', 'Skiff']);
    table.choose('Barge', 'Skiff').choose('Clerk', 'Scow', 'Wagon');
    t.same([names(table.light.discard), tappedUnits(table)], [['Barge', 'Skiff'], [name]]);
    t.same(table.state.sides[1]?.deck, ['test-clerk', 'test-scow', 'test-wagon', 'test-flagship']);
  },
  'Rebel Fighter Wing'(t, name) {
    t.same(
      [0, 3].map((counters) => buildStep({ units: [hurt(name, counters)] }).stats(name)),
      ['40/8/8', '40/5/8'],
    );
  },
  'Stormtrooper Assault Team'(t, name) {
    const light = { force: 2, units: ['Cart'], hand: ["Luke's Warning"] };
    const table = attack(at('ground', { units: [name] }, light, HITS), name, 'Cart');
    t.same([table.asking, damage(table, 'Cart')], ['light unit-turn', [2]]);
    const cards = ["Jedi Knight's Deflection"];
    const deflecting = attack(
      at('ground', { force: 6, units: [name], hand: cards }, { ...light, units: ['Rider'] }, { rolls: [4] }),
      'Rider',
      name,
    );
    deflecting.do(`play-card ${cards[0]}`).choose('Rider');
    t.ok(can(deflecting, "play-card Luke's Warning"), 'damage that it deflects is no attack');
  },
  'Tantive IV (A)'(t, name) {
    const table = struck('space', { units: [hurt(name, 1), 'Barge'] }, name, { force: 5 });
    t.same([names(table.dark.discard), table.light.force], [[name], 2]);
  },
  'Tatooine Sandcrawler': searching(0, ['Crawler', 'Robot', 'Scavenger'], ['Nomad', 'Jawa Supply Trip']),
  "Vader's TIE Fighter (B)": buyingPower(1, 1, 'Scow', 4),
  'X-Wing Red One': overexerting('Scow', 3, 6),
  'Yavin 4 Hangar Base': searching(0, ['Interceptor', 'Skiff'], ['Flagship']),
  'YV-664 Light Freighter'(t, name) {
    const table = using(name, 1, { buildPoints: 1 });
    t.same([table.dark.buildPoints, names(table.dark.discard)], [3, [name]]);
  },
});

ruling('Accuracy gives Elite Stormtrooper Squad no Critical Hit on a 5', (t) => {
  const name = 'Elite Stormtrooper Squad';
  const dealt = (die: number) =>
    damage(attack(at('ground', { units: [name] }, undefined, { rolls: [die] }), name, 'Cart'), 'Cart');
  t.same([3, 5, 6].flatMap(dealt), [1, 1, 2]);
});
