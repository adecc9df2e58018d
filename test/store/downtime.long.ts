import t from 'tap';
import { runningEmbedded } from '../../src/store/embedded.js';
import { newDatabase, query } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const database = await newDatabase();
const { api, stop } = await serveOn(database);
t.teardown(() => stop().then(database.drop));
const sql = (text) => query(database.env.DATABASE_URL ?? runningEmbedded(database.env.DATA_DIR).config, text);

t.test('downtime is given back to the time to start, and to a deadline that an offer then keeps', async (t) => {
  const seats = [{ name: 'Rey' }, { open: true }];
  const waiting = await Table.create(api, unshuffled({ seats, secondsToStart: 86_400, secondsPerMove: 60 }));
  const playing = await Table.create(api, unshuffled({ secondsPerMove: 86_400 }));
  const before = [waiting, playing].map(({ game }) => Date.parse(game.deadline));

  // Five hours have run off each clock, and no server was up in the last two.
  await sql(`UPDATE marks SET at = at - interval '2 hours' WHERE name <> 'last-finish';
    UPDATE games SET deadline = deadline - interval '5 hours', due_at = due_at - interval '5 hours';
    SELECT beat('1 s')`);
  await playing.act({ type: 'offer', what: 'draw' }, { token: playing.seatTokens[1] });

  const after = [await waiting.view(), playing.game].map(({ deadline }) => Date.parse(deadline));
  t.strictSame(
    after.map((deadline, index) => Math.round((before[index] - deadline) / 3_600_000)),
    [3, 3],
  );
  t.strictSame(await sql('SELECT id FROM games WHERE due_at <> deadline'), []);
});
