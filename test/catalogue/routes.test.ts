import fc from 'fast-check';
import t from 'tap';
import { ok, outcome, type Reply } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';
import { damaged } from '../tcg/sets/damage.js';
import { dek, HOME, row, tsv } from '../tcg/sets/fixtures.js';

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

const home = ok(await upload(HOME));

t.test('reading and searching the cards', async (t) => {
  t.same(ok(await api.get('/v1/cards/aotc-130')), {
    ...{ id: 'aotc-130', set: 'aotc', number: 130, name: 'Darth Tyranus (C)', side: 'dark', type: 'character' },
    ...{ subtypes: ['Dark', 'Jedi', 'Master'], unique: true, cost: 5, speed: 50, power: 5, health: 4 },
    ...{ text: 'Evade 2 (2 Force).', unenforced: [] },
  });
  t.same(await names(`q=${encodeURIComponent('PADMÉ’S')}`), ["Padme's Yacht (A)"]);
  t.same(await names('q=tyranus&type=ground'), ["Tyranus's Geonosian Speeder (A)"]);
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

t.test('pages hold every card once', async (t) => {
  const pages = [];
  for (let cursor = ''; cursor !== null; ) {
    const { cards, next } = ok(await api.get(`/v1/cards?limit=60${cursor}`));
    pages.push(cards.map(({ id }) => id));
    cursor = next && `&cursor=${next}`;
  }
  const idsOf = (set, length) => Array.from({ length }, (_, at) => `${set}-${at + 1}`);
  t.equal(pages.length, 5);
  t.same(pages.flat(), [...idsOf('aotc', 180), ...idsOf('rots', 110)]);
});

t.test('each built-in deck passes a check, by id, as JSON and as text', async (t) => {
  const { decks } = ok(await api.get('/v1/decks'));
  t.equal(decks.length, 4);
  for (const { id, side, cards, text } of decks) {
    const verdict = { legal: true, side, sets: ['aotc'], size: 60, deck: cards, problems: [], notes: [] };
    for (const body of [{ deck: id }, { deck: cards }, cards])
      t.same(ok(await api.post('/v1/deck-checks', body)), verdict);
    t.same(ok(await send('/v1/deck-checks', 'text/plain; charset=UTF-8', text)), verdict);
  }
  t.equal(ok(await api.post('/v1/deck-checks?side=light', { deck: 'starter-dark' })).legal, false);
  t.match(ok(await api.post('/v1/deck-checks?level=beginner', { deck: 'starter-dark' })), {
    legal: true,
    notes: [/fixed line-up/],
  });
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
      ...['cursor=nowhere', 'limit=0', 'limit=1001', 'side=grey', 'q=a&q=b', 'colour=red'].map((query) =>
        api.get(`/v1/cards?${query}`),
      ),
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
      ...['aotc-181', 'home-2', '%00', 'constructor', 'aotc-1.%00', `home-9.${home.id}`].map((id) =>
        api.get(`/v1/cards/${id}`),
      ),
      ...[NO_SET, 'nope', '%00'].map((id) => api.get(`/v1/card-sets/${id}`)),
      ...[NO_SET, 'nope', '', 'home'].map((set) => api.get(`/v1/cards?set=${set}`)),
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
