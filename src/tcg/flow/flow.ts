import { resolutionStep } from '../abilities/resolution.js';
import { momentStep, releaseTriggers, triggersStep } from '../abilities/triggers.js';
import { arenaStep, unitTurn } from '../battle/arena.js';
import { attackStep } from '../battle/attack.js';
import { bidding, contestsStep, openContests } from '../battle/contest.js';
import { damageStep } from '../battle/damage.js';
import { passOrPlay } from '../battle/pass-or-play.js';
import { buildStep } from '../command/build-step.js';
import { showBuilding } from '../command/building.js';
import { retreatStep } from '../command/retreat-step.js';
import type { Game } from '../game.js';
import { mulligan } from '../setup/mulligan.js';
import { placement } from '../setup/placement.js';
import { sideOf, type TcgState } from '../state.js';
import { discardDestroyed } from '../zones/units.js';
import type { Decision, Deed, Next, Offer, Question } from './decision.js';
import { hasPlaysLeft, isLegal } from './legality.js';
import { startNextStep } from './turn.js';

function nextOf(state: TcgState): Next {
  const frame = state.frames.at(-1);
  if (!frame) return startNextStep;
  switch (frame.kind) {
    case 'mulligan':
      return mulligan(state, frame);
    case 'placement':
      return placement(state, frame);
    case 'build':
      return buildStep(state, frame);
    case 'retreat':
      return retreatStep(state, frame);
    case 'moment':
      return momentStep(frame);
    case 'chance':
      return passOrPlay(state, frame);
    case 'arena':
      return arenaStep(frame);
    case 'unit-turn':
      return unitTurn(state, frame);
    case 'attack':
      return attackStep(state, frame);
    case 'damage':
      return damageStep(frame);
    case 'resolution':
      return resolutionStep(state, frame);
    case 'triggers':
      return triggersStep(state, frame);
    case 'contests':
      return contestsStep(state);
    case 'contest':
      return bidding(state, frame);
  }
}

/** What a game at rest waits for. Null once it is over. */
export function decisionOf(state: TcgState): Decision | null {
  if (state.result) return null;
  const next = nextOf(state);
  if (typeof next === 'function') throw new Error('The game has stopped short of a decision.');
  return next;
}

/*
 * Being asked, or not, must give nothing away. So only public facts skip a decision,
 * unless the seat has accepted the tell by asking for `autoPass`.
 */

function forcedAnswer(state: TcgState, { seat, options, min, secret, answer }: Question): Deed | null {
  const forced = secret ? options.length === 0 && sideOf(state, seat).autoPass : options.length === min;
  const everyOption = options.map(({ id }) => id);
  return forced ? (game) => answer(game, everyOption) : null;
}

function forcedPass(state: TcgState, offer: Offer): Deed | null {
  const { seat } = offer;
  if (!sideOf(state, seat).autoPass && hasPlaysLeft(state, seat) && offer.mightSurprise()) return null;
  // When no ready unit can do anything, all of them are about to tap, and their order is not worth a Move.
  const hasPlay = offer.candidates().some((action) => action.type !== 'hold' && isLegal(state, offer, action));
  return hasPlay ? null : offer.pass;
}

function withoutAsking(state: TcgState, next: Next): Deed | null {
  if (typeof next === 'function') return next;
  return next.kind === 'prompt' ? forcedAnswer(state, next) : forcedPass(state, next);
}

/** Contests and triggers wait for the play in progress to end, and for any contest under way. */
function isBetweenPlays({ frames }: TcgState): boolean {
  const running = frames.at(-1)?.kind;
  return running !== 'resolution' && running !== 'contests' && running !== 'contest';
}

/**
 * A crowd of idle units could keep one Move skipping decisions for whole turns, while every other game waits.
 * So each skip counts once for each unit in play, and past this total the seat is asked, if only to pass.
 */
const MOST_SKIPPING = 10_000;

function weightOf({ sides }: TcgState, next: Next): number {
  return typeof next === 'function' || next.kind === 'prompt' ? 0 : sides[0].units.length + sides[1].units.length;
}

/** Runs the game until someone must decide, or it is over. */
export function proceed(game: Game): void {
  const { state, events } = game;
  // The rules that apply "whenever" something is so are checked only after an event, since every change tells one.
  let eventsChecked = -1;
  let contestsChecked = false;
  let skipping = 0;
  while (!state.result) {
    if (events.length > eventsChecked) {
      discardDestroyed(game);
      showBuilding(game);
      eventsChecked = events.length;
      contestsChecked = false;
    }
    if (!contestsChecked && isBetweenPlays(state)) {
      openContests(state);
      contestsChecked = true;
    }
    if (isBetweenPlays(state)) releaseTriggers(state);
    const next = nextOf(state);
    skipping += weightOf(state, next);
    const deed = skipping > MOST_SKIPPING ? null : withoutAsking(state, next);
    if (!deed) return;
    deed(game);
  }
}
