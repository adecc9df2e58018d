import { listed } from '../../engine/prose.js';
import type { StoredDecks } from '../../engine/ruleset.js';
import { FIRST_SETS, SET_IDS } from '../cards/catalogue.js';
import type { Card, Side } from '../model/card.js';
import { nameKey } from '../model/names.js';
import type { CardSet } from '../sets/card-set.js';
import { BUILT_IN_DECKS } from './built-in.js';
import { setIdIn } from './card-index.js';
import { cites } from './citation.js';
import { constructionProblems, restrictionNotes, type Slot, sideOf, sizeOf, type Terms } from './construction.js';
import { Library } from './library.js';
import { appendEntry, type DeckChoice, type DeckEntry, type DeckProblem, type Listed, type Reading } from './list.js';
import type { StoredDeck } from './stored.js';

const FEW_UNKNOWN = 4;

export interface DeckReport {
  /** The known cards, in the order listed. */
  slots: Slot[];
  /** The whole list: known cards by id, and the others as they were written. */
  deck: DeckEntry[];
  /** Null for a deck of neutral cards, or of both sides. */
  side: Side | null;
  problems: DeckProblem[];
  notes: string[];
}

/** Reads a deck that was given in JSON, at `pointer` in its request. */
export function readChoice(choice: DeckChoice, pointer: string, stored?: StoredDecks): Reading {
  if (typeof choice !== 'string') {
    const entries = choice.map((entry, at) => ({ ...entry, place: { pointer: `${pointer}/${at}/card` } }));
    return { entries, problems: [], notes: [] };
  }
  const deck = BUILT_IN_DECKS.find(({ id }) => id === choice) ?? (stored?.get(choice) as StoredDeck | undefined);
  const entries = exactEntries(deck?.cards ?? [], pointer);
  if (deck) return { entries, problems: [], notes: [] };
  const suggestions = BUILT_IN_DECKS.map(({ id }) => id);
  const detail = `There is no built-in or stored deck “${choice}”. Choose ${listed(suggestions, 'or')}, or give a list, or the id from POST /v1/decks.`;
  return { entries, problems: [{ code: 'unknown-deck', detail, pointer, suggestions }], notes: [] };
}

/** The cards of a built-in or stored deck, whose id stands at `pointer`. */
export function exactEntries(cards: readonly DeckEntry[], pointer: string): Listed[] {
  return cards.map((entry) => ({ ...entry, place: { pointer }, isExact: true }));
}

/** Each name that is not known is compared with every card's, for suggestions. A few take no time. */
export function hasManyUnknown(choice: DeckChoice | undefined): boolean {
  if (!Array.isArray(choice)) return false;
  const library = new Library(SET_IDS);
  return choice.filter(({ card }) => !library.knows(card)).length > FEW_UNKNOWN;
}

/** The first set alone if it and the imported sets have every card listed, and otherwise all sets. */
export function setsFor(entries: readonly Listed[], imported: readonly CardSet[]): string[] {
  const library = new Library(FIRST_SETS, imported);
  return [...(entries.every((entry) => library.lookUp(entry).length > 0) ? FIRST_SETS : SET_IDS)];
}

/** Looks up every card of a list and holds the deck against the construction rules. */
export function checkDeck(reading: Reading, terms: Terms, library: Library): DeckReport {
  const slots: Slot[] = [];
  const deck: DeckEntry[] = [];
  const problems = [...reading.problems];
  const notes = new Set(reading.notes);

  for (const entry of reading.entries) {
    const matches = library.lookUp(entry);
    const card = matches.length === 1 ? matches[0] : undefined;
    appendEntry(deck, { card: card?.id ?? entry.card, count: entry.count });
    if (!card) {
      problems.push(matches.length > 0 ? ambiguous(entry, matches) : missing(entry, library));
      continue;
    }
    slots.push({ card, count: entry.count, place: entry.place });
    if (entry.set && !cites(entry.set, card)) {
      notes.add(`The list takes ${card.name} from the set ${entry.set}, where it was not found. ${card.id} was used.`);
    }
  }
  // The size of a deck that does not exist is beside the point.
  if (!problems.some(({ code }) => code === 'unknown-deck')) {
    problems.push(...constructionProblems(slots, sizeOf(deck), terms));
  }
  if (terms.level === 'beginner') notes.add('The beginner level has a fixed line-up, so no deck is played in it.');
  return { slots, deck, side: sideOf(slots), problems, notes: [...notes, ...restrictionNotes(slots)] };
}

/** A card that a built-in set has may still be outside the pool. */
function missing(entry: Listed, library: Library): DeckProblem {
  const cardSet = entry.isExact && setIdIn(entry.card);
  if (cardSet)
    return outside(entry, `is from the card set ${cardSet}. Add that id to \`cardSets\`, or to a check’s \`cardSet\`.`);
  const [outsider] = library.sets.length < SET_IDS.length ? new Library(SET_IDS).lookUp(entry) : [];
  if (!outsider) return unknown(entry, library.suggest(entry.card));
  const pool = listed(library.sets.map((id) => `\`${id}\``));
  return outside(
    entry,
    `is from the set \`${outsider.set}\`, and the pool is ${pool}. Take it out, or play with other \`sets\`.`,
  );
}

function outside({ card, place }: Listed, why: string): DeckProblem {
  return { code: 'unknown-card', detail: `“${card}” ${why}`, card, ...place, suggestions: [] };
}

function unknown({ card, set, place }: Listed, suggestions: string[]): DeckProblem {
  const guess = suggestions.length > 0 ? ` Did you mean ${listed(suggestions, 'or')}?` : '';
  const from = set ? `the set ${set}` : 'a set that is not built in';
  const advice = SET_IDS.includes(nameKey(set ?? ''))
    ? ''
    : ` If it is from ${from}, import that set’s file and give its id.`;
  const detail = `No card is called “${card}”.${guess}${advice}`;
  return { code: 'unknown-card', detail, card, ...place, suggestions };
}

function ambiguous({ card, place }: Listed, matches: readonly Card[]): DeckProblem {
  const namesDiffer = new Set(matches.map(({ name }) => name)).size === matches.length;
  const suggestions = matches.map(({ id, name }) => (namesDiffer && name !== card ? name : id));
  const detail = `“${card}” fits more than one card. Write ${listed(suggestions, 'or')}.`;
  return { code: 'ambiguous-card', detail, card, ...place, suggestions };
}
