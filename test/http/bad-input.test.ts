import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);
const table = await Table.create(api);
const waiting = await Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }));
const token = table.hostToken;
const actions = `${table.path}/actions`;

const everything = async () => ok(await api.get('/v1/games?limit=1000'));
const before = await everything();

function refuses(t, reply, pointer, detail) {
  t.equal(outcome(reply), '400 invalid-request', detail);
  t.equal(reply.body.errors[0].pointer, pointer);
  t.match(reply.body.detail, detail);
}

t.test('nothing in an action is coerced or dropped', async (t) => {
  const cases: [unknown, string, string][] = [
    [{ type: 'flip', position: '3' }, '/position', '`position` must be a whole number'],
    [{ type: 'flip', position: null }, '/position', 'must be a whole number'],
    [{ type: 'flip', position: [3] }, '/position', 'must be a whole number'],
    [{ type: 'flip', position: 1.5 }, '/position', 'must be a whole number'],
    [{ type: 'flip', position: -1 }, '/position', 'must be >= 0'],
    [{ type: 'flip', position: 2 ** 53 }, '/position', 'must be <= 1000000'],
    [{ type: 'flip' }, '/position', 'is required'],
    [{ type: 'flip', position: 0, 'a/b': 1 }, '/a~1b', 'is not a known field; use `type` or `position`'],
    [{ type: 'flip', position: 0, refused: true, code: 'not-found' }, '/refused', 'is not a known field'],
    [{ type: 'flop' }, '/type', 'must be `flip`, `battle`'],
    [{ type: 'time-out' }, '/type', 'must be `flip`'],
    [{ type: 'constructor' }, '/type', 'must be `flip`'],
    [{}, '/type', 'must be `flip`'],
    [[], '', 'The body must be an object'],
    [null, '', 'The body must be an object'],
    [undefined, '', 'The body must be an object'],
  ];
  for (const [body, pointer, detail] of cases) refuses(t, await api.post(actions, body, { token }), pointer, detail);
  refuses(
    t,
    await api.post(`${table.path}/flips`, { type: 'flip', position: 0 }, { token }),
    '/type',
    'not a known field',
  );
  t.equal(outcome(await table.try({ type: 'pass' })), '409 wrong-ruleset');
});

t.test('a creation names the field at fault', async (t) => {
  const seat = (first) => ({ seats: [first, { name: 'Finn' }] });
  const tile = { name: 'Scout', faction: 'resistance', value: 8 };
  const cases: [object, string, string][] = [
    [{ ruleset: 'chess' }, '/ruleset', 'must be `battle-matching` or `tcg`'],
    [{ seats: [{ name: 'Rey' }] }, '/seats', 'fewer than 2'],
    [{ seats: Array(7).fill({ name: 'Clone' }) }, '/seats', 'more than 6'],
    [seat({}), '/seats/0', 'needs a `name`, a `bot`, a `player` or `open: true`'],
    [seat({ open: false }), '/seats/0', 'needs a `name`'],
    [seat({ open: true, name: 'Rey' }), '/seats/0/name', 'An open seat takes no `name`'],
    [seat({ name: '' }), '/seats/0/name', 'fewer than 1'],
    [seat({ name: 'x'.repeat(65) }), '/seats/0/name', 'more than 64'],
    ...['\u0000', '\n', '\u009b', '\ud800'].map(
      (bad) => [seat({ name: `R${bad}ey` }), '/seats/0/name', 'no control character'] as any,
    ),
    [seat({ name: 'Rey', age: '19' }), '/seats/0/age', 'whole number'],
    [seat({ name: 'Rey', deck: 'starter-dark' }), '/seats/0/deck', 'not a known field'],
    [seat({ bot: 'clever' }), '/seats/0/bot', 'must be `random` or `strong`'],
    [{ options: null }, '/options', 'must be an object'],
    [{ options: { pairs: 37 } }, '/options/pairs', 'must be <= 36'],
    [{ options: { pairs: 2, tiles: [tile, tile] } }, '/options/pairs', 'not both'],
    [{ options: { tiles: Array(101).fill(tile) } }, '/options/tiles', 'more than 100'],
    [{ options: { tiles: [{ ...tile, faction: 'hutt' }] } }, '/options/tiles/0/faction', 'must be `first-order`'],
    [{ secondsPerMove: 0 }, '/secondsPerMove', 'must be >= 1'],
    [{ secondsPerMove: 1e300 }, '/secondsPerMove', 'must be <='],
    [{ tags: ['cup', 'final', 'cup'] }, '/tags/2', '`tags/2` repeats item 0.'],
    [{ rig: { seed: 'abc' } }, '/rig/seed', 'must match'],
    [{ rig: { rolls: [7] } }, '/rig/rolls/0', 'must be <= 6'],
    [{ ruleset: 'tcg', options: { cardSets: ['\u0000'] } }, '/options/cardSets/0', 'must match'],
  ];
  for (const [more, pointer, detail] of cases)
    refuses(t, await api.post('/v1/games', unshuffled(more)), pointer, detail);
  refuses(t, await waiting.join({ name: 'Finn', deck: 'starter-light' }), '/deck', 'takes no `deck`');
  const many = await api.post('/v1/games', unshuffled({ rig: { rolls: Array(5000).fill(0) } }));
  t.equal(many.body.errors.length, 20);
  const flood = await api.post('/v1/games', unshuffled({ options: { tiles: Array(80_000).fill({}) } }));
  t.equal(flood.body.errors.length, 1, 'a long body is refused at its first fault');
});

