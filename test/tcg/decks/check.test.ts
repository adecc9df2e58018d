import t from 'tap';
import { CARDS_BY_NAME, CATALOGUE, FIRST_SETS, SET_IDS } from '../../../src/tcg/cards/catalogue.js';
import { RESTRICTIONS } from '../../../src/tcg/cards/restricted.js';
import { BUILT_IN_DECKS } from '../../../src/tcg/decks/built-in.js';
import { CardIndex } from '../../../src/tcg/decks/card-index.js';
import { checkDeck, type DeckReport, readChoice, setsFor } from '../../../src/tcg/decks/check.js';
import { sizeOf, type Terms } from '../../../src/tcg/decks/construction.js';
import { Library } from '../../../src/tcg/decks/library.js';
import type { DeckChoice, DeckEntry } from '../../../src/tcg/decks/list.js';
import { statsOf } from '../../../src/tcg/decks/stats.js';
import type { CardSet } from '../../../src/tcg/sets/card-set.js';
import { HOME, NO_STATS, row, setOf, tsv } from '../sets/fixtures.js';

const OPEN = { format: 'open' } as const;

function check(deck: DeckChoice, terms: Partial<Terms> = {}, ...sets: CardSet[]): DeckReport {
  const usual = { level: 'complete', format: 'constructed', allowUnenforced: false } as const;
  const reading = readChoice(deck, '');
  const pool = typeof deck === 'string' ? setsFor(reading.entries, sets) : FIRST_SETS;
  return checkDeck(reading, { ...usual, ...terms }, new Library(pool, sets));
}

const codes = (...args: Parameters<typeof check>): string[] => check(...args).problems.map(({ code }) => code);
const list = (counts: Record<string, number>): DeckEntry[] =>
  Object.entries(counts).map(([card, count]) => ({ card, count }));
const idsFor = (library: Library, name: string, set?: string): string[] => library.find(name, set).map(({ id }) => id);

/** So many Dark cards of each type, four of a kind. */
function darkDeck(sizes: Record<string, number>): DeckEntry[] {
  return Object.entries(sizes).flatMap(([type, size]) =>
    CATALOGUE.filter((card) => card.side === 'dark' && card.type === type)
      .map(({ id }, at) => ({ card: id, count: Math.min(4, size - 4 * at) }))
      .filter(({ count }) => count > 0),
  );
}

t.test('worked example 5: 25 Characters are too many beside 12 of a type, and 24 are not', async (t) => {
  t.match(check(darkDeck({ space: 12, ground: 12, character: 25, battle: 11 })).problems, {
    length: 1,
    0: { code: 'unbalanced-units', detail: /25 Character units against 12 Space units and 12 Ground units/ },
  });
  t.same(codes(darkDeck({ space: 12, ground: 12, character: 24, battle: 12 })), []);
});

t.test('each rule holds at its edge', async (t) => {
  t.same(codes(darkDeck({ space: 16, ground: 16, character: 16, battle: 11 })), ['too-few-cards']);
  t.same(codes(darkDeck({ space: 11, ground: 16, character: 16, battle: 17 })), ['too-few-units']);
  t.same(codes(darkDeck({ space: 12, ground: 12, character: 12 }), { level: 'intermediate' }), []);
  t.same(
    [6, 7, 200, 201].map((size) => codes(list({ Rickshaw: size }), OPEN)),
    [['too-few-cards'], [], [], ['too-many-cards']],
  );
  t.same(
    [300, 301].map((size) => codes(list({ Rickshaw: size })).includes('too-many-cards')),
    [false, true],
  );
});

t.test('every problem is reported at once', async (t) => {
  t.same(codes(list({ Nexu: 5, 'Yoda (A)': 1, Yoda: 1, Yodel: 1 })), [
    ...['ambiguous-card', 'unknown-card', 'too-few-cards', 'too-few-units', 'too-few-units', 'too-few-units'],
    ...['unbalanced-units', 'too-many-copies', 'mixed-sides'],
  ]);
});

t.test('copies are counted across printings, and versions apart', async (t) => {
  const excess = (counts: Record<string, number>, ...sets: CardSet[]): unknown[] =>
    check(list(counts), {}, ...sets).problems.flatMap(({ code, card }) => (code === 'too-many-copies' ? [card] : []));
  t.same(excess({ 'Jango Fett (D)': 2, Nexu: 1, 'Jango Fett (D) (Promo 2)': 2, 'aotc-146': 1 }), ['Jango Fett (D)']);
  t.same(excess({ 'Jango Fett (D)': 4, 'Jango Fett (C)': 4 }), []);
  t.same(excess({ Rickshaw: 3, 'Rickshaw (Starter)': 2 }, setOf(tsv([row('Rickshaw (Starter)')]))), ['Rickshaw']);
});

t.test('sides', async (t) => {
  const mixed = list({ Nexu: 1, 'Clone Squad': 6 });
  t.match(check(mixed, OPEN), { side: null, problems: [{ code: 'mixed-sides', card: 'Nexu', pointer: '/0/card' }] });
  t.match(check(mixed, { ...OPEN, side: 'dark' }).problems, [{ code: 'wrong-side', card: 'Clone Squad' }]);
  t.same([check(list({ Rickshaw: 7 })).side, check(list({ Rickshaw: 6, Nexu: 1 })).side], [null, 'dark']);
});

