import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Test } from 'tap';

/** `drop` and `cut` let the request through, and then lose all or half of its reply. A number is answered at once. */
export type Mishap = 'drop' | 'cut' | 429 | 503;

export interface FlakyProxy {
  url: string;
  /** How many replies the server marked as given before. */
  replays: number;
}

/** Stands on loopback before a server, and asks `mishapFor` what becomes of each request. */
export async function flakyProxy(
  t: Test,
  serverUrl: string,
  mishapFor: (incoming: IncomingMessage) => Mishap | undefined | Promise<Mishap | undefined>,
): Promise<FlakyProxy> {
  const proxy = { url: '', replays: 0 };

  async function relay(incoming: IncomingMessage, outgoing: ServerResponse): Promise<unknown> {
    const [mishap, sent] = await Promise.all([mishapFor(incoming), buffer(incoming)]);
    if (typeof mishap === 'number') return outgoing.writeHead(mishap, { 'retry-after': '1' }).end();
    const { method, url: path, headers } = incoming;
    const [reply] = await once(request(serverUrl, { method, path, headers }).end(sent), 'response');
    const body = await buffer(reply);
    if (reply.headers['idempotent-replayed']) proxy.replays++;
    if (mishap === 'drop') return outgoing.destroy();
    outgoing.writeHead(reply.statusCode, reply.headers);
    return mishap ? outgoing.write(body.subarray(0, body.length >> 1), () => outgoing.destroy()) : outgoing.end(body);
  }

  const server = createServer((incoming, outgoing) => relay(incoming, outgoing).catch(() => outgoing.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
