import type { Change, Next, Question } from '../board/decision.js';
import { addTo, discardAside, withNewId } from '../board/piles.js';
import type { Draft, Table } from '../board/table.js';
import { enqueue } from '../board/triggers.js';
import type { Effect } from '../model/effect.js';
import { chanceTo, finishFrame, type Resolution, schedule } from '../model/frames.js';
import { type Known, withId } from '../model/state.js';
import { arrangingEffect } from './arranging.js';
import { choiceEffect } from './choices.js';
import { combatEffect } from './combat.js';
import { copyPlay } from './copying.js';
import { faceDownEffect } from './face-down.js';
import { flowEffect } from './flow.js';
import { guessingEffect } from './guessing.js';
import { pileEffect } from './piles.js';
import { turnEffect } from './turn.js';
import { unitEffect } from './units.js';

/* Once announced, a play is paid for, may be disrupted, resolves, and then lets go of what has triggered meanwhile. */

function nextOfEffect(table: Table, play: Resolution, effect: Effect): Change | Question {
  switch (effect.kind) {
    case 'choose-units':
    case 'choose-arena':
    case 'choose-number':
    case 'pay-x':
    case 'choose-mode':
    case 'may':
    case 'ask-payment':
      return choiceEffect(table, play, effect);
    case 'secret-bids':
    case 'name':
    case 'if-held':
      return guessingEffect(table, play, effect);
    case 'copy-play':
      return copyPlay(table, play);
    case 'set-build-roll':
    case 'build-step':
    case 'build-now':
    case 'extra-battle':
    case 'win':
      return (draft) => turnEffect(draft, play, effect);
    case 'restack':
    case 'bury':
    case 'board':
      return arrangingEffect(table, play, effect);
    case 'pick-face-down':
    case 'add-build-counters':
    case 'discard-face-down':
    case 'deploy':
    case 'show-building':
      return faceDownEffect(table, play, effect);
    case 'if':
    case 'each-arena':
    case 'for-each':
    case 'repeat':
    case 'bind':
    case 'later':
    case 'set':
    case 'set-arena':
    case 'roll':
    case 'remember':
    case 'disrupt':
      return (draft) => flowEffect(draft, play, effect);
    case 'give':
    case 'decree':
    case 'take-control':
    case 'tap':
    case 'untap':
    case 'retreat':
    case 'advance':
    case 'discard':
    case 'return-to-hand':
    case 'move':
    case 'send':
    case 'copy-abilities':
    case 'move-damage':
    case 'clear-counters':
    case 'heal':
    case 'wound':
    case 'add-counters':
      return (draft) => unitEffect(draft, play, effect);
    case 'damage':
    case 'damage-dice':
    case 'prevent':
    case 'divide-hits':
    case 'deflect':
    case 'redirect':
    case 'attack':
    case 'reroll':
      return combatEffect(table, play, effect);
    default:
      return pileEffect(table, play, effect);
  }
}

/** Lucky's reroll has no use key, since it is no activated ability. A payment in mid-play opens no second chance. */
function finishPaying({ state, pool }: Draft, play: Resolution): void {
  play.payment = null;
  const isDisruptable = !play.unpaid && (play.origin === 'card' || play.useKey !== undefined);
  delete play.unpaid;
  if (isDisruptable && pool.builtIn.hasDisrupts) schedule(state, chanceTo('disrupt'));
}

/** A card that was shown from the hand and stays there gets a new id, so that nobody can follow it. */
function hideAgain(draft: Draft, { id, seat }: Known): void {
  const side = draft.side(seat);
  if (withId(side.hand, id)) side.hand = side.hand.map((copy) => (copy.id === id ? withNewId(draft, copy) : copy));
}

function finish(draft: Draft, play: Resolution): void {
  const { state } = draft;
  finishFrame(state);
  discardAside(draft, play.aside);
  if (play.origin === 'card') {
    addTo(draft, play.owner ?? play.source.seat, 'discard', [play.source]);
    draft.changed();
  }
  if (play.origin === 'triggered') hideAgain(draft, play.source);
  // A replacement is a part of whatever it replaces.
  if (play.origin === 'replacement') enqueue(state, play.triggered);
  else if (play.triggered.length > 0) state.triggered = [...state.triggered, ...play.triggered];
}

/** Runs a play's next effect. The effect leaves the list before it acts, so that it can put others at the head. */
export function resolutionStep(table: Table, play: Resolution): Next {
  const list = play.payment ? 'payment' : 'effects';
  const [effect, ...rest] = play.payment ?? play.effects;
  if (!effect) return (draft) => (play.payment ? finishPaying(draft, play) : finish(draft, play));
  const next = nextOfEffect(table, play, effect);
  if (typeof next === 'function') {
    return (draft) => {
      play[list] = rest;
      next(draft);
    };
  }
  return {
    ...next,
    answer(draft, picked) {
      play[list] = rest;
      next.answer(draft, picked);
    },
  };
}
