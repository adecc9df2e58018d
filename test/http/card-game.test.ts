import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';

const { api } = await startServer(t);

const deckOf = (...names) => [...names.map((card) => ({ card, count: 1 })), { card: 'Rickshaw', count: 12 }];

function rigged(dark, light, rolls = []) {
  const seats = [
    { name: 'Dooku', deck: deckOf(...dark), autoPass: true },
    { name: 'Yoda', deck: deckOf(...light), autoPass: true },
  ];
  return Table.create(api, { ruleset: 'tcg', seats, options: { format: 'open' }, rig: { shuffle: false, rolls } });
}

async function place(table, name) {
  const { id } = table.game.state.sides[table.game.you].hand.find((card) => card.name === name);
  ({ game: table.game } = ok(await api.post(`${table.path}/unit-plays`, { id }, { token: table.hostToken })));
  return { totals: table.game.state.sides.map(({ setupTotal }) => setupTotal), next: table.game.waitingFor[0] };
}

t.test('the set-up example: 5; 3, 7; 10', async (t) => {
  const table = await rigged(
    ['Darth Tyranus (C)', 'Destroyer Droid Squad'],
    ['Jedi Starfighter 3R3', 'Anakin Skywalker (D)'],
  );
  t.hasStrict(table.game, { turn: 0, waitingFor: [0], state: { phase: 'setup' } });
  t.strictSame(await place(table, 'Darth Tyranus (C)'), { totals: [5, 0], next: 1 });
  t.strictSame(await place(table, 'Jedi Starfighter 3R3'), { totals: [5, 3], next: 1 });
  t.strictSame(await place(table, 'Anakin Skywalker (D)'), { totals: [5, 7], next: 0 });
  t.strictSame(await place(table, 'Destroyer Droid Squad'), { totals: [10, 7], next: 1 });

  const [dark, light] = table.game.state.sides;
  t.hasStrict([dark, light], Array(2).fill({ handCount: 7, deckCount: 14 - 7 - 2 }), 'each has drawn 2 cards');
  t.hasStrict(dark, {
    hand: null,
    units: [
      { card: 'aotc-130', zone: 'character', tapped: false, damage: 0, speed: 50, power: 5, health: 4 },
      { zone: 'ground' },
    ],
  });
});

t.test('an attack through its named route, with rigged dice', async (t) => {
  const table = await rigged(['Destroyer Droid Squad'], ['Clone Platoon'], [1, 6, 5, 4, 3, 2]);
  await place(table, 'Destroyer Droid Squad');
  await place(table, 'Clone Platoon');
  const attackOf = () => table.game.legalActions.find(({ type }) => type === 'attack');
  while (!attackOf()) await table.act({ type: 'pass' });

  const { attacker, defender } = attackOf();
  const post = (body) => api.post(`${table.path}/attacks`, body, { token: table.hostToken });
  t.equal(outcome(await post({ attacker, defender: attacker })), '409 cannot-attack');
  const { game } = ok(await post({ attacker, defender }));
  t.hasStrict(game.state, { phase: 'battle', sides: [{ units: [{ tapped: true }] }, { units: [{ damage: 3 }] }] });
});

t.test('the mulligan is a prompt whose options are card ids', async (t) => {
  const table = await rigged(['Dark Speed', 'Capture Obi-Wan'], []);
  const ids = table.game.state.sides[0].hand.slice(0, 2).map(({ id }) => id);
  t.hasStrict(table.game.prompt, { kind: 'mulligan', min: 0, max: 2 });
  t.strictSame(table.game.prompt.options.map(({ id }) => id).sort(), ids.toSorted());
  t.equal((await table.view(table.seatTokens[1])).prompt, null);
  await table.act({ type: 'choose', options: ids });
  t.hasStrict(table.game.state.sides[0], {
    handCount: 7,
    discard: [{ name: 'Dark Speed' }, { name: 'Capture Obi-Wan' }],
  });
});

for (const level of ['beginner', 'intermediate', 'complete']) {
  t.test(`a whole ${level} game with the starter decks, read back`, async (t) => {
    const seats = [{ name: 'Dooku' }, { name: 'Yoda' }];
    const table = await Table.create(api, { ruleset: 'tcg', seats, options: { level }, rig: { seed: seedOf(level) } });
    await table.playOn(picker(level));
    t.equal(table.game.status, 'finished');
    const moves = await table.history();
    t.strictSame(
      moves.map(({ version }) => version),
      [...Array(table.game.version + 1).keys()],
    );
    t.hasStrict(moves.at(-1).events.at(-1), { type: 'game-finished', ...table.game.result });
  });
}
