import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { Person } from '../support/players.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';
import { isVerified } from '../support/verified.js';

const { api } = await startServer(t);
const [organiser, rey, finn, stranger] = await Promise.all(
  ['Organiser', 'Rey', 'Finn', 'Stranger'].map((name) => Person.register(api, name)),
);

const CARDS = { ruleset: 'tcg', options: {} };
const GAMES = [{ ruleset: 'battle-matching' }, CARDS];
const keyed = (key: string = randomUUID()) => ({ 'idempotency-key': key });
const fault = (reply) => `${outcome(reply)} ${reply.body.errors?.[0].pointer}`;
const sit = (person, table, body = {}) => person.post(`${table.path}/seats`, body);
const adjudicate = (table, winners, token = organiser.token, headers = {}) =>
  api.post(`${table.path}/adjudication`, { winners }, { token, headers });

t.test('a game shows its terms and its host, and their defaults without them', async (t) => {
  const terms = { tags: ['spring', "50% 'off' {a,b}"], secondsToStart: 600, adjudicated: true, onTimeOut: 'pass' };
  const table = await organiser.create([rey, finn], terms);
  t.hasStrict(await table.view(), { ...terms, host: organiser.id });
  t.equal(Date.parse(table.game.deadline) - Date.parse(table.game.createdAt), 600_000);

  const defaults = { secondsToStart: null, adjudicated: false, onTimeOut: 'forfeit', host: null };
  for (const authorization of ['Bearer nonsense', 'Basic abc', `Bearer ${table.hostToken}`]) {
    const { game } = ok(await api.post('/v1/games', unshuffled(), { headers: { authorization } }));
    t.hasStrict(game, defaults, 'a token that is no player’s own is ignored');
    t.strictSame([game.tags, game.seats[0].player], [[], null]);
  }
});

t.test('a bad creation names its fault, and makes no game', async (t) => {
  const host = await Person.register(api);
  const beside = (seat) => ({ seats: [{ player: rey.id }, seat] });
  for (const [more, expected] of [
    [{ tags: [...'abcdefghi'] }, '/tags'],
    [{ tags: ['a', 'a'] }, '/tags/1'],
    [{ tags: ['a', ''] }, '/tags/1'],
    [{ tags: ['x'.repeat(65)] }, '/tags/0'],
    [{ tags: ['a\u0000'] }, '/tags/0'],
    [{ tags: ['a', ' '] }, '/tags/1'],
    [{ secondsToStart: 0 }, '/secondsToStart'],
    [{ secondsToStart: 31 * 24 * 3600 }, '/secondsToStart'],
    [{ onTimeOut: 'draw' }, '/onTimeOut'],
    [{ adjudicated: 'yes' }, '/adjudicated'],
    [{ host: rey.id }, '/host'],
    [beside({ player: rey.id }), '/seats/1/player'],
    [beside({ player: randomUUID() }), '/seats/1/player'],
    [beside({ player: finn.name }), '/seats/1/player'],
    [beside({ player: finn.id, name: 'Finn' }), '/seats/1/name'],
    [beside({ player: finn.id, bot: 'random' }), '/seats/1/bot'],
    [beside({ player: finn.id, open: true }), '/seats/1/player'],
  ] as const) {
    t.equal(fault(await host.post('/v1/games', unshuffled(more))), `400 invalid-request ${expected}`);
  }
  const wrongSide = { ...CARDS, ...beside({ player: finn.id, deck: 'starter-dark' }) };
  t.match(fault(await host.post('/v1/games', wrongSide)), /^422 invalid-deck \/seats\/1\/deck/);
  t.strictSame(await host.gameIds(), []);
});

