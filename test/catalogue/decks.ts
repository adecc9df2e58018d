import t from 'tap';
import { hasManyUnknown } from '../../src/tcg/decks/check.js';
import { ok, outcome, type Reply } from '../support/client.js';
import { api, home, KEY, NO_SET, send } from './server.js';

const store = (body: unknown, query = '', headers = {}): Promise<Reply> =>
  api.post(`/v1/decks${query}`, body, { headers: { ...KEY, ...headers } });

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
