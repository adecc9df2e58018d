import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGzip, gzip } from 'node:zlib';
import negotiator from '@fastify/accept-negotiator';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { memoized } from '../engine/memo.js';
import { sendingInSlices } from './slices.js';

/** Below this, a reply fits one packet as it is. */
const LEAST_BYTES = 1400;
const TEXT = /^text\/|json|xml|javascript/;
/** A view's ETag is its version, which `If-Match` needs strong, and a stream's events must not wait in a buffer. */
const SENT_AS_THEY_ARE = /^\/v1\/games\/:id$|\/stream$|^\/(healthz|readyz)$/;

const compressed = promisify(gzip);
/** A reply that many share is compressed once. */
const compressedOnce = memoized((body: Buffer) => compressed(body));

/**
 * Compresses the replies of the reading routes that are registered after this, on libuv's threads. Only a write's reply
 * ever holds a token, whose letters could be guessed from a compressed length.
 */
export function installCompression(app: FastifyInstance): void {
  const inSlices = sendingInSlices();
  app.addHook('onRoute', (route: RouteOptions) => {
    const isRead = [route.method].flat().every((method) => method === 'GET' || method === 'HEAD');
    if (isRead && !SENT_AS_THEY_ARE.test(route.url)) route.onSend = [route.onSend ?? [], compress, inSlices].flat();
    else if (route.config?.hasLargeReply) route.onSend = [route.onSend ?? [], inSlices].flat();
  });
}

async function compress(request: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  const vary = reply.getHeader('vary');
  reply.header('vary', vary ? `${vary}, Accept-Encoding` : 'Accept-Encoding');
  if (!isWorthIt(reply, payload) || !takesGzip(request)) return payload;
  reply.header('content-encoding', 'gzip').removeHeader('content-length').removeHeader('accept-ranges');
  return payload instanceof Readable ? pipeline(payload, createGzip(), noted) : gzipOnce(payload as string | Buffer);
}

/** Fastify hears of a failure from the stream that it was given. */
function noted(): void {}

function takesGzip({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && negotiator.negotiate(headers['accept-encoding'] ?? '', ['gzip', 'identity']) === 'gzip';
}

function isWorthIt(reply: FastifyReply, payload: unknown): boolean {
  if (reply.statusCode !== 200 || !TEXT.test(String(reply.getHeader('content-type')))) return false;
  if (payload instanceof Readable) return Number(reply.getHeader('content-length') ?? LEAST_BYTES) >= LEAST_BYTES;
  return (typeof payload === 'string' || Buffer.isBuffer(payload)) && payload.length >= LEAST_BYTES;
}

function gzipOnce(body: string | Buffer): Promise<Buffer> {
  return typeof body === 'string' ? compressed(body) : compressedOnce(body);
}
