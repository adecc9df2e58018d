import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import { outlastOutage } from '../store/outages.js';
import { jsonLine } from './json-line.js';

export interface ServerEvent {
  event: string;
  /** What a client resumes from, in a stream that has a place to resume. */
  id?: number;
  /** It never changes, and is never sent under another name or id. */
  data: object;
}

const HEARTBEAT_MS = 15_000;
/** Each reader is told its own time between these, so that a crowd which was cut off does not come back at once. */
const RECONNECT_MS = [1000, 4000] as const;
/** A reader that takes nothing for this long is dropped. It can resume, and miss nothing. */
const SLOWEST_READER_MS = 10_000;

/** Sends server-sent events, some at a time. The next are not even read until the last have left. */
export async function sendEventStream(
  reply: FastifyReply,
  batches: AsyncIterable<ServerEvent[]>,
  signal: AbortSignal,
): Promise<void> {
  const { bearer } = reply.request;
  const response = reply.hijack().raw;
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'private, no-store, no-transform',
    // Or nginx would hold events back.
    'x-accel-buffering': 'no',
  });
  const heartbeat = setInterval(() => response.write(': waiting\n\n'), HEARTBEAT_MS);
  try {
    response.write(`retry: ${randomInt(...RECONNECT_MS)}\n`);
    for await (const events of batches) {
      // Asked after the events were read, so that a token sees nothing that happened once it was replaced.
      if (bearer && !(await outlastOutage(bearer.stands, signal))) break;
      for (const event of events) if (!response.write(frameOf(event))) await drained(response, signal);
    }
    response.end();
  } catch (error) {
    if ((error as Error).name !== 'AbortError')
      reply.log.error({ reqId: reply.request.id, err: error }, 'a stream failed');
    response.destroy();
  } finally {
    clearInterval(heartbeat);
  }
}

/** Data that many streams share is made into bytes once. */
const frames = new WeakMap<object, Buffer>();

function frameOf({ event, id, data }: ServerEvent): Buffer {
  const known = frames.get(data);
  if (known) return known;
  const frame = Buffer.from(`event: ${event}\n${id === undefined ? '' : `id: ${id}\n`}data: ${jsonLine(data)}\n\n`);
  frames.set(data, frame);
  return frame;
}

async function drained(response: ServerResponse, signal: AbortSignal): Promise<void> {
  const drop = setTimeout(() => response.destroy(), SLOWEST_READER_MS);
  await once(response, 'drain', { signal }).finally(() => clearTimeout(drop));
}
