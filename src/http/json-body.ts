import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { invalid, Refusal } from '../engine/refusal.js';

export const BODY_LIMIT = 256 * 1024;
const DEEPEST = 32;

/** JSON is the only body that is read, unless a route's plugin adds a reader of its own. */
export function readJsonBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    // A wrong path or method is the first thing to mend.
    const body = request.is404 ? undefined : parseJson(bytes);
    if (body instanceof Refusal) done(body as unknown as Error);
    else done(null, body);
  });
}

export function parseJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  if (!isUtf8(bytes)) return invalid('', 'The body is not UTF-8.');
  let body: unknown;
  try {
    body = JSON.parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch (error) {
    return invalid('', `The body is not JSON: ${(error as Error).message.toWellFormed()}.`);
  }
  return isDeeperThan(DEEPEST, body) ? invalid('', `The body is nested more than ${DEEPEST} deep.`) : body;
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}
