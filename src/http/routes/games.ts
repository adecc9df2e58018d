import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { invalid } from '../../engine/refusal.js';
import { closed } from '../../engine/schema.js';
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
import { refuseReplaced } from '../bearer.js';
import { detailOf, EXPLAIN, markDetail, orMinimal, PREFER, PREFERENCE_APPLIED } from '../detail.js';
import { ETAG, hasVersion, markVersion } from '../headers.js';
import { sendShared } from '../prepared.js';
import { orThrow, problems } from '../problems.js';

const USUAL_WAIT_SECONDS = 30;

export function showRoute(app: Api, { referee, schemas, polls, inTurn }: Services): void {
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
      ...EXPLAIN,
      ...AS_READER,
      invite: Type.Optional(
        Type.String({ description: 'A private game’s `inviteCode`, which shows it while it waits.' }),
      ),
    }),
    headers: Type.Object({
      'If-None-Match': Type.Optional(Type.String({ description: 'A version, in quotes.' })),
      ...PREFER,
    }),
    response: {
      200: replyOf('The game, as the caller may see it.', orMinimal(schemas.Game, schemas.MinimalGame), {
        ...ETAG,
        ...PREFERENCE_APPLIED,
      }),
      304: { description: 'The game is still at that version, and no clock runs.', type: 'null' },
      ...problems(...ACCESS_PROBLEMS),
    },
  };

  function beginWait(reply: FastifyReply, seconds: number): AbortSignal {
    const hold = polls.hold(reply);
    const timer = setTimeout(() => hold.abort(), seconds * 1000).unref();
    hold.signal.addEventListener('abort', () => clearTimeout(timer));
    return hold.signal;
  }

  app.get('/v1/games/:id', { schema }, async (request, reply) => {
    const { at, after, wait } = request.query;
    if (after === undefined && wait !== undefined)
      throw invalid('/wait', '`wait` needs `after`, the version that you have.');
    if (after !== undefined && at !== undefined)
      throw invalid('/at', 'Give `at` to look back or `after` to wait, not both.');
    const [id, caller] = addressOf(request);
    const detail = detailOf(request);
    const show = () => referee.reader.show(id, caller, detail, at);
    const game = orThrow(
      after === undefined
        ? await (at === undefined ? show() : inTurn(reply, show))
        : await referee.reader.showAfter(id, caller, detail, after, () => beginWait(reply, wait ?? USUAL_WAIT_SECONDS)),
    );
    if (after !== undefined && request.bearer && !(await request.bearer.stands())) throw refuseReplaced();
    markDetail(markVersion(reply, game.version), detail);
    // A deadline can move without a new version.
    return game.deadline === null && hasVersion(request, game.version)
      ? reply.code(304).send(undefined)
      : sendShared(reply, game);
  });
}
