import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { metric } from '../support/metrics.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const env = { API_KEYS: 'first, second', CORS_ORIGINS: 'https://client.example/', RATE_LIMIT: '200', TRUST_PROXY: '1' };
const { api: guarded } = await startServer(t, { env: { ...env, KEEP_ALIVE_SECONDS: '620' } });
const { api: plain } = await startServer(t, { env: { RATE_LIMIT: '300', WRITE_QUEUE: '1' } });

// It waits for its time-out while the other tests run.
const slow = connect(Number(new URL(plain.url).port), '127.0.0.1');
await once(slow, 'connect');
slow.write('POST /v1/games HTTP/1.1\r\nhost: holoref\r\n');
const toSlow = text(slow);

const from = (address, more = {}) => ({ headers: { 'x-forwarded-for': address, ...more } });

t.test('with API_KEYS, only creating needs a key', async (t) => {
  const create = (key?) =>
    guarded.post(
      '/v1/games',
      unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }),
      from('192.0.2.1', key && { 'x-api-key': key }),
    );
  t.equal(outcome(await create()), '401 token-required');
  t.equal(outcome(await create('third')), '401 invalid-token');
  const file = { raw: 'Name\tType\n', headers: { 'content-type': 'text/tab-separated-values' } };
  t.equal(outcome(await guarded.send('POST', '/v1/card-sets', file)), '401 token-required');
  const table = new Table(guarded, ok(await create('second')));
  t.equal(outcome(await table.join({ name: 'Finn' })), '201');
  t.equal(outcome(await table.try({ type: 'flip', position: 0 })), '200');
});

t.test('registering is a creation, and what a player then does with the token is not', async (t) => {
  const register = (name, key?) =>
    guarded.post('/v1/players', { name }, from('192.0.2.30', key && { 'x-api-key': key }));
  t.equal(outcome(await register('Rey')), '401 token-required');
  const { token } = ok(await register('Rey', 'first'));
  t.strictSame([await register('Finn', 'first'), await register('Poe', 'first')].map(outcome), [
    '201',
    '429 rate-limited',
  ]);
  t.equal(outcome(await guarded.send('POST', '/v1/players/me/token', { token, ...from('192.0.2.30') })), '200');
});

t.test('RATE_LIMIT counts each address, and a hundredth as many creations', async (t) => {
  const create = (address) => guarded.post('/v1/games', unshuffled(), from(address, { 'x-api-key': 'first' }));
  const creations = [
    await create('192.0.2.2'),
    await create('192.0.2.2'),
    await create('192.0.2.2'),
    await create('192.0.2.3'),
  ];
  t.strictSame(creations.map(outcome), ['201', '201', '429 rate-limited', '201']);
  t.ok(Number(creations[2].headers['retry-after']) > 0);
  const store = (address) =>
    guarded.post('/v1/decks', { deck: 'starter-dark' }, from(address, { 'x-api-key': 'first' }));
  t.strictSame([await store('192.0.2.2'), await store('192.0.2.3')].map(outcome), ['429 rate-limited', '201']);

  const outcomes = [];
  // Only the hop that the trusted proxy added counts, whatever the client claims before it.
  for (let count = 0; count < 201; count++)
    outcomes.push(outcome(await guarded.get('/nowhere', from(`198.51.100.${count}, 192.0.2.4`))));
  t.strictSame(outcomes, [...Array(200).fill('404 not-found'), '429 rate-limited']);
  t.equal(outcome(await guarded.get('/readyz', from('192.0.2.4'))), '200');
  t.equal(outcome(await guarded.get('/healthz?probe=1', from('192.0.2.4'))), '200');
});

t.test('a fork is guarded as a creation is, and a rematch by the limit alone', async (t) => {
  const key = { 'x-api-key': 'first' };
  const table = new Table(guarded, ok(await guarded.post('/v1/games', unshuffled(), from('192.0.2.20', key))));
  await table.resign(0);
  const fork = (more?) => guarded.post(`${table.path}/forks`, { at: 0 }, from('192.0.2.20', more));
  t.strictSame([await fork(), await fork(key), await fork(key)].map(outcome), [
    '401 token-required',
    '201',
    '429 rate-limited',
  ]);
  const rematch = (address) =>
    guarded.send('POST', `${table.path}/rematch`, { token: table.seatTokens[0], ...from(address) });
  t.strictSame([await rematch('192.0.2.20'), await rematch('192.0.2.21')].map(outcome), ['429 rate-limited', '200']);
});

