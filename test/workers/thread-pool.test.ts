import t from 'tap';
import { ThreadPool } from '../../src/workers/thread-pool.js';

const crashing = (times) => new Int32Array(new SharedArrayBuffer(4)).fill(times);

t.test('a thread starts when it is needed, and one that dies is replaced', async (t) => {
  const pool = new ThreadPool<Int32Array, number>(new URL('./fragile-thread.ts', import.meta.url), 1);
  t.equal(pool.threads, 0);
  const first = await pool.run(crashing(0));
  t.strictSame([first > 0, await pool.run(crashing(0)), pool.threads], [true, first, 1]);
  t.ok((await pool.run(crashing(1))) > first, 'its task is run again');
  await t.rejects(pool.run(crashing(2)), { message: /exited/ }, 'but not for ever');
  t.ok((await pool.run(crashing(0))) > first);

  await pool.close();
  t.match(await pool.run(crashing(0)).catch((refusal) => refusal), { code: 'unavailable' });
});
