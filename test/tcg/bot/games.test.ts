import t from 'tap';
import { isRefusal } from '../../../src/engine/refusal.js';
import { Table } from '../../../src/tcg/board/table.js';
import { evaluate } from '../../../src/tcg/bot/evaluation.js';
import { QuickRandom } from '../../../src/tcg/bot/generator.js';
import { strongBot } from '../../../src/tcg/bot/strong.js';
import type { Card } from '../../../src/tcg/model/card.js';
import { Pool } from '../../../src/tcg/model/pool.js';
import { tcg } from '../../../src/tcg/ruleset.js';
import { duel } from '../../support/duel.js';
import { sightAt } from './choosing.js';
import { crowdedScenes } from './crowds.js';
import { brisk, dealtMatch } from './matches.js';

t.test('it plays a game with decks from every set to the end, and beats random', async (t) => {
  t.equal(duel((game) => brisk(dealtMatch(game)), 1).won, 1);
});

/** Every table that the bot imagines looks its cards up, so the count stands for its work. */
class CountingPool extends Pool {
  lookUps = 0;

  override card(id: string): Card {
    this.lookUps++;
    return super.card(id);
  }
}

t.test('with 200 units a side it acts legally, and works out the table only a few times', async (t) => {
  for (const [kind, { state, seat, pool }] of Object.entries(crowdedScenes(200))) {
    const counting = new CountingPool(pool.builtIn);
    const lookUpsOf = (work: () => void): number => {
      const before = counting.lookUps;
      work();
      return counting.lookUps - before;
    };
    const sight = sightAt({ state, seat, pool: counting });
    const once = lookUpsOf(() => evaluate(new Table(state, counting), seat));
    let action;
    const all = lookUpsOf(() => {
      action = strongBot.choose(sight, () => 0, undefined);
    });
    t.equal(sight.state.decision?.kind, kind);
    t.notOk(isRefusal(tcg.act(state, seat, action, new QuickRandom(0), pool)), `${kind} is legal`);
    t.ok(all < 20 * once, `${kind} takes the look-ups of ${Math.round(all / once)} tables`);
    if (kind === 'unit-turn') t.equal(action.type, 'attack');
  }
});
