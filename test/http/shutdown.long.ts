import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { FairQueue } from '../../src/queues/fair-queue.js';
import { outlastOutage } from '../../src/store/outages.js';
import { newDatabase } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';

t.test('at shutdown a move that has begun to arrive is made, and a bulk export gets a 503', async (t) => {
  const database = await newDatabase();
  t.teardown(database.drop);
  const { api, stop } = await serveOn(database);
  const { path, hostToken } = await Table.create(api);

  /** Sends all of a request but its last byte. The result sends that, and gives the status. */
  async function begin(request: string): Promise<() => Promise<string>> {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1');
    await once(socket, 'connect');
    socket.write(request.slice(0, -1));
    return async () => {
      socket.write(request.slice(-1));
      return (await text(socket)).split(' ')[1];
    };
  }
  const head = `HTTP/1.1\r\nhost: test\r\nauthorization: Bearer ${hostToken}\r\ncontent-type: application/json`;
  const flip = JSON.stringify({ type: 'flip', position: 0 });
  const begun = [
    await begin(`POST ${path}/actions ${head}\r\ncontent-length: ${flip.length}\r\n\r\n${flip}`),
    await begin('GET /v1/exports HTTP/1.1\r\nhost: test\r\n\r\n'),
  ];
  const stream = await fetch(`${api.url}${path}/stream`);

  const stopped = stop();
  // The stream ends once the server has begun to stop.
  await stream.text();
  t.strictSame(await Promise.all(begun.map((finish) => finish())), ['200', '503']);
  await stopped;
});

t.test('a stream that is let go while its read waits for a turn ends, and does not fail', async (t) => {
  const noTurns = new FairQueue(0, 'reads');
  const held = new AbortController();
  const { signal } = held;
  const read = outlastOutage(() => noTurns.run({ key: 'a', signal }, async () => 'read'), signal);
  held.abort();
  t.equal(await read, null);
});
