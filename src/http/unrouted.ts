import type { IncomingMessage } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { listed } from '../engine/prose.js';
import { refuse } from '../engine/refusal.js';

/* Requests that no route takes. */

const NO_ROUTE = '/-';
const badUrls = new WeakMap<IncomingMessage, FastifyError>();

/** The router refuses a URL before any hook runs. Sent round again, its refusal gets CORS, limits and a log line. */
export function rerouteBadUrl(error: FastifyError, { raw, server }: FastifyRequest, reply: FastifyReply): void {
  badUrls.set(raw, error);
  raw.url = NO_ROUTE;
  server.routing(raw, reply.raw);
}

export function refuseUnrouted({ raw, server, method, url }: FastifyRequest, reply: FastifyReply): never {
  const badUrl = badUrls.get(raw);
  if (badUrl) throw badUrl;
  // CORS answers OPTIONS at any path.
  const allowed = server.supportedMethods.filter(
    (each) => each !== 'OPTIONS' && server.findRoute({ method: each, url }) !== null,
  );
  if (allowed.length === 0 || allowed.includes(method)) {
    throw refuse('not-found', 'There is nothing at this path. /docs lists every route.');
  }
  reply.header('allow', [...allowed, 'OPTIONS'].join(', '));
  throw refuse('method-not-allowed', `This path takes ${listed(allowed, 'or')}, not ${method}.`);
}
