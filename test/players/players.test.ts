import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { Person } from '../support/players.js';
import { serveOn } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const database = await newDatabase();
t.teardown(() => database.drop());
const { api, logged, stop } = await serveOn(database, { env: { LOG_LEVEL: 'trace' } });

const people = (count) => Promise.all(Array.from({ length: count }, () => Person.register(api)));
const newKey = () => ({ 'idempotency-key': randomUUID() });
const register = (name, headers = {}) => api.post('/v1/players', { name }, { headers });
const replace = (token, headers = {}) => api.send('POST', '/v1/players/me/token', { token, headers });
const flip = (position) => ({ type: 'flip', position });
const RESIGN = { type: 'resign' };
const RIGGED = { rig: { shuffle: false } };
const NO_RESULTS = { won: 0, drawn: 0, lost: 0 };

t.test('registering gives a player, whom anyone can look up', async (t) => {
  const { status, headers, body } = await register('Padmé');
  t.equal(status, 201);
  const profile = { id: body.player.id, name: 'Padmé', records: { 'battle-matching': NO_RESULTS, tcg: NO_RESULTS } };
  t.strictSame(ok(await api.get(headers.location)), profile);
  t.strictSame(ok(await api.get('/v1/players/me', body)), profile);
  for (const id of [randomUUID(), 'Padm%C3%A9', '%00', "'%7D"])
    t.equal(outcome(await api.get(`/v1/players/${id}`)), '404 not-found');
});

t.test('a name is taken whatever its case or accents, even by requests at once', async (t) => {
  const replies = await Promise.all(['Zoë', 'ZOE', 'zoé', 'Zo\u200be', 'zoe '].map((name) => register(name)));
  t.strictSame(replies.map(outcome).sort(), ['201', ...Array(4).fill('409 name-taken')]);
  for (const name of ['', ' ', 'a\nb', 'a\u202eb', '\ud800', 'x'.repeat(65), 7, undefined])
    t.equal(outcome(await register(name)), '400 invalid-request', JSON.stringify(name));
  for (const name of ['ﷺ'.repeat(64), `'); --{"\\`]) t.equal(ok(await register(name)).player.name, name);
});

t.test('a retried registration gets the same token, until that is replaced', async (t) => {
  const key = newKey();
  const [first, second] = await Promise.all([register('Lando', key), register('Lando', key)]);
  t.strictSame(ok(second), ok(first));
  t.strictSame([first, second].map(({ headers }) => headers['idempotent-replayed']).sort(), ['true', undefined]);
  t.equal(outcome(await register('Lobot', key)), '422 idempotency-key-reused');
  t.equal(outcome(await register('Lando', newKey())), '409 name-taken');
  t.equal(outcome(await register('Lobot', { 'idempotency-key': 'short' })), '400 invalid-request');
  ok(await replace(first.body.token));
  t.equal(outcome(await register('Lando', key)), '422 idempotency-key-reused');
});

t.test('only a retry with its key gets a replaced token an answer', async (t) => {
  const [{ token: old }] = await people(1);
  const key = newKey();
  const { token } = ok(await replace(old, key));
  t.hasStrict(await replace(old, key), { body: { token }, headers: { 'idempotent-replayed': 'true' } });
  for (const headers of [{}, newKey()]) t.equal(outcome(await replace(old, headers)), '401 invalid-token');
  const rivals = await Promise.all([replace(token), replace(token), replace(token)]);
  t.strictSame(rivals.map(outcome).sort(), ['200', '401 invalid-token', '401 invalid-token']);
  t.equal(outcome(await replace(old, key)), '401 invalid-token', 'nor that, once the next is replaced too');
});

t.test('a replacement that has a body is refused, and the token stands', async (t) => {
  const [{ token }] = await people(1);
  const send = async (body) => outcome(await api.post('/v1/players/me/token', body, { token }));
  for (const body of [{ token: 'one of my own' }, [], null]) t.equal(await send(body), '400 invalid-request');
  t.equal(await send({}), '200');
});

