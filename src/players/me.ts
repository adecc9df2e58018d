import type { FastifyRequest } from 'fastify';
import { type Refusal, refuse } from '../engine/refusal.js';
import { playerOf } from '../http/api.js';
import { refuseReplaced } from '../http/bearer.js';
import { tokenOf } from '../http/headers.js';
import type { ProblemCode } from '../http/problems.js';
import { tokenRequired } from '../referee/access.js';
import type { Player } from '../store/players.js';

export const ME_PROBLEMS: ProblemCode[] = ['invalid-token', 'token-required'];

/** The player that `/v1/players/me` means. */
export function me(request: FastifyRequest): Player {
  const player = playerOf(request);
  if (!player) throw notAPlayer(request);
  return player;
}

export function notAPlayer(request: FastifyRequest): Refusal {
  if (tokenOf(request) === undefined) return tokenRequired('A player’s own route');
  if (request.bearer?.stood === false) return refuseReplaced();
  return refuse('invalid-token', 'This needs a player’s own token, from POST /v1/players. A game’s tokens do not do.');
}
