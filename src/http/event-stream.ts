import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Following } from '../referee/reader.js';

const HEARTBEAT_MS = 15_000;
const RECONNECT_MS = 1000;
/** A reader that takes nothing for this long is dropped. It can resume, and miss nothing. */
const SLOWEST_READER_MS = 10_000;

/** Sends a game as server-sent events. The next move is not even read until the last has left. */
export async function sendEventStream(
  reply: FastifyReply,
  { game, moves }: Following,
  signal: AbortSignal,
): Promise<void> {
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
    await write(response, `retry: ${RECONNECT_MS}\n${frame('game', game.version, game)}`, signal);
    for await (const next of moves) await write(response, frame('move', next.move.version, next), signal);
    response.end();
  } catch (error) {
    if ((error as Error).name !== 'AbortError')
      reply.log.error({ reqId: reply.request.id, err: error }, 'a stream failed');
    response.destroy();
  } finally {
    clearInterval(heartbeat);
  }
}

/** No name can start a line of its own. JSON leaves two separators raw, at which some readers split lines. */
function frame(event: string, id: number, data: object): string {
  const json = JSON.stringify(data).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
  return `event: ${event}\nid: ${id}\ndata: ${json}\n\n`;
}

async function write(response: ServerResponse, text: string, signal: AbortSignal): Promise<void> {
  if (response.write(text)) return;
  const drop = setTimeout(() => response.destroy(), SLOWEST_READER_MS);
  await once(response, 'drain', { signal }).finally(() => clearTimeout(drop));
}
