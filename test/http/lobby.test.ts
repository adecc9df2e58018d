import { randomUUID } from 'node:crypto';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { startServer } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const OPEN = { open: true };
const withOpenSeats = (count, more = {}) =>
  Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, ...Array(count).fill(OPEN)], ...more }));
const list = async (query) => ok(await api.get(`/v1/games?${query}`));
const ids = ({ games }) => games.map(({ id }) => id);

t.test('a game waits for its open seats, and starts with the last', async (t) => {
  const table = await withOpenSeats(2, { secondsPerMove: 600 });
  t.strictSame(table.seatTokens.slice(1), [null, null]);
  t.hasStrict(table.game, { status: 'waiting', turn: 0, state: null, deadline: null });
  t.strictSame(table.game.seats[1], {
    seat: 1,
    name: null,
    bot: null,
    status: 'open',
    heldByHost: false,
    player: null,
  });
  t.equal(outcome(await table.try({ type: 'flip', position: 0 })), '409 game-not-started');
  t.ok(ids(await list('status=waiting')).includes(table.id));

  t.hasStrict(ok(await table.join({ name: 'Poe', seat: 2, age: 32 })), {
    seat: 2,
    game: { status: 'waiting', version: 1, you: 2 },
  });
  for (const seat of [0, 2, 3]) t.equal(outcome(await table.join({ name: 'Late', seat })), '409 no-open-seat');
  const finn = ok(await table.join({ name: 'Finn', age: 23 }));
  t.hasStrict(finn, { seat: 1, game: { status: 'active', version: 2, waitingFor: [1] } });
  t.equal(outcome(await table.join({ name: 'Late' })), '409 no-open-seat');
  t.notOk(ids(await list('status=waiting')).includes(table.id));
  t.strictSame((await table.history()).at(-1).action, { type: 'join', name: 'Finn' });
  t.equal((await table.act({ type: 'flip', position: 0 }, { token: finn.token })).seat, 1);
});

t.test('a guest who leaves opens the seat again, and that token stops working', async (t) => {
  const table = await withOpenSeats(2);
  const { token } = ok(await table.join({ name: 'Wanderer', age: 5 }));
  const stream = await Stream.open(api, `${table.path}/stream`, { token });
  t.strictSame(ids(await list('player=Wanderer')), [table.id]);

  const leave = () => table.try({ type: 'resign' }, { token, headers: { 'idempotency-key': 'leave' } });
  const left = await leave();
  t.hasStrict(left.body.game, { status: 'waiting', you: null, seats: [{}, { status: 'open', name: null }, {}] });
  t.equal((await leave()).text, left.text, 'but for a retry of the leaving');
  t.equal(outcome(await api.get(table.path, { token })), '401 invalid-token');
  t.strictSame(
    (await stream.rest()).map(({ event }) => event),
    ['game'],
    'and its stream ends',
  );
  t.strictSame(ids(await list('player=Wanderer')), []);

  await table.join({ name: 'Finn' });
  const { game } = ok(await table.join({ name: 'Poe', age: 32 }));
  t.strictSame(game.waitingFor, [2], 'the age left with the guest');
  t.equal((await table.history())[2].events[0].text, 'Wanderer leaves seat 1.');
});

t.test('only the host cancels, and only a waiting game', async (t) => {
  const table = await withOpenSeats(2);
  const guest = ok(await table.join({ name: 'Finn' }));
  const cancel = async ({ path }, token?) => outcome(await api.send('DELETE', path, { token }));
  t.equal(await cancel(table), '401 token-required');
  for (const token of [guest.token, table.seatTokens[0], table.watchToken])
    t.equal(await cancel(table, token), '403 forbidden');
  t.equal(await cancel(table, table.hostToken), '204');
  t.hasStrict(await table.view(), { status: 'finished', version: 2, result: { reason: 'cancelled' } });
  t.equal(await cancel(table, table.hostToken), '409 game-over');
  t.equal(outcome(await table.join({ name: 'Late' })), '409 game-over');
  const started = await Table.create(api);
  t.equal(await cancel(started, started.hostToken), '409 game-started');
  await started.resign(0);
  const late = await api.send('DELETE', started.path, { token: started.hostToken });
  t.match(late.body, { code: 'game-started', detail: 'It has finished' });
  t.notMatch(late.body.detail, 'Resign');
});

t.test('a cancellation that is retried with its key succeeds again, for its own token alone', async (t) => {
  const table = await withOpenSeats(2);
  const cancel = (token, key) =>
    api.send('DELETE', table.path, { token, headers: { 'idempotency-key': key, 'if-match': '"0"' } });
  const replies = await Promise.all([1, 2, 3].map(() => cancel(table.hostToken, 'once')));
  t.strictSame(replies.map(outcome), ['204', '204', '204']);
  t.strictSame(replies.map(({ headers }) => headers['idempotent-replayed']).sort(), ['true', 'true', undefined]);
  t.hasStrict(await table.view(), { status: 'finished', version: 1 });
  t.equal(outcome(await cancel(table.hostToken, 'twice')), '412 stale-version');
  t.equal(outcome(await cancel(table.watchToken, 'once')), '403 forbidden');
  const reused = await table.try(
    { type: 'resign' },
    { token: table.hostToken, headers: { 'idempotency-key': 'once' } },
  );
  t.equal(outcome(reused), '422 idempotency-key-reused');
});

