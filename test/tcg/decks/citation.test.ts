import t from 'tap';
import { CATALOGUE, FIRST_SETS, SET_IDS } from '../../../src/tcg/cards/catalogue.js';
import { checkDeck, type DeckReport, readChoice } from '../../../src/tcg/decks/check.js';
import { readDeckFile } from '../../../src/tcg/decks/deck-file.js';
import { Library } from '../../../src/tcg/decks/library.js';
import type { DeckEntry, Reading } from '../../../src/tcg/decks/list.js';
import type { CardSet } from '../../../src/tcg/sets/card-set.js';
import { dek, row, setOf, tsv } from '../sets/fixtures.js';

function check(list: string | DeckEntry[], ...sets: CardSet[]): DeckReport {
  const library = new Library(FIRST_SETS, sets);
  const reading = typeof list === 'string' ? (readDeckFile(list, library) as Reading) : readChoice(list, '');
  return checkDeck(reading, { level: 'complete', format: 'open', allowUnenforced: true }, library);
}

const cardsOf = (...args: Parameters<typeof check>): string[] =>
  check(...args).deck.map(({ card, count }) => `${count} ${card}`);

t.test('the set and the number may stand anywhere around the name', async (t) => {
  const lines = [
    ...['4 @ (AOTC) 126', '4x @ (aotc) 126 *F*', '4 @ (AOTC)', '4 @ (AOTC) #126', '4 @ (AOTC 126)', '4 @ (AOTC-126)'],
    ...['4 @ [AOTC] 126', '4 @ [AOTC:126]', '4 @ [126]', '4 [AOTC] @', '4 [AOTC:126] @', '4 (AOTC) @ 126'],
    ...['4 @ AOTC 126', '4 @ - AOTC', '4 @|AOTC|126', '4,@,AOTC,126', '4\t@\tAOTC\t126', '4 AOTC-126 @', '4 @ AOTC126'],
    ...['4 @ #126', '4 @ 126', '4 @ (126/180)', '4 @ 0126 AOTC', '4 @ (Attack of the Clones) 126', '4 @ (Foil) (AOTC)'],
    ...['@ (AOTC) 126 x4', '@ (AOTC) 126\t4', '4 AOTC 126', '4 AOTC #126', '4 aotc126', '@ (AOTC) 126\n3 @'],
    ...['126 @ x4', '126 @ (x4)', '126 @ 4x', '126, @ x4'],
  ];
  for (const line of lines.map((each) => `1 Rickshaw\n${each.replaceAll('@', 'Clone Squad')}`)) {
    t.same([cardsOf(line), check(line).notes], [['1 aotc-167', '4 aotc-126'], []], JSON.stringify(line));
  }
  t.same(cardsOf([{ card: 'Clone Squad (AOTC) 126', count: 4 }]), ['4 aotc-126']);
  t.same(cardsOf(dek({ Deck: ['Clone Squad (AOTC) 126'] })), ['1 aotc-126']);
});

t.test('every built-in card is found with its set and number, and without its spaces', async (t) => {
  const library = new Library(SET_IDS);
  const missed = CATALOGUE.flatMap(({ id, name, set, number }) =>
    [`${name} (${set.toUpperCase()}) ${number}`, `[${set}:${number}] ${name.replace(/[ -]/g, '')}`].filter(
      (text) => library.find(text).length !== 1 || library.find(text)[0].id !== id,
    ),
  );
  t.same(missed, []);
});

t.test('they choose among versions and namesakes', async (t) => {
  t.same(cardsOf('2 Darth Tyranus (AOTC) 130\n1 Anakin Skywalker [AOTC 62]'), ['2 aotc-130', '1 aotc-62']);
  t.match(check('2 Darth Tyranus (AOTC)').problems[0], { code: 'ambiguous-card' });
  const home = setOf(tsv([row('Nexu', { Number: 5 })]));
  t.same(cardsOf('1 Nexu (HOME)\n2 Nexu (AOTC) 97\n3 Nexu #5', home), ['1 home-5', '2 aotc-97', '3 home-5']);
});

t.test('spacing makes no difference', async (t) => {
  for (const line of ['4 C3PO (A)', 'C3PO (A) 4', 'c3po a, 4', '4xC3PO (A)', '4 C 3 P O (A)', 'Mine\nC3PO (A) (4)'])
    t.same(cardsOf(line), ['4 aotc-67'], JSON.stringify(line));
  t.match(check('1 ObiWan Kenobi').problems[0], { code: 'ambiguous-card' });
});

t.test('words that are not the card’s own set and number are not guessed away', async (t) => {
  const lines = [
    ...['4 Clone Squad (AOTC) 127', '4 Clone Squad (ELSEWHERE) 126', '4 Clone Squad Leader', 'Clone Squad (AOTC) 4'],
    ...['4 Clone Squad (Z)', '4 Clone Sqaud (AOTC) 126', '4 [AOTC] 126 Clone Sqaud', '4 Clone Squad - My own old set'],
  ];
  for (const line of lines) {
    const [{ code, suggestions }] = check(line).problems;
    t.same([code, suggestions[0]], ['unknown-card', 'Clone Squad'], line);
  }
});

t.test('what is clear as it stands is read no other way', async (t) => {
  const names = ['Sand Storm', 'Sandstorm', 'LOM', '4LOM', 'Rickshaw 167', 'Nexu (AOTC)'];
  const home = setOf(tsv(names.map((name, at) => row(name, { Number: at + 1 }))));
  t.same(cardsOf('1 Sand Storm\n1 Sandstorm\n4 LOM\n2 Rickshaw 167\n2 Nexu (AOTC)', home), [
    ...['1 home-1', '1 home-2', '4 home-3', '2 home-5', '2 home-6'],
  ]);
  t.same(cardsOf('Clone Squad 126'), ['126 aotc-126']);
  t.same(cardsOf('R2D2\n4 Clone Squad'), ['4 aotc-126'], 'a title stays a title');
});