t.test('the seat and host tokens issued to a player end with their token, and nobody else’s do', async (t) => {
  const [rey] = await people(1);
  const table = await rey.create([{ name: 'Finn' }, { open: true }, { open: true }], RIGGED);
  const seatToken = await rey.join(table);
  const guest = ok(await table.join({ name: 'Poe' }));
  const sent = { token: table.hostToken, headers: newKey() };
  await table.act(flip(0), sent);
  const old = await rey.replaceToken();

  for (const token of [old, seatToken, table.hostToken, table.seatTokens[0]]) {
    t.equal(outcome(await api.get(table.path, { token })), '401 invalid-token');
  }
  t.equal(outcome(await table.try(flip(0), sent)), '401 invalid-token', 'nor is a retry answered');
  const { hostToken: current } = await rey.create(REY_AND_FINN);
  const [bare] = table.hostToken.split('.');
  for (const token of [bare, `${bare}.${current.split('.')[1]}`])
    t.equal(outcome(await api.get(table.path, { token })), '401 invalid-token', 'the tie cannot be cut or moved');
  t.equal((await table.view(guest.token)).you, 2);
  t.equal((await table.view(table.watchToken)).you, null);
  t.equal((await table.view(rey.token, '?seat=1')).you, 1);
  t.equal((await rey.act(table, flip(2))).version, 4, 'the new token holds the host’s seat too');
});

t.test('replacing a token ends its streams and polls, which learn of no later Move', async (t) => {
  const [rey, finn] = await people(2);
  const table = await rey.create([rey, finn], { ...RIGGED, visibility: 'private' });
  const idle = await rey.challenge(finn);
  const seatToken = await finn.join(table);
  await rey.act(table, flip(0));
  const open = ({ path }, token) => Stream.open(api, `${path}/stream`, { token });
  const streams = [await open(table, finn.token), await open(table, seatToken), await open(idle, finn.token)];
  const own = await finn.stream();
  const polls = [table, idle].map(({ path }) => finn.get(`${path}?after=2&wait=60`));
  await eventually('the polls', async () => (await metric(api, 'holoref_open_polls')) === 2);
  for (const stream of streams) await stream.next();

  await finn.replaceToken();
  await rey.act(table, flip(2));
  for (const stream of streams) t.strictSame(await stream.rest(), []);
  t.notOk((await own.rest()).some(({ data }) => data.id === table.id));
  for (const poll of polls) t.equal(outcome(await poll), '401 invalid-token');
});

t.test('a token that is no player’s is ignored on creations and lists', async (t) => {
  const [rey] = await people(1);
  const old = await rey.replaceToken();
  const { hostToken } = await rey.create(REY_AND_FINN);
  for (const authorization of [`Bearer ${old}`, `Bearer ${hostToken}`, 'Bearer player_x', 'Basic abc', 'Bearer']) {
    const created = ok(await api.post('/v1/games', unshuffled(), { headers: { authorization } }));
    t.equal(created.game.host, null);
    t.match(created.hostToken, /^host_[\w-]{32}$/);
    t.equal(outcome(await api.get('/v1/games', { headers: { authorization } })), '200');
  }
});

t.test('an invited player may decline by resigning, and do nothing else before sitting', async (t) => {
  const [rey, finn] = await people(2);
  const table = await rey.create([rey, finn], { visibility: 'private' });
  t.match((await finn.post(`${table.path}/actions`, flip(0))).body, { code: 'forbidden', detail: /Take it first/ });
  t.equal(outcome(await finn.post(`${table.path}/actions?seat=0`, RESIGN)), '403 forbidden');
  t.strictSame((await finn.act(table, RESIGN)).result, { winners: [], reason: 'cancelled' });
});

