import Type from 'typebox';
import { invalid } from '../../engine/refusal.js';
import { choice, closed, NAME_LENGTH, named, nullable, PRINTABLE, UUID, userName } from '../../engine/schema.js';
import { STATUSES } from '../../referee/game.js';
import { type Api, replyOf, type Services } from '../api.js';
import { orThrow, problems } from '../problems.js';

export const USUAL_PAGE = 50;

const playerId = (description: string): Type.TOptional<Type.TString> =>
  Type.Optional(Type.String({ pattern: UUID, description }));

/** The query parameters that lists of games share. */
export const FILTERS = {
  status: Type.Optional(choice(STATUSES)),
  tag: Type.Optional(
    Type.String({
      minLength: 1,
      maxLength: NAME_LENGTH,
      pattern: PRINTABLE,
      description: 'One of the game’s `tags`, exactly.',
    }),
  ),
  host: playerId('The id of the player who created the game.'),
  playerId: playerId('The id of a player who has a seat in the game, taken or reserved.'),
};

export const PAGING = {
  limit: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: 1000,
      description: `${USUAL_PAGE} if left out. A page of very large games ends sooner.`,
    }),
  ),
  cursor: Type.Optional(Type.String({ description: '`next` from the page before. Keep the filters the same.' })),
};

export function gameListOf({ GameSummary }: Services['schemas']): Type.TSchema {
  return named('GameList', 'A page of games.', {
    games: Type.Array(GameSummary),
    next: nullable(Type.String(), 'The `cursor` of the next page, or null on the last.'),
  });
}

export function listRoute(app: Api, { referee, rulesets, schemas, inTurn }: Services): void {
  const schema = {
    operationId: 'listGames',
    tags: ['Games'],
    summary: 'List public games',
    description:
      'Newest first. `status=waiting` is the lobby. `finishedAfter` is the results feed: pass the last `finishedAt` that you saw, and you will never miss a game or get one twice.',
    querystring: closed({
      ruleset: Type.Optional(choice(rulesets.map(({ id }) => id))),
      status: FILTERS.status,
      player: Type.Optional(userName('A seat’s name, exactly.')),
      finishedAfter: Type.Optional(
        Type.String({ format: 'date-time', description: 'List by finishing time, oldest first.' }),
      ),
      // Generated clients may pass parameters by position, so later ones go last.
      ...PAGING,
      tag: FILTERS.tag,
      host: FILTERS.host,
      playerId: FILTERS.playerId,
    }),
    response: { 200: replyOf('The games, as a spectator sees them.', gameListOf(schemas)), ...problems() },
  };
  app.get('/v1/games', { schema }, async (request, reply) => {
    const { finishedAfter, limit = USUAL_PAGE, ...query } = request.query;
    const since = finishedAfter && { finishedAfter: timeOf(finishedAfter) };
    return orThrow(await inTurn(reply, () => referee.list({ ...query, limit, ...since })));
  });
}

export function timeOf(finishedAfter: string): number {
  const time = Date.parse(finishedAfter);
  if (Number.isNaN(time))
    throw invalid('/finishedAfter', '`finishedAfter` must be a time such as 2026-05-04T12:00:00Z.');
  // RFC 3339 reaches further both ways than the database's driver does.
  return Math.min(Math.max(time, 0), Date.UTC(9999, 0));
}
