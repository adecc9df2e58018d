import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { Closings } from '../../src/http/closings.js';
import { UnsentReplies } from '../../src/http/unsent-replies.js';
import { CardWorker } from '../../src/workers/card-worker.js';

function work(milliseconds: number): void {
  for (const end = performance.now() + milliseconds; performance.now() < end; );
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
