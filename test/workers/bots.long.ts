import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import t from 'tap';
import { Referee } from '../../src/referee/referee.js';
import { think } from '../../src/referee/scheduler/thinking.js';
import { readSettings } from '../../src/settings.js';
import { openStore } from '../../src/store/store.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { ok } from '../support/client.js';
import { newDatabase } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { metric } from '../support/metrics.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { HOME } from '../tcg/sets/fixtures.js';

const MOVES = 60;
const LONGER_THAN_A_LEASE_MS = 7000;

async function actionsOfBots(t, rulesets?) {
  const { api } = await startServer(t, { rulesets });
  const set = ok(await api.send('POST', '/v1/card-sets', { raw: HOME, headers: { 'content-type': 'text/plain' } }));
  const seat = (own) => ({ bot: 'strong', deck: ['Dune Skiff', own].map((card) => ({ card, count: 20 })) });
  const table = await Table.create(api, {
    ruleset: 'tcg',
    seats: [seat('Geonosian Fighter'), seat('Clone Squad')],
    options: { format: 'open', cardSets: [set.id] },
    rig: { seed: seedOf('threads') },
  });
  await table.until(({ version }) => version >= MOVES);
  const actions = (await table.history()).slice(1, MOVES).map(({ action }) => action);
  return { actions, threads: await metric(api, 'holoref_worker_threads') };
}

t.test('a bot chooses on its own thread what it would on the main one, with imported cards too', async (t) => {
  const onThread = await actionsOfBots(t);
  const onMain = await actionsOfBots(t, [{ ...tcg, strongBot: { choose: tcg.strongBot.choose } }]);
  t.strictSame(onThread.actions, onMain.actions);
  t.strictSame(
    [onThread.threads > onMain.threads, new Set(onMain.actions.map(({ type }) => type)).size > 2],
    [true, true],
  );
});

t.test('a bot that thinks past its lease is asked once', async (t) => {
  const database = await newDatabase();
  const store = await openStore(readSettings(database.env), pino({ level: 'silent' }), () => {});
  let asked = 0;
  const bots = {
    async think(ruleset, turn, setup) {
      if (turn.version === 1 && ++asked === 1) await sleep(LONGER_THAN_A_LEASE_MS);
      return think(ruleset, turn, ruleset.poolOf(setup));
    },
  };
  // Two referees on one database are as two processes: either would take a lease that ran out.
  const meters = { moved() {}, looked() {} };
  const referees = [0, 1].map(
    () => new Referee(store, [tcg], pino({ level: 'silent' }), meters, { bots, cards: null }),
  );
  t.teardown(async () => {
    await Promise.all(referees.map((referee) => referee.stop()));
    await store.close();
    await database.drop();
  });
  for (const referee of referees) await referee.start();
  const { game }: any = await referees[0].lobby.create(
    tcg,
    {},
    // Seeded, since a bot whose first hand leaves it one choice is not asked at all.
    { seats: [{ bot: 'strong' }, { name: 'Yoda' }], rig: { seed: seedOf('lease') } },
    undefined,
    { key: '' },
  );
  await eventually('the bot’s move', async () => (await store.games.head(game.id)).version > 0);
  t.equal(asked, 1);
});