t.test('a name where a list wants a player’s id is told so', async (t) => {
  for (const name of ['playerId', 'host'])
    refuses(t, await api.get(`/v1/games?${name}=Rey`), `/${name}`, 'must be an id');
});

t.test('a body that is not JSON, too deep or too large', async (t) => {
  const send = (raw, headers?) => api.send('POST', actions, { token, raw, headers });
  refuses(t, await send('{"type": "flip",'), '', 'is not JSON');
  refuses(t, await send('{"type":"flip","position":0}\u0000'), '', 'is not JSON');
  refuses(t, await send(Buffer.from([0x22, 0xff, 0x22])), '', 'is not UTF-8');
  refuses(t, await send('{"type":"flip","position":1e999}'), '/position', 'whole number');
  refuses(t, await send('{"type":"flip","position":0,"__proto__":{}}'), '/__proto__', 'not a known field');
  refuses(t, await send(`${'['.repeat(32)}${']'.repeat(32)}`), '', 'must be an object');
  for (const depth of [33, 100_000])
    refuses(t, await send(`${'['.repeat(depth)}${']'.repeat(depth)}`), '', 'more than 32 deep');
  t.equal(outcome(await send(' '.repeat(256 * 1024 + 1))), '413 too-large');
  for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'nonsense']) {
    t.equal(outcome(await send('{}', { 'content-type': type })), '415 unsupported-media-type');
  }
});

t.test('bad queries and cursors', async (t) => {
  const forged = (cursor) => Buffer.from(cursor).toString('base64url');
  const cases = [
    ...['abc', '-1', '1.5', '', '1e3', '0x1', '99999999999999999999'].map((at) => [`${table.path}?at=${at}`, '/at']),
    [`${table.path}?at=0&at=1`, '/at'],
    [`${table.path}?at=0&after=0`, '/at'],
    [`${table.path}?after=0&wait=61`, '/wait'],
    [`${table.path}?wait=1`, '/wait'],
    [`${table.path}?seats=0`, '/seats'],
    [`${table.path}/history?limit=1001`, '/limit'],
    [`${table.path}/history?turn=%00`, '/turn'],
    [`${table.path}/export?format=xml`, '/format'],
    ['/v1/games?limit=0', '/limit'],
    ['/v1/games?status=paused', '/status'],
    ['/v1/games?player=a%00b', '/player'],
    ['/v1/games?finishedAfter=yesterday', '/finishedAfter'],
    ['/v1/games?finishedAfter=2026-02-30T00:00:00Z', '/finishedAfter'],
    ...['', 'abc', '%00', forged(`created ${'9'.repeat(30)} ${table.id}`)].map((cursor) => [
      `/v1/games?cursor=${cursor}`,
      '/cursor',
    ]),
  ];
  for (const [path, pointer] of cases)
    t.hasStrict(await api.get(path), { status: 400, body: { errors: [{ pointer }] } }, path);
  for (const year of ['0000', '9999'])
    t.equal(outcome(await api.get(`/v1/games?finishedAfter=${year}-12-31T23:59:59-23:00`)), '200');
  refuses(
    t,
    await api.get(`${table.path}/stream`, { headers: { 'last-event-id': 'x' } }),
    '/Last-Event-ID',
    'must be a version',
  );
  refuses(
    t,
    await table.try({ type: 'resign' }, { headers: { 'idempotency-key': 'k'.repeat(256) } }),
    '/Idempotency-Key',
    '255',
  );
});

