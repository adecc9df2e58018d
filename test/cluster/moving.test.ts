import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import t from 'tap';
import { ok } from '../support/client.js';
import { needsPostgres } from '../support/cluster.js';
import { embedded, newDatabase, query } from '../support/database.js';
import { postgresBin } from '../support/postgres.js';
import { holoref } from '../support/process.js';
import { picker, seedOf } from '../support/random.js';
import { serveOn } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

needsPostgres(t);
const [local, server, restored] = [await embedded(), await newDatabase(), await newDatabase()];
t.teardown(() => Promise.all([local, server, restored].map((database) => database.drop())));

const first = await serveOn(local);
const table = await Table.create(first.api, unshuffled({ options: { pairs: 36 } }));
const cards = await Table.create(first.api, {
  ruleset: 'tcg',
  seats: REY_AND_FINN,
  secondsPerMove: 600,
  rig: { seed: seedOf('moving') },
});
const { player, token } = ok(await first.api.post('/v1/players', { name: 'Poe' }));
const invitation = unshuffled({ seats: [{ player: player.id }, { open: true }], tags: ['spring'] });
const invited = await Table.create(first.api, invitation);
const keyed = (api) => table.via(api).try({ type: 'flip', position: 0 }, { headers: { 'idempotency-key': 'first' } });
const confirmed = await keyed(first.api);
await table.playOn(picker('moving'), 600);
await cards.playOn(picker('moving'), 20);
const histories = (api) => Promise.all([table, cards].map((each) => each.via(api).history(each.hostToken)));
const before = await histories(first.api);
await first.stop();

async function isWholeOn(t, database) {
  const { api, stop } = await serveOn(database);
  t.teardown(stop);
  t.strictSame(await histories(api), before);
  t.strictSame(await table.via(api).view(table.hostToken), table.game);
  t.equal((await keyed(api)).text, confirmed.text, 'keys still work');
  const { games } = ok(await api.get('/v1/players/me/games?tag=spring', { token }));
  t.strictSame(
    games.map(({ id }) => id),
    [invited.id],
    'and so do players, their seats and tags',
  );
}

t.test('`holoref copy` moves the embedded database to a server, and only to an empty one', async (t) => {
  const copy = () => holoref(['copy'], { ...local.env, ...server.env });
  t.match(await copy(), { code: 0, stdout: 'Copied 3 games, 624 moves, 0 card sets and 0 decks.' });
  t.match(await copy(), { code: 1, stderr: /^holoref: .* already has games[^\n]*\n$/ });
  const tables = await query(server.env.DATABASE_URL, 'SELECT relname FROM pg_stat_user_tables ORDER BY 1');
  t.strictSame(
    tables.map(({ relname }) => relname),
    ['_prisma_migrations', 'card_sets', 'decks', 'games', 'marks', 'moves', 'players', 'retry_keys', 'seats', 'tags'],
    'no table is left out',
  );
  await isWholeOn(t, server);
});

t.test('`holoref copy` fills the schema that the URL names', async (t) => {
  const env = { DATABASE_URL: `${server.env.DATABASE_URL}?schema=second` };
  t.match(await holoref(['copy'], { ...local.env, ...env }), { code: 0, stdout: 'Copied 3 games' });
  await isWholeOn(t, { env });
});

t.test('a backup by pg_dump restores whole', async (t) => {
  const dump = execFileSync(join(postgresBin(), 'pg_dump'), ['--format=custom', server.env.DATABASE_URL]);
  execFileSync(
    join(postgresBin(), 'pg_restore'),
    ['--no-owner', '--single-transaction', '--dbname', restored.env.DATABASE_URL],
    { input: dump },
  );
  await isWholeOn(t, restored);
});
