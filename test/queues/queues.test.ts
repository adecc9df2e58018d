import { getEventListeners } from 'node:events';
import { setImmediate as nextRound } from 'node:timers/promises';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { Alarms } from '../../src/queues/alarms.js';
import { FairQueue } from '../../src/queues/fair-queue.js';
import { Pacer } from '../../src/queues/pacer.js';

/** A queue of one job at a time, held up by its first until `open` is called. */
function blocked() {
  const queue = new FairQueue(1, 'jobs');
  const started = [];
  let open;
  const first = queue.run({ key: 'first' }, () => new Promise((resolve) => (open = resolve)));
  const add = (name, more = {}, places = 1) =>
    queue.run({ key: name[0], ...more }, async () => started.push(name), places);
  return {
    queue,
    started,
    add,
    open: () =>
      nextRound()
        .then(() => open())
        .then(() => first),
  };
}

t.test('requesters take turns, and each one’s jobs keep their order', async (t) => {
  const { started, add, open } = blocked();
  await Promise.all([...['a1', 'a2', 'a3', 'b1', 'c1', 'b2'].map((name) => add(name)), open()]);
  t.strictSame(started, ['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

t.test('a job whose requester has left never starts, and frees its place', async (t) => {
  const { queue, started, add, open } = blocked();
  const leaving = new AbortController();
  const [dropped, kept] = [add('a1', { signal: leaving.signal }), add('a2')];
  leaving.abort();
  await t.rejects(dropped, { name: 'AbortError' });
  await t.rejects(add('a3', { signal: leaving.signal }), { name: 'AbortError' });
  await Promise.all([kept, open()]);
  t.strictSame([started, queue.size], [['a2'], 0]);
});

t.test('a job that has had its turn leaves no listener on its signal', async (t) => {
  const { add, open } = blocked();
  const { signal } = new AbortController();
  await Promise.all([add('a1', { signal }), open()]);
  t.strictSame(getEventListeners(signal, 'abort'), []);
});

t.test('a job that fails passes its turn on', async (t) => {
  const queue = new FairQueue(1, 'jobs');
  const [failing, next] = [
    queue.run({ key: 'a' }, () => Promise.reject(new Error('broken'))),
    queue.run({ key: 'a' }, async () => 'done'),
  ];
  await t.rejects(failing, { message: 'broken' });
  t.equal(await next, 'done');
});

t.test('a failure that all would meet is told at once to those that wait', async (t) => {
  const queue = new FairQueue(1, 'jobs', (error) => error === 'outage');
  const run = (job) => queue.run({ key: 'a' }, job).catch((error) => error);
  const jobs = [
    () => Promise.reject('own fault'),
    () => Promise.reject('outage'),
    async () => 'ran',
    async () => 'ran',
  ];
  t.strictSame(await Promise.all(jobs.map(run)), ['own fault', 'outage', 'outage', 'outage']);
  t.equal(await run(async () => 'ran'), 'ran');
});

t.test('one requester has 1,000 places, and all together 4,000', async (t) => {
  const { add, open } = blocked();
  const codeOf = (job) => job.catch(({ code }) => code);
  const waiting = [...range(1000).map(() => add('a')), add('b', {}, 1000), add('c', {}, 1000), add('d', {}, 999)];
  t.strictSame(await Promise.all([codeOf(add('a')), codeOf(add('e'))]), ['rate-limited', 'unavailable']);
  await Promise.all([...waiting, open()]);
  await t.resolves(add('a'));
});

t.test('a pacer lets other work in between slow steps, and gives each key a turn', async (t) => {
  const orderWith = async (pacer) => {
    const order = [];
    const step = async (name) => {
      await pacer.turn(name[0]);
      order.push(name);
      if (name === 'a1') setImmediate(() => order.push('other'));
      for (const end = performance.now() + 2; performance.now() < end; );
    };
    await Promise.all(['a1', 'a2', 'a3', 'b1'].map(step));
    return order;
  };
  t.strictSame(await orderWith(new Pacer()), ['a1', 'other', 'b1', 'a2', 'a3']);
  t.strictSame(await orderWith(new Pacer(2)), ['a1', 'b1', 'other', 'a2', 'a3']);
});

t.test('an alarm keeps one ring for a busy reader, and a key’s news goes with its last reader', async (t) => {
  const alarms = new Alarms<string>(() => {});
  t.teardown(() => alarms.stop());
  const wakes = (alarm) => Promise.race([alarm.rung().then(() => true), nextRound(false)]);
  const [first, second, other] = ['a', 'a', 'b'].map((key) => alarms.open(key));
  for (const news of ['old', 'new']) alarms.ring('a', news);
  t.strictSame([await wakes(first), await wakes(first), await wakes(other)], [true, false, false]);
  second.closeOn(AbortSignal.abort());
  t.strictSame([await wakes(second), await wakes(second), alarms.latest('a')], [true, true, 'new']);
  alarms.close('a');
  t.strictSame([first.isClosed, alarms.latest('a'), alarms.keys], [true, undefined, ['b']]);
});