t.test('a dual-arena unit counts as both types', async (t) => {
  const set = setOf(tsv([row('Hopper', { Type: 'Space/Ground' })]));
  const deck = [...darkDeck({ space: 8, ground: 8, character: 20, battle: 20 }), ...list({ Hopper: 4 })];
  t.same(codes(deck, { allowUnenforced: true }, set), []);
});

t.test('a card that is not fully enforced needs leave, if it is to be played', async (t) => {
  const deck = list({ 'Dune Skiff': 6, Sandstorm: 1 });
  t.match(check(deck, OPEN, setOf(HOME)).problems, [
    { code: 'unenforced-card', card: 'Sandstorm', detail: /Nobody sees/ },
  ]);
  t.same(codes(deck, { ...OPEN, allowUnenforced: true }, setOf(HOME)), []);
  t.same(codes(deck, { ...OPEN, level: 'intermediate' }, setOf(HOME)), []);
});

t.test('an unknown name gets the nearest, and an ambiguous one its versions', async (t) => {
  const suggestions = (name: string): string[] => check(list({ [name]: 7 }), OPEN).problems[0].suggestions;
  t.equal(suggestions('Destroyer Driod Sqad')[0], 'Destroyer Droid Squad');
  t.same(suggestions('Sandcrawler'), ['Jawa Sandcrawler']);
  t.same(suggestions('Qqqq Zzzz'), []);
  t.same(suggestions('darth tyranus'), ['Darth Tyranus (A)', 'Darth Tyranus (B)', 'Darth Tyranus (C)']);
  t.same(check(list({ Qqqq: 7 })).deck, list({ Qqqq: 7 }), 'the entry stays in the deck');
});

t.test('the search for near names is bounded', async (t) => {
  const library = new Library(FIRST_SETS);
  const found = Array.from({ length: 1000 }, () => library.nearest('Rikshaw').length);
  t.same([found[0], found.at(-1)], [1, 0]);
});

t.test('namesakes in several sets', async (t) => {
  const rickshaw = { Set: 'AOTC', Number: 167, Cost: 2, Speed: 20, Power: 2, Health: 2 };
  const library = new Library(FIRST_SETS, [
    setOf(tsv([row('Nexu'), row('Rickshaw', rickshaw), row('Sled (Starter)'), row('Sled (Promo) (Starter)')])),
  ]);
  t.same(idsFor(library, 'Nexu'), ['aotc-97', 'home-nexu'], 'a different card is not guessed at');
  t.match(
    checkDeck(readChoice(list({ Nexu: 7 }), ''), { level: 'complete', ...OPEN, allowUnenforced: true }, library)
      .problems,
    [{ code: 'ambiguous-card', suggestions: ['aotc-97', 'home-nexu'] }],
  );
  t.same([idsFor(library, 'Nexu', 'HOME'), idsFor(library, 'Nexu', 'aotc')], [['home-nexu'], ['aotc-97']]);
  t.same(idsFor(library, 'Rickshaw'), ['aotc-167'], 'the built-in card stands for its imported twin');
  t.same(idsFor(library, 'Sled'), ['home-sled-starter'], 'two printings are one card');
});

t.test('a name in two built-in sets means the earlier printing, and their copies count together', async (t) => {
  const original = CARDS_BY_NAME.get('Rickshaw');
  const reprint = { ...original, id: 'sr-9', set: 'sr', number: 9 };
  const library = new Library(['aotc', 'sr'], [], new CardIndex(null, [original, reprint]));
  t.same(
    [['Rickshaw'], ['rickshaw (Promo)'], ['Rickshaw', 'SR'], ['Rickshaw (SR) 9'], ['sr-9']].map(([name, set]) =>
      idsFor(library, name, set),
    ),
    [['aotc-167'], ['aotc-167'], ['sr-9'], ['sr-9'], ['sr-9']],
  );
  const terms = { level: 'complete', format: 'constructed', allowUnenforced: false } as const;
  t.match(checkDeck(readChoice(list({ Rickshaw: 3, 'sr-9': 2 }), ''), terms, library).problems.at(-1), {
    code: 'too-many-copies',
    detail: /5 copies of Rickshaw/,
  });
});

t.test('every name, a promo’s too, means in a list what it means in the catalogue', async (t) => {
  const library = new Library(SET_IDS);
  const strays = [...CARDS_BY_NAME].filter(([name, { id }]) => idsFor(library, name).join() !== id);
  t.same(strays, []);
});

t.test('a namesake that LackeyCCG marks with its set is another card, which the set also picks', async (t) => {
  const library = new Library(SET_IDS);
  const name = 'Commerce Guild Starship';
  t.same(
    [
      idsFor(library, name),
      idsFor(library, `${name} ROTS`),
      idsFor(library, name, 'ROTS'),
      idsFor(library, name, 'AOTC'),
    ],
    [['aotc-128'], ['rots-5'], ['rots-5'], ['aotc-128']],
  );
});

