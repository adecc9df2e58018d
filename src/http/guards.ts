import cors from '@fastify/cors';
import type { FastifyInstance, onRequestHookHandler } from 'fastify';
import { refuse } from '../engine/refusal.js';
import { hashOf } from '../referee/credentials.js';
import { limitRate } from './rate-limit.js';

export interface GuardSettings {
  apiKeys: string[];
  /** Requests a minute for one address, or 0 for no limit. */
  rateLimit: number;
  corsOrigins: '*' | string[];
}

export type Guard = onRequestHookHandler;

/** The `onRequest` hooks of a route that creates something. */
export interface CreationGuards {
  creation: Guard[];
  /** The limit alone, for a rematch: guests have no API key. */
  creationLimit: Guard[];
}

const CREATIONS_SHARE = 100;

/** An entry of X-Forwarded-For with a port or in brackets: 203.0.113.9:5001 or [2001:db8::9]:5001. */
const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|((?:::ffff:)?\d+\.[\d.]+):\d+)$/i;

/** A page replaces the content security policy with its own. */
const SECURITY_HEADERS = {
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** Guards every route, and returns the further guards of the routes that create something. */
export async function installGuards(app: FastifyInstance, settings: GuardSettings): Promise<CreationGuards> {
  app.addHook('onRequest', (request, reply, done) => {
    const { headers } = request.raw;
    const forwarded = headers['x-forwarded-for'];
    if (typeof forwarded === 'string') headers['x-forwarded-for'] = withoutPorts(forwarded);
    reply.headers(SECURITY_HEADERS).header('x-request-id', request.id);
    done();
  });
  await app.register(cors, {
    origin: settings.corsOrigins,
    methods: ['GET', 'HEAD', 'POST', 'DELETE'],
    exposedHeaders: 'ETag, Location, Retry-After, Idempotent-Replayed, Preference-Applied, X-Request-Id',
    maxAge: 7200,
    strictPreflight: false,
  });

  const keyCheck = settings.apiKeys.length > 0 ? [requireApiKey(settings.apiKeys)] : [];
  if (settings.rateLimit === 0) return { creation: keyCheck, creationLimit: [] };
  app.addHook('onRequest', limitRate(settings.rateLimit, 'requests'));
  const creationLimit = [limitRate(Math.ceil(settings.rateLimit / CREATIONS_SHARE), 'creations')];
  return { creation: [...keyCheck, ...creationLimit], creationLimit };
}

/** With its port, each connection would count as a new client, and no proxy would match TRUST_PROXY. */
function withoutPorts(forwarded: string): string {
  const entries = forwarded.split(',').map((entry) => entry.trim());
  return entries.map((entry) => entry.replace(WITH_PORT, '$1$2')).join();
}

function requireApiKey(keys: string[]): Guard {
  // Comparing hashes takes a time that says nothing of a key.
  const hashes = new Set(keys.map(hashOf));
  return ({ headers }, _reply, done) => {
    const key = headers['x-api-key'];
    if (key === undefined)
      throw refuse('token-required', 'This server creates only for holders of a key. Send one as `X-Api-Key`.');
    if (!hashes.has(hashOf(String(key))))
      throw refuse('invalid-token', 'The `X-Api-Key` is not one of this server’s keys.');
    done();
  };
}
