import { isIPv6 } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { Requester } from '../queues/fair-queue.js';

/** One reason for all, since making an error for each request would cost more than the request. */
const ENDED = new DOMException('Nobody waits for this reply any more.', 'AbortError');

/** The address that every limit counts by. An IPv6 client has a whole /64. */
export function clientOf({ ip = '' }: Partial<Pick<FastifyRequest, 'ip'>>): string {
  if (!ip.includes(':') || !isIPv6(ip)) return ip;
  const address = ipaddr.process(ip.replace(/%.*/, ''));
  return String(address instanceof ipaddr.IPv6 ? new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]) : address);
}

/** A controller that aborts when the reply ends or the client leaves. */
export function whileAwaited(reply: FastifyReply): AbortController {
  const controller = new AbortController();
  const { socket } = reply.request.raw;
  const end = (): void => {
    socket.off('close', end);
    controller.abort(ENDED);
  };
  if (socket.destroyed) controller.abort(ENDED);
  reply.raw.once('close', end);
  // A reply that is pipelined behind another never closes by itself.
  socket.setMaxListeners(0).once('close', end);
  return controller;
}

/** Whether work was dropped because its client had left, so that there is nobody to answer. */
export function isAbandoned(error: unknown): boolean {
  return error === ENDED;
}

/** Whom a request's slow work is for, and for how long. */
export function requesterOf(reply: FastifyReply): Required<Requester> {
  return { key: clientOf(reply.request), signal: whileAwaited(reply).signal };
}