t.test('a card on the publisher’s list gets one note, and stays legal', async (t) => {
  const { problems, notes } = check(list({ 'Peace on Naboo': 1, Rickshaw: 4, 'aotc-161': 2 }), OPEN);
  t.same(problems, []);
  t.match(notes, { length: 1, 0: /^Peace on Naboo .* restricted list.* 1 copy, and the deck has 3\./ });
  const homeMade = setOf(tsv([row('Ugnaught')]));
  t.same(check(list({ Ugnaught: 7 }), OPEN, homeMade).notes, []);
  const imported = setOf(tsv([row('Ugnaught', { Set: 'RAS' })]));
  t.match(check(list({ Ugnaught: 7 }), OPEN, imported).notes, [/banned list.* allowed none/]);
  t.same(
    Object.keys(RESTRICTIONS).map((name) => CARDS_BY_NAME.get(name)?.id),
    ['aotc-149', 'aotc-150', 'aotc-161', 'esb-11', 'esb-167', 'ras-81', 'pm-63', 'ras-50', 'ras-52', 'ras-67', 'pm-9'],
  );
});

t.test('statistics count each known card once, and units by their cost', async (t) => {
  const set = setOf(
    tsv([row('Hopper', { Type: 'Space/Ground', Cost: 10 }), row('Blob', { Cost: '*' }), row('Sled', { Cost: 2 })]),
  );
  const deck = list({ Hopper: 2, Rickshaw: 3, Knockdown: 4, Blob: 1, Sled: 1, 'Starship Refit': 2, Qqqq: 9 });
  t.same(statsOf(check(deck, OPEN, set).slots), {
    cardsByType: {
      space: 0,
      ground: 5,
      character: 0,
      battle: 4,
      mission: 2,
      location: 0,
      equipment: 0,
      'dual-arena': 2,
      unknown: 0,
    },
    unitsByCost: [
      { cost: 0, count: 1 },
      { cost: 2, count: 4 },
      { cost: 10, count: 2 },
    ],
  });
});

t.test('two sets that use one id for different cards are kept apart', async (t) => {
  const shared = row('Truce', { Number: 2, Type: 'Mission', ...NO_STATS });
  const [first, second] = ['Sled', 'Cart'].map((name) => setOf(tsv([row(name, { Number: 1 }), shared])));
  const library = new Library(FIRST_SETS, [first, second]);
  t.same(idsFor(library, 'home-1'), [`home-1.${first.id}`, `home-1.${second.id}`]);
  t.same(idsFor(library, 'Cart'), [`home-1.${second.id}`]);
  t.same(
    library.find(`home-1.${second.id}`).map(({ name }) => name),
    ['Cart'],
  );
  t.same(idsFor(library, 'Truce'), ['home-2']);
});

t.test('the built-in decks are legal, and as many for each side', async (t) => {
  t.equal(BUILT_IN_DECKS.filter(({ side }) => side === 'dark').length * 2, BUILT_IN_DECKS.length);
  for (const { id, side, cards } of BUILT_IN_DECKS) t.same([sizeOf(cards), codes(id, { side })], [60, []], id);
});

t.test('the starter decks hold the rulebook’s example, versions to stack, Battle cards and Missions', async (t) => {
  const examples = {
    'starter-dark': ['Darth Tyranus (C)', 'Darth Tyranus (B)', 'Destroyer Droid Squad'],
    'starter-light': ['Anakin Skywalker (D)', 'Anakin Skywalker (B)', 'Jedi Starfighter 3R3'],
  };
  for (const [id, names] of Object.entries(examples)) {
    const held = check(id).slots.flatMap(({ card }) => [card.name, card.type]);
    t.same(
      [...names, 'battle', 'mission'].filter((wanted) => !held.includes(wanted)),
      [],
      id,
    );
  }
});

t.test('a stored set still gives cards whose names an import would now refuse', async (t) => {
  const set = setOf(tsv([row('One', { Number: 1 }), row('Two', { Number: 2 })]));
  const names = ['\u3164', 'Sled\u2067'];
  const stored = { ...set, cards: set.cards.map((card, at) => ({ ...card, name: names[at] })) };
  const { deck, problems } = check(list({ [names[0]]: 4, [names[1]]: 3 }), OPEN, stored);
  t.same([deck, problems], [list({ 'home-1': 4, 'home-2': 3 }), []]);
});

t.test('an unknown card of a built-in set is not blamed on a missing import', async (t) => {
  const detailOf = (set?: string): string => {
    const entries = [{ card: 'Zzyzx', count: 7, place: { line: 1 }, set }];
    const terms = { level: 'complete', format: 'open', allowUnenforced: false } as const;
    return checkDeck({ entries, problems: [], notes: [] }, terms, new Library(SET_IDS)).problems[0].detail;
  };
  t.equal(detailOf('ESB'), 'No card is called “Zzyzx”.');
  t.match(detailOf('FOTR'), 'If it is from the set FOTR, import');
  t.match(detailOf(), 'If it is from a set that is not built in, import');
});
