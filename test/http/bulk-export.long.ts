import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { runningEmbedded } from '../../src/store/embedded.js';
import { outcome } from '../support/client.js';
import { copyGames } from '../support/copies.js';
import { newDatabase, query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { serveOn } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const GAMES = 2000;

/** An export narrates its game's first event once, so this counts the games that have been read. */
let read = 0;
const rulesets = RULESETS.map((ruleset) => ({
  ...ruleset,
  narrate(event, names) {
    if (event.type === 'tiles-laid') read++;
    return ruleset.narrate(event, names);
  },
}));
const database = await newDatabase();
const { api, stop } = await serveOn(database, { rulesets });
t.teardown(() => stop().then(database.drop));
const sql = (text, values = []) =>
  query(database.env.DATABASE_URL ?? runningEmbedded(database.env.DATA_DIR).config, text, values);

// Long tiles make each line large, so that few games fill the sockets' buffers.
const tiles = Array.from({ length: 100 }, (_, n) => ({
  name: `${n} ${'🚀'.repeat(36)}`,
  faction: 'resistance',
  value: 1,
}));
const table = await Table.create(api, unshuffled({ options: { tiles } }));
await table.resign(0);
await copyGames(sql, [table.id], GAMES - 1);
const ids = (await sql('SELECT id FROM games ORDER BY finished_at')).map(({ id }) => id);

async function untilReadingStops(): Promise<number> {
  return eventually('reading to stop', async () => {
    const before = read;
    await sleep(1500);
    return read === before && before;
  });
}

/** All that arrives, and whether HTTP says that it is whole. */
async function received(response): Promise<{ text: string; isComplete: boolean }> {
  const chunks = [];
  response.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
  await new Promise((resolve) => response.on('close', resolve));
  return { text: Buffer.concat(chunks).toString(), isComplete: response.complete };
}

t.test('an export goes on across pages, to its limit', async (t) => {
  const { text } = await api.get('/v1/exports?limit=130');
  t.strictSame(
    text.split('\n').map((line) => line && JSON.parse(line).id),
    [...ids.slice(0, 130), ''],
  );
});

t.test('it waits for a slow reader, and stops when the reader leaves', async (t) => {
  read = 0;
  const response = await api.open('GET', '/v1/exports');
  const whileHeld = await untilReadingStops();
  t.ok(whileHeld < GAMES / 2, `${whileHeld} games were read ahead`);
  await once(response.on('error', () => {}).destroy(), 'close').catch(() => {});
  await eventually('its place to be freed', async () =>
    /holoref_open_streams 0/.test((await api.get('/metrics')).text),
  );
  t.ok((await untilReadingStops()) <= whileHeld + 2);
});

t.test('an address may have 32 open at once', async (t) => {
  const open = await Promise.all(Array.from({ length: 32 }, () => api.open('GET', '/v1/exports')));
  t.match(await api.get('/v1/exports?limit=1'), { status: 429, body: { detail: 'limit of 32 open bulk exports' } });
  for (const response of open) response.on('error', () => {}).destroy();
  await eventually('a place', async () => (await api.get('/v1/exports?limit=1')).status === 200);
});

t.test('a failure on the way cannot pass for the end', async (t) => {
  await sql('UPDATE moves SET format = 99 WHERE game_id = $1', [ids[5]]);
  const { text, isComplete } = await received(await api.open('GET', '/v1/exports'));
  t.equal(isComplete, false);
  t.throws(() => JSON.parse(text.split('\n').at(-1)), SyntaxError);
  t.notMatch(text, /\n$/);
  await t.rejects(
    fetch(`${api.url}/v1/exports`, { headers: { 'accept-encoding': 'gzip' } }).then((reply) => reply.text()),
  );
});

t.test('a failure before the first game is a problem reply', async (t) => {
  await sql('UPDATE moves SET format = 99 WHERE game_id = $1', [ids[0]]);
  t.equal(outcome(await api.get('/v1/exports')), '503 unavailable');
});
