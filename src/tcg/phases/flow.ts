import type { ActionDecision, Change, Decision, Next, Question } from '../board/decision.js';
import { releaseOrphanedKept } from '../board/kept.js';
import { settle } from '../board/settling.js';
import { hasStandingPass } from '../board/standing-pass.js';
import type { Draft, Table } from '../board/table.js';
import { damageStep, discardStep } from '../effects/replacing.js';
import { resolutionStep } from '../effects/resolution.js';
import { releaseTriggers, triggersStep } from '../effects/triggered.js';
import { playInProgress } from '../model/frames.js';
import type { TcgState } from '../model/state.js';
import { arenaStep } from './battle/arena.js';
import { attackStep } from './battle/attack.js';
import { bidding, contestsStep, openContests } from './battle/contest.js';
import { unitTurn } from './battle/unit-turn.js';
import { buildStep } from './command/build-step.js';
import { retreatStep } from './command/retreat-step.js';
import { enteringStep } from './entering.js';
import { hasPlaysLeft, isLegal } from './legality.js';
import { passOrPlay } from './pass-or-play.js';
import { finishUntapping, income, untapStep } from './ready.js';
import { mulligan } from './setup/mulligan.js';
import { placement } from './setup/placement.js';
import { interludeStep, lapseStep, momentStep, startNextStep } from './turn.js';

function nextOf(table: Table): Next {
  const frame = table.state.frames.at(-1);
  if (!frame) return startNextStep;
  switch (frame.kind) {
    case 'mulligan':
      return mulligan(table, frame);
    case 'placement':
      return placement(table, frame);
    case 'untap':
      return untapStep(table, frame);
    case 'entering':
      return enteringStep(table, frame);
    case 'untapped':
      return finishUntapping(frame);
    case 'interlude':
      return interludeStep(frame);
    case 'income':
      return income;
    case 'build':
      return buildStep(table, frame);
    case 'retreat':
      return retreatStep(table, frame);
    case 'moment':
      return momentStep(frame);
    case 'chance':
      return passOrPlay(table, frame);
    case 'arena':
      return arenaStep(frame);
    case 'unit-turn':
      return unitTurn(table, frame);
    case 'attack':
      return attackStep(table, frame);
    case 'damage':
      return damageStep(table, frame);
    case 'discard':
      return discardStep(table, frame);
    case 'resolution':
      return resolutionStep(table, frame);
    case 'triggers':
      return triggersStep(table, frame);
    case 'contests':
      return contestsStep(table);
    case 'contest':
      return bidding(table, frame);
    case 'lapse':
      return lapseStep;
  }
}

/** What a game at rest waits for. Null once it is over. */
export function decisionOf(table: Table): Decision | null {
  if (table.state.result) return null;
  const next = nextOf(table);
  if (typeof next === 'function') throw new Error('The game has stopped short of a decision.');
  return next;
}

/*
 * Being asked, or not, must give nothing away. So only public facts skip a decision,
 * unless the seat has accepted the tell by asking for `autoPass`.
 */

function forcedAnswer(table: Table, { prompt, seat, options, min, secret, answer }: Question): Change | null {
  if (prompt === 'order-cards' && options.length > 1) return null;
  const forced = secret ? options.length === 0 && table.side(seat).autoPass : options.length === min;
  const everyOption = options.map(({ id }) => id);
  return forced ? (draft) => answer(draft, everyOption) : null;
}

function forcedPass(table: Table, decision: ActionDecision): Change | null {
  const { state } = table;
  const { seat } = decision;
  if (hasStandingPass(state, seat) && decision.kind.endsWith('-chance')) return decision.pass;
  if (!table.side(seat).autoPass && hasPlaysLeft(state, seat) && decision.mightHaveHiddenPlay()) return null;
  // When no ready unit can do anything, all of them are about to tap, and their order is not worth a Move.
  const hasPlay = decision.candidates().some((action) => action.type !== 'hold' && isLegal(state, decision, action));
  return hasPlay ? null : decision.pass;
}

function withoutAsking(table: Table, next: Next): Change | null {
  if (typeof next === 'function') return next;
  return next.kind === 'prompt' ? forcedAnswer(table, next) : forcedPass(table, next);
}

/** Contests and triggers wait for a play, a discard or another contest to be seen through. */
function isBetweenPlays({ frames }: TcgState): boolean {
  const running = frames.at(-1)?.kind;
  // The chance to rescue is a part of its discard.
  if (running === 'chance') return !frames.some((frame) => frame.kind === 'discard' && frame.rescue);
  return running !== 'resolution' && running !== 'discard' && running !== 'contests' && running !== 'contest';
}

/**
 * A crowd of idle units could keep one Move skipping decisions for whole turns, while every other game waits.
 * So each skip counts once for each card in play, and past this total the seat is asked, if only to pass.
 */
const MOST_SKIPPING = 10_000;

function weightOf({ sides }: TcgState, next: Next): number {
  return typeof next === 'function' || next.kind === 'prompt' ? 0 : sides[0].inPlay.length + sides[1].inPlay.length;
}

/**
 * Runs the game until someone must decide, or it is over.
 * @param goOn How to get past what comes next, or null to stop there. A look-ahead has its own.
 */
export function proceed(draft: Draft, goOn = withoutAsking): void {
  const { state } = draft;
  let contestsChecked = false;
  let skipping = 0;
  while (!state.result) {
    if (draft.isUnsettled) contestsChecked = false;
    settle(draft);
    if (state.sides[0].aside.length + state.sides[1].aside.length > 0) {
      releaseOrphanedKept(draft);
      settle(draft);
    }
    if (state.result) return;
    if (!contestsChecked && isBetweenPlays(state) && !playInProgress(state)) {
      openContests(draft);
      contestsChecked = true;
    }
    if (isBetweenPlays(state)) releaseTriggers(state);
    const next = nextOf(draft);
    skipping += weightOf(state, next);
    const change = skipping > MOST_SKIPPING ? null : goOn(draft, next);
    if (!change) return;
    change(draft);
  }
}
