import type { Bot, BotView } from '../../engine/bot.js';
import { best, itemAt } from '../../engine/lists.js';
import type { Prompt } from '../../engine/prompt.js';
import type { Seat } from '../../engine/seat.js';
import { Table } from '../board/table.js';
import type { TcgAction } from '../model/actions.js';
import { ARENAS, isUnit } from '../model/card.js';
import type { TcgState } from '../model/state.js';
import type { Tcg } from '../ruleset.js';
import { cardsToExchange, extremeAnswers, improved } from './answers.js';
import { evaluate } from './evaluation.js';
import { lifeAfterBattle } from './forecast.js';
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

/** The table without the seat's build points, or the units in its hand, of which more come than it can build. */
function withoutSurplus(table: Table, seat: Seat): Table {
  const { state, pool } = table;
  const hand = table.side(seat).hand.filter((copy) => !isUnit(table.card(copy)));
  const sides: TcgState['sides'] = [...state.sides];
  sides[seat] = { ...table.side(seat), buildPoints: 0, hand };
  return new Table({ ...state, sides }, pool);
}

/** Build points are kept for what repays them. When nothing does they are about to be lost, so any gain will do. */
function build(problem: Problem, lines: readonly Line[]): TcgAction | undefined {
  const { table, search } = problem;
  const thrifty = bestAction(problem, lines, search.score(table) + NOTICEABLE);
  if (thrifty || table.side(search.you).buildPoints === 0) return thrifty;
  const score = (after: Table): number => search.score(withoutSurplus(after, search.you));
  const builds = lines.filter(([first]) => first?.type === 'build');
  return bestAction({ ...problem, search: { ...search, score } }, builds, score(table) + NOTICEABLE);
}

/** A play that leaves the battle in hand as it was keeps until a later one, when more is known. */
function timelyPlay(problem: Problem, lines: readonly Line[]): TcgAction | undefined {
  const { table, search } = problem;
  const now = search.score(table);
  const isLastBattle = table.state.thisTurn.fought.length === ARENAS.length;
  const life = lifeAfterBattle(table);
  const isTimely = (after: Table): boolean =>
    isLastBattle || lifeAfterBattle(after).some((left, seat) => Math.abs(left - itemAt(life, seat)) > NOTICEABLE_LIFE);
  const score = (after: Table): number => {
    const value = search.score(after);
    return value > now && !isTimely(after) ? now : value;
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
