import { itemAt, range } from '../engine/lists.js';
import type { Random } from '../engine/random.js';
import type { Refusal } from '../engine/refusal.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import { revealed } from '../engine/secret.js';
import { constant } from '../engine/serialise.js';
import { type MatchingAction, refuseAction } from './actions.js';
import { declareBattle, defend, defendingPairs, openToChallenge } from './battle.js';
import { strongBot } from './bot.js';
import { contract } from './contract.js';
import { forfeit, result, standing } from './ending.js';
import type { MatchingEvent } from './events.js';
import { explain } from './explanations.js';
import { narrate } from './narration.js';
import { MOST_PAIRS } from './pairs.js';
import { redeal } from './redeal.js';
import { reporter } from './report.js';
import { arrange, type Entry, entrantsIn, type MatchingOptions, type MatchingSetup, settle, start } from './setup.js';
import { shorthand } from './shorthand.js';
import type { MatchingState, Step } from './state.js';
import { canFlip, flip } from './turn.js';
import { type MatchingView, view } from './view.js';

export interface Matching {
  request: MatchingOptions;
  options: MatchingOptions;
  entry: Entry;
  entrant: Entry;
  setup: MatchingSetup;
  pool: null;
  knowledge: never;
  state: MatchingState;
  action: MatchingAction;
  event: MatchingEvent;
  view: MatchingView;
}

/** By position. */
const FLIPS = range(2 * MOST_PAIRS).map((position): MatchingAction => constant({ type: 'flip', position }));

function waitingFor(state: MatchingState): Seat[] {
  return result(state) ? [] : [state.challenge?.defender ?? state.player];
}

function legalActions(state: MatchingState, seat: Seat): MatchingAction[] {
  if (!waitingFor(state).includes(seat)) return [];
  if (state.challenge) return defendingPairs(state, state.challenge).map(({ pair }) => ({ type: 'defend', pair }));
  const actions: MatchingAction[] = [];
  for (let position = 0; position < state.layout.length; position++) {
    if (canFlip(state, position)) actions.push(itemAt(FLIPS, position));
  }
  for (const opponent of openToChallenge(state)) actions.push({ type: 'battle', opponent });
  return actions;
}

function act(state: MatchingState, _seat: Seat, action: MatchingAction, random: Random): Step | Refusal {
  if (state.challenge) {
    return action.type === 'defend'
      ? defend(state, state.challenge, action.pair, random)
      : refuseAction('must-defend', 'You have been challenged. Pick the pair that defends.');
  }
  switch (action.type) {
    case 'flip':
      return flip(state, action.position);
    case 'battle':
      return declareBattle(state, action.opponent);
    case 'defend':
      return refuseAction('no-battle', 'Nobody has challenged you. Flip a tile.');
  }
}

export const matching: Ruleset<Matching> = {
  id: 'battle-matching',
  title: 'Star Wars: Battle Matching',
  summary: 'A memory game for 2 to 6 seats, in which matched pairs can fight for each other.',
  revision: 1,
  seats: { min: 2, max: 6 },
  contract,
  strongBot,
  shorthand,
  settle,
  cardSetsOf: () => [],
  admit: (_options, _seat, entry) => entry,
  arrange,
  entrantsIn,
  start,
  act,
  forfeit,
  redeal,
  reveals: (_before, { events }) => events.some((event) => revealed(event).type === 'tile-flipped'),
  waitingFor,
  legalActions,
  explain,
  prompt: () => null,
  view,
  turn: (state) => state.turn,
  result,
  standing,
  narrate,
  reporter,
  upgrade: (state) => state as MatchingState,
};
