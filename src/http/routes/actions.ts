import type { FastifyReply, FastifyRequest } from 'fastify';
import Type, { type TObject, type TSchema } from 'typebox';
import { closed, kindOf, named } from '../../engine/schema.js';
import type { Typed } from '../../engine/secret.js';
import { serialise } from '../../engine/serialise.js';
import { viewerAfter } from '../../referee/access.js';
import { moveView, viewInDetail } from '../../referee/views/views.js';
import {
  ACCESS_PROBLEMS,
  type Api,
  AS_SEAT,
  addressOf,
  GameParams,
  NEEDS_TOKEN,
  replyOf,
  type Services,
} from '../api.js';
import { detailOf, EXPLAIN, markDetail, orMinimal, PREFER, PREFERENCE_APPLIED } from '../detail.js';
import { ACTION_KEY, conditionsOf, ETAG, IF_MATCH, markVersion, REPLAYED } from '../headers.js';
import { BODY_PROBLEMS, orThrow, problems } from '../problems.js';
import { IN_STAGES } from '../stages.js';

const QUICK = { ...IN_STAGES, serializerCompiler: () => serialise };

/** The route for any action, and the named routes that each ruleset asks for. */
export function actionRoutes(app: Api, { referee, rulesets, schemas }: Services): void {
  const common = {
    tags: ['Play'],
    security: NEEDS_TOKEN,
    params: GameParams,
    querystring: closed({ ...AS_SEAT, ...EXPLAIN }),
    headers: Type.Object({ ...IF_MATCH, ...ACTION_KEY, ...PREFER }),
    response: {
      200: replyOf('The Move is committed.', orMinimal(schemas.MoveAndGame, schemas.MinimalMoveAndGame), {
        ...ETAG,
        ...REPLAYED,
        ...PREFERENCE_APPLIED,
      }),
      ...problems(
        ...ACCESS_PROBLEMS,
        'not-your-turn',
        'game-not-started',
        'game-over',
        'already-out',
        'offer-open',
        'no-offer',
        'already-used',
        'cannot-take-back',
        'wrong-ruleset',
        'stale-version',
        'idempotency-key-reused',
        ...BODY_PROBLEMS,
      ),
    },
  };

  async function act(request: FastifyRequest, reply: FastifyReply, action: Typed): Promise<object> {
    const [id, caller] = addressOf(request);
    const { game, replayed } = orThrow(await referee.act(id, caller, action, conditionsOf(request)));
    const [viewer, detail] = [viewerAfter(game, caller), detailOf(request)];
    markDetail(markVersion(reply, game.version, replayed), detail);
    return { move: moveView(game, game.move, viewer), game: viewInDetail(game, viewer, detail) };
  }

  const anyAction = {
    ...common,
    operationId: 'postAction',
    summary: 'Post any action',
    description: 'Post one of the game’s `legalActions` as it is, or one that is never listed, such as `resign`.',
    body: { ...schemas.Action, 'x-examples': schemas.actionExamples },
  };
  app.post('/v1/games/:id/actions', { ...QUICK, schema: anyAction }, (request, reply) =>
    act(request, reply, request.body as Typed),
  );

  for (const { contract, title } of rulesets) {
    for (const member of contract.actions) {
      const type = kindOf(member);
      const segment = Object.keys(contract.routes).find((each) => contract.routes[each] === type);
      if (!segment) continue;
      const { name, summary, body } = withoutType(member);
      const description = `${title}: the action \`${type}\`, without its \`type\`.`;
      const schema = { ...common, operationId: `post${name}`, summary, description, body };
      app.post(`/v1/games/:id/${segment}`, { ...QUICK, schema }, (request, reply) =>
        act(request, reply, { type, ...(request.body as object) }),
      );
    }
  }
}

function withoutType(member: TObject): { name: string; summary: string; body: TSchema } {
  const { title, description } = member as unknown as { title: string; description: string };
  const { type: _, ...fields } = member.properties;
  const name = title.replace(/Action$/, '');
  return { name, summary: description.replace(/\.( .*)?$/s, ''), body: named(`${name}Request`, description, fields) };
}
