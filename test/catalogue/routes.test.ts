import fc from 'fast-check';
import t from 'tap';
import { hasManyUnknown } from '../../src/tcg/decks/check.js';
import { ok, outcome, type Reply } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { damaged } from '../tcg/sets/damage.js';
import { dek, HOME, row, setOf, tsv } from '../tcg/sets/fixtures.js';

const KEY = { 'x-api-key': 'let-me-create' };
const TSV = 'text/tab-separated-values';
const NO_SET = '0'.repeat(32);
const MIB = 1024 * 1024;

const { api } = await startServer(t, { env: { API_KEYS: KEY['x-api-key'] } });

const send = (path: string, type: string, raw: string | Buffer): Promise<Reply> =>
  api.send('POST', path, { raw, headers: { ...KEY, 'content-type': type } });
const upload = (file: string | Buffer, type = TSV): Promise<Reply> => send('/v1/card-sets', type, file);
const names = async (query: string): Promise<string[]> =>
  ok(await api.get(`/v1/cards?${query}`)).cards.map(({ name }) => name);

async function pagesOf(query: string): Promise<any[][]> {
  const pages = [];
  for (let cursor = ''; cursor !== null; ) {
    const { cards, next } = ok(await api.get(`/v1/cards?${query}${cursor}`));
    pages.push(cards);
    cursor = next && `&cursor=${next}`;
  }
  return pages;
}

const store = (body: unknown, query = '', headers = {}): Promise<Reply> =>
  api.post(`/v1/decks${query}`, body, { headers: { ...KEY, ...headers } });

const home = ok(await upload(HOME));

t.test('reading and searching the cards', async (t) => {
  t.same(ok(await api.get('/v1/cards/aotc-130')), {
    ...{ id: 'aotc-130', set: 'aotc', number: 130, name: 'Darth Tyranus (C)', side: 'dark', type: 'character' },
    ...{ subtypes: ['Dark', 'Jedi', 'Master'], unique: true, cost: 5, speed: 50, power: 5, health: 4 },
    ...{ keywords: ['evade'], force: null, timing: [], restricted: false, banned: false },
    ...{ text: 'Evade 2 (2 Force).', unenforced: [] },
  });
  t.same(await names(`set=aotc&q=${encodeURIComponent('PADMÉ’S')}`), ["Padme's Yacht (A)"]);
  t.same(await names('set=aotc&q=tyranus&type=ground'), ["Tyranus's Geonosian Speeder (A)"]);
  t.same(await names('q=cruiser&side=neutral&set=AOTC'), ['Gozanti Cruiser']);
  t.same(await names('q=c3poa'), ['C-3PO (A)']);
  for (const [typed, printed] of Object.entries({
    r2d2: 'R2-D2',
    obiwan: 'Obi-Wan',
    'star%20fighter': 'Starfighter',
  })) {
    const found = await names(`q=${typed}`);
    t.ok(found.length > 0 && found.every((name) => name.includes(printed)), typed);
  }
});

t.test('a card’s keywords, price, timing and restriction', async (t) => {
  const expected = {
    'aotc-32': { keywords: ['critical-hit'], force: null, timing: [] },
    'aotc-94': { keywords: [], force: 3, timing: ['open', 'attack'] },
    'aotc-149': { force: null, restricted: true, banned: false },
    'rots-62': { keywords: ['pilot'] },
    'ras-67': { restricted: false, banned: true },
    'esb-41': { keywords: ['enhance'], force: 1 },
    'esb-158': { force: null },
  };
  for (const [id, fields] of Object.entries(expected)) {
    const card = ok(await api.get(`/v1/cards/${id}`));
    t.same(Object.fromEntries(Object.keys(fields).map((field) => [field, card[field]])), fields, id);
  }
});

