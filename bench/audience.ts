import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from '../src/engine/lists.js';

const EVENT_ID = '\nid: ';
const PATIENCE_MS = 120_000;
const buffer = Buffer.alloc(256 * 1024);

/** Many readers of one event stream. Each keeps only the last id that it got, since the driver shares the cores. */
export class Audience {
  readonly #sockets: Socket[];
  readonly #lastIds: number[];

  /** @param headers whole lines, each ending in CRLF. */
  constructor(port: number, path: string, size: number, headers = '') {
    this.#lastIds = range(size).map(() => -1);
    this.#sockets = range(size).map((reader) => {
      let tail = '';
      const callback = (length: number): boolean => {
        // An id may lie across two reads.
        const text = tail + buffer.toString('latin1', 0, length);
        const at = text.lastIndexOf(EVENT_ID);
        if (at >= 0) this.#lastIds[reader] = Number.parseInt(text.slice(at + EVENT_ID.length, at + 16), 10) || 0;
        tail = text.slice(-16);
        return true;
      };
      const socket = connect({ port, host: '127.0.0.1', onread: { buffer, callback } }).on('error', () => {});
      socket.write(`GET ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n${headers}\r\n`);
      return socket;
    });
  }

  get bytes(): number {
    return sum(this.#sockets.map(({ bytesRead }) => bytesRead));
  }

  /** @throws unless every reader gets this version. */
  async reach(version: number): Promise<void> {
    const giveUp = performance.now() + PATIENCE_MS;
    for (; this.#lastIds.some((id) => id < version); await sleep(2)) {
      if (performance.now() < giveUp) continue;
      throw new Error(`${this.#lastIds.filter((id) => id < version).length} streams never got version ${version}.`);
    }
  }

  close(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}