t.test('CORS lets the listed origins read replies and refusals', async (t) => {
  const allowed = async (api, origin, path = '/v1/rulesets') =>
    (await api.get(path, { headers: { origin } })).headers['access-control-allow-origin'];
  t.equal(await allowed(plain, 'https://other.example'), '*');
  t.equal(await allowed(guarded, 'https://other.example'), undefined);
  t.equal(await allowed(guarded, 'https://client.example', '/v1/games/none'), 'https://client.example');

  const wanted = 'authorization,idempotency-key,if-match';
  const headers = {
    origin: 'https://client.example',
    'access-control-request-method': 'DELETE',
    'access-control-request-headers': wanted,
  };
  const preflight = (await guarded.open('OPTIONS', '/v1/games/any', { headers })).resume();
  t.match(preflight.headers, { 'access-control-allow-methods': 'DELETE', 'access-control-allow-headers': wanted });
  t.match((await plain.get('/healthz')).headers['access-control-expose-headers'], 'ETag');
});

t.test('replies carry security headers and a request id', async (t) => {
  for (const path of ['/healthz', '/nowhere']) {
    t.match((await plain.get(path)).headers, {
      'content-security-policy': "default-src 'none'",
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'x-request-id': /^\w+-\w+$/,
    });
  }
});

t.test('a full write queue answers 503 with Retry-After, and applies nothing of what it refused', async (t) => {
  const tables = [await Table.create(plain), await Table.create(plain), await Table.create(plain)];
  const body = '{"position":0}';
  const flip = ({ path, hostToken }, index) =>
    [
      `POST ${path}/flips HTTP/1.1`,
      'host: holoref',
      `authorization: Bearer ${hostToken}`,
      'content-type: application/json',
      `content-length: ${body.length}`,
      `connection: ${index === tables.length - 1 ? 'close' : 'keep-alive'}\r\n\r\n${body}`,
    ].join('\r\n');
  // In one write, so that all three are read before the queue can drain.
  const socket = connect(Number(new URL(plain.url).port), '127.0.0.1');
  socket.write(tables.map(flip).join(''));
  const replies = (await text(socket)).split('HTTP/1.1 ').slice(1);
  const refused = /^503 .*retry-after: 1\r.*Too many moves/s;
  t.match(replies, [/^200/, refused, refused]);
  t.strictSame(await Promise.all(tables.map(async (table) => (await table.view()).version)), [1, 0, 0]);
});

t.test('without TRUST_PROXY, X-Forwarded-For changes nothing', async (t) => {
  t.equal(outcome(await plain.post('/v1/games', unshuffled(), from('192.0.2.9'))), '429 rate-limited');
});

t.test('metrics count what happened, under labels that no client chose', async (t) => {
  const expected = {
    'moves_total{ruleset="battle-matching"}': 3,
    'refusals_total{code="rate-limited"}': 1,
    'request_duration_seconds_count{operation="postAction"}': 1,
    batch_size_sum: 1,
  };
  const read = (series) => metric(guarded, `holoref_${series}`);
  const readAll = () => Promise.all(Object.keys(expected).map(read));
  const create = () => guarded.post('/v1/games', unshuffled(), from('192.0.2.40', { 'x-api-key': 'first' }));
  const before = await readAll();
  await new Table(guarded, ok(await create())).try({ type: 'flip', position: 0 });
  t.strictSame([await create(), await create()].map(outcome), ['201', '429 rate-limited']);
  t.strictSame(
    (await readAll()).map((count, index) => count - before[index]),
    Object.values(expected),
  );
  t.ok((await read('cache_lookups_total{outcome="hit"}')) > 0);
  const all = ok(await guarded.get('/metrics'));
  t.match(all, 'nodejs_eventloop_lag_p99_seconds');
  t.notMatch(all, /nowhere|[0-9a-f]{8}-[0-9a-f]{4}/);
});

t.test('a port in X-Forwarded-For makes no new client, and hides no trusted proxy', async (t) => {
  const { api } = await startServer(t, { env: { RATE_LIMIT: '2', TRUST_PROXY: 'loopback,10.0.0.0/8' } });
  const clients = [
    ['203.0.113.9:5001', '203.0.113.9:5002', '203.0.113.9'],
    ['[2001:db8:1::9]:5001', '[2001:db8:1::9]', '2001:db8:1::9'],
    ['::ffff:203.0.113.10:5001', '[::ffff:203.0.113.10]:5002', '203.0.113.10'],
    ['203.0.113.11:5001, 10.0.0.1:443', '203.0.113.11:5002, 10.0.0.2:443', '203.0.113.11'],
  ];
  for (const addresses of clients) {
    const statuses = [];
    for (const address of addresses) statuses.push((await api.get('/v1/rulesets', from(address))).status);
    t.strictSame(statuses, [200, 200, 429], addresses[0]);
  }
});

t.test('KEEP_ALIVE_SECONDS sets how long an idle connection stays open', async (t) => {
  const keepAlive = async (api) => (await api.get('/healthz', from('192.0.2.5'))).headers['keep-alive'];
  t.strictSame([await keepAlive(plain), await keepAlive(guarded)], ['timeout=72', 'timeout=620']);
});

t.test('a client that never finishes its request is sent away', async (t) => {
  t.match(await toSlow, /^HTTP\/1.1 408 .*"code":"too-slow"/s);
});
