import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { choice, closed, count, named, nullable } from '../../engine/schema.js';
import type { Following } from '../../referee/reading/reader.js';
import {
  ACCESS_PROBLEMS,
  type Api,
  AS_READER,
  addressOf,
  GameParams,
  replyOf,
  type Services,
  streamOf,
  TAKES_TOKEN,
  textOf,
  versionParameter,
} from '../api.js';
import { type ServerEvent, sendEventStream } from '../event-stream.js';
import { exportBytes } from '../export-bytes.js';
import { lastEventId } from '../headers.js';
import { sendJson } from '../prepared.js';
import { orThrow, problems } from '../problems.js';
import { clientOf, requesterOf } from '../requester.js';

const USUAL_PAGE = 100;

const READING = { tags: ['History'], security: TAKES_TOKEN, params: GameParams };

export function historyRoute(app: Api, { referee, schemas, inTurn }: Services): void {
  const History = named('History', 'A page of Moves, oldest first.', {
    moves: Type.Array(schemas.Move),
    next: nullable(count(), 'The `after` of the next page, or null on the last.'),
  });
  const schema = {
    ...READING,
    operationId: 'getHistory',
    summary: 'Read a game’s Moves',
    description: 'Each Move shows only what the caller could see when it happened.',
    querystring: closed({
      after: versionParameter('Start after this version.', -1),
      turn: Type.Optional(count('Only the Moves of this turn.')),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, description: `${USUAL_PAGE} if left out.` })),
      ...AS_READER,
    }),
    response: { 200: replyOf('The Moves.', History), ...problems(...ACCESS_PROBLEMS) },
  };
  app.get('/v1/games/:id/history', { schema }, async (request, reply) => {
    const [id, caller] = addressOf(request);
    const query = { limit: USUAL_PAGE, ...request.query };
    return orThrow(await inTurn(reply, () => referee.reader.history(id, caller, query)));
  });
}

export function streamRoute(app: Api, { referee, schemas, streams }: Services): void {
  const schema = {
    ...READING,
    operationId: 'streamGame',
    summary: 'Follow a game as server-sent events',
    description: [
      'First a `game` event, whose data is the Game at the version that the stream starts from.',
      'Then a `move` event for each later version, whose data is a MoveAndGame. Each event’s `id` is its version.',
      'A comment comes every 15 seconds, and the stream closes after the last Move.',
      'Swagger UI shows a stream only once it ends, so try this with `curl -N` or EventSource.',
    ].join(' '),
    querystring: closed({
      after: versionParameter('The version to start from. The newest if left out.'),
      ...AS_READER,
    }),
    headers: Type.Object({
      'Last-Event-ID': Type.Optional(Type.String({ description: 'The version to resume from. It overrides `after`.' })),
    }),
    response: {
      200: streamOf('The stream.', schemas.StreamEvent),
      204: { description: 'The game finished at that version, so nothing is left to send.', type: 'null' },
      ...problems(...ACCESS_PROBLEMS),
    },
  };
  // A HEAD request would hold a stream open that it could never read.
  app.get('/v1/games/:id/stream', { schema, exposeHeadRoute: false }, async (request, reply) => {
    const from = lastEventId(request) ?? request.query.after;
    const [id, caller] = addressOf(request);
    const { signal } = streams.hold(reply);
    const following = orThrow(await referee.reader.follow(id, caller, from, { key: clientOf(request), signal }));
    if (from !== undefined && following.game.status === 'finished') return reply.code(204).send(undefined);
    return sendEventStream(reply, eventsOf(following), signal);
  });
}

async function* eventsOf({ game, moves }: Following): AsyncGenerator<ServerEvent[]> {
  yield [{ event: 'game', id: game.version, data: game }];
  for await (const data of moves) yield [{ event: 'move', id: data.move.version, data }];
}

export function exportRoute(app: Api, { referee, schemas }: Services): void {
  const schema = {
    ...READING,
    operationId: 'exportGame',
    summary: 'Export a finished game',
    description:
      'Nothing is hidden: whoever can see the game gets every hand, both deck lists and the seed. `holoref verify FILE` replays the JSON form with no server.',
    querystring: closed({
      format: Type.Optional(
        choice(['json', 'text'], {
          description: '`text` gives the same as `getReport`, which suits generated clients better.',
        }),
      ),
      ...AS_READER,
    }),
    response: {
      200: {
        description: 'The whole game.',
        content: { 'application/json': { schema: schemas.GameExport }, 'text/plain': { schema: Type.String() } },
      },
      ...problems(...ACCESS_PROBLEMS, 'game-not-over'),
    },
  };
  app.get('/v1/games/:id/export', { schema }, async (request, reply) => {
    const asked = [...addressOf(request), requesterOf(reply)] as const;
    if (request.query.format === 'text') return sendText(reply, orThrow(await referee.reader.report(...asked)));
    return sendJson(reply, await exportBytes(orThrow(await referee.reader.export(...asked))));
  });
}

export function reportRoute(app: Api, { referee }: Services): void {
  const schema = {
    ...READING,
    operationId: 'getReport',
    summary: 'Read a finished game’s match report',
    description: 'Who played, how it ended, and each turn in words, with nothing hidden. Its wording may change.',
    querystring: closed(AS_READER),
    response: { 200: textOf('The report.'), ...problems(...ACCESS_PROBLEMS, 'game-not-over') },
  };
  app.get('/v1/games/:id/report', { schema }, async (request, reply) =>
    sendText(reply, orThrow(await referee.reader.report(...addressOf(request), requesterOf(reply)))),
  );
}

function sendText(reply: FastifyReply, text: Buffer): FastifyReply {
  return reply.type('text/plain; charset=utf-8').send(text);
}