t.test('each filter, alone and with others', async (t) => {
  const jedi = await names('set=aotc&subtype=jedi');
  t.equal(jedi.length, 20);
  t.same(await names('set=aotc&type=space&type=ground&type=character&q=JEDI'), jedi);
  t.same(await names('set=aotc&subtype=jed'), [], 'a subtype is whole words');
  t.same(await names('set=aotc&subtype=Bounty-Hunter&keyword=evade'), []);
  t.same(await names('set=aotc&subtype=dark%20jedi&keyword=evade&maxCost=5'), ['Darth Tyranus (C)']);

  const inHome = (query) => names(`set=${home.id}&${query}`);
  const [skiff, ship, dusty, storm] = home.cards.map(({ name }) => name);
  const expected = {
    'keyword=evade': [ship],
    'keyword=armor': [ship],
    'text=ARMOR': [ship, dusty],
    'text=evade+2': [ship],
    'text=armor+evade': [],
    'text=nobody+sees': [storm],
    'subtype=speeder': [skiff],
    'q=tatooine+speeder': [skiff],
    'q=&text=&subtype=': [skiff, ship, dusty, storm],
    'side=dark&side=light': [ship, dusty],
    'type=battle&type=space&side=neutral': [storm],
    'minCost=3&maxCost=3': [skiff, ship, dusty],
    'minCost=4': [],
    'maxCost=2': [],
    'sort=name': [skiff, dusty, storm, ship],
    'sort=-name': [ship, storm, dusty, skiff],
    'sort=-cost': [skiff, ship, dusty, storm],
  };
  for (const [query, cards] of Object.entries(expected)) t.same(await inHome(query), cards, query);

  const texts = async (text) =>
    ok(await api.get(`/v1/cards?text=${encodeURIComponent(text)}`)).cards.map((card) => card.text);
  for (const text of ['+1 power', '-1 power']) {
    const found = await texts(text);
    t.ok(found.length > 0 && found.every((each) => each.includes(text)), text);
  }
  const drawing = await texts('draw 1 card');
  t.match(drawing, [/draw 1 card/i]);
  for (const text of ['Draw a card', 'draw one card', 'draw a ca']) t.same(await texts(text), drawing, text);
  const sets = ok(await api.get('/v1/cards?set=rots&set=AOTC&set=rots&limit=1000')).cards.map(({ set }) => set);
  t.same(sets, [...Array(180).fill('aotc'), ...Array(110).fill('rots')]);
  t.same((await api.get('/v1/cards?side=grey')).body.errors, [
    { pointer: '/side', detail: '`side` must be `dark`, `light` or `neutral`.' },
  ]);
});

t.test('a sorted search pages in one order, with the cards that lack the number last', async (t) => {
  for (const [field, sign] of [
    ['cost', ''],
    ['power', '-'],
    ['force', '-'],
  ]) {
    const cards = (await pagesOf(`set=aotc&limit=50&sort=${sign}${field}`)).flat();
    const rank = (card) => (card[field] === null ? 1000 : Number(`${sign}${card[field]}`));
    t.equal(new Set(cards.map(({ id }) => id)).size, 180);
    t.same(
      cards,
      cards.toSorted((a, b) => rank(a) - rank(b) || a.number - b.number),
      field,
    );
  }
});

t.test('pages hold every card once', async (t) => {
  const sizes = { aotc: 180, sr: 90, anh: 180, boy: 105, jg: 105, esb: 210, ras: 105, pm: 90, rotj: 110, rots: 110 };
  const pages = await pagesOf('limit=257');
  t.equal(pages.length, 5);
  t.same(
    pages.flat().map(({ id }) => id),
    Object.entries(sizes).flatMap(([set, length]) => Array.from({ length }, (_, at) => `${set}-${at + 1}`)),
  );
});

