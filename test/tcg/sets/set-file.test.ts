import fc from 'fast-check';
import t from 'tap';
import { isRefusal } from '../../../src/engine/refusal.js';
import { indexOfSet } from '../../../src/tcg/decks/card-index.js';
import { damaged, isPrintable } from './damage.js';
import { HEADER, HOME, HOME_ROWS, readSet, row, setOf, tsv } from './fixtures.js';

const clean = setOf(HOME);

const everyCell = (change: (cell: string) => string): string => tsv(HOME_ROWS.map((cells) => cells.map(change)));
const wrapped = (separator: string): string =>
  [HEADER, ...HOME_ROWS]
    .map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator))
    .join('\n');
const windows1252 = (text: string): Buffer => Buffer.from(text.replaceAll('’', '\x92'), 'latin1');
const placesOf = (file: string): string[] =>
  setOf(file).problems.map(({ code, line, column }) => `${line} ${column} ${code}`);
const idsOf = (...rows: string[][]): string[] => setOf(tsv(rows)).cards.map(({ id }) => id);

t.test('a clean file', async (t) => {
  t.same([clean.problems, clean.notes], [[], []]);
  t.same(clean.cards[1], {
    ...{ id: 'home-2', set: 'home', number: 2, name: 'Zoé’s Ship (A)', side: 'light', type: 'space', subtypes: [] },
    ...{ cost: 3, speed: 40, power: 3, health: 2, text: ['Armor', 'Pay 2 Force -> Evade 2'] },
  });
  t.equal(clean.cards[2].name, '"Dusty" Rhoden');
  t.equal(
    clean.id,
    '1e7a8347cc670eb59d30eb0022ffe087',
    'players keep ids, so the same file must go on giving the same one',
  );
  t.not(setOf(HOME.replace('Shields 1', 'Shields 2')).id, clean.id);
});

t.test('ordinary variants give the same set', async (t) => {
  const variants: Record<string, string | Buffer> = {
    CRLF: HOME.replaceAll('\n', '\r\n'),
    CR: HOME.replaceAll('\n', '\r'),
    'no last line end': HOME.trimEnd(),
    'a byte-order mark': `\ufeff${HOME}`,
    'UTF-16 LE': Buffer.from(`\ufeff${HOME}`, 'utf16le'),
    'UTF-16 BE': Buffer.from(`\ufeff${HOME}`, 'utf16le').swap16(),
    'UTF-16 with no mark': Buffer.from(HOME, 'utf16le'),
    'Windows-1252': windows1252(HOME),
    'UTF-8 under a title in Windows-1252': Buffer.concat([windows1252('Café cards\n'), Buffer.from(HOME)]),
    'decomposed accents': HOME.normalize('NFD'),
    'a title and blank rows': `My set\n\n\t\t\n${HOME.replace('Sandstorm', '\n \n\t\t\nSandstorm')}\n\n`,
    'a code fence': `\`\`\`tsv\n${HOME}\`\`\`\n`,
    'stray spaces': everyCell((cell) => ` ${cell.replaceAll(' ', '\u00a0 ')} `),
    'NULs and invisible marks': HOME.replace('Dune', 'Du\0\u200bne'),
    'decimal numbers': everyCell((cell) => cell.replace(/^\d+$/, '$&.0')),
    'decimal commas': everyCell((cell) => cell.replace(/^\d+$/, '$&,00')),
    exponents: everyCell((cell) => cell.replace(/^40$/, '4.00E+01')),
    'dashes for blanks': HOME.replace('Battle\t\t\t\t\t', 'Battle\t-\t-\tn/a\t—\t'),
    'sides and types in words': HOME.replace('\tL\tSpace', '\tLight Side\tSPACE unit').replace('Tatooine', 'tatooine'),
    'every cell quoted': wrapped('\t'),
    commas: wrapped(','),
    semicolons: wrapped(';'),
    'line breaks in a quoted text': HOME.replace(/Armor \| (.*2)/, '"Armor\n$1"'),
    'reversed columns': tsv(
      HOME_ROWS.map((cells) => cells.toReversed()),
      HEADER.toReversed(),
    ),
    'other headings': HOME.replace('Name', 'CARD NAME').replace('Cost', 'build_cost').replace('Number', '#'),
    'trimmed rows': HOME.replace(/\t+$/gm, ''),
    'padded rows': tsv(HOME_ROWS.map((cells) => [...cells, '', ''])),
    'two files joined':
      tsv(HOME_ROWS.slice(0, 2)) +
      tsv(
        HOME_ROWS.slice(2).map((cells) => cells.toReversed()),
        HEADER.toReversed(),
      ),
  };
  for (const [name, file] of Object.entries(variants)) {
    t.not(file, HOME);
    t.same({ ...setOf(file), notes: [] }, clean, name);
  }
  t.equal(setOf(Buffer.from(tsv([row('Zo\x8e')]), 'latin1'), 'macintosh').cards[0].name, 'Zoé', 'a named charset');
  t.equal(setOf(HOME, 'iso-8859-1').id, clean.id, 'UTF-8 under a client’s default charset');
});

t.test('what is passed over or assumed is noted', async (t) => {
  const { notes } = setOf(`Spring set\n${tsv([[...row('Gift', { Cost: '' }), 'Ann']], [...HEADER, 'Artist'])}`);
  t.match(notes, [/^Line 1 .*Spring set/, /Artist/, /Gift.* line 3 has no Cost/]);
  t.same(placesOf(HOME.replace('Text', 'Txet')), ['1 Text missing-column']);
});

