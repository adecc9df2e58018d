import Type, { type TObject, type TProperties, type TSchema } from 'typebox';
import { itemWithId } from '../../engine/lists.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { closed, named, nullable, seatNumber, userName } from '../../engine/schema.js';
import { viewerAfter } from '../../referee/access.js';
import { BotNameSchema } from '../../referee/contract.js';
import type { CreateRequest, JoinRequest } from '../../referee/lobby.js';
import { gameView } from '../../referee/views.js';
import {
  ACCESS_PROBLEMS,
  type Api,
  addressOf,
  GameParams,
  NEEDS_TOKEN,
  replyOf,
  type Services,
  TAKES_API_KEY,
} from '../api.js';
import { ETAG, IF_MATCH, markVersion, REPLAYED, SECRET_KEY, secretKeyOf, versionsToMatch } from '../headers.js';
import { BODY_PROBLEMS, orThrow, problems } from '../problems.js';
import { byRuleset, Visibility } from '../schemas.js';

const LONGEST_CLOCK = 30 * 24 * 60 * 60;

const playerName = userName(
  'The player’s name, shown to everyone. It needs a visible character, and may hold no line separator or bidi override.',
);

function rigSchema(rulesets: readonly Ruleset[]): TObject {
  return named('Rig', 'Makes a game repeatable, for testing a client. Everyone sees `fairness.rigged: true`.', {
    seed: Type.Optional(Type.String({ pattern: '^[0-9a-fA-F]{64}$', description: '64 hex digits.' })),
    shuffle: Type.Optional(
      Type.Boolean({ description: 'If false, decks are drawn as listed, and pair n lies at positions 2n and 2n + 1.' }),
    ),
    rolls: Type.Optional(
      Type.Array(Type.Integer({ minimum: 1, maximum: 6 }), {
        maxItems: 10_000,
        description: 'The first dice, in order. The seed takes over after them.',
      }),
    ),
    ...Object.assign({}, ...rulesets.map(({ contract }) => contract.rig)),
  });
}

function creationSchema(rulesets: readonly Ruleset[]): TSchema {
  const rig = rigSchema(rulesets);
  const fields = ({ contract, seats }: Ruleset): TProperties => ({
    seats: Type.Array(
      named(`${contract.prefix}SeatRequest`, 'A person (`name`), a bot (`bot`) or a seat for a guest (`open: true`).', {
        name: Type.Optional(playerName),
        bot: Type.Optional(BotNameSchema),
        open: Type.Optional(Type.Boolean()),
        ...contract.entry,
      }),
      { minItems: seats.min, maxItems: seats.max },
    ),
    options: Type.Optional(contract.request),
    visibility: Type.Optional(Visibility),
    secondsPerMove: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: LONGEST_CLOCK,
        description: 'A person who takes longer than this over a Move is out.',
      }),
    ),
    rig: Type.Optional(rig),
  });
  const examples = Object.assign({}, ...rulesets.map(({ contract }) => contract.examples));
  return { ...byRuleset(rulesets, 'NewGame', 'A game to create.', fields), 'x-examples': examples };
}

function joinSchema(rulesets: readonly Ruleset[]): TSchema {
  const schema = named('JoinRequest', 'A guest, and what the guest brings.', {
    name: playerName,
    seat: Type.Optional(seatNumber('The seat to take. The first open one if left out.')),
    inviteCode: Type.Optional(Type.String({ maxLength: 255, description: 'Needed for a private game.' })),
    ...Object.assign({}, ...rulesets.map(({ contract }) => contract.entry)),
  });
  return { ...schema, 'x-examples': { guest: { summary: 'The first open seat', value: { name: 'Poe' } } } };
}

export function createRoute(app: Api, { referee, rulesets, schemas, creation }: Services): void {
  const CreatedGame = named('CreatedGame', 'A new game and its tokens, which are never shown again.', {
    game: schemas.Game,
    hostToken: Type.String({ description: 'Holds every seat that `seatTokens` does, and can cancel a waiting game.' }),
    seatTokens: Type.Array(nullable(Type.String()), { description: 'By seat. Null for a bot or an open seat.' }),
    inviteCode: Type.String({ description: 'Lets a guest see and join a private game while it waits.' }),
    watchToken: Type.String({ description: 'Watches a private game, and nothing more.' }),
  });
  const schema = {
    operationId: 'createGame',
    tags: ['Games'],
    summary: 'Create a game',
    description: 'The game starts at once, or when its last open seat is taken.',
    security: TAKES_API_KEY,
    headers: Type.Object(SECRET_KEY),
    body: creationSchema(rulesets),
    response: {
      201: replyOf('The game, as its host sees it.', CreatedGame, { Location: Type.String(), ...ETAG, ...REPLAYED }),
      ...problems('invalid-token', 'token-required', 'invalid-deck', 'idempotency-key-reused', ...BODY_PROBLEMS),
    },
  };
  app.post('/v1/games', { schema, onRequest: creation }, async (request, reply) => {
    const body = request.body as CreateRequest & { ruleset: string };
    const ruleset = itemWithId(rulesets, body.ruleset);
    const { game, tokens, replayed } = orThrow(await referee.lobby.create(ruleset, body, secretKeyOf(request)));
    markVersion(reply, game.version, replayed).code(201).header('location', `/v1/games/${game.id}`);
    return { game: gameView(game, viewerAfter(game, { token: tokens.hostToken })), ...tokens };
  });
}

export function joinRoute(app: Api, { referee, rulesets, schemas }: Services): void {
  const JoinedGame = named('JoinedGame', 'A seat and its token, which nobody else ever gets.', {
    game: schemas.Game,
    seat: seatNumber(),
    token: Type.String(),
  });
  const schema = {
    operationId: 'joinGame',
    tags: ['Games'],
    summary: 'Take an open seat',
    params: GameParams,
    querystring: closed({
      invite: Type.Optional(Type.String({ description: 'The same as `inviteCode` in the body.' })),
    }),
    headers: Type.Object({ ...SECRET_KEY, ...IF_MATCH }),
    body: joinSchema(rulesets),
    response: {
      201: replyOf('The game, as that seat sees it.', JoinedGame, { ...ETAG, ...REPLAYED }),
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
    const body = request.body as JoinRequest;
    const joined = await referee.lobby.join(
      ...addressOf(request),
      body,
      secretKeyOf(request),
      versionsToMatch(request),
    );
    const { game, token, replayed } = orThrow(joined);
    markVersion(reply, game.version, replayed).code(201);
    return { game: gameView(game, game.move.seat), seat: game.move.seat, token };
  });
}

export function cancelRoute(app: Api, { referee }: Services): void {
  const schema = {
    operationId: 'cancelGame',
    tags: ['Games'],
    summary: 'Cancel a waiting game',
    description: 'Needs `hostToken`. The game finishes with reason `cancelled`.',
    security: NEEDS_TOKEN,
    params: GameParams,
    querystring: closed({}),
    headers: Type.Object(IF_MATCH),
    response: {
      204: { description: 'The game is cancelled.', type: 'null' },
      ...problems(...ACCESS_PROBLEMS, 'game-started', 'game-over', 'stale-version', ...BODY_PROBLEMS),
    },
  };
  app.delete('/v1/games/:id', { schema }, async (request, reply) => {
    orThrow(await referee.lobby.cancel(...addressOf(request), versionsToMatch(request)));
    return reply.code(204).send(undefined);
  });
}
