import t from 'tap';
import { outcome } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';

const database = await newDatabase();
t.teardown(() => database.drop());

t.test('a full disk gives a 503, changes nothing, is named, and makes the server unready while it lasts', async (t) => {
  await (await serveOn(database)).stop();
  await withSql(database, (sql) =>
    sql(`CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full USING MESSAGE = NEW.events; END $$;
         CREATE TRIGGER no_space BEFORE INSERT ON moves FOR EACH ROW WHEN (NEW.action LIKE '%flip%') EXECUTE FUNCTION no_space()`),
  );
  const { api, logged, stop } = await serveOn(database);
  t.teardown(stop);
  const table = await Table.create(api);
  const refused = await table.try({ type: 'flip', position: 0 });
  await eventually('a word in the log', () => logged.join().includes('clocks are paused'));
  for (const reply of [refused, await api.get('/readyz')])
    t.match([outcome(reply), reply.body.detail], ['503 unavailable', /^The database’s disk is full/]);
  t.equal((await table.resign(0)).version, 1);
  await eventually('recovery', async () => (await api.get('/readyz')).status === 200);
  t.match(logged.join(), '"reason":"SQLSTATE 53100","detail":"The database’s disk is full."');
  t.notMatch(logged.join(), 'tile-flipped');
});
