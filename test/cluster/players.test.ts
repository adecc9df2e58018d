import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import t from 'tap';
import { Client, ok, outcome } from '../support/client.js';
import { needsPostgres, startCluster } from '../support/cluster.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { Person } from '../support/players.js';
import { ServerProcess } from '../support/process.js';
import { Stream } from '../support/stream.js';
import { Table } from '../support/table.js';

needsPostgres(t);
const { postgres, servers, apis } = await startCluster(t);
const [one, two] = apis;

const RIGGED = { rig: { shuffle: false } };
const flip = (position) => ({ type: 'flip', position });
const pair = () => Promise.all([Person.register(one), Person.register(one)]);

t.test('of one name sent to both processes at once, one registers', async (t) => {
  const replies = await Promise.all(
    ['Zoë', 'ZOE', 'zoe', 'Zoé'].map((name, index) => apis[index % 2].post('/v1/players', { name })),
  );
  t.strictSame(replies.map(outcome).sort(), ['201', ...Array(3).fill('409 name-taken')]);
});

t.test('a token that is replaced on one process stops on the other at once', async (t) => {
  const [rey, finn] = await pair();
  const table = (await rey.create([rey, finn], RIGGED)).via(two);
  const seatToken = await finn.join(table);
  await rey.via(two).act(table, flip(0));
  const streams = [await Stream.open(two, `${table.path}/stream`, { token: seatToken }), await finn.via(two).stream()];
  await streams[0].next();

  const old = await finn.replaceToken();
  for (const token of [old, seatToken])
    t.equal(outcome(await table.try({ type: 'resign' }, { token })), '401 invalid-token');
  await rey.via(two).act(table, flip(2));
  for (const stream of streams) t.strictSame(await stream.rest(), []);
  t.equal((await table.view(finn.token)).you, 1);
});

t.test(
  'a Move names the players that it concerns to the other processes, and an anonymous one names none',
  async (t) => {
    const listener = new pg.Client(postgres.url);
    t.teardown(() => listener.end());
    let hints = '';
    await listener.on('notification', ({ payload }) => (hints += ` ${payload}`)).connect();
    const [rey, finn] = await pair();
    const table = await rey.challenge(finn, RIGGED);
    const anonymous = await Table.create(one);
    await listener.query('LISTEN holoref_moves');
    const hintsOf = async ({ id }: Table, version: number, move: () => Promise<unknown>) => {
      hints = '';
      await move();
      await eventually('the hint', () => hints.includes(`${id}:${version}`));
    };

    await hintsOf(anonymous, 1, () => anonymous.flip(0));
    await hintsOf(anonymous, 3, () => anonymous.flip(2, 0));
    t.notMatch(hints, '@');
    await hintsOf(table, 2, () => rey.act(table, flip(0)));
    await rey.act(table, flip(2));
    t.ok(await eventually('the hint', () => hints.includes(`@${finn.id}`)));
  },
);

t.test('a stream tells everything on a process that gets no hints', async (t) => {
  await query(postgres.url, 'CREATE DATABASE elsewhere');
  const elsewhere = Object.assign(new URL(postgres.url), { pathname: 'elsewhere' }).href;
  const deaf = await ServerProcess.start({ env: { DATABASE_URL: postgres.url, LISTEN_DATABASE_URL: elsewhere } });
  t.teardown(() => deaf.kill());
  const [rey, finn] = await pair();
  const stream = await finn.via(new Client(deaf.url, one.spec)).stream();
  const until = async ({ id }: Table, version: number) => {
    for (;;) {
      const { data } = await stream.next();
      if (data.id === id && data.version === version) return data;
    }
  };

  const table = await rey.create([rey, finn], RIGGED);
  t.equal((await until(table, 0)).seats[1].status, 'reserved');
  await finn.join(table);
  t.equal((await until(table, 1)).status, 'active');
  for (const position of [0, 2]) await rey.act(table, flip(position));
  t.strictSame((await until(table, 3)).waitingFor, [1]);
  for (const person of [finn, rey]) for (const position of [0, 2]) await person.act(table, flip(position));
  t.strictSame((await until(table, 7)).waitingFor, [1], 'a turn that went and came back');
  const brief = await rey.challenge(finn);
  await rey.act(brief, { type: 'resign' });
  t.equal((await until(brief, 2)).status, 'finished', 'a game that came and went');
});

t.test('under kill -9, players who act only on their streams finish every game, and each counts once', async (t) => {
  const people = await pair();
  const tables: Table[] = [];
  while (tables.length < 6) tables.push(await people[0].challenge(people[1], { options: { pairs: 36 } }));
  let stage: 'playing' | 'resigning' | 'over' = 'playing';
  let moves = 0;
  const streams: Stream[] = [];

  /** The same two tiles again and again, so that a game ends only when the seat that it waits for resigns. */
  async function answer(me: Person, id: string): Promise<void> {
    const [first] = ok(await me.get(`/v1/games/${id}`)).legalActions;
    if (!first) return;
    ok(await me.post(`/v1/games/${id}/actions`, stage === 'playing' ? first : { type: 'resign' }));
    moves++;
  }

  /** Whatever fails, a player only opens a stream on the other server, which must tell of the turn again. */
  async function play(person: Person, first: number): Promise<void> {
    for (let server = first; stage !== 'over'; server = 1 - server) {
      const me = person.via(apis[server]);
      const stream = await me.stream().catch(() => sleep(100, null));
      if (!stream) continue;
      streams.push(stream);
      try {
        for (let frame = await stream.next(); frame; frame = await stream.next()) await answer(me, frame.data.id);
      } catch {
        stream.close();
      }
    }
  }
  const playing = people.map(play);
  t.teardown(async () => {
    stage = 'over';
    for (const stream of streams) stream.close();
    await Promise.all(playing);
  });
  for (const server of servers) {
    const goal = moves + 20;
    await eventually('more moves', () => moves >= goal);
    await server.restart();
  }
  stage = 'resigning';
  await eventually('every game to finish', async () => (await people[0].gameIds('?status=active')).length === 0);

  t.ok(streams.length > people.length, 'streams were cut');
  const winners = await Promise.all(tables.map(async (table) => (await table.view()).result.winners[0]));
  for (const [seat, { id }] of people.entries()) {
    const won = winners.filter((winner) => winner === seat).length;
    const { records } = ok(await two.get(`/v1/players/${id}`));
    t.strictSame(records['battle-matching'], { won, drawn: 0, lost: tables.length - won });
  }
});
