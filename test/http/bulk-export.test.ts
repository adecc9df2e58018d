import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok, outcome } from '../support/client.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';

const { api } = await startServer(t);
const verify = verifier(RULESETS);

const register = async (name) => {
  const { player, token } = ok(await api.post('/v1/players', { name }));
  return { ...player, token };
};
const [rey, finn, maz] = [await register('Rey'), await register('Finn'), await register('Maz')];

/** A game that its first seat has resigned. */
async function played(host, [first, second], more = {}): Promise<string> {
  const body = { ruleset: 'battle-matching', seats: [{ player: first.id }, { player: second.id }], ...more };
  const { id } = ok(await api.post('/v1/games', body, { token: host.token })).game;
  for (const { token } of [first, second].filter((each) => each !== host))
    ok(await api.post(`/v1/games/${id}/seats`, {}, { token }));
  ok(await api.post(`/v1/games/${id}/actions`, { type: 'resign' }, { token: first.token }));
  return id;
}

const league = await played(maz, [rey, finn], { tags: ['spring', 'round 1'] });
const hidden = await played(maz, [rey, finn], { tags: ['spring'], visibility: 'private' });
const friendly = await played(rey, [rey, maz]);
const duel = await played(finn, [finn, rey], { visibility: 'private' });
const cards = await Table.create(api, { ruleset: 'tcg', seats: [{ name: 'Dooku' }, { name: 'Yoda' }] });
await cards.resign(0);
const live = await Table.create(api, { ruleset: 'tcg', tags: ['spring'], seats: [{ name: 'Jyn' }, { open: true }] });

const linesOf = async (query = '', token = undefined) =>
  (await api.get(`/v1/exports${query}`, { token })).text.split('\n').slice(0, -1);
const idsOf = async (query = '', token = undefined) => (await linesOf(query, token)).map((line) => JSON.parse(line).id);

t.test('each line is a finished game’s export, oldest first', async (t) => {
  t.equal((await api.get('/v1/exports')).headers['content-type'], 'application/x-ndjson');
  t.strictSame(await idsOf(), [league, friendly, cards.id]);
  for (const line of await linesOf()) {
    const game = JSON.parse(line);
    t.strictSame(game, ok(await api.get(`/v1/games/${game.id}/export`)));
    t.ok(verify(Buffer.from(line)).isSound);
  }
});

t.test('a private game is exported only to its players and its host', async (t) => {
  t.strictSame(await idsOf('', rey.token), [league, hidden, friendly, duel, cards.id]);
  t.strictSame(await idsOf('', maz.token), [league, hidden, friendly, cards.id]);
  t.strictSame(await idsOf(`?playerId=${finn.id}`, maz.token), [league, hidden]);
  t.strictSame(await idsOf(`?host=${finn.id}`, maz.token), []);
  t.strictSame(await idsOf('?tag=spring', cards.hostToken), [league]);
});

t.test('filters, and going on from a line', async (t) => {
  t.strictSame(await idsOf('?ruleset=tcg'), [cards.id]);
  t.strictSame(await idsOf('?tag=round%201'), [league]);
  t.strictSame(await idsOf(`?host=${maz.id}`), [league]);
  t.strictSame(await idsOf(`?playerId=${maz.id}`), [friendly]);
  const [first, ...rest] = await linesOf('?limit=1');
  t.strictSame(rest, []);
  t.strictSame(await idsOf(`?finishedAfter=${JSON.parse(first).finishedAt}`), [friendly, cards.id]);
  t.hasStrict(await api.get('/v1/exports?tag=none'), { status: 200, text: '' });
  for (const query of ['limit=0', 'host=Maz', 'playerId=1', 'tag=', 'tag=%00', 'finishedAfter=today', 'status=active'])
    t.equal(outcome(await api.get(`/v1/exports?${query}`)), '400 invalid-request', query);
});

t.test('lists take the same filters, and never show a private game', async (t) => {
  const listed = async (query) =>
    ok(await api.get(`/v1/games?${query}`, { token: rey.token })).games.map(({ id }) => id);
  t.strictSame(await listed('tag=spring'), [live.id, league]);
  t.strictSame(await listed('tag=spring&status=waiting'), [live.id]);
  t.strictSame(await listed(`host=${rey.id}`), [friendly]);
  t.strictSame(await listed(`playerId=${rey.id}`), [friendly, league]);
  t.strictSame(await listed(`playerId=${rey.id}&finishedAfter=2000-01-01T00:00:00Z`), [league, friendly]);
});

t.test('a list shows an offer while it stands', async (t) => {
  const table = await Table.create(api, {
    ruleset: 'battle-matching',
    tags: ['offer'],
    seats: [{ name: 'A' }, { name: 'B' }],
  });
  const offer = async () => ok(await api.get('/v1/games?tag=offer')).games[0].offer;
  ok(await api.post(`${table.path}/actions`, { type: 'offer', what: 'draw' }, { token: table.seatTokens[0] }));
  t.strictSame(await offer(), { what: 'draw', seat: 0, waitingFor: [1] });
  ok(await api.post(`${table.path}/actions`, { type: 'decline' }, { token: table.seatTokens[1] }));
  t.equal(await offer(), null);
});

t.test('a fork that holds the hands of a game in play is left out until that game ends', async (t) => {
  const parent = await Table.create(api, { ruleset: 'tcg', seats: [{ name: 'Dooku' }, { name: 'Yoda' }] });
  const fork = new Table(api, ok(await api.post(`${parent.path}/forks`, { at: 0 }, { token: parent.hostToken })));
  await fork.resign(0);
  t.notOk((await idsOf()).includes(fork.id));
  await parent.resign(0);
  t.ok((await idsOf()).includes(fork.id));
});
