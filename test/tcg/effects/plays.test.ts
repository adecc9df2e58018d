import t from 'tap';
import {
  abilitiesCost,
  activated,
  battleCardsCost,
  damage,
  discardCards,
  disrupt,
  draw,
  enemy,
  evade,
  friendly,
  gainForce,
  gains,
  give,
  pickCards,
  play,
  prevent,
  retreat,
  takeTop,
  tap,
  thisTurn,
  UNIT_CARDS,
  upkeep,
  wound,
  X_FORCE,
} from '../../../src/tcg/vocabulary/index.js';
import { copies, names, type SidePlan, scene } from '../scene.js';
import { afterPlot, afterTrick, battleCard, missionCard, stage, unitCard } from '../stage.js';

const cards = [
  battleCard(
    'Surge',
    play('open', { force: 1, enhance: { cost: { force: 2 }, effects: [wound(enemy(), 3)] } }, wound(enemy(), 1)),
  ),
  missionCard('Study', play('build', { enhance: { cost: { counters: 2, force: 1 }, effects: [draw(2)] } }, draw(1))),
  battleCard('Toss', play('open', { also: [discardCards('you', 1)] }, gainForce(3))),
  battleCard('Blast', play('open', X_FORCE, damage(enemy(), 'x'))),
  battleCard('Veto', play('disrupt', { force: 9 }, disrupt(['battle']))),
  unitCard('Acrobat', 'ground', evade('x', X_FORCE)),
];
const fighting = (dark: SidePlan, light: SidePlan = {}) =>
  stage({ at: 'battle-start', cards, dark, light: { units: ['Walker'], ...light } });

t.test('Enhance is an optional extra cost, paid with the main one', async (t) => {
  const start = (force: number) => fighting({ force, hand: ['Surge'] });
  t.same(
    [start(2).choices(), start(3).choices()],
    [
      ['play-card Surge', 'pass'],
      ['play-card Surge', 'play-card Surge enhanced', 'pass'],
    ],
  );
  t.equal(start(2).refusal({ type: 'play-card', id: 'Surge', enhance: true }), 'not-enough-force');
  const [simple, enhanced] = [start(3).do('play-card Surge'), start(3).do('play-card Surge enhanced')];
  t.same(
    [simple.dark.force, simple.unit('Walker').damage, enhanced.dark.force, enhanced.unit('Walker').damage],
    [2, 1, 0, 3],
  );
  t.match(enhanced.events('card-played'), [{ forcePaid: 3, enhanced: true }]);
  t.equal(fighting({ hand: ['Toss'] }).refusal({ type: 'play-card', id: 'Toss', enhance: true }), 'no-such-ability');
});

t.test('a disrupted card loses its Enhance cost too', async (t) => {
  const table = fighting({ force: 3, hand: ['Surge'] }, { force: 9, hand: ['Veto'] }).do(
    'play-card Surge enhanced',
    'play-card Veto',
  );
  t.same([table.dark.force, table.unit('Walker').damage], [0, 0]);
});

t.test('a Mission’s Enhance may take counters beyond its cost, and Force', async (t) => {
  const start = (counters: number, force: number) =>
    stage({ at: 'dark-build', cards, dark: { force, building: [['Study', counters]], deck: copies(4, 'Riddle') } });
  const enhanced = { type: 'play-card', id: 'Study', enhance: true } as const;
  t.same([start(3, 1).refusal(enhanced), start(4, 0).refusal(enhanced)], ['not-enough-counters', 'not-enough-force']);
  t.same(start(4, 1).choices(), ['play-card Study', 'play-card Study enhanced', 'pass']);
  t.match(start(4, 1).do('play-card Study').dark, { force: 1, deckCount: 2 });
  t.match(start(4, 1).do('play-card Study enhanced').dark, { force: 0, deckCount: 1 });
});

t.test('a change to the cost of Battle cards applies once to an enhanced one', async (t) => {
  const table = afterTrick([thisTurn(battleCardsCost(1))], { cards, light: { force: 5, hand: ['Surge'] } });
  t.equal(table.do('play-card Surge enhanced').light.force, 1);
});

t.test('a card does not count toward its own discard cost', async (t) => {
  const start = (hand: string[]) => scene({ at: 'battle-start', cards, dark: { force: 1, hand } });
  const table = start(['Toss', 'Surge']);
  t.same(names(table.do('play-card Toss').dark.discard), ['Surge', 'Toss']);
  const asked = scene({ at: 'battle-start', cards, dark: { hand: ['Toss'], building: [['Lurker (B)', 7]] } });
  t.same([asked.asking, asked.refusal({ type: 'play-card', id: 'Toss' })], ['dark open-chance', 'not-enough-cards']);
});

t.test('X is picked from 0 to the Force in hand, and paid before the chance to disrupt', async (t) => {
  const table = fighting({ force: 3, hand: ['Blast'] }, { force: 9 }).do('play-card Blast');
  t.same([table.asking, table.options()], ['dark choose-number', ['0', '1', '2', '3']]);
  t.equal(table.refusal({ type: 'choose', options: ['4'] }), 'invalid-choice');
  t.same([table.choose('2').asking, table.dark.force], ['light disrupt-chance', 1]);
  t.equal(table.do('pass').unit('Walker').damage, 2);
});