t.test('a bad row is left out, and reported by line and column', async (t) => {
  const file = tsv([
    row('Good', { Text: '"Armor\nStun 1"' }),
    row('Sideless', { Side: 'Q', Power: 'lots' }),
    row(''),
    row('Frail', { Health: 0, Speed: '' }),
    row('Odd', { Cost: '1.000', Speed: '-10', Power: '2.5', Health: '1e9' }),
    row('GOOD'),
    ['the rest of a broken line'],
    row('Split', { Text: 'Armor\tShields 1' }),
    row('Slid', { Text: 'Armor' }).toSpliced(HEADER.indexOf('Usage'), 1),
    row('N'.repeat(201)),
    row('Wordy', { Text: 'Armor|'.repeat(21) }),
  ]);
  t.match(setOf(file).cards, { length: 1, 0: { name: 'Good' } });
  t.same(placesOf(file), [
    ...['4 Side bad-value', '4 Power bad-value', '5 Name missing-value', '6 Speed missing-value', '6 Health bad-value'],
    ...['7 Cost bad-value', '7 Speed bad-value', '7 Power bad-value', '7 Health bad-value', '8 Name duplicate-card'],
    ...['9 null bad-row', '10 null bad-row', '11 null bad-row', '12 Name bad-value', '13 Text bad-value'],
  ]);
  t.match(setOf(file).problems[1].detail, /“Sideless” was left out: its Power is “lots”/);
  t.match(setOf(HOME + 'junk\n'.repeat(600)).problems.at(-1), { code: 'more-problems', line: 506, detail: /100 more/ });
});

t.test('a name that cannot be seen, or that turns the text after it, is a bad row', async (t) => {
  const bad = ['\u3164', '\u2800\u2800', '\u200d', '\ufe0f', '\u0301', 'Rey\u2067', '\u2066Rey\u2069'];
  const good = ['שרה (A)', 'می\u200cخواهم', '👩\u200d🚀', '❤\ufe0f'];
  const { cards, problems } = setOf(tsv([...bad, ...good, 'Sl\u202eed'].map((name) => row(name))));
  t.same(
    cards.map(({ name }) => name),
    [...good, 'Sled'],
  );
  t.same(
    problems.map(({ line, column, code }) => `${line} ${column} ${code}`),
    bad.map((_, at) => `${at + 2} Name bad-value`),
  );
  t.match(problems[5].detail, /^“Rey” was left out: its Name holds U\+2067/);
});

t.test('stray quotes swallow no rows', async (t) => {
  const { cards } = setOf(tsv([row('One', { Text: '"Opens' }), row('Two'), row('Three', { Text: 'Closes"' })]));
  t.same(
    cards.map(({ text }) => text),
    [['"Opens'], [], ['Closes"']],
  );
});

t.test('every card gets an id of its own', async (t) => {
  t.same(idsOf(row('A', { Number: 7 }), row('Rey’s Staff (B)'), row('C', { Number: 'P1' })), [
    'home-7',
    'home-reys-staff-b',
    'home-c',
  ]);
  t.same(idsOf(row('A', { Number: 7 }), row('B', { Number: 7 })), ['home-a', 'home-b'], 'a shared number is nobody’s');
  t.same(idsOf(row('A (Promo)', { Number: 7 }), row('A', { Number: 7 })), ['home-a-promo', 'home-7']);
  t.same(idsOf(row('7'), row('A', { Number: 7 })), ['home-7-2', 'home-7']);
  t.same(idsOf(row('龟'), row('Дом'), row('A', { Set: '' })), ['home-card', 'home-card-2', 'custom-a']);
  const twin = setOf(tsv([row('Impostor', { Set: 'AOTC', Number: 130 })]));
  t.equal(indexOfSet(twin).cards[0].id, `aotc-130.${twin.id}`, 'never a built-in card’s');
});

t.test('a broken file is refused, with its cause', async (t) => {
  const cases: [string | Buffer, RegExp][] = [
    [' \n', /is empty/],
    ['PK\x03\x04rest', /spreadsheet/],
    [Buffer.alloc(300, 1), /not text/],
    [Buffer.from(`\ufeff${HOME}\ud800`, 'utf16le'), /damaged/],
    ['4 Clone Squad\n', /no header/],
    [tsv([]), /no cards/],
    [HOME.replace('Side', 'Team'), /line 1 has no Side column/],
    [HOME.replace('Power', 'Might'), /line 1 has no Power column/],
    [HOME.replace('Script', 'Cost'), /two Cost columns/],
    [tsv([row('Only', { Side: '' })]), /Line 2: “Only” .* Side is empty/],
    [HOME + 'a\n'.repeat(100_000), /more than 100000 rows/],
  ];
  for (const [file, detail] of cases) t.match(readSet(file), { code: 'invalid-file', detail }, detail.source);
});

t.test('a damaged file is refused, or gives printable cards with distinct ids', async (t) => {
  const outcomes = new Set<string>();
  const property = fc.property(damaged(HOME), (file) => {
    const set = readSet(file);
    outcomes.add(isRefusal(set) ? 'refused' : set.problems.length > 0 ? 'partly read' : 'read');
    if (isRefusal(set)) return isPrintable(set);
    const ids = indexOfSet(set).cards.map(({ id }) => id);
    return isPrintable(set) && new Set(ids).size === ids.length && ids.every((id) => /^[a-z\d.-]+$/.test(id));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  t.equal(outcomes.size, 3);
});
