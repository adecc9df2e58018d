import { randomUUID } from 'node:crypto';
import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { runningEmbedded } from '../../src/store/embedded.js';
import { verifier } from '../../src/verify.js';
import { ok, outcome } from '../support/client.js';
import { endsWithOneLine } from '../support/command.js';
import { newDatabase, query, SERVER_URL } from '../support/database.js';
import { holoref } from '../support/process.js';
import { serveOn } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

const database = await newDatabase();
// On a Postgres server there are two, each with a cache of its own.
const servers = [await serveOn(database), ...(SERVER_URL ? [await serveOn(database)] : [])];
t.teardown(() => Promise.all(servers.map(({ stop }) => stop())).then(database.drop));
const apis = servers.map(({ api }) => api);
const [api] = apis;

const verify = verifier(RULESETS);
const run = (...words: string[]) => holoref(words, database.env);
const sql = (text) => query(database.env.DATABASE_URL ?? runningEmbedded(database.env.DATA_DIR).config, text);
const statuses = (...tables: Table[]) => Promise.all(tables.map(async ({ path }) => (await api.get(path)).status));
const register = async (name) => ok(await api.post('/v1/players', { name }));

/** The tables that have this text anywhere. */
async function holding(text: string): Promise<string[]> {
  const tables = ['games', 'moves', 'players', 'seats', 'tags'];
  const searches = tables.map((name) => `SELECT '${name}' AS name FROM ${name} AS t WHERE t::text ILIKE '%${text}%'`);
  return (await sql(`${searches.join(' UNION ')} ORDER BY name`)).map(({ name }) => name);
}

/** Every way of reading a game, on every server. It also fills their caches. */
async function everyRead({ path }: Table): Promise<string> {
  const paths = ['', '?at=0', '/history', '/export', '/report'].map((end) => path + end);
  const replies = await Promise.all(apis.flatMap((each) => paths.map((one) => each.get(one))));
  return replies.map(({ text }) => text).join('\n');
}

t.test('a removed game is gone at once from every server, and its followers are let go', async (t) => {
  const { token, player } = await register('Jyn');
  const body = unshuffled({ tags: ['spam'], seats: [{ player: player.id }, { name: 'Spammer' }] });
  const create = async () => new Table(api, ok(await api.post('/v1/games', body, { token })));
  const [over, live, kept] = [await create(), await create(), await create()];
  await over.resign(1);
  await Promise.all([everyRead(over), everyRead(live)]);
  const stream = await Stream.open(apis.at(-1), `${live.path}/stream`);
  const poll = apis.at(-1).get(`${live.path}?after=0&wait=60`);

  const unknown = randomUUID();
  endsWithOneLine(t, await run('remove', 'game', over.id, unknown), `There is no game ${unknown}. Nothing was removed`);
  t.equal((await run('remove', 'game', over.id, '--dry-run')).stdout, 'Would remove 1 game.\n');
  t.strictSame(await holding(over.id), ['games', 'moves', 'seats', 'tags']);

  t.equal((await run('remove', 'game', over.id.toUpperCase(), live.id)).stdout, 'Removed 2 games.\n');
  t.equal(outcome(await live.try({ type: 'flip', position: 0 }, { token: live.seatTokens[1] })), '401 invalid-token');
  for (const each of apis)
    for (const path of [over.path, `${over.path}/export`, live.path]) t.equal((await each.get(path)).status, 404);
  t.equal(outcome(await poll), '404 not-found');
  t.equal((await stream.rest()).length, 1);
  t.strictSame([await holding(over.id), await holding(live.id)], [[], []]);
  t.strictSame(
    ok(await api.get('/v1/games?tag=spam')).games.map(({ id }) => id),
    [kept.id],
  );
});

t.test('a takeback in a removed game learns that it is gone', async (t) => {
  const table = await Table.create(api);
  await table.flip(0);
  await run('remove', 'game', table.id);
  t.equal(outcome(await table.try({ type: 'offer', what: 'takeback' })), '401 invalid-token');
});

