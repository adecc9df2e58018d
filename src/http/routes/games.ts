import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { invalid } from '../../engine/refusal.js';
import { choice, closed, named, nullable, userName } from '../../engine/schema.js';
import { STATUSES } from '../../referee/game.js';
import {
  ACCESS_PROBLEMS,
  type Api,
  AS_READER,
  addressOf,
  GameParams,
  replyOf,
  type Services,
  TAKES_TOKEN,
  versionParameter,
} from '../api.js';
import { ETAG, hasVersion, markVersion } from '../headers.js';
import { orThrow, problems } from '../problems.js';

const USUAL_WAIT_SECONDS = 30;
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

export function showRoute(app: Api, { referee, schemas, polls }: Services): void {
  const schema = {
    operationId: 'getGame',
    tags: ['Games'],
    summary: 'Read a game, or wait for its next Move',
    description: 'With `after`, this is a long poll: it answers at the next version, at the end, or when `wait` is up.',
    security: TAKES_TOKEN,
    params: GameParams,
    querystring: closed({
      at: versionParameter('Show the game as it was at this version, with no `legalActions`.'),
      after: versionParameter('Wait for a version later than this.'),
      wait: Type.Optional(
        Type.Number({
          minimum: 0,
          maximum: 60,
          description: `The most seconds to wait: ${USUAL_WAIT_SECONDS} if left out.`,
        }),
      ),
      ...AS_READER,
      invite: Type.Optional(
        Type.String({ description: 'A private game’s `inviteCode`, which shows it while it waits.' }),
      ),
    }),
    headers: Type.Object({ 'If-None-Match': Type.Optional(Type.String({ description: 'A version, in quotes.' })) }),
    response: {
      200: replyOf('The game, as the caller may see it.', schemas.Game, ETAG),
      304: { description: 'The game is still at that version, and no clock runs.', type: 'null' },
      ...problems(...ACCESS_PROBLEMS),
    },
  };

  function beginWait(reply: FastifyReply, seconds: number): AbortSignal {
    const hold = polls.hold(reply);
    const timer = setTimeout(() => hold.abort(), seconds * 1000).unref();
    reply.raw.once('close', () => clearTimeout(timer));
    return hold.signal;
  }

  app.get('/v1/games/:id', { schema }, async (request, reply) => {
    const { at, after, wait } = request.query;
    if (after === undefined && wait !== undefined)
      throw invalid('/wait', '`wait` needs `after`, the version that you have.');
    if (after !== undefined && at !== undefined)
      throw invalid('/at', 'Give `at` to look back or `after` to wait, not both.');
    const [id, caller] = addressOf(request);
    const game = orThrow(
      await (after === undefined
        ? referee.reader.show(id, caller, at)
        : referee.reader.showAfter(id, caller, after, () => beginWait(reply, wait ?? USUAL_WAIT_SECONDS))),
    );
    markVersion(reply, game.version);
    // A deadline can move without a new version.
    return game.deadline === null && hasVersion(request, game.version) ? reply.code(304).send(undefined) : game;
  });
}
