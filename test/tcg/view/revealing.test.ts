import t from 'tap';
import { isReversible } from '../../../src/engine/reversible.js';
import type { TcgAction } from '../../../src/tcg/model/actions.js';
import type { Effect } from '../../../src/tcg/model/effect.js';
import { tcg } from '../../../src/tcg/ruleset.js';
import * as v from '../../../src/tcg/vocabulary/index.js';
import type { Scene } from '../scene.js';
import { afterTrick, stage, unitCard } from '../stage.js';

const canUndo = ({ state, seat, pool }: Scene, action: TcgAction) => isReversible(tcg, state, seat, action, pool);

/** Whether an ability with these effects can be taken back. Its unit is face up, so using it shows nothing. */
function canUndoUse(...effects: Effect[]): boolean {
  const side = { hand: ['Walker'], deck: ['Barge', 'Walker'], building: [['Barge', 1]] as [string, number][] };
  const table = stage({
    at: 'battle-start',
    cards: [unitCard('Monk', 'ground', v.activated('open', {}, ...effects))],
    dark: { ...side, units: ['Monk'], discard: ['Trooper'] },
    light: { ...side, units: ['Walker', 'Trooper'] },
  });
  t.equal(table.refusal({ type: 'activate', id: 'Monk', ability: 0 }), 'accepted');
  return canUndo(table, { type: 'activate', id: 'Monk', ability: 0 });
}

t.test('starting a card shows nothing, though it gets a new id, and deploying or playing one does', async (t) => {
  const dark = { buildPoints: 2, hand: ['Walker', 'Pause'], building: [['Barge', 3]] as [string, number][] };
  const table = stage({ at: 'dark-build', dark });
  t.ok(canUndo(table, { type: 'build', id: 'Walker', counters: 1 }));
  t.notOk(canUndo(table, { type: 'deploy', id: 'Barge' }));
  t.notOk(canUndo(table.passTo('dark open-chance'), { type: 'play-card', id: 'Pause' }));
});

t.test('starting a card shows it where cards are built face up', async (t) => {
  const table = stage({
    at: 'dark-build',
    cards: [unitCard('Spy', 'ground', v.always(v.buildsFaceUp('opponent')))],
    dark: { buildPoints: 1, hand: ['Walker'] },
    light: { units: ['Spy'] },
  });
  t.notOk(canUndo(table, { type: 'build', id: 'Walker', counters: 1 }));
});

t.test('a pass cannot be undone if the game runs on to a draw', async (t) => {
  const light = { deck: ['Walker'] };
  t.notOk(canUndo(stage({ at: 'dark-build', light }), { type: 'pass' }));
  t.ok(canUndo(stage({ at: 'battle-start', light }), { type: 'pass' }));
});

t.test('what stays in the open can be undone', async (t) => {
  const effects = [v.gainForce(1), v.returnToHand('self'), v.recover(1, {}), v.discardCards('opponent', 1)];
  t.same(
    effects.filter((effect) => !canUndoUse(effect)),
    [],
  );
});

t.test('chance, and a look by an event, a view or a prompt, cannot', async (t) => {
  const effects = [
    v.roll(1, 'x'),
    v.shuffle('you'),
    v.choose(v.enemy(), { atRandom: true }),
    v.draw(1, 'opponent'),
    v.revealTop(),
    v.takeTop('opponent', 1, 'you'),
    v.lookAtHand(),
    v.lookAtBuilding(),
    v.discardCards('opponent', 'all'),
    v.thisTurn(v.openHand('opponent')),
    v.search({}),
    v.pickDiscard(),
    v.pickDiscard({ cards: { types: ['mission'] } }),
  ];
  t.same(
    effects.filter((effect) => canUndoUse(effect)),
    [],
  );
});

t.test('a sealed bid can be undone, but not the answer that opens it', async (t) => {
  const table = afterTrick([v.secretBids()], { dark: { force: 1 }, light: { force: 1 } });
  const bid: TcgAction = { type: 'choose', options: ['1'] };
  t.same([canUndo(table, bid), canUndo(table.take(bid), bid)], [true, false]);
});
