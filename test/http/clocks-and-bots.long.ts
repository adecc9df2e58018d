import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { newDatabase } from '../support/database.js';
import { picker, seedOf } from '../support/random.js';
import { serveOn } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const database = await newDatabase();
let { api, stop } = await serveOn(database);
t.teardown(async () => {
  await stop();
  await database.drop();
});

const isOver = ({ status }) => status === 'finished';

t.test('bots play any seat of either game', async (t) => {
  const tables = [
    {
      ruleset: 'battle-matching',
      seats: [{ bot: 'strong' }, { name: 'Rey' }, { bot: 'random' }],
      options: { pairs: 6 },
    },
    { ruleset: 'battle-matching', seats: [{ bot: 'random' }, { bot: 'strong', name: 'R2' }], options: { pairs: 12 } },
    { ruleset: 'tcg', seats: [{ name: 'Dooku', autoPass: true }, { bot: 'strong' }] },
    { ruleset: 'tcg', seats: [{ bot: 'strong' }, { bot: 'random' }] },
  ];
  for (const [index, body] of tables.entries()) {
    const table = await Table.create(api, { ...body, rig: { seed: seedOf(index) } });
    t.strictSame(
      table.seatTokens.map((token) => token === null),
      body.seats.map((seat) => 'bot' in seat),
    );
    await table.playOn(picker(index));
    t.strictSame(table.game.result.winners, [body.seats.findIndex((seat: any) => seat.bot === 'strong')]);
  }
});

t.test('downtime forfeits nobody, even while a stalled request delays the stop', async (t) => {
  const stalled = connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => {});
  stalled.write(
    'POST /v1/games HTTP/1.1\r\nhost: holoref\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n',
  );
  const table = await Table.create(api, unshuffled({ secondsPerMove: 3 }));
  await stop();
  await sleep(Math.max(0, Date.parse(table.game.deadline) - Date.now()) + 200);
  ({ api, stop } = await serveOn(database));
  const game = await table.via(api).view();
  t.hasStrict(game, { status: 'active', version: 0 });
  t.ok(Date.parse(game.deadline) > Date.parse(table.game.deadline) + 2000, 'the lost time is given back');
  await table.via(api).until(isOver);
  t.ok((await table.via(api).history())[1].at >= game.deadline, 'and then the clock runs on');
});
