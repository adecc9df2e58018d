import { isRefusal, type Refusal } from '../engine/refusal.js';
import type { Seat } from '../engine/seat.js';
import type { Typed } from '../engine/secret.js';
import { actorOf, type Caller, identify, refuseStale } from './access.js';
import { type Game, offerOf } from './game.js';
import type { Log } from './log/log.js';
import type { Proposal } from './log/rows.js';
import * as rulings from './rulings/index.js';

export interface Posted {
  caller: Caller;
  action: Typed;
  /** The versions of If-Match. */
  versions: readonly number[] | undefined;
}

/** Decides a posted action. Only a takeback waits for a read. */
export function decideAction(log: Log, game: Game, posted: Posted): Proposal | Refusal | Promise<Proposal | Refusal> {
  const { caller, action, versions } = posted;
  const usual = actorOf(game, caller, action.type === 'resign');
  if (isRefusal(usual)) return usual;
  const stale = refuseStale(game, versions);
  if (stale) return stale;

  const decide = (last?: rulings.LastChange): Proposal | Refusal => {
    const ruling = rulings.act(game, fittingSeat(game, posted, last) ?? usual, action, last);
    return game.entrants && !isRefusal(ruling) ? { ...ruling, entrants: game.entrants } : ruling;
  };
  const version = rulings.changeNeededBy(game, action);
  return version === undefined ? decide() : changeAt(log, game, version).then(decide);
}

/** A token that holds several seats answers for one that is asked, and takes back for the one that acted. */
function fittingSeat(game: Game, { caller, action }: Posted, last: rulings.LastChange | undefined): Seat | undefined {
  const isAnswer = action.type === 'accept' || action.type === 'decline';
  const fitting = isAnswer ? offerOf(game.position)?.waitingFor : last && [last.seat];
  if (!fitting) return undefined;
  const identity = identify(game, caller);
  return isRefusal(identity) ? undefined : identity.seats.find((seat) => fitting.includes(seat));
}

async function changeAt(log: Log, game: Game, version: number): Promise<rulings.LastChange> {
  const before = await log.at(game, version - 1);
  const { move } = version === game.version ? game : await log.at(game, version);
  return { version, seat: move.seat, action: move.action, stateBefore: before.position.state };
}
