import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { Person } from '../support/players.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';
import { isVerified } from '../support/verified.js';

const { api } = await startServer(t);

const ask = ({ path }, token, query = '', sent = {}) => api.send('POST', `${path}/rematch${query}`, { token, ...sent });
const tableOf = ({ game, token }) => new Table(api, { game, hostToken: token });
const exportOf = async ({ path }) => ok(await api.get(`${path}/export`));

async function finished(body = unshuffled()): Promise<Table> {
  const table = await Table.create(api, body);
  await table.resign(0);
  return table;
}

for (const game of [
  { ruleset: 'battle-matching', options: { pairs: 5 }, seats: [{ name: 'Rey' }, { name: 'Finn', age: 9 }] },
  {
    ruleset: 'tcg',
    options: { level: 'intermediate' },
    seats: [
      { name: 'Rey', deck: 'empire-dark', autoPass: true },
      { name: 'Finn', deck: 'hoth-light' },
    ],
  },
]) {
  t.test(`${game.ruleset}: every seat lands in one new game with the same terms`, async (t) => {
    const kept = { secondsPerMove: 600, secondsToStart: 900, onTimeOut: 'pass' };
    const parent = await finished({ ...game, ...kept, tags: ['cup'], adjudicated: true, rig: { rolls: [1] } });
    t.strictSame(ok(await api.get(`${parent.path}/rematch`)), { game: null });

    const finn = ok(await ask(parent, parent.seatTokens[1]));
    t.hasStrict(finn, {
      seat: 1,
      game: { ...kept, status: 'waiting', you: 1, adjudicated: false, host: null, fairness: { rigged: false } },
    });
    t.strictSame([finn.game.tags, finn.game.options], [[], parent.game.options]);
    t.not(finn.game.fairness.commitment, parent.game.fairness.commitment);
    t.hasStrict(ok(await api.get(`${parent.path}/rematch`)).game, {
      id: finn.game.id,
      you: null,
      seats: [
        { name: 'Rey', status: 'reserved' },
        { name: 'Finn', status: 'playing' },
      ],
    });

    const rey = ok(await ask(parent, parent.seatTokens[0]));
    t.hasStrict(rey, { seat: 0, game: { id: finn.game.id, status: 'active', you: 0 } });
    const next = tableOf(rey);
    t.equal((await next.view(finn.token)).you, 1);
    for (const token of [parent.hostToken, parent.watchToken, ...parent.seatTokens])
      t.equal(outcome(await api.get(next.path, { token })), '401 invalid-token');

    await next.resign(0);
    t.strictSame((await exportOf(next)).setup, (await exportOf(parent)).setup, 'the same decks and starter');
    t.ok(await isVerified(next));
    t.notOk([parent.id, next.id].includes(ok(await ask(next, finn.token)).game.id), 'it has a rematch of its own');
  });
}

t.test('calls that race or repeat make one game, and get the same tokens', async (t) => {
  const parent = await finished();
  const calls = [0, 1, 0, 1, 0, 1].map(async (seat) => ok(await ask(parent, parent.seatTokens[seat])));
  const replies = await Promise.all(calls);
  t.equal(new Set(replies.map(({ game }) => game.id)).size, 1);
  t.strictSame(
    replies.map(({ token }) => token),
    Array(3).fill([replies[0].token, replies[1].token]).flat(),
  );
  const next = tableOf(replies[0]);
  t.strictSame(
    (await next.history()).map(({ action }) => action.type),
    ['create', 'join', 'join'],
  );
  await next.resign(0);
  t.hasStrict(await ask(parent, parent.seatTokens[0], '', { body: {} }), {
    headers: { 'idempotent-replayed': 'true' },
    body: { token: replies[0].token, game: { id: next.id, status: 'finished' } },
  });
});

t.test('a retry with a key gets the first reply', async (t) => {
  const parent = await finished();
  const sent = { headers: { 'idempotency-key': 'again' } };
  const first = await ask(parent, parent.hostToken, '?seat=0', sent);
  t.equal(outcome(await ask(parent, parent.hostToken, '?seat=1', sent)), '422 idempotency-key-reused');
  ok(await ask(parent, parent.hostToken, '?seat=1'));
  t.hasStrict(await ask(parent, parent.hostToken, '?seat=0', sent), { status: 200, text: first.text });
  const withEmptyBody = await ask(parent, parent.hostToken, '?seat=0', { ...sent, body: {} });
  t.hasStrict(withEmptyBody, { status: 200, text: first.text });
  t.equal(outcome(await ask(parent, parent.seatTokens[0])), '409 no-open-seat', 'another token of that seat');
});

