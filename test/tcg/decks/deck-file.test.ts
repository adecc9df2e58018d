import fc from 'fast-check';
import t from 'tap';
import { Value } from 'typebox/value';
import { isRefusal, type Refusal } from '../../../src/engine/refusal.js';
import { CATALOGUE, FIRST_SETS, SET_IDS } from '../../../src/tcg/cards/catalogue.js';
import { CardIndex } from '../../../src/tcg/decks/card-index.js';
import { checkDeck, type DeckReport, setsFor } from '../../../src/tcg/decks/check.js';
import { readDeckFile } from '../../../src/tcg/decks/deck-file.js';
import { Library } from '../../../src/tcg/decks/library.js';
import { DeckChoice, type Reading } from '../../../src/tcg/decks/list.js';
import { dekOf, typedListOf } from '../../../src/tcg/decks/writing.js';
import { decode } from '../../../src/tcg/files/decode.js';
import { damaged, isPrintable } from '../sets/damage.js';
import { dek, row, setOf, tsv } from '../sets/fixtures.js';

const NUMERALS = setOf(tsv([row('4-LOM'), row('501 Squad'), row('Wing X2'), row('Space'), row('Unit # One')]));

function read(file: string | Buffer): DeckReport | Refusal {
  const library = new Library(FIRST_SETS, [NUMERALS]);
  const text = decode(Buffer.from(file));
  const reading = isRefusal(text) ? text : readDeckFile(text, library);
  if (isRefusal(reading)) return reading;
  const verdict = checkDeck(reading, { level: 'complete', format: 'open', allowUnenforced: true }, library);
  return { ...verdict, problems: verdict.problems.filter(({ code }) => code !== 'too-few-cards') };
}

/** The entries, and then each problem with its line. */
function gist(file: string | Buffer): string[] {
  const { deck, problems } = read(file) as DeckReport;
  return [...deck.map(({ card, count }) => `${count} ${card}`), ...problems.map(({ code, line }) => `${code} ${line}`)];
}

const notesOf = (file: string): string[] => (read(file) as DeckReport).notes;

t.test('the forms of a typed line', async (t) => {
  const lines = [
    ...[
      '4 @',
      '4x @',
      '4 X @',
      '4×@',
      '4x@',
      'x4 @',
      '4\t@',
      '4.0\t@\tAOTC',
      '4, @',
      '4 - @',
      '"4"\t"@"',
      '4 @ [AOTC]',
    ],
    ...['@ x4', '@ x 4', '@ (x4)', '@ 4x', '@\t4', '@, 4', '@ (4)', '@ 4', '- 4 @', '• 4x @', '  4\u00a0@  '],
    ...['4 @ # the best', '4 @ // the best', '2 @\n2 @', '@\n@\n@\n@'],
  ];
  for (const line of lines) t.same(gist(line.replaceAll('@', 'Clone Squad')), ['4 aotc-126'], JSON.stringify(line));
  for (const name of ['PADMÉ AMIDALA (d)', 'Padme\u0301 Amidala D', 'AOTC-159'])
    t.same(gist(`2 ${name}`), ['2 aotc-159']);
  t.same(gist('2 obi-wan’s starfighter'), ['2 aotc-32']);
});

t.test('digits in a name are no count', async (t) => {
  const list = 'Commerce Guild Droid 81\n4-LOM\n501 Squad\nWing X2\n2 501 Squad\nWing X2 x3\n2 Space\nUnit # One';
  t.same(gist(list), [
    ...['1 aotc-127', '1 home-4-lom', '1 home-501-squad', '1 home-wing-x2'],
    ...['2 home-501-squad', '3 home-wing-x2', '2 home-space', '1 home-unit-one'],
  ]);
});

t.test('titles, headings and comments', async (t) => {
  const list = [
    ...['\ufeffMy winning list', 'Author: Rey', '# 4 Rickshaw', '', 'Ground (6)', '4 Clone Squad', '-----'],
    ...['== Fast ones ==', '2 Swoop Bike', '[Characters]', 'Battle cards:', '0 Knockdown', 'Total: 6', '6 cards'],
  ].join('\r\n');
  t.same(gist(list), ['4 aotc-126', '2 aotc-173']);
  t.same(
    notesOf(list).map((note) => note.split(' ')[1]),
    ['1', '2', '8', '12', '14'],
  );
  t.same(gist('Clone Sqaud\n2 Rickshaw').at(-1), 'unknown-card 1', 'a misspelt first card is no title');
});

