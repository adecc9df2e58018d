import type { Socket } from 'node:net';
import { Pacer } from '../queues/pacer.js';

/**
 * When a proxy restarts or a network fails, held requests close in crowds. Node would tidy up after every one of them
 * before it served another request, so here they take turns.
 */
export class Closings {
  readonly #pacer = new Pacer();
  readonly #paced = new WeakSet<Socket>();

  pace(socket: Socket, client: string): void {
    if (this.#paced.has(socket)) return;
    this.#paced.add(socket);
    // With nothing left to send, the shutdown that Node would do first is needless.
    socket.prependOnceListener('end', () => socket.writableLength === 0 && socket.destroy());
    const destroy = socket._destroy;
    socket._destroy = (error, done) => void this.#pacer.turn(client).then(() => destroy.call(socket, error, done));
  }
}