t.test('If-Match holds for a join and a cancellation', async (t) => {
  const table = await withOpenSeats(2);
  const at = (tag, more = {}) => ({ headers: { 'if-match': tag, ...more } });
  const cancel = async (tag) => outcome(await api.send('DELETE', table.path, { token: table.hostToken, ...at(tag) }));
  const keyed = at('"0"', { 'idempotency-key': randomUUID() });
  const { token } = ok(await table.join({ name: 'Finn' }, keyed));
  t.equal(ok(await table.join({ name: 'Finn' }, keyed)).token, token, 'a retry is not stale');
  t.equal(outcome(await table.join({ name: 'Poe' }, at('"0"'))), '412 stale-version');
  t.strictSame([await cancel('"0"'), await cancel('1')], ['412 stale-version', '400 invalid-request']);
  t.hasStrict(await table.view(), { status: 'waiting', version: 1 });
  t.equal(await cancel('"1"'), '204');

  const hidden = await withOpenSeats(1, { visibility: 'private' });
  t.equal(outcome(await hidden.join({ name: 'Poe' }, at('"7"'))), '404 not-found', 'a stranger learns no version');
});

t.test('a host who resigns before the start cancels the game', async (t) => {
  const table = await withOpenSeats(1);
  await table.resign(0);
  t.hasStrict(table.game, {
    status: 'finished',
    result: { reason: 'cancelled' },
    seats: [{ status: 'resigned' }, { status: 'open' }],
  });
});

t.test('a private game takes only invited guests', async (t) => {
  const table = await withOpenSeats(1, { visibility: 'private' });
  const { inviteCode } = table;
  t.equal(outcome(await table.join({ name: 'Finn' })), '404 not-found');
  t.equal(outcome(await table.join({ name: 'Finn', inviteCode: table.watchToken })), '404 not-found');
  t.equal(outcome(await table.join({ name: 'Finn' }, { token: table.watchToken })), '403 forbidden');
  t.equal(outcome(await api.get(`${table.path}?invite=wrong`)), '404 not-found');
  t.equal((await table.view(undefined, `?invite=${inviteCode}`)).status, 'waiting');
  t.equal(outcome(await table.join({ name: 'Finn', inviteCode })), '201');
  t.equal(outcome(await api.get(`${table.path}?invite=${inviteCode}`)), '404 not-found');
});

t.test('a guest brings a deck, and a bad one takes no seat', async (t) => {
  const options = { format: 'open' };
  const table = await Table.create(api, { ruleset: 'tcg', seats: [OPEN, { name: 'Yoda' }], options });
  const refused = await table.join({ name: 'Dooku', deck: [{ card: 'Yoda (A)', count: 1 }] });
  t.strictSame([outcome(refused), refused.body.errors.length], ['422 invalid-deck', 2]);
  const { game } = ok(await table.join({ name: 'Dooku', deck: [{ card: 'Reek', count: 9 }] }));
  t.strictSame(
    game.state.sides[0].hand.map(({ name }) => name),
    Array(7).fill('Reek'),
  );
  t.notMatch(JSON.stringify(await table.history(table.hostToken)), 'Reek');
});

async function pages(query) {
  const found = [];
  for (let page = await list(query); ; page = await list(`${query}&cursor=${page.next}`)) {
    found.push(...page.games);
    if (!page.next) return found;
  }
}

t.test('the list is newest first, filtered, and paged with no gap or repeat', async (t) => {
  const name = randomUUID();
  const seats = [{ name }, { name: 'Finn' }];
  const tables = await Promise.all([...Array(7).keys()].map(() => Table.create(api, unshuffled({ seats }))));
  const cards = await Table.create(api, { ruleset: 'tcg', seats });
  await tables[0].flip(0, 2);
  await tables[1].resign(0);

  const games = await pages(`player=${name}&limit=3`);
  t.strictSame(ids({ games }).sort(), ids({ games: [...tables, cards] }).sort());
  t.strictSame(
    games.map(({ createdAt }) => createdAt),
    games
      .map(({ createdAt }) => createdAt)
      .sort()
      .reverse(),
  );
  t.strictSame(ids(await list(`player=${name}&ruleset=tcg`)), [cards.id]);
  t.strictSame(ids(await list(`player=${name}&status=finished`)), [tables[1].id]);
  for (const table of [tables[0], tables[1], cards]) {
    const { state: _, ...summary } = await table.view();
    t.strictSame(
      games.find(({ id }) => id === table.id),
      summary,
      'each is the Game without its state',
    );
  }
});

t.test('the results feed is in finishing order, and resumes from any finishing time', async (t) => {
  const marker = await Table.create(api);
  await marker.resign(0);
  const tables = await Promise.all([...Array(9).keys()].map(() => Table.create(api)));
  await Promise.all(tables.map((table) => table.resign(0)));
  const expected = tables.map(({ game }) => game).sort((a, b) => a.finishedAt.localeCompare(b.finishedAt));

  t.strictSame(
    ids({ games: await pages(`finishedAfter=${marker.game.finishedAt}&limit=4`) }),
    ids({ games: expected }),
  );
  for (const [index, { finishedAt }] of expected.entries()) {
    t.strictSame(ids(await list(`finishedAfter=${finishedAt}`)), ids({ games: expected.slice(index + 1) }));
  }
});
