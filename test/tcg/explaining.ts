import type { Ruleset } from '../../src/engine/ruleset.js';
import { Objection } from '../../src/tcg/board/decision.js';
import { Draft } from '../../src/tcg/board/table.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { decisionOf } from '../../src/tcg/phases/flow.js';
import { judge } from '../../src/tcg/phases/legality.js';
import type { Tcg } from '../../src/tcg/ruleset.js';
import type { Move } from './random-play.js';

export const NAMES = ['Dooku', 'Yoda'];

/** What an action takes from its seat before anything follows from it. A bid is paid later, by a contest's winner. */
function taken({ game, before, seat, chance }: Move, action: TcgAction): { force: number; buildPoints: number } {
  const draft = new Draft(before, game.pool, chance());
  const decision = decisionOf(draft);
  const change = decision && judge(draft.state, decision, action);
  if (!change || change instanceof Objection) throw new Error(`${JSON.stringify(action)} is listed but refused.`);
  change(draft);
  const [had, has] = [before.sides[seat], draft.side(seat)];
  const force = decision.kind === 'bid' ? 0 : had.force - has.force;
  return { force, buildPoints: had.buildPoints - has.buildPoints };
}

function repeated(labels: readonly string[]): string[] {
  return labels.filter((label, index) => labels.indexOf(label) < index);
}

/** What is wrong with the explanations and the prompt that a move was chosen from. Every legal action is tried. */
export function explanationFaults(rules: Ruleset<Tcg>, move: Move): string[] {
  const { game, before, seat, legal } = move;
  const explanations = rules.explain(before, legal, NAMES, game.pool);
  if (explanations.length !== legal.length) return [`count: ${explanations.length} for ${legal.length} actions`];
  const labels = explanations.map(({ label }) => label);
  const options = rules.prompt(before, seat, game.pool)?.options.map(({ label }) => label) ?? [];
  const mispriced = explanations.filter(({ force, buildPoints }, index) => {
    const paid = taken(move, legal[index]);
    return paid.force !== force || paid.buildPoints !== buildPoints;
  });
  return [
    ...repeated(labels).map((label) => `label: ${label}`),
    ...repeated(options).map((label) => `option: ${label}`),
    ...labels
      .filter((label) => /^$|undefined|NaN|\[object|a hidden card|\n/.test(label))
      .map((label) => `words: ${label}`),
    ...mispriced.map((explanation) => `price: ${JSON.stringify(explanation)}`),
  ];
}
