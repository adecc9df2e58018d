import { once } from 'node:events';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import t from 'tap';
import { readSettings } from '../../src/settings.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const { api, logged } = await startServer(t, { env: { MAX_STREAMS_PER_ADDRESS: '4', TRUST_PROXY: '1' } });

const finished = await Table.create(api, unshuffled({ options: { pairs: 36 } }));
await finished.playOn(picker('shares'), 40);
await finished.resign(0);

async function fetchRaw(path, encodings, more = {}, method = 'GET') {
  const response = await api.open(method, path, { headers: { 'accept-encoding': encodings }, ...more });
  return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}

t.test('history, exports, cards, the spec and the page are compressed for a client that asks', async (t) => {
  const ofGame = ['history', 'export', 'report'].map((part) => `${finished.path}/${part}`);
  for (const path of [...ofGame, '/v1/cards', '/v1/decks', '/openapi.json', '/watch/assets/base.css']) {
    const [plain, packed] = [await fetchRaw(path, 'identity'), await fetchRaw(path, 'br, gzip')];
    t.strictSame([plain.headers['content-encoding'], packed.headers['content-encoding']], [undefined, 'gzip'], path);
    t.ok(gunzipSync(packed.bytes).equals(plain.bytes) && packed.bytes.length < plain.bytes.length / 2);
    t.match([plain.headers.vary, packed.headers.vary], ['Accept-Encoding', 'Accept-Encoding']);
    t.match(packed.headers.etag ?? 'W/', /^W\//, 'no strong ETag stands for two forms');
  }
});

t.test('nothing is compressed for a client that declines, or in a HEAD or a refusal', async (t) => {
  const replies = [
    await fetchRaw('/v1/cards', 'gzip;q=0'),
    await fetchRaw('/v1/cards', 'br'),
    await fetchRaw('/v1/cards', 'gzip', {}, 'HEAD'),
    await fetchRaw('/v1/cards?set=none', 'gzip'),
  ];
  t.strictSame(
    replies.map(({ status, headers }) => [status, headers['content-encoding']]),
    [200, 200, 200, 404].map((status) => [status, undefined]),
  );
});

t.test('a reply that holds a token is never compressed, and nor is a view or a stream', async (t) => {
  const created = await fetchRaw('/v1/games', 'gzip', { body: { ruleset: 'tcg', seats: REY_AND_FINN } }, 'POST');
  t.match(created.bytes.toString(), '"hostToken"');
  for (const { bytes, headers } of [
    created,
    await fetchRaw(finished.path, 'gzip'),
    await fetchRaw(`${finished.path}/stream`, 'gzip'),
  ])
    t.strictSame([bytes.length > 1400, headers['content-encoding']], [true, undefined]);

  const { paths, components } = api.spec.document;
  const holdsToken = (schema, seen = new Set()) =>
    Object.entries<any>(schema ?? {}).some(([key, inner]) => {
      if (key === '$ref')
        return !seen.has(inner) && holdsToken(components.schemas[inner.split('/').at(-1)], seen.add(inner));
      return typeof inner === 'object' && (/^(token|\w+Tokens?|inviteCode)$/.test(key) || holdsToken(inner, seen));
    });
  const giving = (method) => Object.keys(paths).filter((path) => holdsToken(paths[path][method]?.responses));
  t.ok(giving('post').includes('/v1/games'));
  t.strictSame(giving('get'), [], 'since any GET may be compressed, none gives a token');
});

t.test('the spec has an ETag for each of its forms', async (t) => {
  const { etag } = await fetch(`${api.url}/openapi.json`, { method: 'HEAD' }).then(({ headers }) =>
    Object.fromEntries(headers),
  );
  const statusOf = async (path) => (await fetchRaw(path, '', { headers: { 'if-none-match': etag } })).status;
  t.strictSame([await statusOf('/openapi.json'), await statusOf('/openapi.json?strict=true')], [304, 200]);
});

t.test('plain games, built-in cards and usual decks start no thread', async (t) => {
  const seats = [{ bot: 'strong' }, { bot: 'strong' }];
  await (await Table.create(api, unshuffled({ seats }))).until(({ status }) => status === 'finished');
  t.equal((await api.post('/v1/deck-checks', { deck: 'starter-dark' })).status, 200);
  t.equal((await api.get('/v1/cards?set=aotc&limit=1000')).status, 200);
  t.equal(await metric(api, 'holoref_worker_threads'), 0);
});

t.test('a long page of cards is made on a thread, and begins as a short one does', async (t) => {
  const [short, long] = [await api.get('/v1/cards?limit=200'), await api.get('/v1/cards?limit=201')];
  t.strictSame(long.body.cards.slice(0, 200), short.body.cards);
  t.equal(await metric(api, 'holoref_worker_threads'), 1);
});

const from = (address) => ({ headers: { 'x-forwarded-for': address } });
const held = (series, count) =>
  eventually(`${count} ${series}`, async () => (await metric(api, `holoref_open_${series}`)) === count);

t.test('one address has its share of streams and of long polls, and leaves the rest to others', async (t) => {
  const table = await Table.create(api);
  const neighbours = [1, 2, 3, 4].map((host) => from(`2001:db8::${host}`));
  const streams = await Promise.all(neighbours.map((sent) => Stream.open(api, `${table.path}/stream`, sent)));
  const polls = neighbours.map((sent) => api.get(`${table.path}?after=0`, sent));
  await held('polls', 4);
  for (const route of ['/stream', '?after=0']) {
    t.match(await api.get(table.path + route, from('2001:db8::5')), {
      status: 429,
      headers: { 'retry-after': '5' },
      body: { code: 'rate-limited', detail: 'This address already holds its limit of 4 open' },
    });
  }
  (await Stream.open(api, `${table.path}/stream`, from('192.0.2.1'))).close();
  streams.pop().close();
  await held('streams', 3);
  streams.push(await Stream.open(api, `${table.path}/stream`, from('2001:db8::5')));
  await table.resign(0);
  t.strictSame((await Promise.all(polls)).map(outcome), Array(4).fill('200'));
  await held('streams', 0);
});

t.test('with no rate limit, a port in X-Forwarded-For still earns no further share', async (t) => {
  const path = `${(await Table.create(api)).path}/stream`;
  const replies = [];
  for (const port of [1, 2, 3, 4, 5]) replies.push(await api.open('GET', path, from(`203.0.113.9:${port}`)));
  for (const reply of replies) reply.destroy();
  t.strictSame(
    replies.map(({ statusCode }) => statusCode),
    [200, 200, 200, 200, 429],
  );
  await held('streams', 0);
});

t.test('by default an address may hold half of the streams, and never fewer than 1,000', async (t) => {
  const shareWith = (env) => readSettings(env).maxStreamsPerAddress;
  t.strictSame([{}, { MAX_STREAMS: '1200' }, { RATE_LIMIT: '0' }].map(shareWith), [2500, 1000, 5000]);
});

/** Seeded, since some games of random play are over within 40 moves. */
const CARD_GAME = { ruleset: 'tcg', seats: REY_AND_FINN, rig: { seed: seedOf('together') } };

t.test('readers who follow or resume together each get their own view of every version', async (t) => {
  const table = await Table.create(api, CARD_GAME);
  const tokens = [undefined, ...table.seatTokens];
  const open = (query) =>
    Promise.all(
      [...tokens, ...tokens].map((token, index) =>
        Stream.open(api, `${table.path}/stream${query}`, { token, ...from(`198.51.100.${index}`) }),
      ),
    );
  const live = await open('');
  await table.playOn(picker('together'), 40);
  await table.resign(0);
  const resumed = await open('?after=2');
  const withoutActions = ({ data }) => ({ ...data.game, legalActions: [] });
  for (const [index, token] of [...tokens, ...tokens].entries()) {
    const [frames, past] = [(await live[index].rest()).slice(3), (await resumed[index].rest()).slice(1)];
    const moves = (await table.history(token)).slice(3);
    t.strictSame(
      [frames, past].map((each) => each.map(({ data }) => data.move)),
      [moves, moves],
    );
    t.strictSame(
      past.map(({ data }) => data.game),
      frames.map(withoutActions),
    );
    t.strictSame(past[17].data.game, await table.view(token, '?at=20'));
    t.strictSame([...new Set(past.map(({ data }) => data.game.you))], [[null, 0, 1][index % 3]]);
    t.equal(
      frames.some(({ data }) => data.game.legalActions.length > 0),
      token !== undefined,
    );
  }
});

t.test('one version is shown to each viewer, and in each detail, as they asked', async (t) => {
  const table = await Table.create(api, CARD_GAME);
  const [asked] = table.game.waitingFor;
  const shapeOf = async (token, query = '', headers = {}) => {
    const { you, state, legalActions, explanations } = (await api.get(table.path + query, { token, headers })).body;
    return [you, state !== undefined, legalActions.length > 0, explanations !== undefined];
  };
  const token = table.seatTokens[asked];
  t.strictSame(await shapeOf(token, '?explain=true'), [asked, true, true, true]);
  t.strictSame(await shapeOf(token, '', { prefer: 'return=minimal' }), [asked, false, true, false]);
  t.strictSame(await shapeOf(token), [asked, true, true, false]);
  t.strictSame(await shapeOf(token, '?at=0'), [asked, true, false, false]);
  t.strictSame(await shapeOf(undefined), [null, true, false, false]);
});

t.test('streams are told different times to come back after', async (t) => {
  const times = [];
  for (let count = 0; count < 5; count++)
    times.push(Number(/^retry: (\d+)$/m.exec((await fetchRaw(`${finished.path}/stream`, '')).bytes.toString())[1]));
  t.ok(times.every((time) => time >= 1000 && time < 4000) && new Set(times).size > 1, times.join());
});

t.test(
  'exports that were abandoned are dropped, with no fault logged, and the next reader gets a whole one',
  async (t) => {
    const table = await Table.create(api);
    for (let turn = 0; turn < 105; turn++) await table.flip(0, 2);
    await table.resign(0);
    const answered = () => metric(api, 'holoref_request_duration_seconds_count{operation="exportGame"}');
    const [before, lines] = [await answered(), logged.length];
    const socket = connect(Number(new URL(api.url).port), '127.0.0.1');
    socket.end(`GET ${table.path}/export HTTP/1.1\r\nhost: holoref\r\n\r\n`.repeat(20));
    await once(socket.resume(), 'close');
    const { moves } = (await api.get(`${table.path}/export`)).body;
    t.strictSame(moves, await table.history());
    t.equal(moves.length, 212);
    t.equal(await answered(), before + 1);
    t.strictSame(
      logged.slice(lines).filter((line) => JSON.parse(line).level > 30),
      [],
    );
  },
);
