import t from 'tap';
import {
  activated,
  always,
  discard,
  discarded,
  draw,
  enemy,
  equip,
  friendly,
  give,
  health,
  modify,
  pilot,
  play,
  power,
  returnToHand,
  speed,
  takeControl,
  when,
  wound,
} from '../../../src/tcg/vocabulary/index.js';
import { names } from '../scene.js';
import { afterPlot, afterTrick, battleCard, carried, equipmentCard, held, unitCard } from '../stage.js';

const cards = [
  unitCard(
    'Chief (A)',
    'character',
    activated('any', { force: 1 }, draw(1)),
    always(modify(friendly({ types: ['ground'] }), power(1))),
  ),
  unitCard('Chief (B)', 'character'),
  unitCard('Rookie', 'character', pilot(['Starfighter'], speed(10))),
  equipmentCard('Scope', ['space'], equip({}), always(modify('host', power(2)))),
  battleCard('Recall', play('open', {}, takeControl(enemy(), 'step'))),
];
const BORROW = takeControl(enemy(), 'turn');
const LOADED = { name: 'Fighter', pilots: ['Rookie'], equipment: ['Scope'] };

t.test('a borrowed unit keeps its damage and tapped state, and its text serves its new controller', async (t) => {
  const table = afterTrick([BORROW], {
    cards,
    dark: { force: 1, units: ['Walker'], deck: ['Barge'] },
    light: { units: [{ name: 'Chief (A)', damage: 1, tapped: true }] },
  });
  t.match(table.dark.units, [
    { name: 'Walker', power: 3 },
    { name: 'Chief (A)', owner: 1, damage: 1, tapped: true },
  ]);
  t.equal(table.refusal({ type: 'activate', id: 'Chief (A)', ability: 0 }), 'no-such-card');
  t.same(held(table.do('pass', 'activate Chief (A) 0').dark), ['Barge']);
});

t.test('it attacks its owner’s units', async (t) => {
  const table = afterTrick([takeControl(enemy({ kinds: ['Transport'] }), 'turn')], {
    light: { units: ['Barge', 'Fighter'] },
  });
  t.same([table.passTo('unit-turn').asking, table.choices()], ['dark unit-turn', ['attack Barge > Fighter', 'pass']]);
});

t.test('it is home before the check for victory, unless it is taken for good', async (t) => {
  const plan = { dark: { units: ['Walker'] }, light: { units: ['Barge'] } };
  const borrowed = afterTrick([BORROW], plan);
  t.same(borrowed.dark.controls, ['space', 'ground']);
  t.same([borrowed.passTo('dark-build').light.controls, borrowed.unit('Barge').owner], [['space'], undefined]);
  t.same(afterTrick([takeControl(enemy(), 'game')], plan).passTo('nobody').state.result, {
    winners: [0],
    reason: 'two-arenas',
  });
});

t.test('the latest effect decides, and the earlier one again when that ends', async (t) => {
  const table = afterTrick([BORROW], { cards, light: { units: ['Barge'], hand: ['Recall'] } }).do('play-card Recall');
  t.same([names(table.light.units), names(table.passTo('space').dark.units)], [['Barge'], ['Barge']]);
});

t.test('a unit may be given away', async (t) => {
  t.same(names(afterTrick([takeControl(friendly(), 'turn', 'opponent')], { dark: { units: ['Barge'] } }).light.units), [
    'Barge',
  ]);
});

t.test('its pilot and Equipment go with it, and come back with it', async (t) => {
  const table = afterTrick([BORROW], { cards, light: { units: [LOADED] } });
  t.same(
    [names(table.dark.units), table.stats('Fighter'), carried(table.dark)],
    [['Fighter'], '40/4/4', ['Scope on Fighter']],
  );
  table.passTo('dark-build');
  t.same(
    [names(table.light.units), table.stats('Fighter'), carried(table.light)],
    [['Fighter'], '40/4/4', ['Scope on Fighter']],
  );
});

t.test('what the borrower put on it goes to the borrower’s build zone', async (t) => {
  const table = afterPlot([BORROW], {
    cards,
    dark: { units: ['Rookie'], equipment: ['Scope'] },
    light: { units: ['Fighter'] },
  });
  table.do('board Rookie on Fighter', 'attach Scope on Fighter', 'pass').passTo('dark-build');
  t.same(
    [table.stats('Fighter'), table.unit('Rookie').zone, carried(table.dark)],
    ['30/2/4', 'build', ['Scope on nothing']],
  );
});

t.test('it leaves play for its owner’s discard pile or hand', async (t) => {
  const plan = { cards, light: { units: [LOADED] } };
  const lost = afterTrick([BORROW, discard(friendly())], plan);
  t.same([names(lost.light.discard), names(lost.dark.discard)], [['Fighter', 'Rookie'], ['Trick']]);
  t.same(carried(lost.passTo('dark-build').light), ['Scope on nothing']);
  const returned = afterTrick([BORROW, returnToHand(friendly())], plan);
  t.same([held(returned.light), held(returned.dark)], [['Fighter', 'Rookie'], []]);
});

t.test('a unit that changes sides onto a namesake is discarded as the newer, either way', async (t) => {
  const taken = afterPlot([BORROW], { cards, dark: { units: ['Chief (B)'] }, light: { units: ['Chief (A)'] } });
  t.same([names(taken.dark.units), names(taken.light.discard)], [['Chief (B)'], ['Chief (A)']]);
  const back = afterPlot([BORROW], { cards, light: { units: ['Chief (A)'], building: [['Chief (B)', 3]] } });
  back.do('pass', 'deploy Chief (B) to build').passTo('dark-build');
  t.same([names(back.light.units), names(back.light.discard)], [['Chief (B)'], ['Chief (A)']]);
});

t.test('a borrowed unit takes no card onto its stack', async (t) => {
  const table = afterPlot([BORROW], { cards, dark: { building: [['Chief (B)', 3]] }, light: { units: ['Chief (A)'] } });
  t.equal(table.refusal({ type: 'deploy', id: 'Chief (B)', stack: { on: 'Chief (A)', place: 'top' } }), 'cannot-stack');
});

t.test('a unit that is borrowed only as the turn’s effects lapse is home in time too', async (t) => {
  const spirit = unitCard('Spirit', 'character', when(discarded('self'), BORROW));
  const table = afterTrick([give({ in: 'character' }, 'turn', health(1)), wound({ in: 'character' }, 4)], {
    cards: [spirit],
    dark: { units: ['Spirit', 'Walker'] },
    light: { units: ['Barge'] },
  });
  t.match(table.passTo('dark-build').events('turn-ended'), [{ control: [['ground'], ['space']] }]);
  t.same([names(table.dark.discard), table.events('control-changed').length], [['Trick', 'Spirit'], 2]);
});
