import type { Chance } from '../engine/chance.js';
import type { Prompt } from '../engine/prompt.js';
import type { Result } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import { refuseAction, type TcgAction, type TcgRefusal } from './contract/actions.js';
import type { Deed } from './flow/decision.js';
import { decisionOf, proceed } from './flow/flow.js';
import { actionsFor, judge } from './flow/legality.js';
import { startStep } from './flow/turn.js';
import { draftOf, type Game } from './game.js';
import { deal, emptyTable } from './setup/deal.js';
import type { Setup } from './setup/setup.js';
import { opponentOf, type TcgState } from './state.js';

/* The rules as the referee sees them: pure functions from one state at rest to the next. */

export type TcgOutcome = Omit<Game, 'chance'>;

/** Does a deed to a draft, and all that follows from it up to the next decision. */
export function run(draft: TcgState, chance: Chance, deed: Deed): TcgOutcome {
  const game: Game = { state: draft, chance, events: [] };
  deed(game);
  proceed(game);
  const { state, events, cover } = game;
  return cover ? { state, events, cover } : { state, events };
}

export function start(setup: Setup, chance: Chance): TcgOutcome {
  return run(emptyTable(setup), chance, (game) => {
    deal(game, setup);
    startStep(game, game.state.step);
  });
}

export function act(state: TcgState, seat: Seat, action: TcgAction, chance: Chance): TcgOutcome | TcgRefusal {
  const draft = draftOf(state);
  const decision = decisionOf(draft);
  if (decision?.seat !== seat) return refuseAction('wrong-step', 'The game is not waiting for you.');
  const verdict = judge(draft, decision, action);
  return typeof verdict === 'function' ? run(draft, chance, verdict) : verdict;
}

export function forfeit(state: TcgState, seat: Seat): TcgOutcome {
  return { state: { ...state, result: { winners: [opponentOf(seat)], reason: 'forfeit' } }, events: [] };
}

export function waitingFor(state: TcgState): Seat[] {
  const decision = decisionOf(state);
  return decision ? [decision.seat] : [];
}

export function legalActions(state: TcgState, seat: Seat): TcgAction[] {
  const decision = decisionOf(state);
  return decision?.seat === seat ? actionsFor(state, decision) : [];
}

export function prompt(state: TcgState, seat: Seat): Prompt | null {
  const decision = decisionOf(state);
  if (decision?.seat !== seat || decision.kind !== 'prompt') return null;
  const { text, options, min, max } = decision;
  return { kind: decision.prompt, text, options, min, max };
}

export function result({ result: outcome }: TcgState): Result | null {
  return outcome && { winners: [...outcome.winners], reason: outcome.reason };
}
