import { readdirSync, readFileSync } from 'node:fs';
import t from 'tap';
import { POSTGRES_MAJOR } from '../../src/store/embedded.js';
import { ok } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { picker } from '../support/random.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';
import { recordOf } from './record.js';

const RELEASES = 'test/promises/releases';

for (const release of readdirSync(RELEASES)) {
  const read = (name) => readFileSync(`${RELEASES}/${release}/${name}`, 'utf8');
  const { embeddedPostgres, cardSet, games } = JSON.parse(read('expected.json'));

  t.test(`the database of release ${release}`, async (t) => {
    t.equal(POSTGRES_MAJOR, embeddedPostgres, 'its embedded folders open with this PGlite');
    const database = await newDatabase();
    await withSql(database, (sql) => sql(read('database.sql')));
    const { api, stop } = await serveOn(database);
    t.teardown(() => stop().then(database.drop));

    t.hasStrict(
      ok(await api.get(`/v1/card-sets/${cardSet.id}`)).cards.map(({ id }) => id),
      cardSet.cards,
    );
    for (const { label, created, record, retry } of games) {
      t.test(label, async (t) => {
        const table = new Table(api, created);
        const now = await recordOf(table);
        t.hasStrict(now, record, 'reads as it did, apart from what later releases add');
        t.equal(now.history.length, record.history.length);
        if (retry)
          t.hasStrict(await table.try(retry.action, retry.sent), {
            body: { move: { version: retry.version } },
            headers: { 'idempotent-replayed': 'true' },
          });

        if (record.game.status === 'waiting') {
          const { game, token } = ok(await table.join({ name: 'Guest', inviteCode: table.inviteCode }));
          t.equal(game.status, 'active');
          await table.act({ type: 'resign' }, { token });
        }
        table.game = await table.view(table.hostToken);
        await table.playOn(picker(label));
        t.equal(
          ok(await api.get(`${table.path}/export`, { token: table.hostToken })).version,
          table.game.version,
          'plays on to its end',
        );
      });
    }
  });
}
