import { connect } from 'node:net';
import t from 'tap';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { picker } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t, { env: { MAX_STREAMS: '3', CORS_ORIGINS: 'https://client.example' } });

const labels = (frames) => frames.map(({ event, id }) => `${event} ${id}`);
const held = (series, count) =>
  eventually(`${count} ${series}`, async () => (await metric(api, `holoref_open_${series}`)) === count);

// It waits for its heartbeat while the other tests run.
const idle = await Stream.open(api, `${(await Table.create(api)).path}/stream`);

t.test('a long poll answers at the next version, at the end, or when its time is up', async (t) => {
  const table = await Table.create(api);
  const polled = table.view(table.seatTokens[1], '?after=1&wait=60');
  await held('polls', 1);
  await table.flip(0, 2);
  t.hasStrict(await polled, { version: 2, you: 1, waitingFor: [1] });
  t.equal((await table.view(undefined, '?after=0&wait=60')).version, 2);
  t.equal((await table.view(undefined, '?after=2&wait=0.05')).version, 2);

  const untilEnd = table.view(undefined, '?after=99&wait=60');
  await held('polls', 1);
  await table.resign(0);
  t.equal((await untilEnd).status, 'finished');
});

t.test('a stream sends the game, then each Move as its reader got it, and closes at the end', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: [{ name: 'Dooku' }, { name: 'Yoda' }] });
  const token = table.seatTokens[1];
  const stream = await Stream.open(api, `${table.path}/stream`, {
    token,
    headers: { origin: 'https://client.example' },
  });
  t.hasStrict(stream.response.headers, {
    'access-control-allow-origin': 'https://client.example',
    'x-content-type-options': 'nosniff',
    vary: 'Origin, Authorization',
  });
  t.strictSame(await stream.next(), { event: 'game', id: 0, data: await table.view(token) });
  const pick = picker('stream');
  for (let version = 1; version <= 12; version++) {
    await table.playOn(pick, 1);
    const data = { move: (await table.history(token)).at(-1), game: await table.view(token) };
    t.strictSame(await stream.next(), { event: 'move', id: version, data });
  }
  await table.resign(0);
  t.strictSame(labels(await stream.rest()), ['move 13']);
});

t.test('a stream starts from Last-Event-ID, else `after`, else now', async (t) => {
  const table = await Table.create(api, unshuffled({ options: { pairs: 36 } }));
  await table.playOn(picker('resume'), 140);
  const open = (query, id?) =>
    Stream.open(api, `${table.path}/stream${query}`, {
      token: table.hostToken,
      headers: id && { 'last-event-id': id },
    });

  const behind = await open('?after=0', '3');
  await table.playOn(picker('more'), 2);
  const frames = await behind.take(140);
  behind.close();
  t.strictSame(
    frames.map(({ id }) => id),
    Array.from({ length: 140 }, (_, index) => index + 3),
  );
  t.strictSame(frames[70].data.game, await table.view(table.hostToken, '?at=73'), 'what is past has no legalActions');
  t.strictSame(frames.at(-1).data.game, table.game);

  await table.resign(0);
  t.strictSame(labels(await (await open('?after=141')).rest()), ['game 141', 'move 142', 'move 143']);
  t.strictSame(labels(await (await open('')).rest()), ['game 143']);
  t.equal(outcome(await api.get(`${table.path}/stream`, { headers: { 'last-event-id': '143' } })), '204');
  t.equal(outcome(await api.get(`${table.path}/stream?after=144`)), '404 not-found');
});

t.test('streams and long polls are capped, and a closed one makes room', async (t) => {
  const table = await Table.create(api);
  await held('streams', 1);
  const streams = [await Stream.open(api, `${table.path}/stream`), await Stream.open(api, `${table.path}/stream`)];
  const polls = [0, 1, 2].map(() => table.view(undefined, '?after=0&wait=60'));
  await held('polls', 3);
  for (const route of ['/stream', '?after=0']) {
    t.match(await api.get(table.path + route), {
      status: 503,
      headers: { 'retry-after': '5' },
      body: { detail: 'limit of 3 open' },
    });
  }
  const ahead = await Table.create(api);
  await ahead.flip(0);
  t.equal((await ahead.view(undefined, '?after=0')).version, 1, 'a poll that need not wait takes no place');
  for (const stream of streams) stream.close();
  await table.flip(0);
  await Promise.all([...polls, held('streams', 1)]);
  (await Stream.open(api, `${table.path}/stream`)).close();
});

t.test('requests pipelined behind a held one give their places back too', async (t) => {
  const { path } = await Table.create(api);
  await held('streams', 1);
  const socket = connect(Number(new URL(api.url).port), '127.0.0.1').resume();
  for (const route of ['/stream', '/stream', '?after=0', '?after=0'])
    socket.write(`GET ${path}${route} HTTP/1.1\r\nhost: holoref\r\n\r\n`);
  await Promise.all([held('streams', 3), held('polls', 2)]);
  socket.destroy();
  await t.resolves(Promise.all([held('streams', 1), held('polls', 0)]));
});

t.test('an idle stream gets a heartbeat', async (t) => {
  await idle.next();
  t.equal(await idle.line(), ': waiting');
});
