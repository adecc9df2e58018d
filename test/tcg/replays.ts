import type { Told } from '../../src/engine/secret.js';
import { Objection } from '../../src/tcg/board/decision.js';
import type { Stats, Traits } from '../../src/tcg/board/stats.js';
import { Draft } from '../../src/tcg/board/table.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import type { Rule, RuleOf } from '../../src/tcg/model/rule.js';
import type { InPlay, RuleInForce } from '../../src/tcg/model/state.js';
import { decisionOf } from '../../src/tcg/phases/flow.js';
import { judge } from '../../src/tcg/phases/legality.js';
import { run, type TcgOutcome } from '../../src/tcg/rules.js';
import type { Move } from './random-play.js';

/* A Move made again, on a draft that the test has a hand in. */

function replay(draft: Draft, { action }: Move): TcgOutcome {
  const decision = decisionOf(draft);
  const judgement = decision && judge(draft.state, decision, action);
  if (!judgement || judgement instanceof Objection) throw new Error(`A replay refused ${JSON.stringify(action)}.`);
  return run(draft, judgement);
}

class ForgetfulDraft extends Draft {
  #isReading = false;

  override stats(card: InPlay): Stats {
    return this.#afresh(() => super.stats(card));
  }

  override traits(card: InPlay): Traits {
    return this.#afresh(() => super.traits(card));
  }

  override rules<Kind extends Exclude<Rule['kind'], 'modify'>>(kind: Kind): readonly RuleInForce<RuleOf<Kind>>[] {
    return this.#afresh(() => super.rules(kind));
  }

  /** Working out the layers reads the earlier ones, which must stay. */
  #afresh<T>(read: () => T): T {
    if (this.#isReading) return read();
    this.forgetLayers();
    this.#isReading = true;
    const value = read();
    this.#isReading = false;
    return value;
  }
}

/** With the layers worked out anew for every read. */
export function replayUncached(move: Move): TcgOutcome {
  return replay(new ForgetfulDraft(move.before, move.game.pool, move.chance()), move);
}

/** The watcher sees each event with the work that was in hand as it happened. */
export function replayWatched(move: Move, watch: (event: Told<TcgEvent>, draft: Draft) => void): void {
  const draft = new Draft(move.before, move.game.pool, move.chance());
  draft.tell = (event) => {
    Draft.prototype.tell.call(draft, event);
    watch(event, draft);
  };
  replay(draft, move);
}
