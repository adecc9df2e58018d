import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { ok } from '../support/client.js';
import { needsPostgres, startCluster } from '../support/cluster.js';
import { query } from '../support/database.js';
import { Table } from '../support/table.js';

needsPostgres(t);
const { postgres, servers, apis } = await startCluster(t);

const ROUNDS = 3;
const GAMES_A_ROUND = 20;

t.test(
  'through races and kill -9, each game gets one rematch, and the database holds none of its tokens',
  async (t) => {
    const tokens = [];
    for (let round = 0; round < ROUNDS; round++) {
      const parents = await Promise.all(Array.from({ length: GAMES_A_ROUND }, () => Table.create(apis[0])));
      await Promise.all(parents.map((parent) => parent.resign(0)));
      const calls = parents.flatMap(({ path, seatTokens }) =>
        seatTokens.flatMap((token) => apis.map((api) => () => api.send('POST', `${path}/rematch`, { token }))),
      );

      // The kill comes once a few rematches are stored, while the other calls are in flight.
      const before = await countGames();
      const attempts = Promise.allSettled(calls.map((call) => call()));
      while ((await countGames()) <= before + round) await sleep(1);
      await servers[round % 2].restart();
      const firstTries = await attempts;

      const replies = await Promise.all(calls.map(async (call) => ok(await call())));
      const grant = ({ game, seat, token }) => ({ id: game.id, seat, token });
      const changed = firstTries.filter(
        (tried, index) =>
          tried.status === 'fulfilled' &&
          JSON.stringify(grant(ok(tried.value))) !== JSON.stringify(grant(replies[index])),
      );
      t.strictSame(changed, [], 'what was answered before the kill still stands');
      t.equal(await countGames(), before + GAMES_A_ROUND);
      t.equal(new Set(replies.map(({ token }) => token)).size, 2 * GAMES_A_ROUND);
      for (const { game, seat, token } of replies) {
        const seen = ok(await apis[1].get(`/v1/games/${game.id}`, { token }));
        t.hasStrict(seen, { status: 'active', version: 2, you: seat });
      }
      tokens.push(...replies.map(({ token }) => token));
    }

    const rows = await query(postgres.url, 'SELECT g::text AS row FROM games g UNION ALL SELECT m::text FROM moves m');
    const stored = rows.map(({ row }) => row).join();
    t.match(stored, /tokenHash/);
    t.strictSame(
      tokens.filter((token) => stored.includes(token)),
      [],
    );
  },
);

async function countGames(): Promise<number> {
  return (await query(postgres.url, 'SELECT count(*)::int AS count FROM games'))[0].count;
}
