import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Pacer } from '../queues/pacer.js';
import { clientOf } from './requester.js';

const SLICE_BYTES = 256 * 1024;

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
  async function* slicesOf(body: Buffer, client: string): AsyncGenerator<Buffer> {
    for (let from = 0; from < body.length; from += SLICE_BYTES) {
      await pacer.turn(client);
      yield body.subarray(from, from + SLICE_BYTES);
    }
  }
  return async (request, reply, payload) => {
    if (!Buffer.isBuffer(payload) || payload.length <= SLICE_BYTES) return payload;
    reply.header('content-length', payload.length);
    return Readable.from(slicesOf(payload, clientOf(request)), { objectMode: false });
  };
}