t.test('each built-in deck passes a check, by id, as JSON and as each of its files', async (t) => {
  const { decks } = ok(await api.get('/v1/decks'));
  t.hasStrict(decks.slice(0, 4), Array(4).fill({ sets: ['aotc'], cardSets: [] }));
  for (const deck of decks) {
    const { id, side, sets, cards, text } = deck;
    const verdict = ok(await api.post('/v1/deck-checks', { deck: id }));
    t.hasStrict(verdict, { legal: true, side, sets, size: 60, deck: cards });
    for (const body of [{ deck: cards }, cards]) t.same(ok(await api.post('/v1/deck-checks', body)), verdict);
    t.same(ok(await api.get(`/v1/decks/${id}`)), deck);
    t.equal(ok(await api.get(`/v1/decks/${id}/text`)), text);
    t.same(ok(await send('/v1/deck-checks', 'text/plain; charset=UTF-8', text)), verdict);
    t.same(ok(await send('/v1/deck-checks', 'application/xml', ok(await api.get(`/v1/decks/${id}/dek`)))), verdict);
  }
  t.hasStrict(ok(await api.post('/v1/deck-checks', { deck: 'starter-dark' })), {
    stats: { cardsByType: { space: 16, ground: 14, character: 16, battle: 12, mission: 2 } },
  });
  t.same(ok(await api.post('/v1/deck-checks', { deck: 'starter-light' })).notes, []);
  t.equal(ok(await api.post('/v1/deck-checks?side=light', { deck: 'starter-dark' })).legal, false);
  t.match(ok(await api.post('/v1/deck-checks?level=beginner', { deck: 'starter-dark' })), {
    legal: true,
    notes: [/fixed line-up/],
  });
});

t.test('a deck is stored under an id from its cards, however they were written', async (t) => {
  const cards = [
    { card: 'aotc-126', count: 4 },
    { card: 'rots-74', count: 3 },
  ];
  const first = await store(cards, '?format=open');
  const { id } = first.body;
  t.same([first.status, first.headers.location], [201, `/v1/decks/${id}`]);
  t.same(first.body, { id, cards, legal: true, problems: [], notes: [] });
  t.equal(id, 'c41fbb05c0a9d892cd1e31b7571a8d42', 'every release gives these cards this id');
  t.match(ok(await send('/v1/decks', 'text/plain', '2 Clone Squad\nclone squad x2\n3 AT-RT\nSB: 1 Nexu')), {
    ...{ id, cards, legal: false },
    problems: [{ code: 'too-few-cards' }],
    notes: [/sideboard/],
  });
  t.equal(ok(await store({ deck: id })).id, id);
  t.not(ok(await store(cards.toReversed())).id, id, 'a rigged game draws in the order listed');

  const text = '4 Clone Squad\n3 AT-RT';
  t.hasStrict(ok(await api.get(`/v1/decks/${id}`)), {
    id,
    name: null,
    side: 'light',
    era: null,
    summary: null,
    cards,
    text,
  });
  const file = await api.get(`/v1/decks/${id}/dek`);
  t.hasStrict(file.headers, {
    'content-type': 'application/xml; charset=utf-8',
    'content-disposition': `attachment; filename="${id}.dek"`,
  });
  t.equal(ok(await send('/v1/decks', 'application/xml', file.text)).id, id);
  t.same(ok(await api.post('/v1/deck-checks', { deck: id })).deck, cards);
  t.notMatch((await api.get('/v1/decks')).text, id, 'it is in no list');
});

t.test('a stored deck keeps its imported cards, and says which sets they need', async (t) => {
  const query = `?cardSet=${home.id}`;
  const { id, cards } = ok(await send(`/v1/decks${query}`, 'text/plain', '2 zoes ship\n1 Rickshaw'));
  t.same(cards, [
    { card: `home-2.${home.id}`, count: 2 },
    { card: 'aotc-167', count: 1 },
  ]);
  t.hasStrict(ok(await api.get(`/v1/decks/${id}`)), {
    sets: ['aotc'],
    cardSets: [home.id],
    text: '2 Zoé’s Ship (A)\n1 Rickshaw',
  });
  for (const form of ['dek', 'text'])
    t.equal(ok(await send(`/v1/decks${query}`, 'text/plain', ok(await api.get(`/v1/decks/${id}/${form}`)))).id, id);
});

