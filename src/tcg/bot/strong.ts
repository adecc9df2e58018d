import type { Bot, BotView } from '../../engine/bot.js';
import { best, itemAt } from '../../engine/lists.js';
import type { Prompt } from '../../engine/prompt.js';
import { Table } from '../board/table.js';
import type { TcgAction } from '../model/actions.js';
import { ARENAS } from '../model/card.js';
import { type TcgState, withId } from '../model/state.js';
import type { Tcg } from '../ruleset.js';
import { cardsToExchange, extremeAnswers, improved } from './answers.js';
import { bestBuild } from './budget.js';
import { evaluate } from './evaluation.js';
import { forecast, lifeAfterBattle } from './forecast.js';
import { QuickRandom } from './generator.js';
import { guessState } from './guess.js';
import { expectedScore, type Search } from './look-ahead.js';
import { hasFreeAttack, type Line, PASS, shortlist, thinned } from './shortlist.js';

/** The most tables that one decision imagines, while no more than a usual number of cards are in play. */
const EFFORT = 160;
const LEAST_EFFORT = 2;
const USUAL_CARDS = 24;
const STEPS = 120;
const LEAST_STEPS = 16;
/** A play must gain this much over doing nothing, so that none is made and then undone. */
const NOTICEABLE = 1e-4;
const NOTICEABLE_LIFE = 0.05;
/** A pilot or Equipment stays on its unit unless it gains this much, or it would follow every small change. */
const WORTH_A_TRANSFER = 0.02;
const MOVES: readonly TcgAction['type'][] = ['board', 'attach', 'move'];
const SEEDS = 2 ** 30;

/** One decision, on one guess at the hidden cards. */
interface Problem {
  table: Table;
  search: Search;
  effort: number;
}

/** A table takes longer the more cards it has, and faster than in proportion, since they affect each other. */
function crowding({ sides }: TcgState): number {
  const cards = sides.reduce((total, { inPlay, building }) => total + inPlay.length + building.length, 0);
  return Math.max(1, cards / USUAL_CARDS) ** 1.6;
}

/** The first action of the best line, if that scores above `least`. */
function bestAction({ table, search, effort }: Problem, lines: readonly Line[], least: number): TcgAction | undefined {
  const scored = lines.map((line) => ({
    line,
    value: expectedScore(search, table.state, line, effort / lines.length),
  }));
  const top = best(scored, ({ value }) => value);
  return top && top.value > least ? top.line[0] : undefined;
}

function answer(problem: Problem, prompt: Prompt, legal: readonly TcgAction[]): TcgAction | undefined {
  const { table, search, effort } = problem;
  if (prompt.kind === 'mulligan') return { type: 'choose', options: cardsToExchange(table, search.you, prompt) };
  const lines = thinned(legal, effort).map((action) => [action]);
  if (prompt.max < 2) return bestAction(problem, lines, -Infinity);
  const tries = Math.ceil(effort / 8);
  const score = (options: string[]): number =>
    expectedScore(search, table.state, [{ type: 'choose', options }], effort / tries);
  const listed = thinned(legal, tries).flatMap((action) => (action.type === 'choose' ? [action.options] : []));
  const start = best([...extremeAnswers(prompt), ...listed], score);
  return start && { type: 'choose', options: improved(prompt, start, tries, score) };
}

/** What costs no counters comes first, since it may bring points or cards to plan with. Transfers come last. */
function build(problem: Problem, lines: readonly Line[]): TcgAction | undefined {
  const { table, search, effort } = problem;
  const others = lines.filter(([first]) => first?.type !== 'build');
  const builds = lines.flatMap(([first]) => (first?.type === 'build' ? [first] : []));
  const isTransfer = ([first]: Line): boolean =>
    first !== undefined &&
    MOVES.includes(first.type) &&
    'id' in first &&
    Boolean(withId(table.inPlay(), first.id)?.host);
  const [transfers, plays] = [others.filter(isTransfer), others.filter((line) => !isTransfer(line))];
  const now = search.score(table);
  return (
    bestAction({ ...problem, effort: effort / 3 }, plays, now + NOTICEABLE) ??
    bestBuild(search, table, builds, effort / 2) ??
    bestAction({ ...problem, effort: effort / 6 }, transfers, now + WORTH_A_TRANSFER)
  );
}

/** A play that leaves the battle in hand as it was keeps until a later one, when more is known. */
function timelyPlay(problem: Problem, lines: readonly Line[]): TcgAction | undefined {
  const { table, search } = problem;
  const { step, thisTurn } = table.state;
  const isLastBattle = thisTurn.fought.length === ARENAS.length;
  if (lines.length === 0 || (!isLastBattle && !table.units().some(({ zone }) => zone === step))) return undefined;
  const now = search.score(table);
  const life = lifeAfterBattle(forecast(table));
  const score = (after: Table): number => {
    const battles = forecast(after);
    const matters = (left: number, seat: number): boolean => Math.abs(left - itemAt(life, seat)) > NOTICEABLE_LIFE;
    const isTimely = isLastBattle || after.state.result || lifeAfterBattle(battles).some(matters);
    return isTimely ? evaluate(after, search.you, battles) : now;
  };
  return bestAction({ ...problem, search: { ...search, score } }, lines, now + NOTICEABLE);
}

function decide(problem: Problem, { you, state, prompt, legalActions }: BotView<Tcg>): TcgAction | undefined {
  const { table, search, effort } = problem;
  if (prompt) return answer(problem, prompt, legalActions);
  const lines = shortlist(table, you, legalActions, effort);
  if (state.decision?.kind === 'build') return build(problem, lines);
  if (state.decision?.kind === 'open-chance') return timelyPlay(problem, lines);
  const mustAct = !legalActions.some(({ type }) => type === 'pass') || hasFreeAttack(table, you, legalActions);
  if (mustAct) return lines.length === 1 ? lines[0]?.[0] : bestAction(problem, lines, -Infinity);
  if (lines.length === 0) return undefined;
  const passing = expectedScore(search, table.state, [PASS], effort / Math.max(2, lines.length));
  return bestAction(problem, lines, passing + NOTICEABLE);
}

/** Tries each action by the real rules, on a guess at the hidden cards, and takes the one that scores best. */
export const strongBot: Bot<Tcg> = {
  searches: true,
  choose(sight, randomInt) {
    const { you, knowledge, prompt, legalActions } = sight;
    const plainest = legalActions.find(({ type }) => type === 'pass') ?? itemAt(legalActions, 0);
    if (legalActions.length === 1 || !knowledge) return plainest;
    const { pool } = knowledge;
    const seed = randomInt(SEEDS);
    const table = new Table(guessState(knowledge, you, prompt, new QuickRandom(seed)), pool);
    const crowd = crowding(table.state);
    const mostSteps = Math.max(LEAST_STEPS, STEPS / crowd);
    const search: Search = { you, pool, seed, mostSteps, score: (after) => evaluate(after, you) };
    return decide({ table, search, effort: Math.max(LEAST_EFFORT, Math.floor(EFFORT / crowd)) }, sight) ?? plainest;
  },
};
