import { readFileSync } from 'node:fs';
import t from 'tap';
import { ok } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';
import { isVerified } from '../support/verified.js';
import { playEagerly } from './eager-play.js';
import { RELEASES, recordings } from './recordings.js';

/* Release 1.0.0 had no forks or rematches. They must be made from the states and setups that it stored. */

const read = (name) => readFileSync(`${RELEASES}/1.0.0/${name}`, 'utf8');
const databases = {
  'its database': { ...JSON.parse(read('expected.json')), sql: read('database.sql') },
  'its card games': new Map(recordings('card-database')).get('1.0.0'),
};

async function end(table: Table, tokens: string[]): Promise<void> {
  for (const token of tokens)
    if ((await table.view(token)).status === 'active') await table.act({ type: 'resign' }, { token });
  await table.until(({ status }) => status === 'finished', tokens[0]);
}

for (const [name, { sql, games }] of Object.entries(databases)) {
  t.test(name, async (t) => {
    const database = await newDatabase();
    await withSql(database, (run) => run(sql));
    const { api, stop } = await serveOn(database);
    t.teardown(() => stop().then(database.drop));

    for (const { label, created, record } of games) {
      const { state, seats, status, version } = record.game;
      if (state === null || !seats.every(({ heldByHost }) => heldByHost)) continue;
      const parent = new Table(api, created);
      const token = parent.hostToken;
      const at = status === 'finished' ? version - 1 : version;
      const copy = new Table(api, ok(await api.post(`${parent.path}/forks`, { at }, { token })));
      t.strictSame(copy.game.state, (await parent.view(token, `?at=${at}`)).state, `${label}: is forked`);
      await playEagerly(copy, label, undefined, 10);
      await end(copy, copy.seatTokens);
      t.ok(await isVerified(copy, copy.hostToken), `${label}: its fork verifies`);

      await end(parent, parent.seatTokens);
      const seated = [];
      for (const token of parent.seatTokens)
        seated.push(ok(await api.send('POST', `${parent.path}/rematch`, { token })));
      const again = new Table(api, seated.at(-1));
      const tokens = seated.map((each) => each.token);
      await end(again, tokens);
      t.ok(await isVerified(again, tokens[0]), `${label}: its rematch verifies`);
    }
  });
}
