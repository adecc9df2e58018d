import t from 'tap';
import { ok } from '../support/client.js';
import { api, home, names } from './server.js';

async function pagesOf(query: string): Promise<any[][]> {
  const pages = [];
  for (let cursor = ''; cursor !== null; ) {
    const { cards, next } = ok(await api.get(`/v1/cards?${query}${cursor}`));
    pages.push(cards);
    cursor = next && `&cursor=${next}`;
  }
  return pages;
}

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
