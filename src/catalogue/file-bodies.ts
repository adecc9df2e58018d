import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import { isRefusal, type Refusal, refuse } from '../engine/refusal.js';
import type { Api } from '../http/api.js';
import { isKnownCharset } from '../tcg/files/decode.js';

const CHARSET = /;\s*charset\s*=\s*"?([^";\s]*)/i;

/** For each media type, an example for the spec, or null. */
export type FileTypes = Readonly<Record<string, string | null>>;

/** Makes bodies of these types arrive as `read` makes them, and returns their part of the route's `body.content`. */
export function readFileBodies(
  scope: Api,
  types: FileTypes,
  read: (bytes: Buffer, charset: string | undefined) => unknown,
): Record<string, object> {
  scope.addContentTypeParser(Object.keys(types), { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    const charset = CHARSET.exec(request.headers['content-type'] ?? '')?.[1];
    const body = refuseCharset(charset) ?? read(bytes, charset);
    if (isRefusal(body)) done(body as unknown as Error);
    else done(null, body);
  });
  const content = Object.entries(types).map(([mediaType, example]) => [
    mediaType,
    {
      schema: Type.String({
        ...(example !== null && { examples: [example] }),
        ...(mediaType === 'application/octet-stream' && { format: 'binary' }),
      }),
    },
  ]);
  return Object.fromEntries(content);
}

function refuseCharset(charset: string | undefined): Refusal | undefined {
  if (charset === undefined || isKnownCharset(charset)) return undefined;
  return refuse('unsupported-media-type', 'The `charset` in Content-Type is not known. Leave it out, or send UTF-8.');
}

/** Fastify neither parses nor validates a request that has no body and no media type. */
export function bodyOf({ body, headers }: FastifyRequest): unknown {
  if (headers['content-type'] !== undefined && body !== undefined) return body;
  throw refuse('invalid-request', 'The request has no body. Send the content itself, with its Content-Type.');
}
