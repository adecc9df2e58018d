import { setMaxListeners } from 'node:events';
import { setImmediate as nextRound } from 'node:timers/promises';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { exportBytes } from '../../src/http/export-bytes.js';
import { matching } from '../../src/matching/ruleset.js';
import { Exporter } from '../../src/referee/exports/exporter.js';
import { CHARTER_DEFAULTS } from '../../src/referee/game.js';
import { GameCache } from '../../src/referee/log/cache.js';
import { RecentVersions } from '../../src/referee/reading/recent-versions.js';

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

const ANYONE = { key: 'anyone' };
const crowd = (ask) => Promise.all(range(50).map(ask));
const versionsIn = (games) => games.map(({ version }) => version);

t.test('a crowd that resumes together reads each version once', async (t) => {
  const { log, gameAt } = notingLog();
  const recent = new RecentVersions(log);
  const caughtUp = await crowd(async () => {
    const sent = [await recent.at(gameAt(40), 2, ANYONE)];
    while (sent.at(-1).version < 40) sent.push(...(await recent.after(sent.at(-1), gameAt(40), ANYONE)));
    return versionsIn(sent);
  });
  t.strictSame(caughtUp, Array(50).fill(range(41).slice(2)));
  t.strictSame(log.reads, ['at 2', '3 to 34', '35 to 40']);
  t.equal((await recent.at(gameAt(40, 2), 2, ANYONE)).stamp, 2, 'a game that was rewritten is read again');
});

t.test('addresses take turns to catch up, however many streams they have, and not once they have left', async (t) => {
  const { log, gameAt } = notingLog();
  const recent = new RecentVersions(log);
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);
  const many = range(2500).map((version) =>
    recent.at(gameAt(9999), version, { key: 'many', signal: leaving.signal }).catch(({ name }) => name),
  );
  await recent.at(gameAt(9999), 5000, ANYONE);
  leaving.abort();
  t.equal((await Promise.all(many)).at(-1), 'AbortError');
  t.strictSame(log.reads.slice(0, 5), ['at 0', 'at 1', 'at 2', 'at 3', 'at 5000']);
  t.ok(log.reads.length < 10, log.reads.join());
});

t.test('a read that failed is not kept', async (t) => {
  const { log, gameAt } = notingLog();
  const recent = new RecentVersions(log);
  log.isAway = true;
  await t.rejects(recent.after(gameAt(1), gameAt(4), ANYONE), { message: 'away' });
  log.isAway = false;
  t.strictSame(versionsIn(await recent.after(gameAt(1), gameAt(4), ANYONE)), [2, 3, 4]);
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

t.test('an export is built once for a crowd, and no further once its readers have left', async (t) => {
  const game: any = {
    ...{
      id: 'game',
      stamp: 1,
      version: 2,
      createdAt: 0,
      deadline: null,
      move: { at: 0 },
      ruleset: matching,
      charter: CHARTER_DEFAULTS,
    },
    position: { status: 'finished', seats: [], state: null, result: null },
  };
  const leaving = new AbortController();
  setMaxListeners(0, leaving.signal);
  let pagesRead = 0;
  const log: any = {
    async *pages() {
      for (const version of range(3)) {
        await nextRound();
        if (++pagesRead === 1) leaving.abort();
        yield [{ version, at: 0, action: { type: 'resign' }, events: [] }];
      }
    },
    origin: async () => ({}),
  };
  const exporter = new Exporter(log);
  const abandoned = await crowd(() =>
    exporter.export(game, { key: 'a', signal: leaving.signal }).catch(({ name }) => name),
  );
  t.strictSame(
    [new Set(abandoned), pagesRead],
    [new Set(['AbortError']), 2],
    'each of the two that began read one page',
  );
  const read = await crowd(() => exporter.export(game, { key: 'a' }));
  t.strictSame([versionsIn(read[49].moves), new Set(read).size <= 2, pagesRead], [[0, 1, 2], true, 2 + 2 * 3]);
});
