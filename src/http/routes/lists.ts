import Type from 'typebox';
import { invalid } from '../../engine/refusal.js';
import { choice, closed, named, nullable, userName } from '../../engine/schema.js';
import { STATUSES } from '../../referee/game.js';
import { type Api, replyOf, type Services } from '../api.js';
import { orThrow, problems } from '../problems.js';

const USUAL_PAGE = 50;

export function listRoute(app: Api, { referee, rulesets, schemas }: Services): void {
  const GameList = named('GameList', 'A page of games.', {
    games: Type.Array(schemas.GameSummary),
    next: nullable(Type.String(), 'The `cursor` of the next page, or null on the last.'),
  });
  const schema = {
    operationId: 'listGames',
    tags: ['Games'],
    summary: 'List public games',
    description:
      'Newest first. `status=waiting` is the lobby. `finishedAfter` is the results feed: pass the last `finishedAt` that you saw, and you will never miss a game or get one twice.',
    querystring: closed({
      ruleset: Type.Optional(choice(rulesets.map(({ id }) => id))),
      status: Type.Optional(choice(STATUSES)),
      player: Type.Optional(userName('A seat’s name, exactly.')),
      finishedAfter: Type.Optional(
        Type.String({ format: 'date-time', description: 'List by finishing time, oldest first.' }),
      ),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, description: `${USUAL_PAGE} if left out.` })),
      cursor: Type.Optional(Type.String({ description: '`next` from the page before. Keep the filters the same.' })),
    }),
    response: { 200: replyOf('The games, as a spectator sees them.', GameList), ...problems() },
  };
  app.get('/v1/games', { schema }, async (request) => {
    const { finishedAfter, limit = USUAL_PAGE, ...query } = request.query;
    return orThrow(
      await referee.list({ ...query, limit, ...(finishedAfter && { finishedAfter: timeOf(finishedAfter) }) }),
    );
  });
}

function timeOf(text: string): number {
  const time = Date.parse(text);
  if (Number.isNaN(time))
    throw invalid('/finishedAfter', '`finishedAfter` must be a time such as 2026-05-04T12:00:00Z.');
  // RFC 3339 reaches further both ways than the database's driver does.
  return Math.min(Math.max(time, 0), Date.UTC(9999, 0));
}