t.test('records count real games between people, and private ones only for their own player', async (t) => {
  const [rey, finn, organiser] = await people(3);
  const recordOf = async ({ id }, reader = api) => ok(await reader.get(`/v1/players/${id}`)).records['battle-matching'];
  await finn.act(await rey.challenge(finn), RESIGN);
  await rey.act(await rey.challenge(finn, { visibility: 'private' }), RESIGN);
  const drawn = await rey.challenge(finn);
  await rey.act(drawn, { type: 'offer', what: 'draw' });
  await finn.act(drawn, { type: 'accept' });

  await finn.act(await rey.challenge(finn, RIGGED), RESIGN);
  await rey.act(await rey.create([rey, { bot: 'random' }]), RESIGN);
  await (await rey.create([rey, { name: finn.name }])).resign(1);
  await finn.act(await rey.create([rey, finn]), RESIGN);
  const settled = await organiser.create([rey, finn], { adjudicated: true });
  for (const person of [rey, finn]) await person.join(settled);
  ok(await organiser.post(`${settled.path}/adjudication`, { winners: [0] }));
  await rey.challenge(finn);

  t.strictSame(await recordOf(rey), { won: 1, drawn: 1, lost: 0 });
  t.strictSame(await recordOf(finn, organiser), { won: 0, drawn: 1, lost: 1 });
  t.strictSame(await recordOf(rey, rey), { won: 1, drawn: 1, lost: 1 });
  t.strictSame(ok(await finn.get('/v1/players/me')).records['battle-matching'], { won: 1, drawn: 1, lost: 1 });
  t.strictSame(await recordOf(organiser), NO_RESULTS);
});

t.test('my games are those that I play, am invited to or host', async (t) => {
  const [rey, finn, poe] = await people(3);
  const hosted = await rey.create([finn, poe], { tags: ['cup'], visibility: 'private' });
  const invited = await finn.create([finn, rey], { visibility: 'private' });
  const mine = await rey.challenge(finn, { ...RIGGED, tags: ['cup'] });
  const theirs = await finn.challenge(rey, RIGGED);
  await Table.create(api, unshuffled({ seats: [{ name: rey.name }, { name: 'Finn' }] }));
  const left = await finn.create([{ open: true }, { open: true }]);
  await rey.join(left);
  await rey.act(left, RESIGN);

  const ids = (...tables) => tables.map(({ id }) => id);
  t.strictSame(await rey.gameIds(), ids(theirs, mine, invited, hosted));
  t.strictSame(await rey.gameIds('?status=waiting'), ids(invited, hosted));
  t.strictSame(await rey.gameIds('?tag=cup'), ids(mine, hosted));
  t.strictSame(await rey.gameIds('?myTurn=true'), ids(mine));
  t.equal((await rey.gameIds('?myTurn=false')).length, 4);
  const { next } = ok(await rey.get('/v1/players/me/games?limit=3'));
  t.strictSame(await rey.gameIds(`?cursor=${next}`), ids(hosted));
  t.strictSame(await poe.gameIds(), ids(hosted));
  t.equal(outcome(await poe.get(`/v1/players/me/games?member=${rey.id}`)), '400 invalid-request');
});

/** What the stream says up to now. A new invitation marks the end, since it is told last. */
async function newsOf(stream: Stream, person: Person, names: Record<string, Table>): Promise<string[]> {
  const [marker] = await people(1);
  const { id } = await marker.create([marker, person]);
  const news = [];
  for (let { data } = await stream.next(); data.id !== id; { data } = await stream.next()) {
    news.push(`${Object.keys(names).find((name) => names[name].id === data.id)} ${data.status} ${data.version}`);
  }
  return news;
}

