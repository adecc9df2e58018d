import t from 'tap';
import { Table } from '../../../src/tcg/board/table.js';
import { standing } from '../../../src/tcg/phases/ending.js';
import { forfeit, legalActions, result, waitingFor } from '../../../src/tcg/rules.js';
import { BATTLE_ENDS, damage, damaged, enemy, heal, when } from '../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../home-made.js';
import { copies, type Plan, scene } from '../scene.js';

function endOfTurn(dark: string[], light: string[], more: Partial<Plan> = {}) {
  return result(scene({ at: 'battle-end', dark: { units: dark }, light: { units: light }, ...more }).state);
}

t.test('two arenas win, but only at the end of a turn', async (t) => {
  const table = scene({
    at: 'space',
    dark: { units: ['Geonosian Fighter', 'Reek', 'Acklay'] },
    light: { units: ['Yoda (B)'] },
  });
  t.same([table.dark.controls, result(table.state)], [['space', 'ground'], null]);
  t.same(result(table.passTo('nobody').state), { winners: [0], reason: 'two-arenas' });
  t.same([waitingFor(table.table), legalActions(table.table, 0)], [[], []]);
});

t.test('end-of-phase abilities resolve before the check', async (t) => {
  const cards = [homeMade('Mine', 'ground', [1, 1, 1, 1], when(BATTLE_ENDS, damage(enemy(), 9)))];
  t.same(endOfTurn(['Reek', 'Acklay'], ['Mine', 'Yoda (B)'], { cards }), { winners: [1], reason: 'two-arenas' });
});

t.test('after turn 100 the game is scored on arenas, then on build cost, or drawn', async (t) => {
  const last = { turn: 100 };
  t.equal(endOfTurn(['Reek'], ['Clone Squad'], { turn: 99 }), null);
  t.same(endOfTurn(['Reek', 'Acklay'], ['Naboo Spaceport'], last), { winners: [0], reason: 'turn-limit' });
  t.same(endOfTurn(['Reek'], ['Clone Platoon'], last), { winners: [1], reason: 'turn-limit' });
  t.same(endOfTurn(['Reek'], ['Clone Squad'], last), { winners: [], reason: 'turn-limit' });
});

t.test('a game in which nobody can do anything runs to that limit by itself', async (t) => {
  t.match(scene({ at: 'ready' }).state, { turn: 100, result: { reason: 'turn-limit' } });
});

t.test('the standing counts whole stacks, and nothing in the build zone', async (t) => {
  const { table } = scene({
    at: 'dark-retreat',
    dark: { units: [{ name: 'Jango Fett (D)', under: ['Jango Fett (A)'] }] },
    light: { units: ['Clone Warrior 4/163', { name: 'Yoda (A)', zone: 'build' }] },
  });
  t.same(standing(table), [0]);
});

t.test('without reinforcements a game is scored once no unit could attack another', async (t) => {
  const level = 'intermediate';
  t.same(endOfTurn(['Geonosian Fighter'], ['Clone Platoon'], { level }), { winners: [1], reason: 'stalemate' });
  t.equal(endOfTurn(['Trade Federation Battleship'], ['Clone Platoon'], { level }), null, 'Bombard reaches');
  t.equal(endOfTurn(['Mercenary'], ['Clone Platoon'], { level }), null, 'and so does Bombard for a price');
  t.equal(endOfTurn(['Geonosian Fighter'], ['Clone Platoon']), null, 'the complete game goes on');
});

t.test('whoever forfeits loses, even in the middle of the other’s decision', async (t) => {
  const table = scene({ at: 'ground', dark: { units: ['Reek'] }, light: { units: ['Clone Squad'] } });
  const { state } = forfeit(table.state, 1);
  t.same(
    [result(state), waitingFor(new Table(state, table.pool)), result(table.state)],
    [{ winners: [0], reason: 'forfeit' }, [], null],
  );
});

t.test('a player gets 200 optional plays and moves in a turn, and may still attack', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { buildPoints: 201, units: ['Rickshaw'], hand: ['Dark Speed'], building: [['Nexu', 0]] },
    light: { units: [{ name: 'Clone Squad', tapped: true }] },
  });
  table.do(...copies(199, 'build Nexu 1'));
  t.equal(table.asking, 'dark build');
  t.same(
    table.do('build Nexu 1').choices(),
    ['attack Rickshaw > Clone Squad', 'pass'],
    'no retreat, and no Battle card',
  );
  t.ok(table.do('pass').choices().includes('build Nexu 1'), 'the count starts again next turn');
  table.state.thisTurn.plays = [200, 0];
  t.equal(table.refusal({ type: 'build', id: 'Nexu', counters: 1 }), 'play-limit');
});

t.test('no ability triggers more than 200 times in a turn', async (t) => {
  const hurts = damage('self', 1);
  const cards = [
    homeMade('Echo', 'ground', [1, 1, 1, 5], when(BATTLE_ENDS, hurts), when(damaged('self'), heal('self', 1), hurts)),
  ];
  const table = scene({ at: 'battle-end', dark: { units: ['Echo'] }, cards });
  t.same([table.events('ability-triggered').filter(({ ability }) => ability === 1).length, table.state.turn], [200, 2]);
});
