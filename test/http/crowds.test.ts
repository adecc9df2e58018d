import { once } from 'node:events';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import Fastify from 'fastify';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { paceArrivals } from '../../src/http/arrivals.js';
import { Closings } from '../../src/http/closings.js';
import { UnsentReplies } from '../../src/http/unsent-replies.js';
import { CardWorker } from '../../src/workers/card-worker.js';
import { eventually } from '../support/eventually.js';

function work(milliseconds: number): void {
  for (const end = performance.now() + milliseconds; performance.now() < end; );
}

function ask(socket): Promise<string> {
  socket.write('GET / HTTP/1.1\r\nhost: holoref\r\nconnection: close\r\n\r\n');
  return text(socket);
}

t.test('sockets that are cut off together close in turns, with other work between', async (t) => {
  const closings = new Closings();
  const order = [];
  const sockets = ['a1', 'a2', 'b1'].map((name) => {
    const socket: any = new PassThrough({
      destroy(error, done) {
        order.push(name);
        if (name === 'a1') setImmediate(() => order.push('other'));
        work(2);
        done(error);
      },
    });
    closings.pace(socket, name[0]);
    return socket;
  });
  await Promise.all(sockets.map((socket) => once(socket.destroy(), 'close')));
  t.strictSame(order, ['a1', 'other', 'b1', 'a2']);
});

t.test('new connections that all speak at once are read a few at a time, and all answered', async (t) => {
  const app = Fastify();
  paceArrivals(app);
  let [inRound, most] = [0, 0];
  app.get('/', (_request, reply) => {
    if (inRound++ === 0) setImmediate(() => (inRound = 0));
    most = Math.max(most, inRound);
    reply.send('heard');
  });
  const { port } = new URL(await app.listen({ port: 0, host: '127.0.0.1' }));
  t.teardown(() => app.close());
  let accepted = 0;
  app.server.on('connection', () => accepted++);
  const sockets = range(100).map(() => connect(Number(port), '127.0.0.1'));
  await eventually('every connection', () => accepted === sockets.length);
  // The last is paused and resumed while it is still silent.
  const replies = [...(await Promise.all(sockets.slice(0, -1).map(ask))), await ask(sockets.at(-1))];
  t.equal(replies.filter((reply) => reply.endsWith('heard')).length, 100);
  t.ok(most <= 8, `${most} in one round`);
});

t.test('a connection that has long been silent is not paused for a crowd', async (t) => {
  const app = Fastify().get('/', async () => 'heard');
  paceArrivals(app);
  const url = await app.listen({ port: 0, host: '127.0.0.1' });
  const open = () => connect(Number(new URL(url).port), '127.0.0.1');
  const accepted = [];
  const paused = new Set();
  app.server.on('connection', (socket) => accepted.push(socket.on('pause', () => paused.add(socket))));
  const silent = open();
  t.teardown(() => silent.destroy() && app.close());
  await eventually('the silent one', () => accepted.length === 1);
  await sleep(1100);
  const crowd = range(20).map(open);
  await eventually('the crowd', () => accepted.length === 21);
  await Promise.all(crowd.map(ask));
  t.ok(paused.size > 0);
  t.notOk(paused.has(accepted[0]));
});

t.test('quick jobs with cards take turns too, and one whose client has left is dropped', async (t) => {
  const worker = new CardWorker(undefined);
  const leaving = new AbortController();
  const order = [];
  const show = (name, signal?) =>
    worker.run('showCard', { id: 'aotc-130', sets: [] }, { requester: { key: name[0], signal } }).then(
      () => order.push(name),
      () => order.push(`${name} dropped`),
    );
  const shown = [show('a1'), show('a2', leaving.signal), show('a3'), show('b1')];
  leaving.abort();
  await Promise.all(shown);
  t.strictSame(order, ['a1', 'b1', 'a2 dropped', 'a3']);
});

t.test('an address may leave 32 MiB unread and all together 128, and a shared body counts once', async (t) => {
  const unsent = new UnsentReplies();
  const bodies: any[] = range(9).map(() => ({ length: 16 * 1024 * 1024 }));
  const hold = (client, index, { signal } = new AbortController()) =>
    unsent.hold(client, bodies[index], signal)?.code ?? 'held';
  const [first, second] = [new AbortController(), new AbortController()];
  t.strictSame([hold('a', 0, first), hold('a', 0, second), hold('a', 1), hold('a', 1)], Array(4).fill('held'));
  first.abort();
  t.equal(hold('a', 2), 'rate-limited');
  for (const index of range(8).slice(2)) t.equal(hold(`client ${index}`, index), 'held');
  t.strictSame([hold('b', 8), hold('b', 7)], ['unavailable', 'held']);
  second.abort();
  t.equal(hold('a', 8), 'held');
});
