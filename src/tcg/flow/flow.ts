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
  return offer.candidates().some((action) => isLegal(state, offer, action)) ? null : offer.pass;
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

/** Runs the game until someone must decide, or it is over. */
export function proceed(game: Game): void {
  const { state, events } = game;
  // The rules that apply "whenever" something is so are checked only after an event, since every change tells one.
  let eventsChecked = -1;
  let contestsChecked = false;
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
    const deed = withoutAsking(state, nextOf(state));
    if (!deed) return;
    deed(game);
  }
}
