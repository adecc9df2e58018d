import t from 'tap';
import { needsPostgres } from '../support/cluster.js';
import { run } from '../support/command.js';

needsPostgres(t);

/** Starting processes and standbys is most of a short run, and a busy machine takes minutes over that. */
const timeout = 15 * 60_000;
t.setTimeout(2 * timeout);

const chaos = (...words) =>
  run(process.execPath, ['--import=tsx', 'bench/chaos/run.ts', '--moves=3000', '--crowd=4', ...words], { timeout });

t.test('a short run of every fault loses, doubles and skips nothing', { timeout }, async (t) => {
  const { code, stdout, stderr } = await chaos('--faults=8');
  t.equal(code, 0, { stdout, stderr });
  t.match(stdout, /met +lost: 0.*\nmet +doubled: 0.*\nmet +gaps: 0.*\nmet +stuck: 0/);
  for (const played of ['rematches', 'forks', 'offers', 'results on record'])
    t.match(stdout, new RegExp(`\\| ${played} \\| [1-9]`));
});

t.test('the checker fails a server that replies before its commit', { timeout }, async (t) => {
  t.match(await chaos('--faults=3', '--plant'), { code: 1, stdout: /MISSED +lost: [1-9]/ });
});