t.test('bad ids and paths', async (t) => {
  for (const id of ['abc', '%00', "'%20OR%201=1", '..%2f..', 'x'.repeat(1000), `${table.id}0`]) {
    t.equal(outcome(await api.get(`/v1/games/${id}`)), '404 not-found', id.slice(0, 20));
  }
  t.match(await api.get('/v1/games/%zz'), {
    status: 400,
    headers: { 'x-content-type-options': 'nosniff', 'x-request-id': String },
  });
  t.equal(outcome(await api.get(`${table.path}?at=999999999`)), '404 not-found');
  t.equal(outcome(await api.get('/problems/constructor')), '404 not-found');
});

t.test('a URL that the router refuses still gets CORS headers, and its preflight passes', async (t) => {
  const headers = { origin: 'https://client.example', 'access-control-request-method': 'GET' };
  const statuses = { '/v1/games/%zz': 400, '/%': 400, [`/v1/games/${'x'.repeat(1000)}`]: 404 };
  for (const [path, status] of Object.entries(statuses)) {
    t.match(await api.get(path, { headers }), { status, headers: { 'access-control-allow-origin': '*' } });
    t.equal((await api.open('OPTIONS', path, { headers })).resume().statusCode, 204);
  }
});

t.test('a wrong method is a 405 that lists the right ones', async (t) => {
  const cases = [
    ['PUT', table.path, 'GET, HEAD, DELETE, OPTIONS'],
    ['PROPFIND', table.path, 'GET, HEAD, DELETE, OPTIONS'],
    ['GET', `${table.path}/actions?seat=0`, 'POST, OPTIONS'],
    ['DELETE', '/v1/games', 'GET, HEAD, POST, OPTIONS'],
    ['POST', `${table.path}/stream`, 'GET, OPTIONS'],
    ['GET', '/v1/deck-checks', 'POST, OPTIONS'],
  ];
  for (const [method, path, allow] of cases) {
    const reply = await api.send(method, path);
    t.strictSame([outcome(reply), reply.headers.allow], ['405 method-not-allowed', allow], `${method} ${path}`);
  }
  t.equal(outcome(await api.send('PUT', table.path, { raw: '{' })), '405 method-not-allowed', 'whatever its body');
  for (const [method, path] of [
    ['PUT', '/v1/nowhere'],
    ['GET', '/watch/assets/nowhere.js'],
  ]) {
    t.equal(outcome(await api.send(method, path)), '404 not-found', path);
  }
});

t.test('what is not HTTP gets a problem reply too', async (t) => {
  const exchange = async (request) => {
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1');
    await once(socket, 'connect');
    socket.write(request);
    return JSON.parse((await text(socket)).split('\r\n\r\n')[1]).code;
  };
  t.equal(await exchange('HELLO\r\n\r\n'), 'invalid-request');
  t.equal(await exchange(`GET / HTTP/1.1\r\nx: ${'x'.repeat(17_000)}\r\n\r\n`), 'too-large');
});

t.test('none of that changed anything', async (t) => t.strictSame(await everything(), before));

t.test('a name stays text', async (t) => {
  const names = [`"'); DROP TABLE games; -- {a,b} \\`, '<script>🚀 Padmé</script>'];
  const { id, game } = await Table.create(api, unshuffled({ seats: names.map((name) => ({ name })) }));
  t.strictSame(
    game.seats.map(({ name }) => name),
    names,
  );
  for (const name of names)
    t.hasStrict(ok(await api.get(`/v1/games?player=${encodeURIComponent(name)}`)).games, [{ id }]);
});

t.test('any JSON in any field gets a reply that the spec allows', async (t) => {
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }),
    fc.integer({ min: -1, max: 40 }),
    fc.string({ unit: 'binary' }),
  );
  const bodies = [
    (value) => ({ seats: value }),
    (value) => ({ seats: [{ name: value }, { bot: 'random', age: value }] }),
    (value) => ({ options: { pairs: value }, secondsPerMove: value }),
    (value) => ({ rig: value, visibility: value }),
    (value) => ({ ruleset: 'tcg', options: { level: value } }),
    (value) => ({ ruleset: 'tcg', options: {}, seats: [{ name: 'Dooku', deck: value }, REY_AND_FINN[1]] }),
    (value) => ({
      ruleset: 'tcg',
      options: {},
      seats: [{ name: 'Dooku', deck: [{ card: value, count: 1 }] }, REY_AND_FINN[1]],
    }),
  ];
  const statuses = new Set();
  for (const value of fc.sample(anything, { seed: 2, numRuns: 80 })) {
    for (const body of bodies) statuses.add((await api.post('/v1/games', unshuffled(body(value)))).status);
    statuses.add((await table.try({ type: 'choose', options: [value] })).status);
  }
  t.strictSame([...statuses].sort(), [201, 400, 409, 422]);
});
