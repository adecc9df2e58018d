import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { newDatabase } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const database = await newDatabase();
let { api, stop } = await serveOn(database);
t.teardown(async () => {
  await stop();
  await database.drop();
});

const flip = (position) => ({ type: 'flip', position });
const keyed = (key, more = {}) => ({ headers: { 'idempotency-key': key, ...more } });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

t.test('If-Match applies an action only at its version', async (t) => {
  const table = await Table.create(api, unshuffled({ options: { pairs: 8 } }));
  const cases = [
    ['"1"', '412 stale-version'],
    ['"abc"', '412 stale-version'],
    ['0', '400 invalid-request'],
    ['"0"', '200'],
    ['"0"', '412 stale-version'],
    ['W/"1"', '200'],
    ['"9", "2"', '200'],
    ['*', '200'],
  ];
  for (const [position, [tag, expected]] of cases.entries()) {
    t.equal(outcome(await table.try(flip(position), { headers: { 'if-match': tag } })), expected, tag);
  }
});

t.test('of many requests for one version, one wins', async (t) => {
  const table = await Table.create(api);
  const replies = await times(8, (position) => table.try(flip(position), { headers: { 'if-match': '"0"' } }));
  t.strictSame(replies.map(outcome).sort(), ['200', ...Array(7).fill('412 stale-version')]);
  t.strictSame((await table.history()).at(-1), replies.find(({ status }) => status === 200).body.move);
});

t.test('If-None-Match gives 304, except while a clock runs', async (t) => {
  const [table, timed] = [await Table.create(api), await Table.create(api, unshuffled({ secondsPerMove: 600 }))];
  const get = ({ path }, tag) => api.get(path, { headers: { 'if-none-match': tag } });
  t.hasStrict(await get(table, 'W/"0"'), { status: 304, headers: { etag: '"0"', vary: 'Authorization, Prefer' } });
  await table.flip(0);
  t.hasStrict(await get(table, '"0"'), { status: 200, headers: { etag: '"1"', 'cache-control': 'private, no-store' } });
  t.equal((await get(timed, '"0"')).status, 200);
});

t.test('no cache may keep a reply about a game', async (t) => {
  const { path, hostToken: token } = await Table.create(api);
  for (const each of ['/v1/games', path, `${path}/history`, `${path}/stream`, `${path}/export`]) {
    const response = await api.open('GET', each, { token });
    response.destroy();
    t.match(response.headers['cache-control'], 'no-store', each);
  }
});

t.test('a retry gets the first success again, at that version', async (t) => {
  const table = await Table.create(api);
  const first = await table.try(flip(0), keyed('k1', { 'if-match': '"0"' }));
  t.notOk(first.headers['idempotent-replayed']);
  const retry = (key) =>
    api.post(
      `${table.path}/actions`,
      { position: 0, type: 'flip' },
      { token: table.hostToken, ...keyed(key, { 'if-match': '"0"' }) },
    );
  const same = { status: 200, text: first.text, headers: { 'idempotent-replayed': 'true', etag: '"1"' } };

  t.hasStrict(await retry('k1'), same, 'while the action would be refused');
  await table.flip(2);
  t.hasStrict(await retry('"k1"'), same, 'with the key in quotes');
  t.hasStrict(await table.try(flip(0), keyed('k1')), same, 'while the action would be legal again');
  await table.resign(1);
  t.hasStrict(await retry('k1'), same, 'after the end');
  t.equal((await table.history()).length, 4);
});

t.test('a key belongs to one token and one request, and a refusal is not remembered', async (t) => {
  const table = await Table.create(api);
  t.equal(outcome(await table.try(flip(99), keyed('k'))), '409 no-such-tile');
  t.equal(outcome(await table.try(flip(0), keyed('k'))), '200');
  t.equal(outcome(await table.try(flip(1), keyed('k'))), '422 idempotency-key-reused');
  t.equal(outcome(await table.try(flip(0), keyed('k'), '?seat=0')), '422 idempotency-key-reused');
  const named = await api.post(`${table.path}/flips`, { position: 0 }, { token: table.hostToken, ...keyed('k') });
  t.equal(outcome(named), '422 idempotency-key-reused');
  t.hasStrict(await table.try(flip(1), { token: table.seatTokens[0], ...keyed('k') }), {
    body: { move: { version: 2 } },
  });
});

t.test('retries while the first is in flight make one Move, one game and one seat', async (t) => {
  const isOnce = (replies) => {
    t.equal(new Set(replies.map((reply) => JSON.stringify(ok(reply)))).size, 1);
    t.equal(replies.filter(({ headers }) => !headers['idempotent-replayed']).length, 1);
  };
  const [createKey, joinKey] = [keyed(randomUUID()), keyed(randomUUID())];
  const body = unshuffled({ seats: [{ name: 'Rey' }, { open: true }] });
  const creations = await times(10, () => api.post('/v1/games', body, createKey));
  isOnce(creations);
  const table = new Table(api, creations[0].body);
  isOnce(await times(10, () => table.join({ name: 'Finn' }, joinKey)));
  isOnce(await times(10, () => table.try(flip(0), keyed('k'))));
  t.equal((await table.view()).version, 2);
});

t.test('the key of a creation or a join is a secret, and fits one request', async (t) => {
  const key = keyed(randomUUID());
  const body = unshuffled({ seats: [{ name: 'Rey' }, { open: true }, { open: true }] });
  t.equal(outcome(await api.post('/v1/games', body, keyed('x'.repeat(21)))), '400 invalid-request');
  const table = new Table(api, ok(await api.post('/v1/games', body, key)));
  t.equal(outcome(await api.post('/v1/games', unshuffled(), key)), '422 idempotency-key-reused');
  t.equal(outcome(await table.join({ name: 'Finn' }, keyed('short'))), '400 invalid-request');
  t.equal(outcome(await table.join({ name: 'Finn' }, key)), '422 idempotency-key-reused');
  t.equal(outcome(await table.try(flip(0), { token: null, ...key })), '401 token-required');
});

t.test('keys outlast a restart', async (t) => {
  const [createKey, joinKey] = [keyed(randomUUID()), keyed(randomUUID())];
  const body = unshuffled({ seats: [{ name: 'Rey' }, { open: true }], secondsPerMove: 600 });
  const requests = async () => {
    const created = await api.post('/v1/games', body, createKey);
    const table = new Table(api, created.body);
    return [created, await table.join({ name: 'Finn' }, joinKey), await table.try(flip(0), keyed('k'))];
  };
  const before = await requests();
  await stop();
  ({ api, stop } = await serveOn(database));
  t.hasStrict(
    await requests(),
    before.map(({ status, text }) => ({ status, text, headers: { 'idempotent-replayed': 'true' } })),
  );
});
