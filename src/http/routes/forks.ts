import Type from 'typebox';
import { closed } from '../../engine/schema.js';
import type { ForkRequest } from '../../referee/lobby/fork.js';
import { ACCESS_PROBLEMS, type Api, addressOf, GameParams, replyOf, type Services } from '../api.js';
import { SECRET_KEY, secretKeyOf } from '../headers.js';
import { createdSchema, forkSchema } from '../lobby-schemas.js';
import { BODY_PROBLEMS, orThrow, problems } from '../problems.js';
import { answerCreated, CREATED_HEADERS, TAKES_BOTH } from './lobby.js';

export function forkRoute(app: Api, { referee, rulesets, schemas, creation }: Services): void {
  const schema = {
    operationId: 'forkGame',
    tags: ['Rematches and forks'],
    summary: 'Fork a game: play on from one of its versions, in a new game',
    description:
      'The game must have finished, or the token must hold every seat. The fork has a new seed and no clock, and you hold every seat that no bot plays.',
    security: TAKES_BOTH,
    params: GameParams,
    querystring: closed({}),
    headers: Type.Object(SECRET_KEY),
    body: forkSchema(rulesets),
    response: {
      201: replyOf('The fork, as its host sees it.', createdSchema(schemas), CREATED_HEADERS),
      ...problems(...ACCESS_PROBLEMS, 'game-not-over', 'idempotency-key-reused', ...BODY_PROBLEMS),
    },
  };
  app.post('/v1/games/:id/forks', { schema, onRequest: creation }, async (request, reply) => {
    const [id, caller] = addressOf(request);
    const forked = await referee.lobby.fork(id, caller, request.body as ForkRequest, secretKeyOf(request));
    return answerCreated(reply, caller, orThrow(forked));
  });
}