t.test('a sideboard is not counted, and that is said', async (t) => {
  const lists = ['Sideboard', 'SIDE DECK (3):', '// Sideboard', 'Sideboard (against Jedi):', 'Sideboard\nGround:'].map(
    (heading) => `4 Clone Squad\n${heading}\n3 Rickshaw`,
  );
  lists.push('SB: 3 Rickshaw\n4 Clone Squad', 'Sideboard:\n3 Rickshaw\nDeck:\n4 Clone Squad');
  lists.push(dek({ Sideboard: Array(3).fill('Rickshaw'), Deck: Array(4).fill('Clone Squad') }));
  for (const list of lists) {
    t.same(gist(list), ['4 aotc-126'], JSON.stringify(list.slice(0, 50)));
    t.match(notesOf(list), [/Not counted: 3 cards/]);
  }
});

t.test('a line that cannot be read is reported by number', async (t) => {
  const list = `1 Rickshaw\n\n-1 Rickshaw\n2.5 Rickshaw\n${'9'.repeat(30)} Rickshaw\n1 ${'a'.repeat(500)}`;
  t.same(gist(list), ['1 aotc-167', ...[3, 4, 5, 6].map((line) => `unreadable-line ${line}`)]);
});

const DEK = dek({ Deck: ['Clone Squad', 'Clone Squad', 'Obi-Wan&apos;s Starfighter (A)', 'Padmé Amidala (D)'] });

t.test('a .dek file and its variants', async (t) => {
  const variants = [
    DEK,
    `\ufeff${DEK.replaceAll('\n', '\r\n')}`,
    `\n<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE deck>\n<!-- mine -->${DEK}`,
    DEK.replaceAll(/[\n\t]/g, ''),
    DEK.replace('Clone Squad', '\n  <![CDATA[Clone]]> &#83;quad\n'),
    DEK.replaceAll('<set>AOTC</set>', ''),
    Buffer.from(DEK, 'latin1'),
    Buffer.from(`\ufeff${DEK}`, 'utf16le'),
  ];
  for (const file of variants) t.same(gist(file), ['2 aotc-126', '1 aotc-32', '1 aotc-159']);
  t.same(gist(dek({ Deck: ['', 'Nobody', 'Nobody'] })), ['2 Nobody', 'unreadable-line 4', 'unknown-card 5']);
  t.match(notesOf(dek({ Deck: ['Rickshaw'] }, 'ROTS')), [/from the set ROTS.*aotc-167 was used/]);
});

t.test('a broken file is refused, with its cause', async (t) => {
  const cases: [string, RegExp][] = [
    [DEK.replace('</superzone>', ''), /broken at line 9/],
    [DEK.replace('&apos;', '&who;'), /line 6: undefined entity/],
    [`<!DOCTYPE deck [<!ENTITY who "Clone Squad">]>${dek({ Deck: ['&who;'] })}`, /never expanded/],
    ['<html></html>', /starts with <deck>/],
    [`<deck>${'<a>'.repeat(40)}`, /nested/],
    ['[{"card": "Rickshaw", "count": 1}]', /application\/json/],
    ['1 Rickshaw\n'.repeat(1001), /more than 1000 entries/],
    ['#\n'.repeat(5001), /more than 5000 lines/],
  ];
  for (const [file, detail] of cases) t.match(read(file), { code: 'invalid-file', detail }, detail.source);
});

t.test('a damaged list is refused, or gives a deck that a seat could send', async (t) => {
  for (const clean of [DEK, 'Ground:\n4 Clone Squad\nRickshaw x2\n3\tPadmé Amidala (D)\nSideboard\n1 Nexu\n']) {
    const refusals = new Set<boolean>();
    const property = fc.property(damaged(clean), (file) => {
      const verdict = read(file);
      refusals.add(isRefusal(verdict));
      return isPrintable(verdict) && (isRefusal(verdict) || Value.Check(DeckChoice, verdict.deck));
    });
    fc.assert(property, { seed: 2, numRuns: 2000 });
    t.ok(refusals.has(false), 'some damaged lists are still read');
  }
});