for (const game of GAMES) {
  t.test(`${game.ruleset}: only its player takes a reserved seat, and once`, async (t) => {
    const table = await organiser.create([rey, finn], game);
    t.strictSame(table.seatTokens, [null, null]);
    t.strictSame(table.game.seats[1], {
      seat: 1,
      name: finn.name,
      bot: null,
      status: 'reserved',
      heldByHost: false,
      player: finn.id,
    });
    const refused = [
      await table.join({ name: finn.name }),
      await table.join({ name: finn.name, seat: 1, inviteCode: table.inviteCode }, { token: table.hostToken }),
      await sit(stranger, table),
      await sit(organiser, table),
      await sit(rey, table, { seat: 1 }),
    ];
    t.strictSame(refused.map(outcome), Array(5).fill('409 no-open-seat'));
    t.equal(fault(await table.join({})), '400 invalid-request /name');
    t.equal(fault(await sit(finn, table, { name: rey.name })), '400 invalid-request /name');

    const first = ok(await sit(finn, table));
    t.hasStrict(first, { seat: 1, game: { status: 'waiting', you: 1, version: 1 } });
    t.equal(outcome(await sit(finn, table)), '409 no-open-seat');
    t.hasStrict(ok(await sit(rey, table)), { seat: 0, game: { status: 'active', you: 0 } });
    t.strictSame(await table.view(first.token), await table.view(finn.token), 'both tokens hold the seat');

    for (const token of [organiser.token, table.hostToken]) {
      t.strictSame(await table.view(token), await table.view(), 'the organiser sees what anybody does');
      t.equal(outcome(await api.get(`${table.path}?seat=0`, { token })), '403 forbidden');
    }
    await rey.act(table, { type: 'resign' });
    t.ok(await isVerified(table));
  });

  t.test(`${game.ruleset}: the host settles a no-show, and a game in play`, async (t) => {
    const waiting = await organiser.create([rey, finn], { ...game, adjudicated: true });
    await finn.join(waiting);
    t.hasStrict(ok(await adjudicate(waiting, [1])), {
      move: { seat: null, action: { type: 'adjudicate', winners: [1] } },
      game: { status: 'finished', state: null, result: { winners: [1], reason: 'adjudicated' } },
    });
    t.equal(outcome(await sit(rey, waiting)), '409 game-over');
    t.equal(outcome(await adjudicate(waiting, [0])), '409 game-over');

    const active = await organiser.create([rey, finn], { ...game, adjudicated: true });
    await Promise.all([rey.join(active), finn.join(active)]);
    const drawn = ok(await adjudicate(active, [], active.hostToken)).game;
    t.strictSame([drawn.result, drawn.you], [{ winners: [], reason: 'adjudicated' }, null]);
    for (const table of [waiting, active]) t.ok(await isVerified(table));
  });
}

t.test('a player cannot change the host’s deck, and adds what the host left out', async (t) => {
  const { id } = ok(await api.post('/v1/decks', { deck: 'empire-dark' }));
  const table = await organiser.create([{ player: rey.id, deck: id }, finn], CARDS);
  t.equal(table.game.options.sets.length, 10, 'a reserved seat’s deck decides the pool');
  t.equal(fault(await sit(rey, table, { deck: 'starter-dark' })), '400 invalid-request /deck');
  t.equal(fault(await sit(rey, table, { age: 3 })), '400 invalid-request /age');
  t.equal(outcome(await sit(finn, table, { deck: 'starter-dark' })), '422 invalid-deck');
  await rey.join(table, { autoPass: true });
  await finn.join(table, { deck: 'hoth-light' });
  await rey.act(table, { type: 'resign' });

  const seats = [
    { name: 'Dark', deck: 'empire-dark', autoPass: true },
    { name: 'Light', deck: 'hoth-light' },
  ];
  const plain = await Table.create(api, { ruleset: 'tcg', seats });
  await plain.resign(0);
  const setupOf = async ({ path }) => ok(await api.get(`${path}/export`)).setup;
  t.strictSame(await setupOf(table), await setupOf(plain));
});

t.test('with no deck named the pool is the first set, unless the host names the sets', async (t) => {
  const narrow = await organiser.create([rey, finn], CARDS);
  t.match((await sit(rey, narrow, { deck: 'empire-dark' })).body, { code: 'invalid-deck', detail: /aotc/ });
  const late = await organiser.create([rey, finn], { ...CARDS, options: { sets: ['rots'] } });
  t.equal(late.game.status, 'waiting', 'a seat with no deck yet is not held to the starter deck');
});

t.test('the creator’s own seat is taken at once, and is not the host token’s', async (t) => {
  const table = await rey.create([finn, rey], CARDS);
  t.hasStrict(table.game, {
    you: 1,
    seats: [{ status: 'reserved' }, { status: 'playing', heldByHost: false, player: rey.id }],
  });
  await finn.join(table);
  const seenBy = async (token) => (await table.view(token)).you;
  t.strictSame(await Promise.all([rey.token, table.seatTokens[1], table.hostToken].map(seenBy)), [1, 1, null]);
  t.equal((await rey.create([rey, { bot: 'random' }])).game.status, 'active');
});

