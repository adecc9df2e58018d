import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { check, type Findings } from '../../bench/chaos/checker.js';
import { Client } from '../../bench/chaos/client.js';
import { checkExports, saveExports } from '../../bench/chaos/exports.js';
import { League, MATCHES } from '../../bench/chaos/league.js';
import { newRun } from '../../bench/chaos/run-state.js';
import type { Testimony } from '../../bench/chaos/testimony.js';
import { needsPostgres, startCluster } from '../support/cluster.js';
import { query } from '../support/database.js';

needsPostgres(t);

/* One round of the league is played with no faults. Each test then plants one in what was recorded. */

const { postgres, servers } = await startCluster(t);
const recorded: Testimony[] = [];
const run = newRun(servers, recorded);
const league = await League.register(run);
await Promise.all(
  MATCHES.map(() => {
    const client = new Client(run);
    return league.playMatch(client).finally(() => client.close());
  }),
);
league.close();

/** The findings that are not zero. */
async function findingsWith(plant: (testimonies: Testimony[]) => unknown = () => {}): Promise<Partial<Findings>> {
  const testimonies = structuredClone(recorded);
  plant(testimonies);
  const { findings } = await check(postgres.url, testimonies, await league.profiles());
  return Object.fromEntries(Object.entries(findings).filter(([, count]) => count !== 0));
}

const rematchIn = (testimonies: Testimony[]) => testimonies.find(({ origin }) => origin === 'rematch') as Testimony;
const parentIn = (testimonies: Testimony[]) => testimonies.find(({ rematches }) => rematches.length) as Testimony;

t.test('a sound round has no findings', async (t) => {
  t.same(await findingsWith(), {});
  t.equal(run.surprises, 0);
  t.match((await check(postgres.url, recorded, [])).census, { games: 12, rematches: 3, forks: 2 });
});

t.test('a turn or an invitation that a player’s stream left out', async (t) => {
  t.same(await findingsWith((all) => parentIn(all).players[0].called.pop()), { 'missed turns': 1 });
  t.same(await findingsWith((all) => parentIn(all).players[1].called.shift()), { 'missed turns': 1 });
});

t.test('a second rematch, whether or not a seat was told of it', async (t) => {
  t.same(await findingsWith((all) => parentIn(all).rematches.push('another')), { 'second rematches': 1 });
  const untold = await findingsWith((all) => all.splice(all.indexOf(rematchIn(all)), 1));
  t.match(untold, { 'second rematches': 1, doubled: 1 });
});

t.test('a move that nobody was told of, and one that is not in the log', async (t) => {
  t.same(await findingsWith((all) => rematchIn(all).confirmed.pop()), { doubled: 1 });
  t.same(await findingsWith((all) => rematchIn(all).confirmed.push({ version: 9999, action: {} })), { lost: 1 });
});

t.test('a record that counts a game twice', async (t) => {
  const { id, players } = recorded.find(({ origin, result, players }) => {
    return origin === 'creation' && players.length > 0 && result?.reason !== 'adjudicated';
  }) as Testimony;
  const row = `game_id = '${id}' AND player_id = '${players[0].id}'`;
  await query(
    postgres.url,
    `INSERT INTO seats SELECT (jsonb_populate_record(seats, '{"is_host": true}')).* FROM seats WHERE ${row}`,
  );
  t.teardown(() => query(postgres.url, `DELETE FROM seats WHERE ${row} AND is_host`));
  t.same(await findingsWith(), { 'wrong records': servers.length });
});

t.test('a bulk export that lacks a game, repeats one or has a wrong one', async (t) => {
  const path = join(t.testdir(), 'exports.ndjson');
  await saveExports(servers[0].url, path);
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  const found = async (planted: string[]): Promise<number[]> => {
    writeFileSync(path, `${planted.join('\n')}\n`);
    return Object.values(await checkExports(path, recorded.length));
  };
  t.same(await found(lines), [0, 0]);
  t.same(await found([...lines.slice(1), lines[1]]), [2, 0]);
  t.same(await found(lines.map((line) => line.replace('"reason":"adjudicated"', '"reason":"agreed"'))), [0, 1]);
});
