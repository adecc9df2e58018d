import { setImmediate as nextRound } from 'node:timers/promises';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { exportBytes } from '../../src/http/export-bytes.js';
import { GameCache } from '../../src/referee/cache.js';
import { RecentVersions } from '../../src/referee/recent-versions.js';

/** A log of games that are only their numbers, which notes each read. Its answers are of the moment that it was asked. */
function notingLog() {
  const gameAt = (version, stamp = 1): any => ({
    ...{ id: 'game', stamp, version, deadline: null, weight: 1, poolWeight: 0 },
    position: { status: 'active' },
  });
  const answer = (read, value) => {
    log.reads.push(read);
    return nextRound().then(() => (log.isAway ? Promise.reject(new Error('away')) : value));
  };
  const log: any = {
    newest: 40,
    isAway: false,
    reads: [],
    load: () => answer('load', gameAt(log.newest)),
    at: ({ stamp }, version) => answer(`at ${version}`, gameAt(version, stamp)),
    since: ({ version }, upTo) =>
      answer(
        `${version + 1} to ${upTo}`,
        range(upTo - version).map((index) => gameAt(version + 1 + index)),
      ),
  };
  return { log, gameAt };
}

const crowd = (ask) => Promise.all(range(50).map(ask));
const versionsIn = (games) => games.map(({ version }) => version);

t.test('a crowd that resumes together reads each version once', async (t) => {
  const { log, gameAt } = notingLog();
  const recent = new RecentVersions(log);
  const caughtUp = await crowd(async () => {
    const sent = [await recent.at(gameAt(40), 2)];
    while (sent.at(-1).version < 40) sent.push(...(await recent.after(sent.at(-1), gameAt(40))));
    return versionsIn(sent);
  });
  t.strictSame(caughtUp, Array(50).fill(range(41).slice(2)));
  t.strictSame(log.reads, ['at 2', '3 to 34', '35 to 40']);
  t.equal((await recent.at(gameAt(40, 2), 2)).stamp, 2, 'a game that was rewritten is read again');
});

t.test('a read that failed is not kept', async (t) => {
  const { log, gameAt } = notingLog();
  const recent = new RecentVersions(log);
  log.isAway = true;
  await t.rejects(recent.after(gameAt(1), gameAt(4)), { message: 'away' });
  log.isAway = false;
  t.strictSame(versionsIn(await recent.after(gameAt(1), gameAt(4))), [2, 3, 4]);
});

t.test('a crowd loads a game once, and nobody is given one older than their request', async (t) => {
  const { log } = notingLog();
  const rows: any = { head: async () => ({ stamp: 1, version: log.newest, deadline: null }) };
  const cache = new GameCache(log, rows, { learned() {}, looked() {} });
  const early = cache.fresh('game');
  log.newest = 42;
  t.strictSame(versionsIn(await crowd(() => cache.fresh('game'))), Array(50).fill(42));
  t.equal((await early).version, 40);
  t.strictSame(log.reads, ['load', '41 to 42']);
});

t.test('an export of any length is serialised as JSON.stringify would', async (t) => {
  for (const length of [1, 500, 501, 1200]) {
    const whole: any = { id: 'é', moves: range(length).map((version) => ({ version })) };
    t.equal(String(await exportBytes(whole)), JSON.stringify(whole));
  }
});