t.test('a list is stored only if its cards are clear, and 1 to 300', async (t) => {
  const ofSize = (count) => store([{ card: 'Rickshaw', count }]);
  t.same([outcome(await ofSize(300)), outcome(await ofSize(301))], ['201', '422 invalid-deck']);
  t.match((await store([])).body.detail, 'It has 0 cards');
  t.match((await store([{ card: 'Yoda', count: 1 }])).body.errors, [{ pointer: '/0/card', detail: /more than one/ }]);
  t.match((await send('/v1/decks', 'text/plain', '1 Nexu\n-1 Nexu\n2 Rikshaw')).body, {
    code: 'invalid-deck',
    errors: { length: 2, 0: { detail: /^Line 2, / }, 1: { detail: /^Line 3: .*Did you mean Rickshaw/ } },
  });
  t.match((await store({ deck: NO_SET })).body, { code: 'invalid-deck', errors: { length: 1 } });
});

t.test('storing a deck takes an Idempotency-Key, and needs the API key', async (t) => {
  const keyed = (card, key = 'once') => store([{ card, count: 9 }], '', { 'idempotency-key': key });
  t.equal(outcome(await keyed('Qqqq')), '422 invalid-deck', 'a refusal does not use up its key');
  const replies = await Promise.all([1, 2, 3].map(() => keyed('Nexu')));
  t.same(replies.map(({ headers }) => headers['idempotent-replayed']).sort(), ['true', 'true', undefined]);
  t.equal(new Set(replies.map(({ status, text }) => `${status} ${text}`)).size, 1);
  t.equal(outcome(await keyed('Rickshaw')), '422 idempotency-key-reused');
  t.equal(outcome(await keyed('Rickshaw', 'k'.repeat(256))), '400 invalid-request');
  t.equal(outcome(await api.post('/v1/decks', { deck: 'starter-dark' })), '401 token-required');
});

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

