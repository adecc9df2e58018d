import { STATUS_CODES } from 'node:http';
import Type from 'typebox';
import { BOT_NAMES } from '../../engine/bot.js';
import { refuse } from '../../engine/refusal.js';
import { choice, named } from '../../engine/schema.js';
import { type Api, replyOf, type Services, textOf } from '../api.js';
import type { Metrics } from '../metrics.js';
import { explanations, orThrow, problems, statusOf } from '../problems.js';

const Health = named('Health', 'All is well.', { status: choice(['ok']) });

export function rulesetsRoute(app: Api, { rulesets, schemas }: Services): void {
  const RulesetList = named('RulesetList', 'The games on offer.', { rulesets: Type.Array(schemas.RulesetInfo) });
  const schema = {
    operationId: 'listRulesets',
    tags: ['Service'],
    summary: 'List the games on offer, with their options and default pieces',
    response: { 200: replyOf('The rulesets.', RulesetList), ...problems() },
  };
  const offered = rulesets.map((ruleset) => ({
    id: ruleset.id,
    title: ruleset.title,
    summary: ruleset.summary,
    revision: ruleset.revision,
    seats: ruleset.seats,
    bots: BOT_NAMES,
    options: ruleset.contract.request,
    defaultOptions: orThrow(ruleset.settle({})),
    pieces: ruleset.contract.pieces.value,
  }));
  app.get('/v1/rulesets', { schema }, () => ({ rulesets: offered }));
}

export function problemRoute(app: Api, { rulesets }: Services): void {
  const meanings = new Map(Object.entries(explanations(rulesets)));
  const schema = {
    operationId: 'explainProblem',
    tags: ['Service'],
    summary: 'Explain an error code',
    description: 'Every problem’s `type` leads here.',
    params: Type.Object({ code: Type.String({ description: 'A problem’s `code`.' }) }),
    response: { 200: textOf('What the code means.'), ...problems('not-found') },
  };
  app.get('/problems/:code', { schema }, ({ params: { code } }) => {
    if (!meanings.has(code))
      throw refuse('not-found', 'There is no such error code. ProblemCode in /openapi.json lists them.');
    return `${code}: ${statusOf(code)} ${STATUS_CODES[statusOf(code)]}\n\n${meanings.get(code)}\n`;
  });
}

export function healthRoutes(app: Api, metrics: Metrics, ping: () => Promise<void>): void {
  const describe = (operationId: string, summary: string, ok: object): object => ({
    schema: { operationId, tags: ['Service'], summary, response: { 200: ok, ...problems() } },
  });
  app.get('/healthz', describe('checkAlive', 'Check that the process is alive', replyOf('It is.', Health)), () => ({
    status: 'ok',
  }));
  app.get(
    '/readyz',
    describe('checkReady', 'Check that the database takes writes', replyOf('It does.', Health)),
    async () => {
      await ping();
      return { status: 'ok' };
    },
  );
  app.get(
    '/metrics',
    describe('getMetrics', 'Read this process’s metrics', textOf('Prometheus text.')),
    (_request, reply) => {
      reply.type(metrics.registry.contentType);
      return metrics.registry.metrics();
    },
  );
}
