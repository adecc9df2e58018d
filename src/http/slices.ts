import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Pacer } from '../queues/pacer.js';
import { requesterOf } from './requester.js';
import { UnsentReplies } from './unsent-replies.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Marks a write whose reply may be megabytes. It must be safe to repeat, since the reply may be refused. */
    hasLargeReply?: boolean;
  }
}

const SLICE_BYTES = 64 * 1024;
/** These describe the reply that a refusal replaces. */
const BODY_HEADERS = ['content-encoding', 'content-length', 'etag', 'location'];

/**
 * An `onSend` hook that sends a large reply a slice at a time, with addresses taking turns. One write would copy
 * megabytes to the kernel before it returned, and a crowd's writes would all come together.
 */
export function sendingInSlices(): (
  request: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
) => Promise<unknown> {
  const pacer = new Pacer();
  const unsent = new UnsentReplies();
  async function* slicesOf(body: Buffer, client: string): AsyncGenerator<Buffer> {
    for (let from = 0; from < body.length; from += SLICE_BYTES) {
      await pacer.turn(client);
      yield body.subarray(from, from + SLICE_BYTES);
    }
  }
  return async ({ method }, reply, payload) => {
    const isWhole = typeof payload === 'string' || Buffer.isBuffer(payload);
    if (!isWhole || payload.length <= SLICE_BYTES || method === 'HEAD' || reply.statusCode >= 300) return payload;
    const body = typeof payload === 'string' ? Buffer.from(payload) : payload;
    const { key, signal } = requesterOf(reply);
    const refusal = unsent.hold(key, body, signal);
    if (refusal) {
      for (const header of BODY_HEADERS) reply.removeHeader(header);
      throw refusal;
    }
    reply.header('content-length', body.length);
    return Readable.from(slicesOf(body, key), { objectMode: false });
  };
}
