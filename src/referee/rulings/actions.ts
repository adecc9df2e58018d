import { listed } from '../../engine/prose.js';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { secret, type Typed } from '../../engine/secret.js';
import type { RefereeAction } from '../contract.js';
import { offerOf, type Position, turnOf } from '../game.js';
import { resign } from './endings.js';
import { inInterlude, useOnce } from './interlude.js';
import { accept, decline, offer } from './offers.js';
import { type GameSoFar, gameOver, hasAction, played, type Ruling, randomFor } from './ruling.js';
import type { LastChange } from './takebacks.js';

/**
 * Whatever a seat may post.
 * @param last is the Move that `changeNeededBy` names, if it names one.
 */
export function act(game: GameSoFar, seat: Seat, action: Typed, last?: LastChange): Ruling | Refusal {
  const { status } = game.position;
  const own = action as RefereeAction;
  if (status === 'finished') return gameOver();
  if (own.type === 'resign') return resign(game, seat);
  if (status === 'waiting') return refuse('game-not-started', 'The game waits for its seats to be taken.');
  switch (own.type) {
    case 'offer':
      return offer(game, seat, own.what, last);
    case 'accept':
      return accept(game, seat, last);
    case 'decline':
      return decline(game, seat);
    default:
      return actByRules(game, seat, action);
  }
}

function actByRules(game: GameSoFar, seat: Seat, action: Typed): Ruling | Refusal {
  const { ruleset, position, pool } = game;
  if (!hasAction(ruleset, action.type)) {
    return refuse('wrong-ruleset', `${ruleset.title} has no action \`${action.type}\`. Post one of \`legalActions\`.`);
  }
  const awaited = ruleset.waitingFor(position.state, pool);
  if (!awaited.includes(seat)) {
    return refuse('not-your-turn', `The game waits for seat ${listed(awaited)}, not for seat ${seat}.`);
  }
  const random = randomFor(game);
  const outcome = ruleset.act(position.state, seat, action, random, pool);
  if (isRefusal(outcome)) return outcome;
  const told = outcome.cover ? secret([seat], action, outcome.cover) : action;
  const begun: Ruling = { seat, turn: turnOf(game), action: told, events: [], position, pool };
  if (!ruleset.contract.settings.includes(action.type)) {
    return played(game, position.timeOuts ? { ...begun, position: inTime(position, seat) } : begun, outcome, random);
  }

  const used = useOnce(game, seat, action.type);
  if (isRefusal(used)) return used;
  const set: Ruling = { ...begun, events: outcome.events, position: { ...position, state: outcome.state } };
  // A takeback would now undo the setting too.
  const open = offerOf(position);
  return inInterlude(game, set, { offer: open?.what === 'draw' ? open : null, used, changedAt: game.version + 1 });
}

function inTime(position: Position, seat: Seat): Position {
  return position.timeOuts?.[seat] ? { ...position, timeOuts: position.timeOuts.with(seat, 0) } : position;
}
