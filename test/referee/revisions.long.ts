import t from 'tap';
import { matching } from '../../src/matching/ruleset.js';
import { verifier } from '../../src/verify.js';
import { outcome } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table } from '../support/table.js';

/** A later revision of the rules, whose state has another shape. */
const wrap = (outcome) => ('state' in outcome ? { ...outcome, state: { inner: outcome.state } } : outcome);
const readers = ['waitingFor', 'legalActions', 'view', 'turn', 'result', 'standing'];
const revised = {
  ...matching,
  ...Object.fromEntries(readers.map((name) => [name, ({ inner }, ...rest) => matching[name](inner, ...rest)])),
  revision: 2,
  shorthand: { ...matching.shorthand, restore: (stored, { inner }) => matching.shorthand.restore(stored, inner) },
  start: (setup, random) => wrap(matching.start(setup, random)),
  upgrade: (state) => ({ inner: state }),
  act: ({ inner }, seat, action, random) => wrap(matching.act(inner, seat, action, random)),
  forfeit: ({ inner }, seat) => wrap(matching.forfeit(inner, seat)),
};

const database = await newDatabase();
t.teardown(() => database.drop());

async function serving(ruleset, use) {
  const { api, stop } = await serveOn(database, { rulesets: [ruleset] });
  return use(api).finally(stop);
}

let table: Table;
await serving(matching, async (api) => {
  table = await Table.create(api);
  await table.flip(0, 1, 2);
});

t.test('opening a game never runs the rules again', (t) => {
  const broken = { ...matching, start: () => t.fail('start ran'), act: () => t.fail('act ran') };
  return serving(broken, async (api) => t.strictSame(await table.via(api).view(table.hostToken), table.game));
});

t.test('a game goes on under revised rules, and every version of it still opens', async (t) => {
  await serving(revised, (api) => table.via(api).flip(3, 4));
  await serving(revised, async (api) => {
    const tiles = (game) => game.state.piles[0].tiles;
    const stream = await Stream.open(api, `${table.path}/stream?after=1`);
    t.strictSame(
      (await stream.take(5)).map(({ data }) => tiles(data.game ?? data)),
      [0, 2, 2, 4, 4],
    );
    t.equal(tiles(await table.via(api).view(undefined, '?at=3')), 2);
    await table.via(api).resign(1);
    const file = Buffer.from((await api.get(`${table.path}/export`)).text);
    t.match(verifier([revised])(file), { isSound: true });
    t.match(verifier([matching])(file), { isSound: false, report: 'played under rules revision 1 and 2' });
  });
});

t.test('a process that meets newer rules, or a newer format, says so', async (t) => {
  const refusal = (ruleset) =>
    serving(ruleset, async (api) => {
      const reply = await api.get(table.path);
      return `${outcome(reply)}: ${reply.body.detail}`;
    });
  t.match(await refusal(matching), /^503 unavailable: .*revision 2 of its rules/);
  await withSql(database, (sql) => sql('UPDATE moves SET format = 99 WHERE version = 5'));
  t.match(await refusal(revised), /^503 unavailable: .*format 99 by a newer Holoref/);
});
