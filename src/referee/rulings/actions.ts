import { listed } from '../../engine/prose.js';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { kindOf } from '../../engine/schema.js';
import type { Seat } from '../../engine/seat.js';
import { secret, type Typed } from '../../engine/secret.js';
import { turnOf } from '../game.js';
import { resign } from './endings.js';
import { type GameSoFar, gameOver, played, type Ruling, randomFor } from './ruling.js';

export function act(game: GameSoFar, seat: Seat, action: Typed): Ruling | Refusal {
  const { ruleset, position, pool } = game;
  if (position.status === 'finished') return gameOver();
  if (action.type === 'resign') return resign(game, seat);
  if (position.status === 'waiting') return refuse('game-not-started', 'The game waits for its seats to be taken.');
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
  return played(game, { seat, turn: turnOf(game), action: told, events: [], position, pool }, outcome, random);
}

function hasAction({ contract }: Ruleset, type: string): boolean {
  return contract.actions.some((schema) => kindOf(schema) === type);
}