t.test('a guest is admitted by the rules of the game that now has the id', { skip: !SERVER_URL }, async (t) => {
  const headers = { 'idempotency-key': randomUUID() };
  const seats = [{ name: 'Rey' }, { open: true }];
  const { game } = ok(await api.post('/v1/games', unshuffled({ seats }), { headers }));
  await run('remove', 'game', game.id);
  // It is made elsewhere, so the first server's cache still holds the removed game.
  const table = new Table(api, ok(await apis[1].post('/v1/games', { ruleset: 'tcg', seats }, { headers })));
  t.hasStrict(await table.join({ name: 'Finn', deck: 'starter-light' }), { body: { game: { status: 'active' } } });
});

t.test('a new game under the id of a removed one never meets the old one’s cache', async (t) => {
  const headers = { 'idempotency-key': randomUUID() };
  const create = async (via) => new Table(api, ok(await via.post('/v1/games', unshuffled(), { headers })));
  const first = await create(api);
  await run('remove', 'game', first.id);
  const second = await create(apis.at(-1));
  t.equal(second.id, first.id);
  t.equal(outcome(await first.try({ type: 'flip', position: 0 })), '401 invalid-token');
  t.equal(outcome(await second.try({ type: 'flip', position: 0 })), '200');
});

t.test('a player’s name is removed from all that is stored, and their games still verify', async (t) => {
  const name = 'Zorii "%_\\ Bliss';
  const { token, player } = await register(name);
  const open = () => Table.create(api, unshuffled({ seats: [{ name: 'Poe' }, { open: true }, { open: true }] }));
  const join = async (table, body, sent = {}) => ok(await api.post(`${table.path}/seats`, body, sent));

  const left = await open();
  await join(left, {}, { token });
  await left.act({ type: 'resign' }, { token });
  const joined = await open();
  await join(joined, {}, { token });
  const babu = await join(joined, { name: 'Babu' });
  const invited = await Table.create(api, unshuffled({ seats: [{ name: 'Poe' }, { player: player.id }] }));
  const typed = await Table.create(api, unshuffled({ seats: [{ name }, { name: 'Poe' }] }));
  // An offer rewrites the whole position, and version 64 is a snapshot.
  await typed.act({ type: 'offer', what: 'draw' }, { token: typed.seatTokens[0] });
  while (typed.game.version < 65) await typed.flip(0, 2);
  const over = await Table.create(api, unshuffled({ seats: [{ name }, { name: 'Poe' }] }));
  await over.resign(0);
  const tables = [left, joined, invited, typed, over];
  for (const table of tables) t.match(await everyRead(table), 'Zorii');
  const stream = await Stream.open(apis.at(-1), `${typed.path}/stream`);

  t.match((await run('remove', 'player', player.id, '--dry-run')).stdout, /^Would remove player .* from 5 games/);
  t.strictSame(await holding('Zorii'), ['games', 'moves', 'players']);
  t.match((await run('remove', 'player', name.toUpperCase())).stdout, /^Removed player .* from 5 games/);
  // This move is decided on the cached game, which still has the name.
  await typed.resign(0);
  t.strictSame(await holding('Zorii'), []);
  for (const table of tables) t.notMatch(await everyRead(table), 'Zorii');
  t.notMatch(JSON.stringify((await stream.rest()).slice(1)), 'Zorii');

  await joined.act({ type: 'resign' }, { token: babu.token });
  for (const table of [left, joined, invited]) await table.resign(0);
  for (const { path } of tables) t.match(verify((await api.get(`${path}/export`)).text), { isSound: true });
  t.equal(ok(await api.get(over.path)).seats[0].name, 'Removed player');
  t.equal(outcome(await api.get('/v1/players/me', { token })), '401 invalid-token');
  t.not((await register(name)).player.id, player.id, 'and the name is free');
});

