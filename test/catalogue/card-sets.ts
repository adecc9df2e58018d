import t from 'tap';
import { ok, outcome, type Reply } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { Table } from '../support/table.js';
import { dek, HOME, row, setOf, tsv } from '../tcg/sets/fixtures.js';
import { api, home, KEY, names, send, TSV, upload } from './server.js';

const MIB = 1024 * 1024;

t.test('a set is stored under an id from its content', async (t) => {
  const again = await upload(Buffer.from(`\ufeff${HOME.replaceAll('\n', '\r\n')}`, 'utf16le'), 'text/plain');
  t.same([again.status, again.body], [201, home]);
  t.same(ok(await api.get(again.headers.location)), home);
  t.hasStrict(home.cards[1], { id: 'home-2', text: 'Armor.\nEvade 2 (2 Force).', unique: true });
  t.same(await names(`set=${home.id}&side=neutral`), ['Dune Skiff', 'Sandstorm']);
  t.same(ok(await api.get(`/v1/cards/home-2?set=${home.id}`)), home.cards[1]);
  t.equal(ok(await api.get(`/v1/cards/home-2.${home.id}`)).name, home.cards[1].name);
  t.equal(
    outcome(await api.send('POST', '/v1/card-sets', { raw: HOME, headers: { 'content-type': TSV } })),
    '401 token-required',
  );
});

t.test('a set has an ETag of its own, and a copy with it need not be sent again', async (t) => {
  const other = ok(await upload(tsv([row('Moisture Farm')])));
  const read = ({ id }, headers = {}) => api.get(`/v1/card-sets/${id}`, { headers });
  const { etag } = (await read(home)).headers;
  t.hasStrict(await read(home, { 'if-none-match': etag }), {
    status: 304,
    text: '',
    headers: { etag, 'cache-control': 'private, no-cache', vary: 'Authorization, Accept-Encoding' },
  });
  t.hasStrict(await read(other, { 'if-none-match': etag }), { status: 200, body: other });
});

t.test('a large set is read back whole, whichever of its letters fall across the pieces', async (t) => {
  const rows = Array.from({ length: 800 }, (_, at) => row(`Skiff ${at}`, { Text: '→é🚀'.repeat(30) }));
  const posted = await upload(tsv(rows));
  const read = await api.get(posted.headers.location);
  t.ok(read.text === posted.text && posted.body.cards.length === 800);
  t.ok(Number(read.headers['content-length']) > 256 * 1024);
});

t.test('a set that was missing is found once it has been posted', async (t) => {
  const file = tsv([row('Late Arrival')]);
  const path = `/v1/card-sets/${setOf(file).id}`;
  t.equal(outcome(await api.get(path)), '404 not-found');
  const posted = ok(await upload(file));
  t.strictSame(ok(await api.get(path)), posted);
});

t.test('from a set file and a .dek to a finished game, whose export holds the cards', async (t) => {
  const file = dek(
    { Deck: [...Array(4).fill('Dune Skiff'), ...Array(2).fill('Taylander Shuttle'), 'Sandstorm'] },
    'HOME',
  );
  const check = async (query: string) => ok(await send(`/v1/deck-checks?format=open${query}`, 'application/xml', file));
  t.match((await check('')).problems[0], { code: 'unknown-card', line: 4, detail: /the set HOME/ });
  t.match((await check(`&cardSet=${home.id}`)).problems, [{ code: 'unenforced-card', card: 'Sandstorm' }]);
  const { legal, deck } = await check(`&cardSet=${home.id}&cardSet=${home.id}&allowUnenforced=true`);
  t.ok(legal);

  const create = (allowUnenforced: boolean): Promise<Reply> => {
    // Finn has one unit, so that the game is short.
    const few = [
      { card: 'Dune Skiff', count: 1 },
      { card: 'Sandstorm', count: 6 },
    ];
    const seats = [
      { name: 'Rey', deck },
      { name: 'Finn', deck: few },
    ];
    const options = { format: 'open', cardSets: [home.id], allowUnenforced };
    return api.post('/v1/games', { ruleset: 'tcg', seats, options, rig: { seed: seedOf('home') } }, { headers: KEY });
  };
  const refused = await create(false);
  t.equal(outcome(refused), '422 invalid-deck');
  t.same(
    refused.body.errors.map(({ pointer }) => pointer),
    ['/seats/0/deck/2/card', '/seats/1/deck/1/card'],
  );

  const table = new Table(api, ok(await create(true)));
  t.equal((await table.view()).options.allowUnenforced, true, 'a spectator sees the option');
  const isBold = ({ type }): boolean => type === 'play-unit' || type === 'attack';
  while (table.game.status === 'active') {
    const { legalActions } = table.game;
    await table.act(legalActions.find(isBold) ?? legalActions.find(({ type }) => type === 'pass') ?? legalActions[0]);
  }
  t.same(table.game.result, { winners: [0], reason: 'two-arenas' });
  t.match((await api.get(`${table.path}/export`)).text, /"imported":\[\{"id":"home-1".*Nobody sees/);
});

t.test('a set file may be 4 MiB, and no more', async (t) => {
  const rows = Array.from({ length: 1000 }, (_, at) => row(`Card ${at}`, { Usage: 'u'.repeat(4000) }));
  const file = tsv(rows).padEnd(4 * MIB, ' ');
  t.equal(ok(await upload(file)).cards.length, 1000);
  t.equal(outcome(await upload(`${file} `)), '413 too-large');
});