t.test('a tax on an ability is paid ahead of its X', async (t) => {
  const table = afterTrick([give(enemy(), 'turn', abilitiesCost(1)), damage(enemy(), 3)], {
    cards,
    light: { force: 3, units: ['Acrobat'] },
  });
  t.same(table.do('activate Acrobat 0').options(), ['0', '1', '2']);
  t.same([table.choose('2').unit('Acrobat').damage, table.light.force], [1, 0]);
});

t.test('a Battle card meant for the build step is offered there', async (t) => {
  const table = stage({
    at: 'dark-build',
    cards: [battleCard('Hurry', play('build', {}, gainForce(1)))],
    dark: { hand: ['Hurry', 'Pause'] },
  });
  t.same(table.choices(), ['play-card Hurry', 'pass']);
  t.equal(table.do('play-card Hurry').dark.force, 1);
});

t.test('being asked does not give away a card that could be played only enhanced', async (t) => {
  const enhance = { cost: { force: 1 }, effects: [prevent(friendly(), 1)] };
  const cover = battleCard('Cover', play('prevention', { enhance }, prevent({ kinds: ['Jedi'] }, 1)));
  const asked = (card: string) =>
    afterTrick([damage({}, 1)], { cards: [cover], light: { force: 1, units: ['Walker'], hand: [card] } }).asking;
  t.same([asked('Cover'), asked('Barge')], copies(2, 'light prevention-chance'));
});

t.test('a granted ability stays used when its stack is rearranged', async (t) => {
  const versions = [unitCard('Chief (A)', 'character'), unitCard('Chief (B)', 'character')];
  const gift = give({}, 'turn', gains(activated('build', {}, gainForce(1))));
  const table = afterPlot([gift], { cards: versions, dark: { units: [{ name: 'Chief (A)', under: ['Chief (B)'] }] } });
  table.do('activate Chief (A) 0', 'restack Chief (B)');
  t.equal(table.refusal({ type: 'activate', id: 'Chief (B)', ability: 0 }), 'already-used');
});

t.test('an Evade that is given twice is used twice', async (t) => {
  const gift = give({}, 'turn', gains(evade(1, { force: 0 })));
  const table = afterTrick([gift, gift, damage({}, 3)], { light: { units: ['Walker'] } });
  t.same(table.do('activate Walker 0').choices(), ['activate Walker 1', 'pass']);
  t.equal(table.do('activate Walker 1').unit('Walker').damage, 1);
});

t.test('two discards in one cost take two cards', async (t) => {
  const cost = { also: [discardCards('you', 1)] };
  const dump = battleCard('Dump', play('open', { ...cost, enhance: { cost, effects: [gainForce(2)] } }, gainForce(1)));
  const refusal = (hand: string[]) =>
    stage({ at: 'battle-start', cards: [dump], dark: { hand } }).refusal({
      type: 'play-card',
      id: 'Dump',
      enhance: true,
    });
  t.same([refusal(['Dump']), refusal(['Dump', 'Barge'])], ['not-enough-cards', 'accepted']);
});

t.test('a cost in a kind of card that the hand lacks buys nothing', async (t) => {
  const scrap = battleCard(
    'Scrap',
    play('open', { also: [pickCards('hand', 1, 'discard', { cards: UNIT_CARDS })] }, gainForce(3)),
  );
  const start = (card: string) =>
    stage({ at: 'battle-start', cards: [scrap], dark: { hand: ['Scrap', card] } }).do('play-card Scrap');
  t.same([start('Barge').choose('Barge').dark.force, start('Pause').choose().dark.force], [3, 0]);
});

t.test('a unit does not pay with a retreat or a tap that has already happened', async (t) => {
  const shy = unitCard(
    'Shy',
    'ground',
    upkeep({ also: [retreat('self')] }, { also: [tap('self')] }, { force: 1 }, { buildPoints: 1 }),
  );
  const costs = (zone: 'ground' | 'build', tapped: boolean) =>
    stage({
      at: 'dark-build',
      cards: [shy],
      dark: { force: 1, buildPoints: 1, units: [{ name: 'Shy', zone, tapped }] },
    })
      .choose('Shy')
      .options();
  t.same(
    [costs('build', false), costs('ground', true)],
    [
      ['cost-1', 'cost-2', 'cost-3'],
      ['cost-0', 'cost-2', 'cost-3'],
    ],
  );
});

t.test('prevention that comes later in a play still helps only the units that it names', async (t) => {
  const cover = battleCard('Cover', play('prevention', {}, gainForce(1), prevent({ types: ['space'] }, 1)));
  const table = afterTrick([damage({}, 1)], { cards: [cover], light: { units: ['Walker'], hand: ['Cover'] } });
  while (table.asking.endsWith('prevention-chance'))
    table.do(table.choices().find((each) => each.includes('Cover')) ?? 'pass');
  t.same(names(table.light.discard), ['Cover']);
  t.same([table.unit('Walker').damage, table.events('damage-prevented')], [1, []]);
});

t.test('a pick of no cards asks nothing', async (t) => {
  const none = battleCard('Glance', play('open', {}, takeTop('you', 2), pickCards('aside', 0, 'hand')));
  const table = stage({ at: 'ground', dark: { hand: ['Glance'], deck: ['Walker', 'Barge'] }, cards: [none] });
  t.same(names(table.do('play-card Glance').dark.discard), ['Walker', 'Barge', 'Glance']);
});
