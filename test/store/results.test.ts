import { readFileSync } from 'node:fs';
import t from 'tap';
import { ok } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { serveOn, startServer } from '../support/server.js';
import { Table } from '../support/table.js';

const resultsAfter = async (api, time) => ok(await api.get(`/v1/games?finishedAfter=${time}&limit=100`)).games;
const finishes = (games) => games.map(({ id, finishedAt }) => `${finishedAt} ${id}`);

t.test('games that are over at creation reach the results feed, each at a time of its own', async (t) => {
  const { api } = await startServer(t);
  const deck = [{ card: 'Surge of Power', count: 7 }];
  const body = {
    ruleset: 'tcg',
    options: { level: 'intermediate', format: 'open' },
    seats: ['Dooku', 'Yoda'].map((name) => ({ name, deck })),
  };
  const games = (await Promise.all(Array.from({ length: 8 }, () => Table.create(api, body)))).map(({ game }) => game);
  t.equal(new Set(games.map(({ finishedAt }) => finishedAt)).size, 8);
  t.strictSame(finishes(await resultsAfter(api, '2000-01-01T00:00:00Z')), finishes(games).sort());
});

t.test('those that were stored without a finishing time join the feed at its end', async (t) => {
  const database = await newDatabase();
  const [missed, [{ last }]] = await withSql(database, async (sql) => {
    await sql(readFileSync('test/promises/releases/1.0.0/database.sql', 'utf8'));
    return [
      await sql(`UPDATE games SET finished_at = NULL WHERE status = 'finished' AND listed RETURNING id`),
      await sql(`SELECT to_json(at) #>> '{}' || 'Z' AS last FROM marks WHERE name = 'last-finish'`),
    ];
  });
  const { api, stop } = await serveOn(database);
  t.teardown(() => stop().then(database.drop));

  const ids = (games) => games.map(({ id }) => id).sort();
  const mended = (await resultsAfter(api, last)).filter(({ id }) => ids(missed).includes(id));
  t.ok(missed.length > 1);
  t.strictSame(ids(mended), ids(missed));
  t.equal(new Set(mended.map(({ finishedAt }) => finishedAt)).size, missed.length);

  const next = await Table.create(api);
  await next.resign(0);
  t.ok(ids(await resultsAfter(api, mended.at(-1).finishedAt)).includes(next.id));
});
