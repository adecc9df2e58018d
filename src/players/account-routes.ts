import Type from 'typebox';
import { closed, named, userName } from '../engine/schema.js';
import { type Api, NEEDS_TOKEN, replyOf, TAKES_API_KEY } from '../http/api.js';
import type { Guard } from '../http/guards.js';
import { markReplayed, REPLAYED, SECRET_KEY, secretKeyOf, tokenOf } from '../http/headers.js';
import { takesNoBody } from '../http/json-body.js';
import { BODY_PROBLEMS, orThrow, problems } from '../http/problems.js';
import { isPlayerToken } from '../referee/credentials.js';
import type { Players } from '../store/players.js';
import { register, replaceToken } from './accounts.js';
import { ME_PROBLEMS, notAPlayer } from './me.js';

export const PLAYER_FIELDS = { id: Type.String({ format: 'uuid' }), name: Type.String() };

const token = Type.String({
  description: 'The player’s Bearer token. Keep it: only a retry with the same `Idempotency-Key` gives it again.',
});

export function registerRoute(app: Api, players: Players, creation: Guard[]): void {
  const NewPlayer = named('NewPlayer', 'A player to register.', {
    name: userName('Shown to everyone. No two players’ names differ only in case or accents.'),
  });
  const RegisteredPlayer = named('RegisteredPlayer', 'A new player and their token.', {
    player: named('Player', 'Someone who has registered.', PLAYER_FIELDS),
    token,
  });
  const schema = {
    operationId: 'registerPlayer',
    tags: ['Players'],
    summary: 'Register a player',
    description:
      'The token plays the player’s seat in every game, and has the host’s rights in games created with it. Playing needs no registration.',
    security: TAKES_API_KEY,
    querystring: closed({}),
    headers: Type.Object(SECRET_KEY),
    body: NewPlayer,
    response: {
      201: replyOf('The player.', RegisteredPlayer, { Location: Type.String(), ...REPLAYED }),
      ...problems('invalid-token', 'token-required', 'name-taken', 'idempotency-key-reused', ...BODY_PROBLEMS),
    },
  };
  app.post('/v1/players', { schema, onRequest: creation }, async (request, reply) => {
    const { replayed, ...registered } = orThrow(await register(players, request.body.name, secretKeyOf(request)?.key));
    markReplayed(reply, replayed).code(201).header('location', `/v1/players/${registered.player.id}`);
    return registered;
  });
}

export function replaceTokenRoute(app: Api, players: Players): void {
  const schema = {
    operationId: 'replaceToken',
    tags: ['Players'],
    summary: 'Replace my token',
    description:
      'The old token stops working at once, with the seat and host tokens issued to it. Send an `Idempotency-Key`: if the reply is lost, a retry with that key is the only way to the new token.',
    security: NEEDS_TOKEN,
    querystring: closed({}),
    headers: Type.Object(SECRET_KEY),
    response: {
      200: replyOf('The new token.', named('PlayerToken', 'A player’s new token.', { token }), REPLAYED),
      ...problems(...ME_PROBLEMS, ...BODY_PROBLEMS),
    },
  };
  app.post('/v1/players/me/token', { schema, preValidation: takesNoBody }, async (request, reply) => {
    const old = tokenOf(request);
    const granted = old && isPlayerToken(old) && (await replaceToken(players, old, secretKeyOf(request)?.key));
    if (!granted) throw notAPlayer(request);
    markReplayed(reply, granted.replayed);
    return { token: granted.token };
  });
}
