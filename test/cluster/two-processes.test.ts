import { randomUUID } from 'node:crypto';
import pg from 'pg';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { needsPostgres, startCluster } from '../support/cluster.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

needsPostgres(t);
const { postgres, apis } = await startCluster(t);
const [one, two] = apis;

const flip = (position) => ({ type: 'flip', position });
const withOpenSeat = () => Table.create(one, unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }));

t.test('of two processes racing for a version, one wins, and neither then serves an old view', async (t) => {
  const table = await Table.create(one);
  const both = [table, table.via(two)];
  const winners = new Set();
  for (let version = 0; version < 60; version++) {
    const headers = { 'if-match': `"${version}"` };
    // Positions of different pairs, so that the game never ends.
    const actions = version % 2 === 0 ? [flip(0), flip(1)] : [flip(2), flip(3)];
    const order = version % 4 < 2 ? [0, 1] : [1, 0];
    const replies = await Promise.all(order.map((index) => both[index].try(actions[index], { headers })));
    t.strictSame(replies.map(outcome).sort(), ['200', '412 stale-version']);
    const won = replies.findIndex(({ status }) => status === 200);
    winners.add(order[won]);
    for (const each of both) t.strictSame(await each.view(table.hostToken), replies[won].body.game);
  }
  t.equal(winners.size, 2, 'each process won some');
});

t.test('a process with a stale cache neither refuses a right move nor accepts a wrong one', async (t) => {
  const table = await Table.create(one);
  await table.via(two).flip(0, 2);
  t.equal(outcome(await table.try(flip(0), { token: table.seatTokens[1] })), '200');
  await table.via(two).flip(1);
  t.equal(outcome(await table.try(flip(1))), '409 tile-taken');
});

t.test('50 joins at once for one seat give one 201, and its retry gets the same token', async (t) => {
  const table = await withOpenSeat();
  const keys = Array.from({ length: 50 }, () => randomUUID());
  const join = (index, api) =>
    table.via(api).join({ name: `Guest ${index}` }, { headers: { 'idempotency-key': keys[index] } });
  const replies = await Promise.all(keys.map((_, index) => join(index, apis[index % 2])));
  t.strictSame(replies.map(outcome).sort(), ['201', ...Array(49).fill('409 no-open-seat')]);
  const winner = replies.findIndex(({ status }) => status === 201);
  for (const api of apis) t.hasStrict(await join(winner, api), { status: 201, text: replies[winner].text });
});

t.test('one key sent to both processes at once makes one Move', async (t) => {
  const table = await Table.create(one);
  for (let version = 1; version <= 20; version++) {
    const sent = { headers: { 'idempotency-key': `move ${version}` } };
    const [first, second] = await Promise.all(apis.map((api) => table.via(api).try(flip(2 * (version % 2)), sent)));
    t.strictSame([ok(first).move.version, second.text], [version, first.text]);
  }
});

t.test('a move on one process reaches a stream and a long poll on the other, by a notification', async (t) => {
  const listener = new pg.Client(postgres.url);
  t.teardown(() => listener.end());
  const hints = [];
  await listener.on('notification', ({ payload }) => hints.push(payload)).connect();
  await listener.query('LISTEN holoref_moves');

  const table = await Table.create(one);
  const stream = await Stream.open(two, `${table.path}/stream`);
  const polled = table.via(two).view(undefined, '?after=0&wait=60');
  await eventually('the poll', () => metric(two, 'holoref_open_polls'));
  const move = await table.act(flip(0));
  t.equal((await polled).version, 1);
  t.strictSame((await stream.take(2))[1].data.move, move);
  t.ok(await eventually('a hint', () => hints.some((hint) => hint.includes(`${table.id}:1`))));
  stream.close();
});

t.test('the results feed does not skip a game that commits late', async (t) => {
  const [late, prompt] = [await Table.create(one), await Table.create(two)];
  const blocker = new pg.Client(postgres.url);
  await blocker.connect();
  await blocker.query('BEGIN');
  await blocker.query('SELECT FROM games WHERE id = $1 FOR UPDATE', [late.id]);
  const blocked = (count) =>
    eventually(
      'a blocked write',
      async () => (await query(postgres.url, 'SELECT FROM pg_locks WHERE NOT granted')).length >= count,
    );

  // The first has its finishing time, and cannot commit. The second must not overtake it.
  const finishing = [late.resign(0)];
  await blocked(1);
  finishing.push(prompt.resign(0));
  await Promise.race([finishing[1], blocked(2)]);
  const feed = async (time) => ok(await two.get(`/v1/games?finishedAfter=${time}`)).games;
  const before = await feed(late.game.createdAt);
  await blocker.end();
  await Promise.all(finishing);
  const after = await feed(before.at(-1)?.finishedAt ?? late.game.createdAt);
  t.strictSame(
    [...before, ...after].map(({ id }) => id),
    [late.id, prompt.id],
  );
});

t.test('a time-out is written once, though both processes look for it', async (t) => {
  const tables = await Promise.all(
    Array.from({ length: 20 }, (_, index) => Table.create(apis[index % 2], unshuffled({ secondsPerMove: 1 }))),
  );
  for (const table of tables) {
    await table.until(({ status }) => status === 'finished');
    t.strictSame(
      (await table.history()).map(({ action }) => action.type),
      ['create', 'time-out'],
    );
  }
});
