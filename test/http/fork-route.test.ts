import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { Person } from '../support/players.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';
import { isVerified } from '../support/verified.js';

const { api } = await startServer(t);

const fork = ({ path }, body, token?, headers = {}) => api.post(`${path}/forks`, body, { token, headers });
const fault = (reply) => `${outcome(reply)} ${reply.body.errors?.[0].pointer}`;

for (const ruleset of ['battle-matching', 'tcg']) {
  t.test(`${ruleset}: anybody plays on from a version of a finished game`, async (t) => {
    const terms = { secondsPerMove: 600, tags: ['cup'], adjudicated: true };
    // Some card games of random play end within these moves.
    const chance = ruleset === 'tcg' ? { rig: { seed: seedOf('parent') } } : {};
    const parent = await Table.create(api, { ruleset, seats: REY_AND_FINN, ...terms, ...chance });
    await parent.playOn(picker(1), 12);
    const then = parent.game;
    await parent.playOn(picker(2), 3);
    await parent.resign(0);

    const reply = await fork(parent, { at: then.version });
    const copy = new Table(api, ok(reply));
    t.hasStrict(reply, { status: 201, headers: { location: copy.path, etag: '"0"' } });
    for (const field of ['state', 'legalActions', 'waitingFor', 'you', 'turn', 'options', 'seats', 'status'])
      t.strictSame(copy.game[field], then[field], field);
    t.hasStrict(copy.game, { secondsPerMove: null, adjudicated: false, host: null, fairness: { rigged: true } });
    t.strictSame(copy.game.tags, []);
    t.not(copy.game.fairness.commitment, then.fairness.commitment);
    t.equal((await copy.view(copy.seatTokens[1])).you, 1);

    await copy.playOn(picker(3), 6);
    await copy.resign(1);
    t.ok(await isVerified(copy));
    t.equal(outcome(await api.send('POST', `${copy.path}/rematch`, { token: copy.seatTokens[0] })), '200');
  });
}

t.test('a game in play is forked only by a token that holds every seat', async (t) => {
  const parent = await Table.create(api);
  const stranger = await Person.register(api);
  for (const token of [null, parent.seatTokens[0], parent.watchToken, stranger.token])
    t.equal(outcome(await fork(parent, { at: 0 }, token)), '403 forbidden');
  t.equal(outcome(await fork(parent, { at: 0 }, parent.hostToken)), '201');

  for (const other of [{ bot: 'random' }, { open: true }]) {
    const shared = await Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, other] }));
    t.equal(outcome(await fork(shared, { at: 0 }, shared.hostToken)), '403 forbidden');
  }
});

t.test('a stranger cannot reach the hands of a game in play through its finished fork', async (t) => {
  const parent = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN });
  const copy = new Table(api, ok(await fork(parent, { at: 0 }, parent.hostToken)));
  await copy.resign(0);
  t.equal(outcome(await fork(copy, { at: 0 })), '409 game-not-over');
  t.equal(outcome(await fork(copy, { at: 0 }, copy.hostToken)), '201');
  await parent.resign(0);
  t.equal(outcome(await fork(copy, { at: 0 })), '201');
});

t.test('nor their deck lists, through a rematch of that fork', async (t) => {
  const parent = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN });
  const seats = [{ name: 'Rey' }, { bot: 'random' }];
  const copy = new Table(api, ok(await fork(parent, { at: 0, seats }, parent.hostToken)));
  await copy.resign(0);
  const { game, token } = ok(await api.send('POST', `${copy.path}/rematch`, { token: copy.seatTokens[0] }));
  const again = new Table(api, { game });
  await again.act({ type: 'resign' }, { token });
  for (const reader of [null, token])
    t.equal(outcome(await api.get(`${again.path}/export`, { token: reader })), '409 game-not-over');
  await parent.resign(0);
  t.ok(await isVerified(again));
});

t.test('a fork of players’ private game is private, and has no players', async (t) => {
  const [rey, finn, stranger] = await Promise.all([0, 1, 2].map(() => Person.register(api)));
  const parent = await rey.challenge(finn, { visibility: 'private' });
  await rey.act(parent, { type: 'resign' });
  for (const token of [null, stranger.token]) t.equal(outcome(await fork(parent, { at: 1 }, token)), '404 not-found');

  const copy = new Table(api, ok(await fork(parent, { at: 1 }, finn.token)));
  t.hasStrict(copy.game, {
    visibility: 'private',
    host: finn.id,
    seats: [rey, finn].map(({ name }) => ({ name, player: null, heldByHost: true, status: 'playing' })),
  });
  t.equal(outcome(await rey.get(copy.path)), '404 not-found');
  t.equal((await copy.view(finn.token, '?seat=0')).you, 0);
});

t.test('a bot takes over a seat, and plays', async (t) => {
  const parent = await Table.create(api);
  const seats = [{ bot: 'strong' }, { name: 'Poe' }];
  const copy = new Table(api, ok(await fork(parent, { at: 0, seats }, parent.hostToken)));
  t.equal(copy.seatTokens[0], null);
  t.hasStrict(copy.game.seats, [{ name: 'Strong bot', heldByHost: false }, { name: 'Poe' }]);
  await copy.until(({ version }) => version > 0);
  t.hasStrict((await copy.history())[1], { seat: 0, action: { type: 'flip' } });
});

t.test('a version that was not in play, and bad seats, are refused', async (t) => {
  const parent = await Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }));
  ok(await parent.join({ name: 'Finn' }));
  await parent.resign(0);
  const beside = (seat) => ({ at: 1, seats: [{ name: 'Rey' }, seat] });
  for (const [body, pointer] of [
    ...[0, 2, 3, 2 ** 40, -1, 0.5, '1', undefined].map((at) => [{ at }, '/at']),
    [{ at: 1, seats: [{ name: 'Rey' }] }, '/seats'],
    [{ at: 1, tags: ['cup'] }, '/tags'],
    [beside({}), '/seats/1'],
    [beside({ name: ' ' }), '/seats/1/name'],
    [beside({ open: true }), '/seats/1/open'],
    [beside({ player: randomUUID() }), '/seats/1/player'],
  ]) {
    t.equal(fault(await fork(parent, body)), `400 invalid-request ${pointer}`, JSON.stringify(body));
  }
  t.equal(outcome(await fork(parent, { at: 1 })), '201');
});

t.test('a retry gets the same fork, and its key forks no other game', async (t) => {
  const parents = [await Table.create(api), await Table.create(api)];
  for (const parent of parents) await parent.resign(0);
  const headers = { 'idempotency-key': randomUUID() };
  const first = await fork(parents[0], { at: 0 }, null, headers);
  t.hasStrict(await fork(parents[0], { at: 0 }, null, headers), { status: 201, text: first.text });
  t.equal(outcome(await fork(parents[1], { at: 0 }, null, headers)), '422 idempotency-key-reused');
  t.equal(outcome(await fork(parents[0], { at: 0 }, null, { 'idempotency-key': 'short' })), '400 invalid-request');
});