t.test('a tile keeps a name that a seat loses', async (t) => {
  const table = await Table.create(api, unshuffled({ seats: [{ name: 'Kylo Ren' }, { name: 'Finn' }] }));
  await table.flip(0, 1);
  await table.resign(1);
  t.match((await run('remove', 'player', 'Kylo Ren')).stdout, 'Removed the name "Kylo Ren" from 1 game.');
  const { text } = await api.get(`${table.path}/export`);
  t.match(text, 'Removed player matches Kylo Ren.');
  t.match(verify(text), { isSound: true });
});

t.test('a name is removed from games that are being played, and no move is lost', async (t) => {
  const seats = [{ name: 'Hux' }, { name: 'Finn' }];
  const tables = await Promise.all([0, 1, 2, 3].map(() => Table.create(api, unshuffled({ seats }))));
  let isRemoving = true;
  const playing = tables.map(async (table, index) => {
    const via = table.via(apis[index % apis.length]);
    let moves = 0;
    for (; isRemoving; moves += 2) await via.flip(0, 2);
    await via.resign(0);
    return moves + 1;
  });
  const { stdout } = await run('remove', 'player', 'Hux');
  isRemoving = false;
  const moves = await Promise.all(playing);
  t.match(stdout, 'from 4 games');
  t.strictSame(await holding('Hux'), []);
  for (const [index, { path }] of tables.entries())
    t.match(verify((await api.get(`${path}/export`)).text), { isSound: true, report: `: ${moves[index]} moves` });
});

t.test('prune takes old results and abandoned games, and nothing else', async (t) => {
  const create = (more = {}) => Table.create(api, unshuffled(more));
  const [old, abandoned, unjoined] = [
    await create(),
    await create(),
    await create({ seats: [{ name: 'Rey' }, { open: true }] }),
  ];
  const [timed, resumed, recent] = [await create({ secondsPerMove: 86_400 }), await create(), await create()];
  await old.resign(0);
  const ids = [old, abandoned, unjoined, timed, resumed, recent].map(({ id }) => `'${id}'`);
  await sql(`UPDATE moves SET at = at - interval '3 days' WHERE game_id IN (${ids});
    UPDATE games SET created_at = created_at - interval '3 days', finished_at = finished_at - interval '3 days' WHERE id IN (${ids})`);
  await resumed.flip(0);
  await recent.resign(0);

  t.equal((await run('prune', '--finished', '2d', '--abandoned=48h', '--dry-run')).stdout, 'Would remove 3 games.\n');
  t.equal((await run('prune', '--finished', '4d', '--abandoned', '99999999999999d')).stdout, 'Removed 0 games.\n');
  t.equal((await run('prune', '--abandoned', '2d')).stdout, 'Removed 2 games.\n');
  t.strictSame(await statuses(old, abandoned, unjoined), [200, 404, 404]);
  t.equal((await run('prune', '--finished', '2d')).stdout, 'Removed 1 game.\n');
  t.strictSame(await statuses(old, timed, resumed, recent), [404, 200, 200, 200]);
});

t.test('a command that is unclear does nothing, and says why', async (t) => {
  const unclear: [string[], string][] = [
    [['remove', 'Rey'], 'remove takes "game" and ids'],
    [['remove', 'player', 'Kylo', 'Ren'], 'in quotes'],
    [['remove', 'game', '12'], '"12" is not a game’s id'],
    [['prune'], 'prune takes --finished AGE'],
    [['prune', '--finished', '90'], 'such as 90d, not "90"'],
    [['prune', '--finished', '1d', '--dryrun'], 'Unknown option'],
  ];
  for (const [words, stderr] of unclear) t.match(await run(...words), { code: 2, stderr });
  endsWithOneLine(t, await run('remove', 'player', 'Nobody'), 'No player has the id or name "Nobody"');
  const nowhere = { DATA_DIR: `${t.testdir()}/typo` };
  endsWithOneLine(t, await holoref(['prune', '--finished', '1d'], nowhere), 'There is no embedded database');
});
