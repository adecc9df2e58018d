import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { itemWithId } from '../../engine/lists.js';
import { closed } from '../../engine/schema.js';
import { type Caller, viewerAfter } from '../../referee/access.js';
import type { CreateRequest } from '../../referee/lobby/creation.js';
import type { JoinRequest } from '../../referee/lobby/joining.js';
import type { Created } from '../../referee/lobby/opening.js';
import { gameView, moveAndGame } from '../../referee/views/views.js';
import {
  ACCESS_PROBLEMS,
  type Api,
  addressOf,
  creatorOf,
  GameParams,
  NEEDS_TOKEN,
  replyOf,
  type Services,
  TAKES_API_KEY,
  TAKES_TOKEN,
} from '../api.js';
import {
  ACTION_KEY,
  conditionsOf,
  ETAG,
  IF_MATCH,
  markReplayed,
  markVersion,
  REPLAYED,
  SECRET_KEY,
  secretKeyOf,
  versionsToMatch,
} from '../headers.js';
import { adjudicationSchema, createdSchema, creationSchema, joinedSchema, joinSchema } from '../lobby-schemas.js';
import { BODY_PROBLEMS, orThrow, problems } from '../problems.js';
import { requesterOf } from '../requester.js';

/** A token, an API key, both or neither. */
export const TAKES_BOTH = [...TAKES_API_KEY, ...NEEDS_TOKEN, { token: [], apiKey: [] }];

export const CREATED_HEADERS = { Location: Type.String(), ...ETAG, ...REPLAYED };

/** A player's token holds their own seat too, which `hostToken` does not. */
export function answerCreated(reply: FastifyReply, creator: Caller, { game, tokens, replayed }: Created): object {
  markVersion(reply, game.version, replayed).code(201).header('location', `/v1/games/${game.id}`);
  return { game: gameView(game, viewerAfter(game, creator.player ? creator : { token: tokens.hostToken })), ...tokens };
}

export function createRoute(app: Api, { referee, rulesets, schemas, creation }: Services): void {
  const schema = {
    operationId: 'createGame',
    tags: ['Games'],
    summary: 'Create a game',
    description:
      'The game starts at once, or when its last open or reserved seat is taken. With a registered player’s token, that player is its `host`. Anyone can watch a public game, and once it is over can export it, deck lists and all.',
    security: TAKES_BOTH,
    headers: Type.Object(SECRET_KEY),
    body: creationSchema(rulesets),
    response: {
      201: replyOf('The game, as its host sees it.', createdSchema(schemas), CREATED_HEADERS),
      ...problems('invalid-token', 'token-required', 'invalid-deck', 'idempotency-key-reused', ...BODY_PROBLEMS),
    },
  };
  app.post('/v1/games', { schema, onRequest: creation }, async (request, reply) => {
    const body = request.body as CreateRequest & { ruleset: string };
    const ruleset = itemWithId(rulesets, body.ruleset);
    const creator = creatorOf(request);
    const created = await referee.lobby.create(ruleset, creator, body, secretKeyOf(request), requesterOf(reply));
    return answerCreated(reply, creator, orThrow(created));
  });
}

export function joinRoute(app: Api, { referee, rulesets, schemas }: Services): void {
  const schema = {
    operationId: 'joinGame',
    tags: ['Games'],
    summary: 'Take an open or reserved seat',
    description:
      'The reply has the seat’s token. A reserved seat needs the token of the player that it is reserved for.',
    security: TAKES_TOKEN,
    params: GameParams,
    querystring: closed({
      invite: Type.Optional(Type.String({ description: 'The same as `inviteCode` in the body.' })),
    }),
    headers: Type.Object({ ...SECRET_KEY, ...IF_MATCH }),
    body: joinSchema(rulesets),
    response: {
      201: replyOf('The game, as that seat sees it.', joinedSchema(schemas), { ...ETAG, ...REPLAYED }),
      ...problems(
        ...ACCESS_PROBLEMS,
        'no-open-seat',
        'game-over',
        'stale-version',
        'invalid-deck',
        'idempotency-key-reused',
        ...BODY_PROBLEMS,
      ),
    },
  };
  app.post('/v1/games/:id/seats', { schema }, async (request, reply) => {
    const [id, caller] = addressOf(request);
    const conditions = { keyed: secretKeyOf(request), versions: versionsToMatch(request) };
    const joined = await referee.lobby.join(id, caller, request.body as JoinRequest, conditions, requesterOf(reply));
    const { game, seat, token, replayed } = orThrow(joined);
    markVersion(reply, game.version, replayed).code(201);
    return { game: gameView(game, seat), seat, token };
  });
}

export function cancelRoute(app: Api, { referee }: Services): void {
  const schema = {
    operationId: 'cancelGame',
    tags: ['Games'],
    summary: 'Cancel a waiting game',
    description: 'Needs `hostToken`, or the token of the game’s `host`. The game finishes with reason `cancelled`.',
    security: NEEDS_TOKEN,
    params: GameParams,
    querystring: closed({}),
    headers: Type.Object({ ...IF_MATCH, ...ACTION_KEY }),
    response: {
      204: { description: 'The game is cancelled.', type: 'null', headers: REPLAYED },
      ...problems(
        ...ACCESS_PROBLEMS,
        'game-started',
        'game-over',
        'stale-version',
        'idempotency-key-reused',
        ...BODY_PROBLEMS,
      ),
    },
  };
  app.delete('/v1/games/:id', { schema }, async (request, reply) => {
    const { replayed } = orThrow(await referee.lobby.cancel(...addressOf(request), conditionsOf(request)));
    return markReplayed(reply, replayed).code(204).send(undefined);
  });
}

export function adjudicationRoute(app: Api, { referee, rulesets, schemas }: Services): void {
  const schema = {
    operationId: 'adjudicateGame',
    tags: ['Leagues'],
    summary: 'End a game, and name its winners',
    description:
      'For the host of a waiting or active game that was created `adjudicated: true`, unless the host holds a seat.',
    security: NEEDS_TOKEN,
    params: GameParams,
    querystring: closed({}),
    headers: Type.Object({ ...IF_MATCH, ...ACTION_KEY }),
    body: adjudicationSchema(rulesets),
    response: {
      200: replyOf('The game has finished with reason `adjudicated`.', schemas.MoveAndGame, { ...ETAG, ...REPLAYED }),
      ...problems(...ACCESS_PROBLEMS, 'game-over', 'stale-version', 'idempotency-key-reused', ...BODY_PROBLEMS),
    },
  };
  app.post('/v1/games/:id/adjudication', { schema }, async (request, reply) => {
    const [id, caller] = addressOf(request);
    const { winners } = request.body as { winners: number[] };
    const { game, replayed } = orThrow(await referee.lobby.adjudicate(id, caller, winners, conditionsOf(request)));
    markVersion(reply, game.version, replayed);
    return moveAndGame(game, null);
  });
}
