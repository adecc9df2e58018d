import t from 'tap';
import type { Effect } from '../../../src/tcg/model/effect.js';
import { extraBattle, later, stepEnds } from '../../../src/tcg/vocabulary/index.js';
import { afterTrick } from '../stage.js';

function stepsAfter(...effects: Effect[]): string[] {
  const table = afterTrick(effects, { at: 'space' }).passTo('dark-build');
  return table.events('step-started').flatMap(({ phase, step }) => (phase === 'battle' ? step : []));
}

t.test('an extra battle leaves an arena its own', async (t) => {
  t.same(stepsAfter(extraBattle('character')), ['space', 'character', 'ground', 'character', 'battle-end']);
});

t.test('of two extra battles the later is fought first, and the same one counts once', async (t) => {
  const again = later(stepEnds('space'), extraBattle('space'), extraBattle('space'));
  t.same(stepsAfter(again, extraBattle('ground')), ['space', 'space', 'ground', 'ground', 'character', 'battle-end']);
});