t.test('a deck with many unknown names gets the same advice as one with few, though from another thread', async (t) => {
  const misspelt = ['Reeek', 'Nexxu', 'Clone Sqaud', 'Akclay', 'Dark Sped'].map((card) => ({ card, count: 1 }));
  const problemsOf = async (deck) => ok(await api.post('/v1/deck-checks', deck)).problems;
  const errorsOf = async (deck) =>
    (
      await api.post(
        '/v1/games',
        { ruleset: 'tcg', seats: [{ name: 'Dooku', deck }, { open: true }] },
        { headers: KEY },
      )
    ).body.errors;
  const few = misspelt.slice(0, 4);
  t.strictSame([few, misspelt].map(hasManyUnknown), [false, true]);
  for (const adviceOn of [problemsOf, errorsOf]) {
    const advice = (await adviceOn(misspelt)).slice(0, 4);
    t.match(advice[0].detail, 'Did you mean Reek');
    t.strictSame(advice, (await adviceOn(few)).slice(0, 4));
  }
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

t.test('the examples in the spec work', async (t) => {
  const { paths } = api.spec.document;
  const contentOf = (path: string): [string, any][] => Object.entries(paths[path].post.requestBody.content);
  for (const path of ['/v1/deck-checks', '/v1/card-sets']) {
    for (const [type, { example, examples = {} }] of contentOf(path)) {
      const bodies = Object.values<any>(examples).map(({ value }) => JSON.stringify(value));
      for (const body of example ? [example] : bodies) t.ok(ok(await send(path, type, body)), `${path} ${type}`);
    }
  }
  for (const [name, { value }] of Object.entries<any>(contentOf('/v1/games')[0][1].examples)) {
    if (value.ruleset === 'tcg') t.equal(outcome(await api.post('/v1/games', value, { headers: KEY })), '201', name);
  }
});

t.test('bad requests get their problem replies', async (t) => {
  const check = (body: unknown, query = '') => api.post(`/v1/deck-checks${query}`, body);
  const expected = {
    '400 invalid-request': [
      ...[
        'cursor=nowhere',
        'limit=0',
        'limit=1001',
        'side=grey',
        'q=a&q=b',
        'colour=red',
        'side=dark&side=grey',
        'keyword=fly',
        'sort=luck',
        'minCost=-1',
        'maxCost=x',
        'type=space&'.repeat(17),
      ].map((query) => api.get(`/v1/cards?${query}`)),
      ...[null, 7, 'starter-dark', {}, { deck: null }, { deck: [], more: 1 }, [{ card: 'Nexu' }]].map((body) =>
        check(body),
      ),
      ...['1', 0, 1.5, 1e30].map((count) => check([{ card: 'Nexu', count }])),
      ...['', 'a\0', '\ud800'].map((card) => check([{ card, count: 1 }])),
      ...['?cardSet=%00', `?cardSet=${NO_SET}`, '?allowUnenforced=yes'].map((query) => check([], query)),
      send('/v1/deck-checks', 'application/json', '[{'),
      send('/v1/deck-checks', 'application/json', ''),
      api.send('POST', '/v1/deck-checks'),
      api.send('POST', '/v1/card-sets', { headers: KEY }),
    ],
    '404 not-found': [
      ...[
        'aotc-181',
        'home-2',
        '%00',
        'constructor',
        'aotc-1.%00',
        `home-9.${home.id}`,
        'aotc-1?set=nope',
        'aotc-1?set=rots',
        `aotc-1?set=${NO_SET}`,
      ].map((id) => api.get(`/v1/cards/${id}`)),
      ...[NO_SET, 'nope', '%00'].map((id) => api.get(`/v1/card-sets/${id}`)),
      ...[NO_SET, 'nope', '', 'home', 'aotc&set=nope'].map((set) => api.get(`/v1/cards?set=${set}`)),
      ...[NO_SET, home.id, 'nope', '%00', 'nope/dek', `${NO_SET}/text`].map((id) => api.get(`/v1/decks/${id}`)),
    ],
    '413 too-large': [send('/v1/deck-checks', 'text/plain', 'a'.repeat(256 * 1024 + 1))],
    '415 unsupported-media-type': [
      upload('{}', 'application/json'),
      upload(HOME, `${TSV}; charset=klingon`),
      send('/v1/deck-checks', 'image/png', 'a'),
      send('/v1/games', 'text/plain', 'a'),
    ],
    '422 invalid-file': [
      upload(''),
      upload('no header'),
      upload(tsv([row('')])),
      send('/v1/deck-checks', 'text/xml', '<deck>'),
    ],
  };
  for (const [problem, replies] of Object.entries(expected)) {
    t.same(
      (await Promise.all(replies)).map(outcome),
      replies.map(() => problem),
      problem,
    );
  }
});

t.test('no damaged file or list gets anything but an answer or its problem reply', async (t) => {
  const samples = [
    ['/v1/card-sets', TSV, HOME],
    ['/v1/deck-checks', 'application/xml', dek({ Deck: ['Nexu', 'Padmé Amidala (D)'] })],
    ['/v1/deck-checks', 'text/plain', 'Ground:\n4 Clone Squad\nRickshaw x2\n'],
    ['/v1/deck-checks', 'application/json', JSON.stringify({ deck: [{ card: 'Darth Tyranus (C)', count: 4 }] })],
  ];
  for (const [path, type, clean] of samples) {
    const seen = new Set<string>();
    for (const file of fc.sample(damaged(clean), { seed: 3, numRuns: 100 }))
      seen.add(outcome(await send(path, type, file)));
    t.same(
      [...seen].filter((each) => !/^(20[01]|400 invalid-request|422 invalid-file)$/.test(each)),
      [],
      type,
    );
  }
});

t.test('a built-in card with an unenforced line says so, and needs `allowUnenforced`', async (t) => {
  const card = ok(await api.get('/v1/cards/jg-85'));
  t.same([card.text, card.unenforced.length], ['Shields 1.', 1]);
  t.same(ok(await api.get(`/v1/cards?text=${encodeURIComponent(card.unenforced[0])}`)).cards, [card]);
  const problemsWith = async (query) =>
    ok(await api.post(`/v1/deck-checks?format=open${query}`, [{ card: card.name, count: 7 }])).problems;
  t.same(
    (await problemsWith('')).map(({ code }) => code),
    ['unenforced-card'],
  );
  t.same(await problemsWith('&allowUnenforced=true'), []);
});