t.test('a new stream sends all that waits for the player, and nothing else', async (t) => {
  const [rey, finn] = await people(2);
  const games = {
    mine: await rey.challenge(finn, RIGGED),
    theirs: await finn.challenge(rey, RIGGED),
    offered: await finn.challenge(rey, RIGGED),
    invited: await finn.create([finn, rey], { visibility: 'private' }),
    inviting: await rey.create([rey, finn]),
    held: await rey.create(REY_AND_FINN),
    over: await rey.challenge(finn),
  };
  await finn.act(games.offered, { type: 'offer', what: 'draw' });
  await finn.act(games.over, RESIGN);
  const stream = await rey.stream();
  t.teardown(() => stream.close());
  t.strictSame(await newsOf(stream, rey, games), [
    'mine active 1',
    'offered active 2',
    'invited waiting 0',
    'held active 0',
  ]);
});

t.test('a stream tells when a game invites, starts, comes to wait and ends', async (t) => {
  const [rey, finn, poe, organiser] = await people(4);
  const listeners = [finn, organiser];
  const streams = await Promise.all(listeners.map((person) => person.stream()));
  t.teardown(() => streams.map((stream) => stream.close()));
  const game = await organiser.create([rey, finn, poe], { ...RIGGED, visibility: 'private' });
  const news = () => Promise.all(streams.map((stream, index) => newsOf(stream, listeners[index], { game })));

  t.strictSame(await news(), [['game waiting 0'], []]);
  await rey.join(game);
  t.strictSame(await news(), [[], []], 'an invitation is told once');
  for (const person of [finn, poe]) await person.join(game);
  t.strictSame(await news(), [['game active 3'], ['game active 3']]);
  await rey.act(game, flip(0));
  t.strictSame(await news(), [[], []]);
  await rey.act(game, flip(2));
  t.strictSame(await news(), [['game active 5'], []]);
  await finn.act(game, flip(0));
  t.strictSame(await news(), [['game active 6'], []], 'each version that waits for the player is told');
  for (const person of [finn, poe]) await person.act(game, RESIGN);
  t.strictSame(await news(), [['game finished 8'], ['game finished 8']]);
  t.strictSame(await news(), [[], []]);
});

t.test('an event is the game as my list has it', async (t) => {
  const [rey, finn] = await people(2);
  await rey.challenge(finn, RIGGED);
  const stream = await rey.stream();
  t.teardown(() => stream.close());
  t.strictSame([(await stream.next()).data], ok(await rey.get('/v1/players/me/games')).games);
});

t.test('a player may hold 16 streams, and gets each place back', async (t) => {
  const [rey, finn] = await people(2);
  const streams = await Promise.all(Array.from({ length: 16 }, () => rey.stream()));
  t.teardown(() => streams.map((stream) => stream.close()));
  t.equal(outcome(await rey.get('/v1/players/me/stream')), '429 rate-limited');
  streams.push(await finn.stream());
  streams[0].close();
  streams.push(await eventually('a place', () => rey.stream().catch(() => null)));
  const { id } = await finn.create([finn, rey]);
  for (const stream of [streams[1], streams.at(-1)]) t.equal((await stream.next()).data.id, id);
});

t.test('neither the log nor the database holds a player’s tokens or keys', async (t) => {
  const keys = [newKey(), newKey()];
  const { player, token: old } = ok(await register('Wedge', keys[0]));
  const wedge = new Person(api, player.id, player.name, ok(await replace(old, keys[1])).token);
  const table = await wedge.create([{ open: true }, { open: true }]);
  const secrets = [old, wedge.token, table.hostToken, await wedge.join(table), ...keys.flatMap(Object.values)];
  await stop();
  const tables = ['players', 'seats', 'games', 'moves'].map((name) => `SELECT ${name}::text AS line FROM ${name}`);
  const rows = await withSql(database, (sql) => sql(tables.join(' UNION ALL ')));
  const kept = [...rows.map(({ line }) => line), ...logged].join();
  t.match(kept, 'Wedge');
  for (const secret of secrets) t.notOk(kept.includes(secret.split('.')[0]));
});
