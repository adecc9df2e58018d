import { randomBytes } from 'node:crypto';
import Fastify, { type FastifyBaseLogger, type FastifyReply, type FastifyRequest, LogController } from 'fastify';
import type { Ruleset } from '../engine/ruleset.js';
import type { Referee } from '../referee/referee.js';
import { type Api, isGameId, type Services } from './api.js';
import { paceArrivals } from './arrivals.js';
import { Closings } from './closings.js';
import { installCompression } from './compression.js';
import { errorHandler, refuseConnection } from './errors.js';
import { type GuardSettings, installGuards } from './guards.js';
import { markPrivate } from './headers.js';
import { BODY_LIMIT, readJsonBodies } from './json-body.js';
import type { Metrics } from './metrics.js';
import { type OpenRequestLimits, OpenRequests } from './open-requests.js';
import { installOpenApi } from './openapi.js';
import { pageQueue } from './pages.js';
import { holdReplays } from './replays.js';
import { actionRoutes } from './routes/actions.js';
import { exportsRoute } from './routes/exports.js';
import { forkRoute } from './routes/forks.js';
import { showRoute } from './routes/games.js';
import { exportRoute, historyRoute, reportRoute, streamRoute } from './routes/history.js';
import { listRoute } from './routes/lists.js';
import { adjudicationRoute, cancelRoute, createRoute, joinRoute } from './routes/lobby.js';
import { findRematchRoute, rematchRoute } from './routes/rematch.js';
import { healthRoutes, problemRoute, rulesetsRoute } from './routes/service.js';
import { watchRoutes } from './routes/watch.js';
import { schemasOf } from './schemas.js';
import { refuseUnrouted, rerouteBadUrl } from './unrouted.js';
import { validatorCompiler } from './validation.js';

export interface HttpSettings extends GuardSettings, OpenRequestLimits {
  /** Whether to believe X-Forwarded-For: never, always, for so many hops, or from these addresses. */
  trustProxy: boolean | number | string[];
  /** How long an idle connection stays open. */
  keepAliveSeconds: number;
}

export interface HttpParts {
  referee: Referee;
  rulesets: readonly Ruleset[];
  metrics: Metrics;
  log: FastifyBaseLogger;
  version: string;
  ping(): Promise<void>;
  confirmReplicated(): Promise<void>;
}

/** In the order that Swagger UI shows them. */
const ROUTES = [
  createRoute,
  listRoute,
  showRoute,
  cancelRoute,
  joinRoute,
  rematchRoute,
  findRematchRoute,
  forkRoute,
  adjudicationRoute,
  actionRoutes,
  historyRoute,
  streamRoute,
  exportRoute,
  reportRoute,
  exportsRoute,
  rulesetsRoute,
  problemRoute,
];

const HEADERS_MS = 10_000;
const REQUEST_MS = 30_000;
/** Longer than the longest poll. */
const IDLE_MS = 75_000;
/** At shutdown, requests in flight get this long. */
const GRACE_MS = 3500;

/** The API, ready for further routes and then for listening. */
export async function buildHttp(settings: HttpSettings, parts: HttpParts): Promise<{ app: Api; services: Services }> {
  const { referee, rulesets, metrics } = parts;
  const app = bareServer(settings, parts);
  const closings = new Closings();
  const streams = new OpenRequests(settings, 'streams', closings);
  const polls = new OpenRequests(settings, 'long polls', closings);
  metrics.gauge('holoref_open_streams', 'Event streams that are open.', () => streams.size);
  metrics.gauge('holoref_open_polls', 'Long polls that are waiting.', () => polls.size);
  app.addHook('preClose', async () => {
    streams.releaseAll();
    polls.releaseAll();
    hurryConnections(app);
  });

  paceArrivals(app);
  const guards = await installGuards(app, settings);
  // On every route, so that none can forget it. Static files set a Cache-Control of their own.
  app.addHook('onRequest', (_request, reply, done) => {
    markPrivate(reply);
    done();
  });
  holdReplays(app, parts.confirmReplicated);
  installCompression(app);
  await installOpenApi(app, rulesets, parts.version);
  const services: Services = {
    referee,
    rulesets,
    schemas: schemasOf(rulesets),
    ...guards,
    streams,
    polls,
    closings,
    inTurn: pageQueue(),
  };
  for (const route of ROUTES) route(app, services);
  healthRoutes(app, metrics, parts.ping);
  await watchRoutes(app);
  return { app, services };
}

function bareServer({ trustProxy, keepAliveSeconds }: HttpSettings, { log, metrics }: HttpParts): Api {
  const processTag = randomBytes(4).toString('hex');
  let requests = 0;
  const app: Api = Fastify({
    loggerInstance: log,
    // Fastify's own lines hold the query string, and a child logger for each request costs more than its one line.
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    genReqId: () => `${processTag}-${(++requests).toString(36)}`,
    trustProxy: typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : trustProxy,
    bodyLimit: BODY_LIMIT,
    requestTimeout: REQUEST_MS,
    connectionTimeout: IDLE_MS,
    keepAliveTimeout: keepAliveSeconds * 1000,
    http: { headersTimeout: HEADERS_MS, connectionsCheckingInterval: 1000 },
    routerOptions: { maxParamLength: 300 },
    return503OnClosing: false,
    frameworkErrors: rerouteBadUrl,
    clientErrorHandler: refuseConnection,
  }).withTypeProvider();

  app.setValidatorCompiler(validatorCompiler());
  // Views are built from what may be seen, so a schema has nothing to strip, and unions make it slow.
  app.setSerializerCompiler(() => JSON.stringify);
  app.setErrorHandler(errorHandler(metrics));
  app.setNotFoundHandler(refuseUnrouted);
  readJsonBodies(app);
  app.addHook('onResponse', (request, reply, done) => {
    record(request, reply, metrics);
    done();
  });
  return app;
}

/** One line a request. It has the route's pattern, never the URL, which may hold a token. */
function record(request: FastifyRequest, reply: FastifyReply, metrics: Metrics): void {
  const { url: route, schema } = request.routeOptions;
  const { id } = (request.params ?? {}) as { id?: string };
  const ms = reply.elapsedTime;
  const operation = schema?.operationId ?? 'other';
  const wasHeld = operation === 'streamGame' || (operation === 'getGame' && 'after' in (request.query as object));
  if (!wasHeld) metrics.answered(operation, ms);
  const gameId = isGameId(id) ? id : undefined;
  request.log.info(
    { reqId: request.id, method: request.method, route, gameId, status: reply.statusCode, ms: Math.round(ms) },
    'answered',
  );
}

/** Closes each connection as soon as its request is answered, and in the end those that never are. */
function hurryConnections({ server }: Api): void {
  const idle = setInterval(() => server.closeIdleConnections(), 50).unref();
  const rest = setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  server.once('close', () => {
    clearInterval(idle);
    clearTimeout(rest);
  });
}
