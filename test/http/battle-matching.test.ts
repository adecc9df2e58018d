import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { picker } from '../support/random.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const TILES = [
  { name: 'Scout', faction: 'resistance', value: 8 },
  { name: 'Walker', faction: 'first-order', value: 11 },
  { name: 'Freighter', faction: 'resistance', value: 5 },
  { name: 'Probe', faction: 'first-order', value: 2 },
];

t.test('the sheet’s battle: 11 − 3 loses to 8 + 3, through the named routes', async (t) => {
  const rig = { shuffle: false, coins: ['resistance', 'resistance'] };
  const table = await Table.create(api, unshuffled({ options: { tiles: TILES }, rig }));
  const [rey, finn] = table.seatTokens;
  const post = async (route, body, token) => ok(await api.post(`${table.path}/${route}`, body, { token }));

  for (const position of [0, 1, 2, 4]) await post('flips', { position }, rey);
  await post('flips', { position: 2 }, finn);
  const matched = await post('flips', { position: 3 }, finn);
  t.same(matched.game.legalActions.at(-1), { type: 'battle', opponent: 0 });

  const declared = await post('battles', { opponent: 0 }, finn);
  t.match(declared.game, { waitingFor: [0], state: { battle: { challenger: 1, defender: 0, pair: 1 } } });
  t.same((await table.view(rey)).legalActions, [{ type: 'defend', pair: 0 }]);

  const { move, game } = await post('defenses', { pair: 0 }, rey);
  t.hasStrict(move.events[0], {
    type: 'battle-resolved',
    challenger: { seat: 1, pair: 1, coin: 'resistance', total: 8 },
    defender: { seat: 0, pair: 0, coin: 'resistance', total: 11 },
    winner: 0,
    text: 'Walker (11 − 3 = 8) against Scout (8 + 3 = 11): Rey takes both pairs.',
  });
  t.strictSame(game.state.piles, [
    { tiles: 4, pairs: TILES.slice(0, 2).map((tile, pair) => ({ pair, ...tile, spent: true })) },
    { tiles: 0, pairs: [] },
  ]);
  t.hasStrict(game, { turn: 3, waitingFor: [0], fairness: { rigged: true, seed: null } });
});

t.test('a new game has the contract’s fields, and shows no tile', async (t) => {
  const reply = await api.post('/v1/games', { ruleset: 'battle-matching', seats: REY_AND_FINN });
  const { game } = reply.body;
  t.equal(reply.status, 201);
  t.hasStrict(reply.headers, { etag: '"0"', location: `/v1/games/${game.id}`, 'cache-control': 'private, no-store' });
  t.hasStrict(game, {
    status: 'active',
    version: 0,
    turn: 1,
    options: { pairs: 36 },
    you: 0,
    deadline: null,
    result: null,
  });
  t.strictSame(game.seats[1], { seat: 1, name: 'Finn', bot: null, status: 'playing', heldByHost: true, player: null });
  t.hasStrict(game.state, { rows: 8, columns: 9, tiles: Array(72).fill({ status: 'face-down' }) });
  t.equal(game.legalActions.length, 72);
});

t.test('the youngest starts, and no age is shown', async (t) => {
  const seats = [{ name: 'Leia' }, { name: 'Han', age: 63 }, { name: 'Rey', age: 19 }, { name: 'Finn', age: 19 }];
  const table = await Table.create(api, unshuffled({ seats }));
  t.same(table.game.waitingFor, [2]);
  for (const seat of [0, 1, 2]) await table.resign(seat);
  t.strictSame(table.game.result, { winners: [3], reason: 'last-player-left' });
  t.notMatch((await api.get(`${table.path}/export`)).text, /"age"/);
});

t.test('a whole game can be read back, turn by turn', async (t) => {
  const table = await Table.create(api, { ruleset: 'battle-matching', seats: REY_AND_FINN, options: { pairs: 9 } });
  const seen = [table.game];
  const pick = picker('read back');
  while (table.game.status === 'active') {
    await table.playOn(pick, 1);
    seen.push(table.game);
  }
  const moves = await table.history();
  t.same(
    moves.map(({ version }) => version),
    [...seen.keys()],
  );
  t.same(
    moves.slice(1).map(({ turn }) => turn),
    seen.slice(0, -1).map(({ turn }) => turn),
    'a Move has the turn it was made in',
  );
  t.equal(moves.at(-1).at, table.game.finishedAt);
  for (const game of seen)
    t.strictSame(await table.view(table.hostToken, `?at=${game.version}`), { ...game, legalActions: [] });
  t.equal(outcome(await api.get(`${table.path}?at=${seen.length}`)), '404 not-found');

  const page = async (query) => ok(await api.get(`${table.path}/history?${query}`));
  t.strictSame(await page('limit=2'), { moves: moves.slice(0, 2), next: 1 });
  t.strictSame(await page(`after=${moves.length - 3}&limit=2`), { moves: moves.slice(-2), next: null });
  t.strictSame(
    (await page('turn=2')).moves,
    moves.filter(({ turn }) => turn === 2),
  );
  t.equal(outcome(await table.try({ type: 'flip', position: 0 })), '409 game-over');
});

t.test('each rule refuses with a code of its own, which its `type` explains', async (t) => {
  const table = await Table.create(api);
  await table.flip(0, 1);
  const cases: [object, string, string?][] = [
    [{ type: 'flip', position: 0 }, 'tile-taken'],
    [{ type: 'flip', position: 8 }, 'no-such-tile'],
    [{ type: 'battle', opponent: 1 }, 'no-opposing-pair'],
    [{ type: 'defend', pair: 0 }, 'no-battle'],
    [{ type: 'flip', position: 2 }, 'not-your-turn', table.seatTokens[1]],
  ];
  for (const [action, code, token = table.hostToken] of cases) {
    const refusal = await table.try(action, { token });
    t.equal(outcome(refusal), `409 ${code}`);
    t.match(ok(await api.get(refusal.body.type)), `${code}: 409 Conflict`);
  }
  t.equal((await table.view()).version, 2);
});
