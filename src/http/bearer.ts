import type { FastifyInstance } from 'fastify';
import { type Refusal, refuse } from '../engine/refusal.js';
import { isPlayerToken, playerHashOf } from '../referee/credentials.js';
import type { Player } from '../store/players.js';
import { bearerTokenOf } from './headers.js';

/** What the database says of a player's token, or of a seat or host token that was issued to a player. */
export interface Bearer {
  /** Whether the token stood when the request arrived. */
  stood: boolean;
  /** Only for a player's own token. */
  player: Player | undefined;
  /** Asks again, for a request that is held open. */
  stands(): Promise<boolean>;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Null unless the request's token depends on a player's. */
    bearer: Bearer | null;
  }
}

/** Sets `request.bearer` before any handler runs. An anonymous token costs no read, and not even a promise. */
export function resolveBearers(
  app: Pick<FastifyInstance, 'addHook' | 'decorateRequest'>,
  withTokenHash: (hash: string) => Promise<Player | null>,
): void {
  app.decorateRequest('bearer', null);
  app.addHook('preHandler', (request, _reply, done) => {
    const token = bearerTokenOf(request);
    const hash = token && playerHashOf(token);
    if (!hash) return done();
    withTokenHash(hash).then((found) => {
      request.bearer = {
        stood: found !== null,
        player: found && isPlayerToken(token) ? found : undefined,
        stands: async () => (await withTokenHash(hash)) !== null,
      };
      done();
    }, done);
  });
}

export function refuseReplaced(): Refusal {
  return refuse(
    'invalid-token',
    'The token is no player’s. Replacing a player’s token ends the old one, and the seat and host tokens issued to it.',
  );
}
