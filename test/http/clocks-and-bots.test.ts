import t from 'tap';
import { ok } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const isOver = ({ status }) => status === 'finished';

t.test('each Move starts the clock again', async (t) => {
  const table = await Table.create(api, unshuffled({ secondsPerMove: 600 }));
  t.equal(Date.parse(table.game.deadline), Date.parse(table.game.createdAt) + 600_000);
  const { at } = await table.act({ type: 'flip', position: 0 });
  t.equal(Date.parse(table.game.deadline), Date.parse(at) + 600_000);
  await table.resign(0);
  t.equal(table.game.deadline, null);
});

t.test('a time-out is one Move, no sooner than the deadline, and the game goes on', async (t) => {
  const table = await Table.create(api, unshuffled({ seats: [...REY_AND_FINN, { name: 'Poe' }], secondsPerMove: 1 }));
  const { deadline } = table.game;
  const game = await table.until(isOver);
  t.strictSame(
    game.seats.map(({ status }) => status),
    ['timed-out', 'timed-out', 'playing'],
  );
  t.strictSame(game.result, { winners: [2], reason: 'last-player-left' });
  const moves = await table.history();
  t.strictSame(
    moves.map(({ seat, action }) => [seat, action.type]),
    [
      [null, 'create'],
      [0, 'time-out'],
      [1, 'time-out'],
    ],
  );
  t.ok(moves[1].at >= deadline);
});

t.test('a card player who runs out of time loses', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, secondsPerMove: 1 });
  t.strictSame((await table.until(isOver)).result.winners, [1]);
});

t.test('a rigged game of bots repeats exactly', async (t) => {
  const body = {
    ruleset: 'battle-matching',
    seats: [{ bot: 'strong' }, { bot: 'strong' }],
    options: { pairs: 8 },
    rig: { seed: seedOf('twice') },
  };
  const play = async () => {
    const table = await Table.create(api, body);
    await table.until(isOver);
    return (await table.history()).map(({ events }) => events);
  };
  t.strictSame(await play(), await play());
});

t.test('a bot has no clock, and plays once a guest has joined', async (t) => {
  const table = await Table.create(
    api,
    unshuffled({ seats: [{ bot: 'random' }, { open: true }], secondsPerMove: 600 }),
  );
  const { game, token } = ok(await table.join({ name: 'Rey' }));
  t.hasStrict(game, { waitingFor: [0], deadline: null });
  t.ok((await table.until(({ version }) => version >= 3, token)).version >= 3);
});
