import { itemAt, sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { combatants, leastToHit } from '../board/attacks.js';
import { type ActionDecision, type Change, type Decision, type Next, Objection } from '../board/decision.js';
import { hitsOn } from '../board/dice.js';
import { Draft, type Table } from '../board/table.js';
import type { TcgAction } from '../model/actions.js';
import { type Frame, innermost, openDamage } from '../model/frames.js';
import type { Pool } from '../model/pool.js';
import type { InPlay, TcgState } from '../model/state.js';
import { decisionOf, proceed } from '../phases/flow.js';
import { actionsFor, isLegal, judge } from '../phases/legality.js';
import { extremeAnswers } from './answers.js';
import { QuickRandom } from './generator.js';
import { likeliestRolls, type Roll, spreadOf } from './odds.js';
import { isPlayedAt } from './profile.js';
import { distinct, type Line, PASS, thinned } from './shortlist.js';

/*
 * Expectimax on the real rules. A line is followed until the play, attack or contest that it belongs to is over.
 * On the way, dice branch by their odds, and prompts and responses by what is best for the player asked.
 * Each branch gets an equal share of the effort, and one that has too little takes the plainest course.
 */

export interface Search {
  you: Seat;
  pool: Pool;
  /** Every line meets the same shuffles, so that they differ only by what the bot does. */
  seed: number;
  /** How many steps of the rules one branch may take. */
  mostSteps: number;
  score(table: Table): number;
}

const MOST_ROLLS = 6;
const IN_PROGRESS: ReadonlySet<Frame['kind']> = new Set([
  'resolution',
  'triggers',
  'attack',
  'damage',
  'discard',
  'contests',
  'contest',
  'entering',
]);
/** The actions that take a card from the hand to its use, in order. None pays off without the next. */
const NEXT_STEPS: Partial<Record<TcgAction['type'], readonly TcgAction['type'][]>> = {
  build: ['deploy', 'play-card'],
  deploy: ['board'],
  'play-card': ['attach'],
};

function isQuiet({ frames }: TcgState): boolean {
  return !frames.some(({ kind }) => IN_PROGRESS.has(kind));
}

/** The evaluation knows the odds of a plain attack. One that an effect waits on has to be played out. */
function isAboutToRoll({ frames, delayed }: TcgState): boolean {
  const frame = frames.at(-1);
  return frame?.kind === 'attack' && frame.stage === 'roll' && !frame.next && delayed.length === 0;
}

/** The opponent is credited with the abilities on the table, and not with the cards guessed for it. */
function responses({ you }: Search, table: Table, chance: ActionDecision): TcgAction[] {
  if (chance.kind === 'attack-chance') {
    // Its own plays can wait until it is asked.
    const hasTrick = (unit: InPlay): boolean => table.traits(unit).abilities.some((each) => isPlayedAt(each, 'attack'));
    if (chance.seat === you || !table.units(chance.seat).some(hasTrick)) return [];
    return chance.candidates().filter((action) => action.type === 'activate' && isLegal(table.state, chance, action));
  }
  if (chance.kind !== 'prevention-chance' || openDamage(table.state)?.target.seat !== chance.seat) return [];
  return chance
    .candidates()
    .filter((action) => (chance.seat === you || action.type === 'activate') && isLegal(table.state, chance, action));
}

function choicesAt(search: Search, table: Table, decision: Decision): TcgAction[] {
  if (decision.kind !== 'prompt') return [PASS, ...responses(search, table, decision)];
  const extremes = extremeAnswers(decision).map((options): TcgAction => ({ type: 'choose', options }));
  return [...extremes, ...actionsFor(table.state, decision)];
}

function defaultChoice(decision: Decision): Change {
  if (decision.kind !== 'prompt') return decision.pass;
  const picked = decision.options.slice(0, decision.min).map(({ id }) => id);
  return (draft) => decision.answer(draft, picked);
}

/** How the dice just rolled could have fallen, as far as it matters to the attack in progress. */
function rollsOf(table: Table, count: number): readonly Roll[] {
  const attack = innermost(table.state, 'attack');
  const units = attack?.stage === 'score' && combatants(table, attack);
  if (!units) return spreadOf(count, hitsOn({})).rolls;
  return spreadOf(count, leastToHit(table, units), table.stats(units.attacker).keywords['critical-hit']).rolls;
}

/** What the card of a line's last action can go on to in the same build step. */
function nextSteps({ you }: Search, draft: Draft, last: TcgAction | undefined): TcgAction[] {
  const types = last && NEXT_STEPS[last.type];
  const frame = draft.state.frames.at(-1);
  if (!types || !('id' in last) || frame?.kind !== 'build' || frame.seat !== you) return [];
  const id = draft.cover && 'id' in draft.cover ? draft.cover.id : last.id;
  const step = decisionOf(draft);
  if (step?.kind !== 'build') return [];
  return step
    .candidates()
    .filter((action) => types.includes(action.type) && 'id' in action && action.id === id)
    .filter((action) => !('to' in action && action.to === 'build') && isLegal(draft.state, step, action));
}

/** The score that a line leads to on average, or -Infinity if the guessed state does not allow it. */
export function expectedScore(
  search: Search,
  state: TcgState,
  line: Line,
  effort: number,
  dice: number[] = [],
): number {
  const random = new QuickRandom(search.seed + sum(state.thisTurn.plays), dice);
  const draft = new Draft(state, search.pool, random);
  const mayBranch = effort >= 2;
  let steps = 0;
  let fork: { seat: Seat; choices: TcgAction[] } | undefined;
  const hasRolled = (): boolean => mayBranch && random.rolled > dice.length;
  const goOn = (table: Table, next: Next): Change | null => {
    if (hasRolled() || isQuiet(table.state) || isAboutToRoll(table.state) || ++steps > search.mostSteps) return null;
    if (typeof next === 'function') return next;
    const choices = mayBranch ? choicesAt(search, table, next) : [];
    if (choices.length < 2) return defaultChoice(next);
    fork = { seat: next.seat, choices };
    return null;
  };

  for (const action of line) {
    const decision = decisionOf(draft);
    const change = decision && judge(draft.state, decision, action);
    if (!change || change instanceof Objection) return -Infinity;
    change(draft);
    proceed(draft, goOn);
    if (!isQuiet(draft.state)) break;
  }

  if (hasRolled()) {
    const rolls = likeliestRolls(rollsOf(draft, random.rolled - dice.length), Math.min(MOST_ROLLS, effort));
    const share = (effort - 1) / rolls.length;
    return sum(rolls.map((roll) => roll.chance * expectedScore(search, state, line, share, [...dice, ...roll.dice])));
  }
  const valuesOf = (actions: readonly TcgAction[]): number[] => {
    const tried = thinned(distinct(draft, actions), Math.floor(effort));
    return tried.map((action) => expectedScore(search, draft.state, [action], (effort - 1) / tried.length));
  };
  if (fork) return (fork.seat === search.you ? Math.max : Math.min)(...valuesOf(fork.choices));
  const sequels = effort >= 1 ? nextSteps(search, draft, itemAt(line, line.length - 1)) : [];
  return Math.max(search.score(draft), ...valuesOf(sequels));
}
