import type { FastifyReply } from 'fastify';
import { FairQueue } from '../queues/fair-queue.js';
import { isOutage } from '../store/failures.js';
import { requesterOf } from './requester.js';

/** The database's other connections are left to moves. */
const PAGES_AT_ONCE = 4;

export type InTurn = <Page>(reply: FastifyReply, read: () => Promise<Page>) => Promise<Page>;

/** Reads of many rows take turns by address, and are dropped if their client leaves first. */
export function pageQueue(): InTurn {
  const queue = new FairQueue(PAGES_AT_ONCE, 'requests for pages', isOutage);
  return (reply, read) => queue.run(requesterOf(reply), read);
}
