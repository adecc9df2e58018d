import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { type Caller, hostHoldsSeat, identify, noSuchGame, refuseStale, tokenRequired } from '../access.js';
import { tokenRetryOf } from '../credentials.js';
import type { Game } from '../game.js';
import type { Committed, Conditions } from '../log/commit.js';
import * as rulings from '../rulings/index.js';
import type { Parts } from './parts.js';

/* The ways in which a host ends a game. */

export async function cancel(
  { committer }: Parts,
  id: string,
  caller: Caller,
  { keyed, versions }: Conditions,
): Promise<Committed | Refusal> {
  const cancelled = await committer.commit({
    id,
    retry: tokenRetryOf(caller, keyed),
    decide: (game) =>
      refuseUnlessHost(game, caller, 'Cancelling a game', 'A guest leaves one that waits by resigning.') ??
      refuseStale(game, versions) ??
      rulings.cancel(game),
  });
  return cancelled ?? noSuchGame(caller);
}

export async function adjudicate(
  { committer }: Parts,
  id: string,
  caller: Caller,
  winners: readonly Seat[],
  { keyed, versions }: Conditions,
): Promise<Committed | Refusal> {
  const adjudicated = await committer.commit({
    id,
    retry: tokenRetryOf(caller, keyed),
    decide: (game) =>
      refuseUnlessHost(game, caller, 'An adjudication', 'A seat can resign, or offer a draw.') ??
      refuseSeatedHost(game) ??
      refuseStale(game, versions) ??
      rulings.adjudicate(game, winners),
  });
  return adjudicated ?? noSuchGame(caller);
}

function refuseUnlessHost(game: Game, caller: Caller, purpose: string, advice: string): Refusal | undefined {
  const identity = identify(game, caller);
  if (isRefusal(identity)) return identity;
  if (identity.role === 'host') return undefined;
  if (identity.role === 'spectator') return tokenRequired(purpose);
  return refuse('forbidden', `${purpose} needs \`hostToken\`, or the token of the player who created it. ${advice}`);
}

function refuseSeatedHost(game: Game): Refusal | undefined {
  if (!hostHoldsSeat(game)) return undefined;
  return refuse('forbidden', 'A host who holds a seat cannot decide the result. Resign, or offer a draw.');
}
