import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { runningEmbedded } from '../../src/store/embedded.js';
import { CardWorker } from '../../src/workers/card-worker.js';
import { ok, outcome } from '../support/client.js';
import { newDatabase, query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { serveOn } from '../support/server.js';
import { REY_AND_FINN } from '../support/table.js';
import { row, tsv } from '../tcg/sets/fixtures.js';

const database = await newDatabase();
const { api, stop } = await serveOn(database, { env: { TRUST_PROXY: '1' } });
t.teardown(() => stop().then(database.drop));

const upload = (rows) =>
  api.send('POST', '/v1/card-sets', { raw: tsv(rows), headers: { 'content-type': 'text/plain' } });

/** A connection that asks, and reads nothing. */
function unread(paths: string[]) {
  const socket = connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => {});
  socket.write(paths.map((path) => `GET ${path} HTTP/1.1\r\nhost: holoref\r\n\r\n`).join(''));
  return socket.pause();
}

const ids = [];
for (const name of ['Skiff', 'Barge', 'Sled']) ids.push(ok(await upload([row(name)])).id);
// Spaces make a set large as it is stored, and leave it quick to read.
await query(
  database.env.DATABASE_URL ?? runningEmbedded(database.env.DATA_DIR).config,
  `UPDATE card_sets SET document = document || repeat(' ', 11 * 1024 * 1024)`,
);

t.test('a set is still shown if the client who asked for it first has left', async (t) => {
  const path = `/v1/card-sets/${ids[2]}`;
  const ahead = api.get(`/v1/cards?set=${ids[0]}&set=${ids[1]}`);
  await sleep(20);
  const leaver = unread([path]);
  await sleep(20);
  const shown = api.get(path);
  await sleep(20);
  leaver.destroy();
  t.strictSame([ok(await ahead).cards.length, ok(await shown).id], [2, ids[2]]);
});

t.test('one request may name more sets than the cache holds', async (t) => {
  t.equal(ok(await api.get(`/v1/cards?${ids.map((id) => `set=${id}`).join('&')}`)).cards.length, 3);
  const asked = { ruleset: 'tcg', seats: REY_AND_FINN, options: { cardSets: ids } };
  t.equal(outcome(await api.post('/v1/games', asked)), '201');
});

t.test('creations and joins that name a set take turns by address', async (t) => {
  const from = (address) => ({ headers: { 'x-forwarded-for': address } });
  const asked = { ruleset: 'tcg', seats: [{ name: 'Rey' }, { open: true }], options: { cardSets: [ids[0]] } };
  const { game } = ok(await api.post('/v1/games', asked));
  const run = t.capture(CardWorker.prototype, 'run', CardWorker.prototype.run);
  ok(await api.post('/v1/games', asked, from('192.0.2.1')));
  ok(await api.post(`/v1/games/${game.id}/seats`, { name: 'Finn' }, from('192.0.2.2')));
  t.strictSame([...new Set(run().map(({ args }) => args[2].requester.key))], ['192.0.2.1', '192.0.2.2']);
});

t.test('an address that leaves large replies unread gets no more of them until it closes those', async (t) => {
  const path = '/v1/cards?limit=1000';
  const socket = unread(Array(120).fill(path));
  const answered = (status) =>
    eventually(`a ${status}`, async () => {
      const reply = await api.get(path);
      return reply.status === status && reply;
    });
  t.match(await answered(429), { headers: { 'retry-after': '1' }, body: { detail: '32 MiB of replies unread' } });
  t.equal(outcome(await upload(Array.from({ length: 400 }, (_, at) => row(`Skiff ${at}`)))), '429 rate-limited');
  t.equal(outcome(await api.get('/v1/cards?limit=10')), '200');
  t.equal(outcome(await api.get(path, { headers: { 'x-forwarded-for': '192.0.2.1' } })), '200');
  socket.destroy();
  t.equal((await answered(200)).body.cards.length, 1000);
});
