import { isUtf8 } from 'node:buffer';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { invalid, isRefusal, type Refusal } from '../engine/refusal.js';

export const BODY_LIMIT = 256 * 1024;
const DEEPEST = 32;

/** JSON is the only body that is read, unless a route's plugin adds a reader of its own. */
export function readJsonBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    // A wrong path or method is the first thing to mend.
    const parsed = request.is404 ? { body: undefined } : parseJson(bytes);
    if (isRefusal(parsed)) done(parsed as unknown as Error);
    else done(null, parsed.body);
  });
}

/** A hook for a POST that takes no body. Many clients send `{}`, which is then the same request as none. */
export async function takesNoBody(request: FastifyRequest): Promise<void> {
  if (request.body !== undefined && JSON.stringify(request.body) !== '{}')
    throw invalid('', 'This request takes no body. Send none, or `{}`.');
  request.body = undefined;
}

/** The body is wrapped, since a client's JSON could look like a refusal. */
function parseJson(bytes: Buffer): { body: unknown } | Refusal {
  if (bytes.length === 0) return { body: undefined };
  if (!isUtf8(bytes)) return invalid('', 'The body is not UTF-8.');
  let body: unknown;
  try {
    body = JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch (error) {
    return invalid('', `The body is not JSON: ${(error as Error).message.toWellFormed()}.`);
  }
  return isDeeperThan(DEEPEST, body) ? invalid('', `The body is nested more than ${DEEPEST} deep.`) : { body };
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
