import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { needsPostgres, startCluster } from '../support/cluster.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { seedOf } from '../support/random.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

needsPostgres(t);
const { postgres, servers, apis } = await startCluster(t);
const [one, two] = apis;

const flip = (position) => ({ type: 'flip', position });
const isOver = ({ status }) => status === 'finished';
const recovered = () =>
  Promise.all(apis.map((api) => eventually('recovery', async () => (await api.get('/readyz')).status === 200)));

/** Sends one action with one key, to each process in turn, until it is confirmed. */
async function insist(table, version) {
  let attempts = version;
  const sent = { headers: { 'idempotency-key': `move ${version}` } };
  return eventually('a confirmation', async () => {
    const reply = await table
      .via(apis[attempts++ % 2])
      .try(flip(2 * (version % 2)), sent)
      .catch((error) => {
        if (!error.code) throw error;
      });
    return reply && reply.status !== 503 && ok(reply).move;
  });
}

t.test('under load, kill -9 loses no confirmed move, and a retry doubles none', async (t) => {
  const tables = await Promise.all(Array.from({ length: 16 }, () => Table.create(one)));
  let isLoaded = true;
  let total = 0;
  const confirmed = tables.map(async (table) => {
    const moves = [];
    while (isLoaded) {
      moves.push(await insist(table, moves.length + 1));
      total++;
    }
    return moves;
  });
  for (const server of [...servers, ...servers]) {
    const enough = total + 150;
    await eventually('load', () => total > enough);
    await server.restart();
  }
  isLoaded = false;
  for (const [index, moves] of (await Promise.all(confirmed)).entries())
    t.strictSame((await tables[index].history()).slice(1), moves);
});

t.test('a stream misses and repeats nothing across a cut, a killed process and a restarted Postgres', async (t) => {
  const table = await Table.create(one);
  const ids = [];
  const open = () =>
    Stream.open(two, `${table.path}/stream`, { headers: { 'last-event-id': String(ids.at(-1) ?? 0) } });
  let stream = await open();
  const playAndFollow = async () => {
    const target = ids.length + 4;
    for (let version = ids.length + 1; version <= target; version++) await insist(table, version);
    while (ids.length < target) {
      const frame = await stream.next();
      if (!frame) stream = await open();
      else if (frame.event === 'move') ids.push(frame.id);
    }
  };

  await playAndFollow();
  stream.close();
  await playAndFollow();
  await servers[1].restart();
  await playAndFollow();
  const beforeRestart = stream;
  await postgres.stop('crash');
  await postgres.start();
  await playAndFollow();
  t.strictSame(
    ids,
    Array.from({ length: 16 }, (_, index) => index + 1),
  );
  t.equal(stream, beforeRestart, 'a stream outlives the database’s restart');
  stream.close();
});

for (const [fault, cause, mend] of [
  ['stopped', () => postgres.stop(), () => postgres.start()],
  ['frozen', () => postgres.freeze(), () => postgres.thaw()],
] as const) {
  t.test(`with Postgres ${fault}, requests get a 503, and the server recovers by itself`, async (t) => {
    const table = await Table.create(one);
    await cause();
    const replies = await Promise.all([
      table.try(flip(2), { headers: { 'idempotency-key': 'move 1' } }),
      ...[table.path, `${table.path}/history`, '/v1/games', '/readyz'].map((path) => one.get(path)),
      one.post('/v1/games', unshuffled()),
    ]);
    t.strictSame(
      replies.map((reply) => [outcome(reply), reply.headers['retry-after']]),
      Array(6).fill(['503 unavailable', '1']),
    );
    t.equal(outcome(await one.get('/healthz')), '200');
    await mend();
    await recovered();
    await insist(table, 1);
    t.equal((await table.view()).version, 1);
  });
}

t.test('after kill -9 in a bot’s turn, the other process plays on, with one Move a turn', async (t) => {
  const body = {
    ruleset: 'battle-matching',
    seats: [{ bot: 'strong' }, { bot: 'random' }],
    rig: { seed: seedOf('crash') },
  };
  const story = async (table) => {
    await table.until(isOver);
    return (await table.history()).map(({ seat, action }) => [seat, action]);
  };
  const crashed = await Table.create(one, body);
  await servers[0].kill();
  t.strictSame(await query(postgres.url, 'SELECT status FROM games WHERE id = $1', [crashed.id]), [
    { status: 'active' },
  ]);
  t.strictSame(await story(crashed.via(two)), await story(await Table.create(two, body)), 'exactly as with no crash');
  await servers[0].restart();
});

t.test('after kill -9 with a clock running, the other process writes the one time-out', async (t) => {
  const table = await Table.create(one, unshuffled({ secondsPerMove: 2 }));
  await servers[0].kill();
  await table.via(two).until(isOver);
  t.strictSame(
    (await table.via(two).history()).map(({ action }) => action.type),
    ['create', 'time-out'],
  );
  await servers[0].restart();
});

t.test('the database’s downtime forfeits nobody', async (t) => {
  const table = await Table.create(one, unshuffled({ secondsPerMove: 5 }));
  postgres.freeze();
  await eventually('the old deadline', () => Date.now() > Date.parse(table.game.deadline) + 200);
  postgres.thaw();
  const game = await eventually('a new deadline', async () => {
    const { status, body } = await two.get(table.path);
    return status === 200 && body.deadline !== table.game.deadline && body;
  });
  t.equal(game.status, 'active');
});

t.test('giving time back does not itself count as downtime, however slow it is', async (t) => {
  const sql = (text) => query(postgres.url, text);
  await sql(
    `CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(1.2); RETURN NEW; END'`,
  );
  const table = await Table.create(one, unshuffled({ secondsPerMove: 4 }));
  await sql(`CREATE TRIGGER slow BEFORE UPDATE ON games FOR EACH ROW
             WHEN (NEW.id = '${table.id}' AND NEW.deadline <> OLD.deadline) EXECUTE FUNCTION slow()`);
  await sql(`UPDATE marks SET at = at - interval '2 s' WHERE name = 'heartbeat'`);
  await eventually('the time-out', async () => isOver(await table.view()));
  t.ok((await table.history())[1].at > table.game.deadline);
  await sql('DROP FUNCTION slow CASCADE');
});

t.test('SIGTERM finishes the requests in flight, ends streams and polls, and exits by itself', async (t) => {
  const table = await Table.create(one);
  const streams = await Promise.all(Array.from({ length: 20 }, () => Stream.open(one, `${table.path}/stream`)));
  const polled = table.view(undefined, '?after=0&wait=60');
  const inFlight = connect(servers[0].port, '127.0.0.1');
  await once(inFlight, 'connect');
  const body = JSON.stringify(flip(0));
  const head = [
    `POST ${table.path}/actions HTTP/1.1`,
    'host: holoref',
    `authorization: Bearer ${table.hostToken}`,
    'content-type: application/json',
  ];
  inFlight.write(`${head.join('\r\n')}\r\ncontent-length: ${body.length}\r\n\r\n`);
  await eventually('the poll', () => metric(one, 'holoref_open_polls'));

  // A process that has not finished after 4.5 seconds ends with code 1.
  const exited = servers[0].kill('SIGTERM');
  t.equal((await polled).version, 0);
  inFlight.write(body);
  t.match(await text(inFlight), /^HTTP\/1.1 200/);
  for (const stream of streams) t.strictSame([(await stream.rest()).length, stream.response.complete], [1, true]);
  t.equal(await exited, 0);
  t.equal((await table.via(two).view()).version, 1);
});
