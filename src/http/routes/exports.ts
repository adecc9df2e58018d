import { Readable } from 'node:stream';
import Type from 'typebox';
import { choice, closed } from '../../engine/schema.js';
import type { GameExport } from '../../referee/exports/export.js';
import { type Api, playerOf, type Services, streamOf, TAKES_TOKEN } from '../api.js';
import { type Bearer, refuseReplaced } from '../bearer.js';
import { exportBytes } from '../export-bytes.js';
import { OpenRequests } from '../open-requests.js';
import { problems } from '../problems.js';
import { clientOf } from '../requester.js';
import { FILTERS, timeOf } from './lists.js';

const NDJSON = 'application/x-ndjson';
/** Each holds a whole game until its client has read it, so there are far fewer than of other streams. */
const OPEN_EXPORTS = { maxStreams: 64, maxStreamsPerAddress: 32 };
const LINE_END = Buffer.from('}\n');

export function exportsRoute(app: Api, { referee, rulesets, schemas, streams, closings }: Services): void {
  const schema = {
    operationId: 'exportGames',
    tags: ['Leagues'],
    summary: 'Export many finished games',
    description:
      'One export a line, oldest first: the public games, and with a player’s token that player’s private ones. A reply that fails on the way stops inside a line, and its connection is cut. To go on, pass the last whole line’s `finishedAt` as `finishedAfter`. It leaves out a fork whose export is still withheld, and going on from a later time never brings it. `holoref verify FILE` reads the saved reply.',
    security: TAKES_TOKEN,
    querystring: closed({
      finishedAfter: Type.Optional(Type.String({ format: 'date-time', description: 'Only games that ended later.' })),
      ruleset: Type.Optional(choice(rulesets.map(({ id }) => id))),
      tag: FILTERS.tag,
      host: FILTERS.host,
      playerId: FILTERS.playerId,
      limit: Type.Optional(
        Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1, description: 'The most games to send. All if left out.' }),
      ),
    }),
    response: { 200: streamOf('The exports.', schemas.GameExport, NDJSON), ...problems('invalid-token') },
  };
  const open = new OpenRequests(OPEN_EXPORTS, 'bulk exports', closings);
  app.addHook('preClose', async () => open.releaseAll());
  // A HEAD request would read every game, and send none.
  app.get('/v1/exports', { schema, exposeHeadRoute: false }, async (request, reply) => {
    const { finishedAfter, limit = Number.POSITIVE_INFINITY, ...filter } = request.query;
    const reader = playerOf(request)?.id;
    const query = { ...filter, reader, limit, finishedAfter: finishedAfter ? timeOf(finishedAfter) : 0 };
    open.hold(reply);
    const { signal } = streams.hold(reply);
    const chunks = chunksOf(
      referee.bulkExport.games(query, { key: clientOf(request), signal }),
      reader ? request.bearer : null,
    );
    // Until the first game is in hand, a failure can still be a problem reply.
    const first = await chunks.next();
    const body = Readable.from(chunks, { objectMode: false, signal });
    if (!first.done) body.unshift(first.value);
    return reply.type(NDJSON).header('x-accel-buffering', 'no').send(body);
  });
}

/**
 * A line's last characters wait for the next game, or for the true end. So a reply that is cut short ends in broken
 * JSON, even if the process is killed and a proxy hides the cut.
 */
async function* chunksOf(games: AsyncIterable<GameExport>, bearer: Bearer | null): AsyncGenerator<Buffer> {
  let withheld: Buffer[] = [];
  for await (const game of games) {
    // Asked after the game was read, so that a token sees nothing that happened once it was replaced.
    if (bearer && !(await bearer.stands())) throw refuseReplaced();
    yield Buffer.concat([...withheld, (await exportBytes(game)).subarray(0, -1)]);
    withheld = [LINE_END];
  }
  yield* withheld;
}
