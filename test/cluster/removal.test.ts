import t from 'tap';
import { removeTask } from '../../src/commands/remove.js';
import { readSettings } from '../../src/settings.js';
import { joinDatabase } from '../../src/store/database.js';
import { Removal } from '../../src/store/removal.js';
import { needsPostgres } from '../support/cluster.js';
import { eventually } from '../support/eventually.js';
import { type Operated, operate } from '../support/operator.js';
import { Table } from '../support/table.js';

needsPostgres(t);

async function remove(DATABASE_URL: string, ...words: string[]): Promise<string> {
  return Removal.with(await joinDatabase(readSettings({ DATABASE_URL }), console.error), removeTask(words));
}

function untilWaiting(db: Operated, statement: string): Promise<unknown> {
  const waiting = `SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE $1`;
  return eventually(statement, async () => (await db.sql(waiting, [`%${statement}%`])).length);
}

t.test('a move that arrives during a removal leaves no row behind', async (t) => {
  const db = await operate(t);
  const table = await Table.create((await db.serve()).api);
  const release = await db.hold('SELECT FROM games FOR UPDATE');
  const removed = remove(db.adminUrl, 'game', table.id);
  await untilWaiting(db, 'DELETE FROM games');
  const moved = table.try({ type: 'flip', position: 0 });
  await untilWaiting(db, 'append_moves');
  await release();
  await Promise.all([removed, moved]);
  t.strictSame(await db.sql('SELECT version FROM moves'), []);
});

t.test('the role that serves cannot remove, and is told who can', async (t) => {
  const db = await operate(t);
  const table = await Table.create((await db.serve()).api);
  await db.sql(`GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA public TO ${db.name}`);
  await t.rejects(remove(db.roleUrl, 'game', table.id), /permission denied.*the role that owns the tables/);
  t.equal((await table.view()).id, table.id);
});
