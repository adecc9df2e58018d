import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

const database = await newDatabase();
t.teardown(() => database.drop());
const { api, logged, stop } = await serveOn(database, { env: { LOG_LEVEL: 'trace' } });

const FLIP = { type: 'flip', position: 0 };

t.test('who may act', async (t) => {
  const [table, other] = [await Table.create(api), await Table.create(api)];
  const [rey, finn] = table.seatTokens;
  const cases: [string | null, string, string][] = [
    [null, '', '401 token-required'],
    ['made-up', '', '401 invalid-token'],
    [other.hostToken, '', '401 invalid-token'],
    [table.inviteCode, '', '401 invalid-token'],
    [table.watchToken, '', '403 forbidden'],
    [finn, '', '409 not-your-turn'],
    [finn, '?seat=0', '403 forbidden'],
    [table.hostToken, '?seat=1', '409 not-your-turn'],
    [table.hostToken, '?seat=2', '403 forbidden'],
    [rey, '?seat=0', '200'],
  ];
  for (const [token, query, expected] of cases) t.equal(outcome(await table.try(FLIP, { token }, query)), expected);
  const malformed = await api.get(table.path, { headers: { authorization: `Basic ${rey}` } });
  t.strictSame([outcome(malformed), malformed.headers['www-authenticate']], ['401 invalid-token', 'Bearer']);
});

t.test('a token that is not the game’s gets the same 401 whether or not the game exists', async (t) => {
  const table = await Table.create(api, unshuffled({ visibility: 'private' }));
  for (const token of ['made-up', undefined]) {
    const replies = await Promise.all(
      [table.id, randomUUID(), 'nonsense'].map((id) => api.get(`/v1/games/${id}`, { token })),
    );
    t.equal(outcome(replies[0]), token ? '401 invalid-token' : '404 not-found');
    t.equal(new Set(replies.map(({ text }) => text)).size, 1);
  }
});

t.test('the host sees as the awaited seat, chosen after the Move', async (t) => {
  const table = await Table.create(api);
  await table.flip(0, 2);
  t.hasStrict(table.game, { you: 1, waitingFor: [1] });
  t.strictSame((await table.view(table.hostToken, '?seat=0')).legalActions, []);
  await table.flip(0);
  await table.act({ type: 'flip', position: 2 }, {}, '?seat=1');
  t.hasStrict(table.game, { you: 1, waitingFor: [0] }, 'unless it names a seat');
  t.hasStrict(await table.view(), { you: null, prompt: null });
  t.strictSame((await table.view()).legalActions, []);
});

t.test('a host with several seats must name the one that resigns', async (t) => {
  const table = await Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, { name: 'Finn' }, { name: 'Poe' }] }));
  t.equal(outcome(await table.try({ type: 'resign' })), '400 invalid-request');
  await table.resign(1);
  t.strictSame(
    table.game.seats.map(({ status }) => status),
    ['playing', 'resigned', 'playing'],
  );
  t.equal(outcome(await table.try({ type: 'resign' }, { token: table.seatTokens[1] })), '409 already-out');
});

t.test('the host cannot see or play a guest’s seat', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: [{ name: 'Dooku' }, { open: true }] });
  const { token } = ok(await table.join({ name: 'Yoda' }));
  t.equal(outcome(await api.get(`${table.path}?seat=1`, { token: table.hostToken })), '403 forbidden');
  const hands = async (as) => (await table.view(as)).state.sides.map(({ hand }) => hand?.length ?? null);
  t.strictSame(
    [await hands(table.hostToken), await hands(token), await hands(table.watchToken)],
    [
      [7, null],
      [null, 7],
      [null, null],
    ],
  );
});

t.test('a private game is shown only to its tokens', async (t) => {
  const table = await Table.create(
    api,
    unshuffled({ visibility: 'private', seats: [{ name: 'Hermit' }, { name: 'Finn' }] }),
  );
  await table.resign(1);
  for (const route of ['', '/history', '/export', '/stream']) {
    t.equal(outcome(await api.get(table.path + route)), '404 not-found');
    t.equal(outcome(await api.get(`${table.path}${route}?watch=${table.hostToken}`)), '401 invalid-token');
    t.equal(outcome(await api.get(`${table.path}${route}?watch=${table.watchToken}`)), '200');
    t.equal(outcome(await api.get(table.path + route, { token: table.watchToken })), '200');
  }
  t.equal(outcome(await table.try(FLIP, { token: null })), '404 not-found');
  t.equal(outcome(await api.send('DELETE', table.path)), '404 not-found');
  t.strictSame(ok(await api.get('/v1/games?player=Hermit')).games, []);
  t.strictSame(ok(await api.get('/v1/games?player=Hermit&finishedAfter=2000-01-01T00:00:00Z')).games, []);
});

t.test('no two games share a seed, and none shows it before the end', async (t) => {
  const tables = [
    await Table.create(api, unshuffled({ rig: undefined })),
    await Table.create(api, unshuffled({ rig: undefined })),
  ];
  t.not(tables[0].game.fairness.commitment, tables[1].game.fairness.commitment);
  t.hasStrict(tables[0].game.fairness, { rigged: false, seed: null });
  t.equal(outcome(await api.get(`${tables[0].path}/export`, { token: tables[0].hostToken })), '409 game-not-over');
  await tables[0].resign(0);
  t.match(tables[0].game.fairness.seed, /^[0-9a-f]{64}$/);
});

t.test('neither the log nor the database holds a token, a key or an age', async (t) => {
  const key = randomUUID();
  const headers = { 'idempotency-key': key };
  const body = unshuffled({ visibility: 'private', seats: [{ name: 'Yoda', age: 877 }, { open: true }] });
  const table = new Table(api, ok(await api.post('/v1/games', body, { headers })));
  await table.view(undefined, `?invite=${table.inviteCode}`);
  const { token } = ok(
    await table.join(
      { name: 'Maz', age: 998, inviteCode: table.inviteCode },
      { headers: { 'idempotency-key': `${key}j` } },
    ),
  );
  await table.act(FLIP, { headers });
  (await Stream.open(api, `${table.path}/stream?watch=${table.watchToken}`)).close();
  await api.get(`/nowhere/${token}?token=${token}`);
  await api.get(`/v1/games/${token}`);
  await stop();

  const rows = await withSql(database, (sql) =>
    sql('SELECT g::text FROM games g UNION ALL SELECT m::text FROM moves m'),
  );
  const stored = rows.map(({ g }) => g).join('\n');
  t.match(stored, 'Yoda');
  t.hasStrict(JSON.parse(logged.find((line) => line.includes(table.id))), { route: '/v1/games/:id', status: 200 });
  t.match(JSON.parse(logged.at(-1)), { reqId: String });
  for (const secret of [
    key,
    token,
    table.hostToken,
    table.seatTokens[0],
    table.watchToken,
    table.inviteCode,
    '"age"',
  ]) {
    t.notOk(stored.includes(secret) || logged.join().includes(secret), secret.slice(0, 6));
  }
});
