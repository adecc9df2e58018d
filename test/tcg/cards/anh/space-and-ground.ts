import {
  activated,
  board,
  choose,
  deployed,
  discard,
  discarded,
  enemy,
  gainForce,
  gains,
  give,
  pickCards,
  takeControl,
  takeTop,
  when,
} from '../../../../src/tcg/vocabulary/index.js';
import type { Scene } from '../../scene.js';
import { names } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, freeCard, prop, ruling, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';
import {
  at,
  attack,
  aura,
  buildStep,
  buyingPower,
  completing,
  FOES,
  finished,
  HITS,
  overexerting,
  recovering,
  searching,
  speedingUp,
  struck,
  tappedUnits,
  using,
  versus,
} from './tables.js';

eachCard('anh', ofType('space', 'ground'), {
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
  "Luke's Speeder (A)": speedingUp('Barge', 'Wagon', 4, 'discarded'),
  'Mounted Stormtrooper': speedingUp('Sentry', 'Legion', 3, 'discarded'),
  'Rebel Blockade Runner'(t, name) {
    t.same(names(using(name, 0, { deck: ['Barge'] }).dark.hand), ['Riddle', 'Barge']);
    const forced = () => completing('Destroy Alderaan', {}, { hand: [name, 'Barge'], units: FOES });
    const table = forced().choose('yes');
    t.same([table.unit(name).zone, names(table.light.discard)], ['space', ['Barge']]);
    t.same(names(forced().choose('no').light.discard), ['Barge', name]);
    t.equal(
      using('IT-0 Interrogator Droid', 0, {}, { discard: [name], hand: ['Errand'] })
        .choose('Errand')
        .find(name),
      undefined,
    );
    const picked = buildStep({ building: [['Death Star Scanning Technician', 5]] }, { hand: [name] });
    t.equal(picked.do('deploy Death Star Scanning Technician').asking, 'light confirm');
    const own = completing('Our Only Hope', { hand: [name], building: [['Barge', 1]] });
    t.same([own.asking, own.find(name)], ['dark build', undefined], 'not for a discard of its own side');
  },
  'Rebel Marine Squad'(t, name) {
    const dealt = (table: Scene) => damage(finished(attack(table, name, 'Cart')), 'Cart');
    const rolls = [3, 4, 5, 6];
    const table = at('ground', { units: [name] }, undefined, { rolls });
    t.same([table.keywords(name), dealt(table)], [{}, [2]], 'it is not Accuracy');
    t.same(dealt(completing('Strategy Session', { units: [name] }, undefined, { rolls })), [3], 'but adds up with it');
  },
  "Vader's TIE Fighter (A)"(t, name) {
    const stack = [name, "Vader's TIE Fighter (B)", 'Rebel Pilot'];
    const ship = { name, under: ["Vader's TIE Fighter (B)"], pilots: ['Rebel Pilot'], equipment: ['Engine Upgrade'] };
    const lost = () => struck('space', { force: 3, units: [ship, 'Barge'], discard: ['Clerk'] }, name).do('pass');
    const table = lost().choose('pay');
    t.same([names(table.dark.hand), names(table.dark.discard), table.dark.force], [stack, ['Clerk'], 1]);
    t.match(table.dark.equipment, [{ name: 'Engine Upgrade', on: null }]);
    t.same(names(lost().choose('decline').dark.discard), ['Clerk', ...stack]);
  },
});

ruling('Accuracy gives Elite Stormtrooper Squad no Critical Hit on a 5', (t) => {
  const name = 'Elite Stormtrooper Squad';
  const dealt = (die: number) =>
    damage(attack(at('ground', { units: [name] }, undefined, { rolls: [die] }), name, 'Cart'), 'Cart');
  t.same([3, 5, 6].flatMap(dealt), [1, 1, 2]);
});

ruling('Rebel Blockade Runner is not deployed when it comes from the discard pile', (t) => {
  const name = 'Rebel Blockade Runner';
  const cards = [prop('Watcher', 'ground', '', when(deployed({}), gainForce(1)))];
  const table = completing('Destroy Alderaan', {}, { hand: [name], units: ['Watcher'] }, { cards }).choose('yes');
  t.same([table.unit(name).zone, table.light.force], ['space', 0]);
});

ruling("nobody gets back a borrowed Vader's TIE Fighter (A)", (t) => {
  const name = "Vader's TIE Fighter (A)";
  const cards = [freeCard('Hijack', 'open', choose(enemy()), takeControl('chosen', 'turn'), discard('chosen'))];
  const table = at('space', { units: [name] }, { force: 2, units: ['Scow'], hand: ['Hijack'] }, { cards });
  table.do('play-card Hijack').choose('pay');
  t.same([names(table.dark.discard), table.dark.handCount, table.light.handCount], [[name], 0, 0]);
});

ruling("Vader's TIE Fighter (A) returns without a card that has left the discard pile", (t) => {
  const name = "Vader's TIE Fighter (A)";
  const purge = pickCards('discard', 1, 'removed', { cards: { types: ['character'] } });
  const cards = [prop('Scrapper', 'ground', '', when(discarded({ in: 'space' }), purge))];
  const dark = { force: 2, units: [{ name, pilots: ['Rebel Pilot'] }, 'Barge', 'Scrapper'] };
  const table = attack(at('space', dark, { units: ['Raider'] }, { ...HITS, cards }), 'Raider', name).do('pass');
  table.choose('Scrapper').choose('pay');
  t.same([names(table.dark.hand), names(table.dark.removed)], [[name], ['Rebel Pilot']]);
});

ruling("Vader's TIE Fighter (A) returns without a borrowed pilot, or a card that was kept under it", (t) => {
  const name = "Vader's TIE Fighter (A)";
  const stow = activated('open', {}, takeTop('you', 1, 'nobody', { to: 'kept' }));
  const pressGang = [
    choose(enemy({ in: 'character' })),
    takeControl('chosen', 'game'),
    board('chosen', { in: 'space' }),
  ];
  const cards = [
    freeCard('Press Gang', 'open', ...pressGang, give({ kinds: ['Starfighter'] }, 'turn', gains(stow))),
    freeCard('Scuttle', 'open', discard({ kinds: ['Starfighter'] })),
  ];
  const dark = { force: 2, units: [name], hand: ['Press Gang', 'Scuttle'], deck: ['Barge'] };
  const table = at('space', dark, { units: ['Scow', 'Rebel Pilot'] }, { cards }).do('play-card Press Gang');
  if (table.prompt) table.choose(name);
  table.do(`activate ${name} 2`, 'play-card Scuttle').choose('pay');
  t.same([names(table.dark.hand), names(table.light.discard)], [[name], ['Rebel Pilot']]);
  t.same(names(table.dark.discard).toSorted(), ['Barge', 'Press Gang', 'Scuttle']);
});
