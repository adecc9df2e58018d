import t from 'tap';
import { ok } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';

const ALL = ['aotc', 'sr', 'anh', 'boy', 'jg', 'esb', 'ras', 'pm', 'rotj', 'rots'];

const { api } = await startServer(t);
const { decks } = ok(await api.get('/v1/decks'));

const create = (seats: object[], more = {}) => Table.create(api, { ruleset: 'tcg', seats, ...more });

t.test('the list gives each deck’s era', async (t) => {
  t.strictSame(
    decks.map(({ era }) => era),
    [...Array(6).fill('prequel'), ...Array(4).fill('original')],
  );
});

t.test('seats that name no deck get the starters, and the first set alone', async (t) => {
  const dealt = async (dark: object, light: object) => {
    const table = await create(
      [
        { name: 'Dooku', ...dark },
        { name: 'Yoda', ...light },
      ],
      { rig: { seed: seedOf('starters') } },
    );
    const views = await Promise.all(table.seatTokens.map((token) => table.view(token)));
    const hands = views.map(({ state }, seat) => state.sides[seat].hand.map(({ name }) => name));
    return { sets: table.game.options.sets, hands };
  };
  const unnamed = await dealt({}, {});
  t.strictSame(unnamed.sets, ['aotc']);
  t.strictSame(unnamed, await dealt({ deck: 'starter-dark' }, { deck: 'starter-light' }));
  t.notSame(unnamed, await dealt({ deck: 'blockade-dark' }, { deck: 'clones-light' }));
});

t.test('a deck from the later sets brings a pool that holds it, for a person or a bot', async (t) => {
  for (const { id, side } of decks.slice(4)) {
    for (const player of [{ name: 'Rey' }, { bot: 'strong' }]) {
      const seats = [{ ...player, deck: id }, { name: 'Finn' }];
      const table = await create(side === 'dark' ? seats : seats.toReversed());
      t.strictSame(table.game.options.sets, ALL, id);
      await table.resign(side === 'dark' ? 1 : 0);
    }
  }
});

t.test('a guest can bring one only if the pool holds it', async (t) => {
  const joined = async (deck: string) =>
    (await create([{ name: 'Vader', deck }, { open: true }])).join({ name: 'Luke', deck: 'yavin-light' });
  t.hasStrict(ok(await joined('empire-dark')), { seat: 1 });
  t.match((await joined('starter-dark')).body, { code: 'invalid-deck', detail: 'the pool is `aotc`' });
});

t.test('the strong bot opens a game with one', async (t) => {
  const table = await create(
    [
      { bot: 'strong', deck: 'hunters-dark' },
      { name: 'Luke', deck: 'hoth-light' },
    ],
    { rig: { seed: seedOf('hunters on Hoth') } },
  );
  const game = await table.until(({ waitingFor }) => waitingFor.includes(1));
  t.ok(game.version > 0);
});
