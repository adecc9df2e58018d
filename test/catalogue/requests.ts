import fc from 'fast-check';
import t from 'tap';
import { ok, outcome } from '../support/client.js';
import { damaged } from '../tcg/sets/damage.js';
import { dek, HOME, row, tsv } from '../tcg/sets/fixtures.js';
import { api, home, KEY, NO_SET, send, TSV, upload } from './server.js';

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
