import type { FastifyReply, FastifyRequest } from 'fastify';
import Type from 'typebox';
import { invalid, refuse } from '../engine/refusal.js';
import type { Keyed } from '../referee/credentials.js';
import type { Conditions } from '../referee/log/commit.js';

/* The headers that say who is asking, and that make a move happen exactly once. */

const BEARER = /^bearer +(\S+)$/i;
const ENTITY_TAG = /^(?:W\/)?"([^"]*)"$/;
const VERSION = /^(0|[1-9]\d{0,8})$/;
const KEY = /^[\x20-\x7e]{1,255}$/;
/** As long as 128 random bits in base64. */
const SHORTEST_SECRET_KEY = 22;

export const IF_MATCH = {
  'If-Match': Type.Optional(Type.String({ description: 'Act only at this version, in quotes, as in `"7"`.' })),
};
export const ACTION_KEY = {
  'Idempotency-Key': Type.Optional(
    Type.String({
      description: 'Any text of up to 255 characters. A retry with the same key gets the first success again.',
    }),
  ),
};
export const SECRET_KEY = {
  'Idempotency-Key': Type.Optional(
    Type.String({
      description: 'A retry with the same key gets the same tokens, so it is a secret: 22 to 255 random characters.',
    }),
  ),
};
export const ETAG = { ETag: Type.String({ description: 'The game’s version, in quotes.' }) };
export const REPLAYED = {
  'Idempotent-Replayed': Type.String({ description: '`true` when this is an earlier success, given again.' }),
};

/** Nothing, for an Authorization header of any other form. */
export function bearerTokenOf({ headers: { authorization } }: FastifyRequest): string | undefined {
  return authorization === undefined ? undefined : BEARER.exec(authorization)?.[1];
}

export function tokenOf(request: FastifyRequest): string | undefined {
  if (request.headers.authorization === undefined) return undefined;
  const token = bearerTokenOf(request);
  if (!token) throw refuse('invalid-token', 'The Authorization header must be `Bearer TOKEN`.');
  return token;
}

/** The versions that If-Match allows, or undefined for any. */
export function versionsToMatch({ headers }: FastifyRequest): number[] | undefined {
  const header = headers['if-match'];
  if (header === undefined || header === '*') return undefined;
  const tags = tagsIn(header);
  if (tags.includes(undefined)) throw invalid('/If-Match', 'If-Match must be a version in double quotes, such as "7".');
  return tags.filter((tag) => VERSION.test(tag ?? '')).map(Number);
}

/** Whether If-None-Match has this version or tag. */
export function hasVersion({ headers }: FastifyRequest, version: number | string): boolean {
  const header = headers['if-none-match'];
  return header !== undefined && (header === '*' || tagsIn(header).includes(String(version)));
}

export function lastEventId({ headers }: FastifyRequest): number | undefined {
  const header = headers['last-event-id'];
  if (header === undefined || header === '') return undefined;
  if (!VERSION.test(String(header))) throw invalid('/Last-Event-ID', 'Last-Event-ID must be a version, such as 7.');
  return Number(header);
}

export function keyOf(request: FastifyRequest): Keyed | undefined {
  const header = request.headers['idempotency-key'];
  if (typeof header !== 'string') return undefined;
  const isQuoted = header.length > 1 && header.startsWith('"') && header.endsWith('"');
  const key = isQuoted ? header.slice(1, -1).replace(/\\(["\\])/g, '$1') : header;
  if (!KEY.test(key)) throw invalid('/Idempotency-Key', 'Idempotency-Key must be 1 to 255 printable ASCII characters.');
  return { key, request: `${request.routeOptions.url} ${canonical(request.query)} ${canonical(request.body)}` };
}

export function conditionsOf(request: FastifyRequest): Conditions {
  return { versions: versionsToMatch(request), keyed: keyOf(request) };
}

/** The key of a request whose reply holds tokens. */
export function secretKeyOf(request: FastifyRequest): Keyed | undefined {
  const keyed = keyOf(request);
  if (!keyed || keyed.key.length >= SHORTEST_SECRET_KEY) return keyed;
  throw invalid(
    '/Idempotency-Key',
    `Whoever knows this Idempotency-Key can get the tokens, so it needs ${SHORTEST_SECRET_KEY} or more random characters. A UUID will do.`,
  );
}

/**
 * Keeps a reply out of every cache. `Vary` is not enough: all viewers share a version's ETag, and Chromium would
 * revalidate one viewer's copy for the next.
 */
export function markPrivate(reply: FastifyReply): FastifyReply {
  const vary = reply.getHeader('vary');
  return reply
    .header('vary', vary ? `${vary}, Authorization` : 'Authorization')
    .header('cache-control', 'private, no-store');
}

export function markReplayed(reply: FastifyReply, replayed: boolean): FastifyReply {
  return replayed ? reply.header('idempotent-replayed', 'true') : reply;
}

export function markVersion(reply: FastifyReply, version: number, replayed = false): FastifyReply {
  return markReplayed(reply, replayed).header('etag', `"${version}"`);
}

function tagsIn(header: string): (string | undefined)[] {
  return header.split(',').map((tag) => ENTITY_TAG.exec(tag.trim())?.[1]);
}

/** The same text for the same JSON, whatever the order of its keys. Its hash is stored, so it must never change. */
function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${name}:${canonical((value as Record<string, unknown>)[name])}`).join()}}`;
}
