import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table } from '../support/table.js';

const { api } = await startServer(t);

const MINIMAL = { prefer: 'return=minimal' };
const FLIP = { type: 'flip', position: 0 };

const cardGame = () => Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, rig: { shuffle: false } });
const withoutTable = ({ state, options, seats, ...rest }) => rest;

t.test('a view or an action explains its legal actions when asked, and only then', async (t) => {
  const table = await Table.create(api);
  const { legalActions, explanations } = await table.view(table.hostToken, '?explain=true');
  t.equal(explanations.length, legalActions.length);
  t.strictSame(explanations[4], { label: 'Flip tile 4 (row 2, column 2)', force: 0, buildPoints: 0 });
  await table.act(FLIP, {}, '?explain=true');
  t.equal(table.game.explanations[0].label, 'Flip tile 1 (row 1, column 2)');
  const named = ok(await api.post(`${table.path}/flips?explain=true`, { position: 2 }, { token: table.hostToken }));
  t.equal(named.game.explanations.length, 8);
  for (const query of ['', '?explain=false']) t.notOk('explanations' in (await table.view(table.hostToken, query)));
  t.equal(outcome(await api.get(`${table.path}?explain=yes`)), '400 invalid-request');
});

t.test('whoever has no legal action has no explanation', async (t) => {
  const table = await cardGame();
  const waiting = await Table.create(api, { ruleset: 'tcg', seats: [{ name: 'Rey' }, { open: true }] });
  const views = [
    table.view(undefined, '?explain=true'),
    table.view(table.seatTokens[1], '?explain=true'),
    table.view(table.seatTokens[0], '?explain=true&at=0'),
    waiting.view(waiting.hostToken, '?explain=true'),
  ];
  for (const { explanations } of await Promise.all(views)) t.strictSame(explanations, []);
  t.equal((await table.view(table.seatTokens[0], '?explain=true')).explanations[0].label, 'Keep your hand');
});

t.test('a minimal reply is the whole one without state, options and seats', async (t) => {
  const table = await cardGame();
  const token = table.hostToken;
  const acted = await table.try(table.game.legalActions[0], { headers: MINIMAL }, '?explain=true');
  const whole = await api.get(`${table.path}?explain=true`, { token });
  const viewed = await api.get(`${table.path}?explain=true`, { token, headers: MINIMAL });
  const polled = await api.get(`${table.path}?explain=true&after=0`, { token, headers: MINIMAL });
  for (const game of [acted.body.game, viewed.body, polled.body]) t.strictSame(game, withoutTable(whole.body));
  t.strictSame(acted.body.move, (await table.history(table.seatTokens[0])).at(-1));
  for (const { headers } of [acted, viewed, polled, whole])
    t.match(headers, { etag: '"1"', vary: /Authorization, Prefer/ });
  t.strictSame(
    [acted, viewed, whole].map(({ headers }) => headers['preference-applied']),
    ['return=minimal', 'return=minimal', undefined],
  );
  t.equal((await api.get(table.path, { headers: { ...MINIMAL, 'if-none-match': '"1"' } })).status, 304);
});

t.test('Prefer is read as its RFC says', async (t) => {
  const { path } = await Table.create(api);
  const isMinimal = async (prefer: string) => !('state' in ok(await api.get(path, { headers: { prefer } })));
  for (const prefer of [
    'wait=5, return=minimal',
    'Return = "minimal"; why=bytes',
    'return=minimal, return=representation',
  ])
    t.ok(await isMinimal(prefer), prefer);
  for (const prefer of ['return=representation, return=minimal', 'return=minimally', 'minimal', 'x-return=minimal', ''])
    t.notOk(await isMinimal(prefer), prefer);
});

t.test('a retry may prefer otherwise, and a refusal applies no preference', async (t) => {
  const table = await Table.create(api);
  const key = { 'idempotency-key': 'first flip' };
  const first = await table.try(FLIP, { headers: { ...key, ...MINIMAL } });
  const again = await table.try(FLIP, { headers: key });
  t.equal(again.headers['idempotent-replayed'], 'true');
  t.strictSame(withoutTable(again.body.game), first.body.game);
  t.ok(again.body.game.state);
  const refused = await table.try(FLIP, { headers: MINIMAL });
  t.strictSame([outcome(refused), refused.headers['preference-applied']], ['409 tile-face-up', undefined]);
});

t.test('a page on another origin may send Prefer, and read the answer to it', async (t) => {
  const { path } = await Table.create(api);
  const origin = 'https://table.example';
  const asking = { origin, 'access-control-request-method': 'GET', 'access-control-request-headers': 'prefer' };
  const preflight = await fetch(api.url + path, { method: 'OPTIONS', headers: asking });
  t.match(preflight.headers.get('access-control-allow-headers'), /prefer/i);
  const { headers } = await api.get(path, { headers: { origin, ...MINIMAL } });
  t.match(headers['access-control-expose-headers'], 'Preference-Applied');
});

t.test('auto-pass and a standing pass are posted like any action, and never listed', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, options: { level: 'beginner' } });
  const { you, legalActions } = table.game;
  const other = table.seatTokens[1 - you];
  t.equal(outcome(await table.try({ type: 'auto-pass', on: true }, { token: other })), '409 not-your-turn');
  await table.act({ type: 'auto-pass', on: true });
  t.strictSame([table.game.legalActions, table.game.state.sides[you].autoPass], [legalActions, true]);
  t.equal((await table.view(other)).state.sides[you].autoPass, null);
  t.equal(outcome(await table.try({ type: 'pass', until: 'game-end' })), '400 invalid-request');
  const { events } = await table.act({ type: 'pass', until: 'turn-end' });
  t.hasStrict(events[0], { type: 'player-passed', seat: you, until: 'turn-end' });
  t.equal(table.game.state.sides[you].passesUntil, 'turn-end');
});

t.test('the match report is plain text, once the game is over', async (t) => {
  const table = await Table.create(api);
  t.equal(outcome(await api.get(`${table.path}/report`)), '409 game-not-over');
  await table.resign(0);
  const { headers, text } = await api.get(`${table.path}/report`);
  t.equal(headers['content-type'], 'text/plain; charset=utf-8');
  t.match(text, 'Finn wins.');
});
