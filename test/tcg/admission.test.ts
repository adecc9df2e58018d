import t from 'tap';
import type { Refusal } from '../../src/engine/refusal.js';
import { admit, arrange, type Entrant, settle } from '../../src/tcg/admission.js';
import type { Entry, TcgRequest } from '../../src/tcg/options.js';
import { HOME, setOf } from './sets/fixtures.js';

const home = setOf(HOME);
const WITH_HOME: TcgRequest = { format: 'open', cardSets: [home.id] };

function seated(request: TcgRequest, seat: number, entry: Entry): Entrant & Refusal {
  return admit(settle(request), seat, entry, new Map(request.cardSets?.map((id) => [id, home]))) as Entrant & Refusal;
}

t.test('the defaults', async (t) => {
  t.same(settle({}), {
    level: 'complete',
    format: 'constructed',
    sets: ['aotc'],
    cardSets: [],
    allowUnenforced: false,
  });
  t.same(settle({ cardSets: [home.id, home.id] }).cardSets, [home.id]);
  t.same(seated({}, 0, {}), seated({}, 0, { deck: 'starter-dark', autoPass: false }));
  t.match(seated({}, 1, {}), { deck: { length: 60, 0: 'aotc-147' }, autoPass: false });
});

t.test('the set-up has the decks in the order listed, and only the imported cards that they use', async (t) => {
  const deck = [
    { card: 'Dune Skiff', count: 2 },
    { card: 'Rickshaw', count: 4 },
    { card: 'home-1', count: 1 },
  ];
  const entrants = [0, 1].map((seat) => seated(WITH_HOME, seat, { deck, autoPass: seat === 1 }));
  const { sides, imported } = arrange(settle(WITH_HOME), entrants);
  t.same(sides[1], { deck: ['home-1', 'home-1', ...Array(4).fill('aotc-167'), 'home-1'], autoPass: true });
  t.same(
    imported.map(({ id }) => id),
    ['home-1'],
  );
});

t.test('the levels', async (t) => {
  t.same(seated({ level: 'beginner' }, 0, {}).deck, []);
  t.same(seated({ level: 'beginner' }, 0, { deck: 'blockade-dark' }).deck, []);
  t.match(seated({ level: 'beginner' }, 0, { deck: 'starter-light' }), { code: 'invalid-deck' });
  const deck = [
    { card: 'Knockdown', count: 3 },
    { card: 'Rickshaw', count: 2 },
    { card: 'Sandstorm', count: 2 },
  ];
  const entrant = seated({ ...WITH_HOME, level: 'intermediate' }, 0, { deck });
  t.same([entrant.deck, entrant.imported], [['aotc-167', 'aotc-167'], []]);
});

t.test('a bad deck is refused with every problem, each at its place', async (t) => {
  const deck = [
    { card: 'Rickshaw', count: 1_000_000 },
    { card: 'Rikshaw', count: 1 },
    { card: 'Clone Squad', count: 1 },
    { card: 'Sandstorm', count: 1 },
  ];
  t.match(seated(WITH_HOME, 0, { deck }), {
    code: 'invalid-deck',
    faults: [
      { pointer: /^\/deck\/1\/card$/, detail: /Did you mean Rickshaw/ },
      { pointer: /^\/deck$/, detail: /allows 200/ },
      { pointer: /^\/deck\/2\/card$/, detail: /Light card, and seat 0/ },
      { pointer: /^\/deck\/3\/card$/, detail: /Sandstorm.*allowUnenforced/ },
    ],
  });
  t.match(seated({}, 0, { deck: 'starter-light' }), { code: 'invalid-deck', detail: /is a Light card/ });
  t.match(seated({}, 0, { deck: 'starter' }).faults, { length: 1, 0: { detail: /Choose starter-dark/ } });
});
