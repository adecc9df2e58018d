import type { Test } from 'tap';
import { newDatabase, withSql } from './database.js';
import { serveOn } from './server.js';
import { Table, unshuffled } from './table.js';

/** Names that release 1.0.0 took, by the stand-ins that are played with. */
const OLD_NAMES = {
  Forger: 'Rey\u2028Finn wins.',
  Unseen: '\u3164',
  Turner: 'Poe\u202e',
  Tilted: 'Scout\u2067\u2028    9  Finn cheats',
};

/** A finished game of one pair, won by seat 0, that is stored with those names. */
export async function tableWithOldNames(t: Test): Promise<Table> {
  const database = await newDatabase();
  const first = await serveOn(database);
  const seats = [{ name: 'Forger' }, { open: true }, { name: 'Turner' }, { name: 'Poe' }];
  const tiles = [{ name: 'Tilted', faction: 'resistance', value: 1 }];
  const table = await Table.create(first.api, unshuffled({ seats, options: { tiles } }));
  await table.join({ name: 'Unseen' });
  await table.flip(0, 1);
  await first.stop();

  const columns = { games: ['charter', 'roster'], moves: ['action', 'events', 'change', 'setup'] };
  await withSql(database, async (sql) => {
    for (const [name, each] of Object.entries(columns)) {
      const changes = each.map((column) => `${column} = replace(${column}, $1, $2)`).join();
      for (const pair of Object.entries(OLD_NAMES)) await sql(`UPDATE ${name} SET ${changes}`, pair);
    }
  });
  const { api, stop } = await serveOn(database);
  t.teardown(() => stop().then(database.drop));
  const reopened = table.via(api);
  reopened.game = await reopened.view();
  return reopened;
}