t.test('a private game needs its invite code for an open seat, and not for a reserved one', async (t) => {
  const table = await organiser.create([rey, { open: true }, { open: true }], { visibility: 'private' });
  const { inviteCode } = table;
  t.equal(outcome(await sit(finn, table)), '404 not-found');
  t.equal(outcome(await sit(rey, table, { seat: 1 })), '409 no-open-seat');
  await rey.join(table);
  const racing = await Promise.all([1, 2].map((seat) => sit(finn, table, { inviteCode, seat })));
  t.strictSame(racing.map(outcome).sort(), ['201', '409 no-open-seat'], 'one player gets one seat');
  const { seat, game } = racing.find(({ status }) => status === 201).body;
  t.hasStrict(game.seats[seat], { name: finn.name, player: finn.id });

  await finn.act(table, { type: 'resign' });
  t.hasStrict((await table.view(rey.token)).seats[seat], { status: 'open', player: null });
  const impostor = ok(await table.join({ name: finn.name, inviteCode }));
  t.equal(impostor.game.seats[impostor.seat].player, null, 'a typed name is no player');
});

t.test('a player who resigns a reserved seat cancels the game, and never opens the seat', async (t) => {
  const table = await organiser.create([rey, finn]);
  await rey.join(table);
  t.strictSame((await rey.act(table, { type: 'resign' })).result, { winners: [], reason: 'cancelled' });
});

t.test('a game that has not started in time is cancelled', async (t) => {
  const table = await organiser.create([rey, finn], { secondsToStart: 1 });
  const game = await table.until(({ status }) => status === 'finished');
  t.strictSame(game.result, { winners: [], reason: 'cancelled' });
  t.ok(await isVerified(table));
});

t.test('a retried creation or join gets the same tokens, and another caller does not', async (t) => {
  const body = unshuffled({ seats: [{ player: rey.id }, { player: finn.id }] });
  const headers = keyed();
  const create = (token?) => api.post('/v1/games', body, { token, headers });
  const first = await create(rey.token);
  t.hasStrict(await create(rey.token), { text: first.text, headers: { 'idempotent-replayed': 'true' } });
  t.strictSame([await create(finn.token), await create()].map(outcome), Array(2).fill('422 idempotency-key-reused'));

  const table = new Table(api, ok(first));
  const join = (token) => table.join({}, { token, headers });
  const joined = await join(finn.token);
  t.hasStrict(await join(finn.token), { status: 201, text: joined.text });
  t.equal(outcome(await join(stranger.token)), '409 no-open-seat');
});

t.test('only a host with no seat adjudicates, and only where the game says so', async (t) => {
  const adjudicated = { adjudicated: true };
  const table = await organiser.create([rey, finn, { open: true }], adjudicated);
  const seatToken = await rey.join(table);
  t.equal(outcome(await adjudicate(table, [0], null)), '401 token-required');
  for (const token of [rey.token, seatToken, finn.token, stranger.token, table.watchToken])
    t.equal(outcome(await adjudicate(table, [0], token)), '403 forbidden');
  for (const winners of [[3], [2], [0, 0], [-1], [0.5], 'none', undefined])
    t.match(fault(await adjudicate(table, winners)), /^400 invalid-request \/winners/);
  t.equal(outcome(await adjudicate(table, [0], undefined, { 'if-match': '"0"' })), '412 stale-version');
  t.equal((await table.view()).version, 1);

  const others = [
    await organiser.create([rey, finn]),
    await organiser.create([organiser, finn], adjudicated),
    await organiser.create([{ name: 'Held' }, finn], adjudicated),
  ];
  await organiser.join(table);
  for (const each of [...others, table]) {
    for (const token of [organiser.token, each.hostToken])
      t.equal(outcome(await adjudicate(each, [0], token)), '403 forbidden');
  }
});

t.test('a retried adjudication gets its first reply, and a host needs no account', async (t) => {
  const table = await Table.create(api, unshuffled({ seats: [{ player: rey.id }, { open: true }], adjudicated: true }));
  const headers = keyed('settle');
  const first = await adjudicate(table, [0], table.hostToken, headers);
  t.hasStrict(await adjudicate(table, [0], table.hostToken, headers), { status: 200, text: first.text });
  t.equal(outcome(await adjudicate(table, [], table.hostToken, headers)), '422 idempotency-key-reused');
});
