import { refuse } from '../../engine/refusal.js';
import type { CardSets, StoredDecks } from '../../engine/ruleset.js';
import { orThrow } from '../../http/problems.js';
import { inOrder, settle } from '../../tcg/admission.js';
import { FIRST_SETS } from '../../tcg/cards/catalogue.js';
import type { BuiltInDeck } from '../../tcg/decks/built-in.js';
import { checkDeck, type DeckReport, exactEntries, readChoice, setsFor } from '../../tcg/decks/check.js';
import { type Slot, sideOf } from '../../tcg/decks/construction.js';
import { readDeckFile } from '../../tcg/decks/deck-file.js';
import { Library } from '../../tcg/decks/library.js';
import type { DeckChoice, DeckEntry, Reading } from '../../tcg/decks/list.js';
import { type DeckStats, statsOf } from '../../tcg/decks/stats.js';
import { cardSetsIn, type StoredDeck, storedDeck } from '../../tcg/decks/stored.js';
import { dekOf, typedListOf } from '../../tcg/decks/writing.js';
import type { Side } from '../../tcg/model/card.js';
import type { TcgRequest } from '../../tcg/options.js';
import { storedSets } from './stored-sets.js';

export interface ListToCheck {
  /** A decoded file, or JSON. */
  list: string | DeckEntry[] | { deck: DeckChoice };
  terms: Omit<TcgRequest, 'cardSets'> & { cardSet?: string[]; side?: Side };
  /** The stored deck that the list names, if it does. */
  decks: StoredDecks;
}

export interface CheckedList extends Omit<DeckReport, 'slots'> {
  sets: readonly string[];
  stats: DeckStats;
  /** The known cards, as they would be stored. */
  stored: StoredDeck;
}

export function checkList(asked: ListToCheck, found: CardSets): CheckedList {
  const { cardSet = [], side, sets, ...options } = asked.terms;
  const imported = storedSets(found, cardSet);
  // How a typed line is read depends on the names that there are, so it is first read as the first set knows them.
  const pool = sets ? inOrder(sets) : setsFor(read(asked, new Library(FIRST_SETS, imported)).entries, imported);
  const library = new Library(pool, imported);
  const { slots, ...report } = checkDeck(read(asked, library), { ...settle(options), ...(side && { side }) }, library);
  return { ...report, sets: pool, stats: statsOf(slots), stored: storedDeck(slots, library) };
}

function read({ list, decks }: ListToCheck, library: Library): Reading {
  if (typeof list === 'string') return orThrow(readDeckFile(list, library));
  return Array.isArray(list) ? readChoice(list, '') : readChoice(list.deck, '/deck', decks);
}

export type AnyDeck = BuiltInDeck | StoredDeck;

/** A deck's cards, looked up in the pool that a game would give it. */
function opened({ cards }: AnyDeck, found: CardSets): { slots: Slot[]; library: Library } {
  const imported = storedSets(found, cardSetsIn(cards));
  const entries = exactEntries(cards, '');
  const library = new Library(setsFor(entries, imported), imported);
  const slots = entries.map((entry) => {
    const [card] = library.lookUp(entry);
    if (!card) throw refuse('unavailable', 'This deck has cards that need a newer Holoref. Upgrade it.');
    return { ...entry, card };
  });
  return { slots, library };
}

export function showDeck(deck: AnyDeck, found: CardSets): object {
  const { slots, library } = opened(deck, found);
  const { id, cards } = deck;
  const { name = null, era = null, summary = null } = 'name' in deck ? deck : {};
  const pool = { sets: library.sets, cardSets: cardSetsIn(cards) };
  return { id, name, side: sideOf(slots), era, summary, cards, text: typedListOf(slots, library), ...pool };
}

const WRITERS = { dek: dekOf, text: typedListOf };
export type DeckForm = keyof typeof WRITERS;

export function writeDeck({ deck, form }: { deck: AnyDeck; form: DeckForm }, found: CardSets): string {
  const { slots, library } = opened(deck, found);
  return WRITERS[form](slots, library);
}