t.test('only a seat asks, once the game has been played, and a refusal makes nothing', async (t) => {
  const active = await Table.create(api);
  t.equal(outcome(await ask(active, active.seatTokens[0])), '409 game-not-over');
  const cancelled = await finished(unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }));
  t.equal(outcome(await ask(cancelled, cancelled.hostToken)), '409 game-not-started');

  const parent = await finished();
  const stranger = await Person.register(api);
  const [token] = parent.seatTokens;
  const refused = [
    [await ask(parent, null), '401 token-required'],
    [await ask(parent, active.hostToken), '401 invalid-token'],
    [await ask(parent, parent.watchToken), '403 forbidden'],
    [await ask(parent, stranger.token), '403 forbidden'],
    [await ask(parent, token, '?seat=1'), '403 forbidden'],
    [await ask(parent, parent.hostToken), '400 invalid-request'],
    [await ask(parent, token, '', { body: { deck: 'starter-dark' } }), '400 invalid-request'],
    [await ask({ path: `/v1/games/${randomUUID()}` }, stranger.token), '404 not-found'],
  ] as const;
  for (const [reply, expected] of refused) t.equal(outcome(reply), expected);
  for (const { path } of [active, cancelled, parent])
    t.strictSame(ok(await api.get(`${path}/rematch`)), { game: null });
});

t.test('no stranger takes a seat, and a seat that leaves cancels the rematch', async (t) => {
  const parent = await Table.create(api, unshuffled({ seats: [{ open: true }, { open: true }] }));
  const guests = [];
  for (const guest of REY_AND_FINN) guests.push(ok(await parent.join(guest)));
  await parent.act({ type: 'resign' }, { token: guests[0].token });
  t.equal(outcome(await ask(parent, parent.hostToken)), '403 forbidden');

  const next = tableOf(ok(await ask(parent, guests[0].token)));
  const stranger = await Person.register(api);
  t.equal(outcome(await next.join({ name: 'Finn', seat: 1 })), '409 no-open-seat');
  t.equal(outcome(await stranger.post(`${next.path}/seats`, {})), '409 no-open-seat');
  await next.resign(0);
  t.strictSame(next.game.result, { winners: [], reason: 'cancelled' });
  t.equal(outcome(await ask(parent, guests[1].token)), '409 game-over');
});

t.test('against bots it starts at once', async (t) => {
  const parent = await finished(unshuffled({ seats: [{ name: 'Rey' }, { bot: 'random', name: 'R2' }] }));
  t.hasStrict(ok(await ask(parent, parent.hostToken)).game, {
    status: 'active',
    seats: [{ name: 'Rey' }, { name: 'R2', bot: 'random' }],
  });
});

t.test('players keep their seats in a private rematch, which their organiser cannot see', async (t) => {
  const [organiser, rey, finn] = await Promise.all([0, 1, 2].map(() => Person.register(api)));
  const parent = await organiser.create([rey, finn], { ruleset: 'tcg', options: {}, visibility: 'private' });
  const seatToken = await rey.join(parent);
  await finn.join(parent);
  await rey.act(parent, { type: 'resign' });

  const asked = ok(await ask(parent, seatToken));
  const next = tableOf(asked);
  t.hasStrict(next.game, { visibility: 'private', host: null, seats: [{ player: rey.id }, { player: finn.id }] });
  t.hasStrict(ok(await ask(parent, rey.token)), { token: rey.token, game: { id: next.id, you: 0 } });
  t.equal(ok(await finn.get(`${parent.path}/rematch`)).game.id, next.id);
  t.strictSame(await finn.gameIds('?status=waiting'), [next.id]);
  t.equal(outcome(await organiser.get(`${parent.path}/rematch`)), '403 forbidden');
  t.equal(outcome(await organiser.get(next.path)), '404 not-found');
  t.equal(outcome(await api.get(`${parent.path}/rematch`)), '404 not-found');

  t.equal(outcome(await finn.post(`${next.path}/seats`, { deck: 'clones-light' })), '400 invalid-request');
  t.equal(ok(await finn.post(`${next.path}/seats`, {})).game.status, 'active', 'it is an invitation like any other');
  await rey.replaceToken();
  t.equal(outcome(await api.get(next.path, { token: asked.token })), '401 invalid-token');
  t.equal((await next.view(rey.token)).you, 0);
});
