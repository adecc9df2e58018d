import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isRefusal, type Refusal, refuse } from '../engine/refusal.js';
import { Unavailable } from '../store/failures.js';
import type { Metrics } from './metrics.js';
import { mayRetry, PROBLEM_JSON, problemOf } from './problems.js';
import { isAbandoned } from './requester.js';
import { InvalidPart } from './validation.js';

/** An outage refuses every request, and its cause need not be logged for each. */
const WARNING_PAUSE_MS = 1000;

export type ErrorHandler = (error: unknown, request: FastifyRequest, reply: FastifyReply) => void;

/** Makes a problem reply of whatever was thrown. */
export function errorHandler(metrics: Metrics): ErrorHandler {
  let quietUntil = 0;
  return (error, request, reply) => {
    if (isAbandoned(error)) return;
    if (error instanceof Unavailable && Date.now() > quietUntil) {
      quietUntil = Date.now() + WARNING_PAUSE_MS;
      request.log.warn({ reqId: request.id, reason: error.reason, detail: error.message }, 'unavailable');
    }
    const problem = problemOf(refusalOf(error, request));
    metrics.refused(problem.code);
    if (problem.status === 500) request.log.error({ reqId: request.id, err: error }, 'request failed');
    if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
    if (mayRetry(problem.status) && !reply.hasHeader('retry-after')) reply.header('retry-after', 1);
    reply.code(problem.status).header('cache-control', 'no-store').type(PROBLEM_JSON).send(JSON.stringify(problem));
  };
}

function refusalOf(error: unknown, request: FastifyRequest): Refusal {
  if (isRefusal(error)) return error;
  if (error instanceof InvalidPart) return error.refusal;
  if (error instanceof Unavailable)
    return refuse('unavailable', `${error.message} Try again, with the same Idempotency-Key.`);
  const { name, code, statusCode = 500, message } = error as FastifyError;
  // A request that is held open is let go at shutdown, and may not have begun its reply.
  if (name === 'AbortError') return refuse('unavailable', 'The request was closed before its reply began. Try again.');
  if (code === 'FST_ERR_BAD_URL') return refuse('invalid-request', 'The path has a broken percent-escape.');
  if (statusCode === 413) {
    return refuse('too-large', `The body is over this route’s limit of ${request.routeOptions.bodyLimit / 1024} KiB.`);
  }
  if (statusCode === 415) {
    return refuse(
      'unsupported-media-type',
      `This route reads ${mediaTypesOf(request)}. Say so in the Content-Type header.`,
    );
  }
  if (statusCode === 403 || statusCode === 404 || statusCode === 414)
    return refuse('not-found', 'There is nothing at this path.');
  if (statusCode < 500) return refuse('invalid-request', message);
  return refuse('internal-error', `Holoref failed to answer. Its log has the cause under request ${request.id}.`);
}

function mediaTypesOf({ routeOptions: { schema } }: FastifyRequest): string {
  const byType = (schema?.body as { content?: object } | undefined)?.content;
  return (byType ? Object.keys(byType) : (schema?.consumes ?? ['application/json'])).join(' or ');
}

/** Answers what never became a request: broken HTTP, huge headers, or a client too slow to finish. */
export function refuseConnection(error: NodeJS.ErrnoException, socket: Socket): void {
  if (socket.writable && error.code !== 'ECONNRESET') {
    const problem = problemOf(connectionRefusal(error));
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
      `content-type: ${PROBLEM_JSON}`,
      `content-length: ${Buffer.byteLength(body)}`,
      'connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function connectionRefusal({ code }: NodeJS.ErrnoException): Refusal {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return refuse('too-slow', 'The request did not arrive in time. Send it again, whole.');
  if (code === 'HPE_HEADER_OVERFLOW') return refuse('too-large', 'The path and the headers together may be 16 KiB.');
  return refuse('invalid-request', 'The request is not well-formed HTTP/1.1.');
}
