import Type from 'typebox';
import { choice, closed, named, union } from '../engine/schema.js';
import { type Api, NEEDS_TOKEN, replyOf, type Services, streamOf } from '../http/api.js';
import { type ServerEvent, sendEventStream } from '../http/event-stream.js';
import { orThrow, problems } from '../http/problems.js';
import { FILTERS, gameListOf, PAGING, USUAL_PAGE } from '../http/routes/lists.js';
import { MAY_GROW } from '../http/schemas.js';
import type { GameSummary } from '../referee/views/views.js';
import { type Feeds, MOST_STREAMS_A_PLAYER } from './feeds.js';
import { ME_PROBLEMS, me } from './me.js';

const MINE = { tags: ['Players'], security: NEEDS_TOKEN };

export function myGamesRoute(app: Api, { referee, rulesets, schemas, inTurn }: Services): void {
  const schema = {
    ...MINE,
    operationId: 'listMyGames',
    summary: 'List my games',
    description: 'The games that I play, am invited to or host, private ones too. Newest first.',
    querystring: closed({
      ruleset: Type.Optional(choice(rulesets.map(({ id }) => id))),
      status: FILTERS.status,
      tag: FILTERS.tag,
      myTurn: Type.Optional(Type.Boolean({ description: 'If true, only those that wait for a seat of mine to act.' })),
      ...PAGING,
    }),
    response: {
      200: replyOf('The games, as a spectator sees them.', gameListOf(schemas)),
      ...problems(...ME_PROBLEMS),
    },
  };
  app.get('/v1/players/me/games', { schema }, async (request, reply) => {
    const query = { limit: USUAL_PAGE, ...request.query, member: me(request).id };
    return orThrow(await inTurn(reply, () => referee.list(query)));
  });
}

export function myStreamRoute(app: Api, { schemas, streams }: Services, feeds: Feeds): void {
  const PlayerStreamEvent = union(
    'PlayerStreamEvent',
    `A server-sent event, with its \`data\` parsed as JSON. ${MAY_GROW}`,
    'event',
    [named('GameNewsEvent', 'One of my games, as it is now.', { event: choice(['game']), data: schemas.GameSummary })],
  );
  const schema = {
    ...MINE,
    operationId: 'streamMyGames',
    summary: 'Follow my games as server-sent events',
    description: [
      'Each `game` event is a listed Game: first all that wait for me, then whenever one invites me, starts, comes to wait for me or ends.',
      'There is no cursor, since a new stream sends all that is pending. A comment comes every 15 seconds.',
      `A player may hold ${MOST_STREAMS_A_PLAYER} streams on a server. Swagger UI cannot show one, so try \`curl -N\`.`,
    ].join(' '),
    querystring: closed({}),
    response: { 200: streamOf('The stream.', PlayerStreamEvent), ...problems(...ME_PROBLEMS) },
  };
  // A HEAD request would hold a stream open that it could never read.
  app.get('/v1/players/me/stream', { schema, exposeHeadRoute: false }, async (request, reply) => {
    const { id } = me(request);
    const { signal } = streams.hold(reply);
    return sendEventStream(reply, eventsOf(orThrow(await feeds.follow(id, signal))), signal);
  });
}

async function* eventsOf(news: AsyncIterable<GameSummary[]>): AsyncGenerator<ServerEvent[]> {
  for await (const games of news) yield games.map((data) => ({ event: 'game', data }));
}