const slotOf = (card, count = 2) => ({ card, count, place: { line: 1 } });

function cardsIn(file: string, library: Library): string[] {
  const { entries, problems, notes } = readDeckFile(file, library) as Reading;
  const cards = entries.map((entry) => `${entry.count} ${library.lookUp(entry).map(({ id }) => id)}`);
  return [...cards, ...problems.map(({ detail }) => detail), ...notes];
}

t.test('what we write reads back as the same deck, for every built-in card, under its own name', async (t) => {
  const [first, all] = [new Library(FIRST_SETS), new Library(SET_IDS)];
  for (const write of [dekOf, typedListOf]) {
    const strays = CATALOGUE.filter((card) => {
      const file = write([slotOf(card)], all);
      // Alone in a deck, a card gets the smallest pool that seems to have it.
      const byDefault = new Library(setsFor((readDeckFile(file, first) as Reading).entries, []));
      const isSame = [all, byDefault].every((library) => cardsIn(file, library).join() === `2 ${card.id}`);
      return !isSame || !file.replaceAll('&apos;', "'").replaceAll('&quot;', '"').includes(card.name);
    });
    t.same(
      strays.map(({ name }) => name),
      [],
      write.name,
    );
  }
});

t.test('a written list has the shape that LackeyCCG saves, and names a reprint’s set', async (t) => {
  const original = CATALOGUE.find(({ id }) => id === 'aotc-32');
  const reprint = { ...original, id: 'sr-9', set: 'sr', number: 9 };
  const library = new Library(['aotc', 'sr'], [], new CardIndex(null, [original, reprint]));
  const slots = [slotOf(original), slotOf(reprint, 1)];
  const element = (set) => `\t\t<card><name>Obi-Wan&apos;s Starfighter (A)</name><set>${set}</set></card>\n`;
  t.equal(typedListOf(slots, library), "2 Obi-Wan's Starfighter (A)\n1 Obi-Wan's Starfighter (A) [SR]");
  t.equal(
    dekOf(slots, library),
    `<deck version="0.8">\n\t<meta>\n\t\t<game>starwars</game>\n\t</meta>\n\t<superzone name="Deck">\n${['AOTC', 'AOTC', 'SR'].map(element).join('')}\t</superzone>\n</deck>\n`,
  );
  for (const write of [dekOf, typedListOf]) t.same(cardsIn(write(slots, library), library), ['2 aotc-32', '1 sr-9']);
});

t.test('whatever an imported card is called, it is written as text and reads back', async (t) => {
  const names = [
    ...[
      '</name><name>Nexu',
      'R&D ]]> "Lab" &amp;',
      '<!-- Sled',
      'Unit # One',
      'Cart // Sled',
      'Sideboard',
      'Sled [AOTC]',
    ],
    ...['Nexu', 'Nexu x3', '3 Nexu', 'aotc-1', 'Bad \uffff', '???', 'Zoé’s 🚀'],
  ];
  const twin = row('Rickshaw', { Set: 'AOTC', Number: 167, Cost: 2, Speed: 20, Power: 2, Health: 2 });
  const set = setOf(tsv([...names.map((name, at) => row(name, { Number: at, Set: 'A<&>B' })), twin]));
  const library = new Library(FIRST_SETS, [set]);
  const cards = set.cards.map(({ id }) => library.find(`${id}.${set.id}`)[0]);
  t.equal(cards.length, names.length + 1);
  for (const write of [dekOf, typedListOf]) {
    const file = write(
      cards.map((card) => slotOf(card)),
      library,
    );
    t.same(
      cardsIn(file, library),
      cards.map(({ id }) => `2 ${id}`),
      write.name,
    );
  }
  t.match(dekOf([slotOf(cards[0])], library), '<name>&lt;/name&gt;&lt;name&gt;Nexu</name><set>A-B</set>');
});
