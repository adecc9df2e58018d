import { type Refusal, refuse } from '../../engine/refusal.js';
import { isReversible } from '../../engine/reversible.js';
import type { Seat } from '../../engine/seat.js';
import { revealed, type Typed } from '../../engine/secret.js';
import type { RefereeAction, RefereeEvent } from '../contract.js';
import { type Move, offerOf, waitingPerson } from '../game.js';
import { inInterlude, interludeOf } from './interlude.js';
import { type GameSoFar, hasAction, type Ruling } from './ruling.js';

/** The last Move that changed the ruleset's state. It comes from the log, so that no position need hold two states. */
export interface LastChange extends Pick<Move, 'version' | 'seat' | 'action'> {
  stateBefore: unknown;
}

export function lastChangedAt(game: GameSoFar): number {
  return interludeOf(game).changedAt;
}

/** The version of the `LastChange` that an action needs, if it needs one and there is one. */
export function changeNeededBy(game: GameSoFar, action: Typed): number | undefined {
  const own = action as RefereeAction;
  const what = own.type === 'offer' ? own.what : own.type === 'accept' && offerOf(game.position)?.what;
  if (what !== 'takeback' || game.position.status !== 'active') return undefined;
  return lastChangedAt(game) || undefined;
}

export function refuseTakeback(game: GameSoFar, seat: Seat, last: LastChange | undefined): Refusal | undefined {
  const { ruleset, pool } = game;
  if (!last || last.seat !== seat || !hasAction(ruleset, revealed(last.action).type)) {
    return refuse('cannot-take-back', `The last thing that happened in play was not an action of seat ${seat}.`);
  }
  // The words are the same for every cause, since which it was may itself be hidden.
  return isReversible(ruleset, last.stateBefore, seat, revealed(last.action), pool)
    ? undefined
    : refuse('cannot-take-back', 'That action rolled, shuffled, drew or showed something hidden, so it stands.');
}

export function takeBack(game: GameSoFar, accepted: Ruling, seat: Seat, { version, stateBefore }: LastChange): Ruling {
  const position = { ...game.position, state: stateBefore };
  const undone: RefereeEvent = { type: 'action-taken-back', seat, version };
  // A seat that inherited another's clock could be run out of time by a late acceptance.
  const keepsClock = waitingPerson({ ...game, position }) === waitingPerson(game);
  return inInterlude(
    game,
    { ...accepted, events: [...accepted.events, undone], position, keepsClock },
    { offer: null, changedAt: game.version + 1, ...(!keepsClock && { deadline: null }) },
  );
}
