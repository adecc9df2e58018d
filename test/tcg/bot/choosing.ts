import type { BotView } from '../../../src/engine/bot.js';
import { strongBot } from '../../../src/tcg/bot/strong.js';
import { type Tcg, tcg } from '../../../src/tcg/ruleset.js';
import { matchOf, sightOf } from '../../support/duel.js';
import type { Scene } from '../scene.js';

const { options } = matchOf(tcg, {}, [{}, {}]);

export function sightAt({ state, seat, pool }: Pick<Scene, 'state' | 'seat' | 'pool'>): BotView<Tcg> {
  return sightOf({ ruleset: tcg, options: { ...options, level: state.level } }, state, seat, pool);
}

/** What the bot does in the awaited seat, in the words of a scene. */
export function choice(table: Scene): string {
  const sight = sightAt(table);
  const action = strongBot.choose(sight, () => 0, undefined);
  if (action.type === 'choose') return ['choose', ...action.options.toSorted()].join(' ');
  return table.choices()[sight.legalActions.indexOf(action)];
}

/** Lets the bot act for as long as the step lasts, and gives what it did. */
export function stepOf(table: Scene): string[] {
  const { step, turn } = table.state;
  const done: string[] = [];
  while (table.state.step === step && table.state.turn === turn && table.asking !== 'nobody') {
    done.push(choice(table));
    table.do(done[done.length - 1]);
  }
  return done;
}
