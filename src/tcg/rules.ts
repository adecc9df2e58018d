import type { Prompt } from '../engine/prompt.js';
import type { Random } from '../engine/random.js';
import { type Refusal, refuse } from '../engine/refusal.js';
import type { Result } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import type { Told } from '../engine/secret.js';
import { type Change, Objection } from './board/decision.js';
import { Draft, type Table } from './board/table.js';
import type { RefusalCode, TcgAction } from './model/actions.js';
import type { TcgEvent } from './model/events.js';
import type { Pool } from './model/pool.js';
import type { Setup } from './model/setup.js';
import { opponentOf, type TcgState } from './model/state.js';
import { decisionOf, proceed } from './phases/flow.js';
import { actionsFor, isLegal, judge } from './phases/legality.js';
import { deal, emptyState } from './phases/setup/deal.js';
import { startStep } from './phases/turn.js';
import { labelledOptions } from './view/options.js';

/* The rules as the referee sees them: pure functions from one state at rest to the next. */

export interface TcgOutcome {
  state: TcgState;
  events: Told<TcgEvent>[];
  cover?: TcgAction;
}

/** Makes a change to a draft, and all that follows from it up to the next decision. */
export function run(draft: Draft, change: Change): TcgOutcome {
  change(draft);
  proceed(draft);
  const { state, events, cover } = draft;
  return cover ? { state, events, cover } : { state, events };
}

export function start(setup: Setup, random: Random, pool: Pool): TcgOutcome {
  return run(new Draft(emptyState(setup), pool, random), (draft) => {
    deal(draft, setup);
    startStep(draft, draft.state.step);
  });
}

/** The game does not run on, since a setting keeps the clock, and the opponent would inherit what is left of it. */
function setAutoPass(draft: Draft, seat: Seat, on: boolean): TcgOutcome {
  draft.side(seat).autoPass = on;
  return { state: draft.state, events: [{ type: 'auto-pass-set', seat, on }] };
}

export function act(
  state: TcgState,
  seat: Seat,
  action: TcgAction,
  random: Random,
  pool: Pool,
): TcgOutcome | Refusal<RefusalCode> {
  const draft = new Draft(state, pool, random);
  const decision = decisionOf(draft);
  if (decision?.seat !== seat) return refuse('wrong-step', 'The game is not waiting for you.');
  if (action.type === 'auto-pass') return setAutoPass(draft, seat, action.on);
  const judgement = judge(draft.state, decision, action);
  return judgement instanceof Objection ? refuse(judgement.code, judgement.explain()) : run(draft, judgement);
}

export function forfeit(state: TcgState, seat: Seat): TcgOutcome {
  return { state: { ...state, result: { winners: [opponentOf(seat)], reason: 'forfeit' } }, events: [] };
}

export function waitingFor(table: Table): Seat[] {
  const decision = decisionOf(table);
  return decision ? [decision.seat] : [];
}

export function legalActions(table: Table, seat: Seat): TcgAction[] {
  const decision = decisionOf(table);
  return decision?.seat === seat ? actionsFor(table.state, decision) : [];
}

export function passAction(table: Table, seat: Seat): TcgAction | null {
  const decision = decisionOf(table);
  const pass: TcgAction = { type: 'pass' };
  return decision?.seat === seat && isLegal(table.state, decision, pass) ? pass : null;
}

export function prompt(table: Table, seat: Seat): Prompt | null {
  const decision = decisionOf(table);
  if (decision?.seat !== seat || decision.kind !== 'prompt') return null;
  const { min, max } = decision;
  return { kind: decision.prompt, text: decision.text(), options: labelledOptions(table, decision), min, max };
}

export function result({ result: outcome }: TcgState): Result | null {
  return outcome && { winners: [...outcome.winners], reason: outcome.reason };
}
