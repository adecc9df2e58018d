import Type from 'typebox';
import { closed, named, nullable } from '../../engine/schema.js';
import { gameView } from '../../referee/views/views.js';
import {
  ACCESS_PROBLEMS,
  type Api,
  AS_SEAT,
  addressOf,
  GameParams,
  NEEDS_TOKEN,
  replyOf,
  type Services,
  TAKES_TOKEN,
} from '../api.js';
import { ACTION_KEY, ETAG, keyOf, markVersion, REPLAYED } from '../headers.js';
import { takesNoBody } from '../json-body.js';
import { joinedSchema } from '../lobby-schemas.js';
import { BODY_PROBLEMS, orThrow, problems } from '../problems.js';

const PATH = '/v1/games/:id/rematch';

export function rematchRoute(app: Api, { referee, schemas, creationLimit }: Services): void {
  const schema = {
    operationId: 'joinRematch',
    tags: ['Rematches and forks'],
    summary: 'Ask for a rematch, and take your seat in it',
    description:
      'With a seat’s token, once the game is over. Every seat that asks lands in the same new game, which starts when all have. Asking again gives the same token.',
    security: NEEDS_TOKEN,
    params: GameParams,
    querystring: closed(AS_SEAT),
    headers: Type.Object(ACTION_KEY),
    response: {
      200: replyOf('The new game, as that seat sees it.', joinedSchema(schemas), { ...ETAG, ...REPLAYED }),
      ...problems(
        ...ACCESS_PROBLEMS,
        'game-not-over',
        'game-not-started',
        'game-over',
        'no-open-seat',
        'idempotency-key-reused',
        ...BODY_PROBLEMS,
      ),
    },
  };
  app.post(PATH, { schema, onRequest: creationLimit, preValidation: takesNoBody }, async (request, reply) => {
    const seated = await referee.lobby.rematch(...addressOf(request), keyOf(request));
    const { game, seat, token, replayed } = orThrow(seated);
    markVersion(reply, game.version, replayed);
    return { game: gameView(game, seat), seat, token };
  });
}

export function findRematchRoute(app: Api, { referee, schemas }: Services): void {
  const schema = {
    operationId: 'getRematch',
    tags: ['Rematches and forks'],
    summary: 'See who wants to play again',
    description: 'The seats that have yet to ask for the rematch are `reserved` in it.',
    security: TAKES_TOKEN,
    params: GameParams,
    querystring: closed({}),
    response: {
      200: replyOf(
        'The new game, as a spectator sees it.',
        named('Rematch', 'The game that follows another.', {
          game: nullable(schemas.Game, 'Null until a seat has asked.'),
        }),
      ),
      ...problems(...ACCESS_PROBLEMS),
    },
  };
  app.get(PATH, { schema }, async (request) => {
    const game = orThrow(await referee.lobby.findRematch(...addressOf(request)));
    return { game: game && gameView(game, null) };
  });
}
