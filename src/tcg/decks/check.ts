import { listed } from '../../engine/prose.js';
import { LARGEST_NUMBER } from '../../engine/schema.js';
import { FIRST_SETS, SET_IDS } from '../cards/catalogue.js';
import type { Card, Side } from '../model/card.js';
import type { CardSet } from '../sets/card-set.js';
import { BUILT_IN_DECKS } from './built-in.js';
import { cites } from './citation.js';
import { constructionProblems, type Slot, sidesIn, sizeOf, type Terms } from './construction.js';
import { Library } from './library.js';
import type { DeckChoice, DeckEntry, DeckProblem, Listed, Reading } from './list.js';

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
export function readChoice(choice: DeckChoice, pointer: string): Reading {
  if (typeof choice !== 'string') {
    const entries = choice.map((entry, at) => ({ ...entry, place: { pointer: `${pointer}/${at}/card` } }));
    return { entries, problems: [], notes: [] };
  }
  const deck = BUILT_IN_DECKS.find(({ id }) => id === choice);
  const entries = (deck?.cards ?? []).map((entry) => ({ ...entry, place: { pointer } }));
  if (deck) return { entries, problems: [], notes: [] };
  const suggestions = BUILT_IN_DECKS.map(({ id }) => id);
  const detail = `There is no built-in deck “${choice}”. Choose ${listed(suggestions, 'or')}, or give a list.`;
  return { entries, problems: [{ code: 'unknown-deck', detail, pointer, suggestions }], notes: [] };
}

/** The first set alone if it and the imported sets have every card listed, and otherwise all sets. */
export function setsFor(entries: readonly Listed[], imported: readonly CardSet[]): string[] {
  const library = new Library(FIRST_SETS, imported);
  return [...(entries.every(({ card, set }) => library.find(card, set).length > 0) ? FIRST_SETS : SET_IDS)];
}

/** Looks up every card of a list and holds the deck against the construction rules. */
export function checkDeck(reading: Reading, terms: Terms, library: Library): DeckReport {
  const slots: Slot[] = [];
  const deck: DeckEntry[] = [];
  const problems = [...reading.problems];
  const notes = new Set(reading.notes);

  for (const entry of reading.entries) {
    const matches = library.find(entry.card, entry.set);
    const card = matches.length === 1 ? matches[0] : undefined;
    append(deck, { card: card?.id ?? entry.card, count: entry.count });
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
  const [side = null, otherSide] = sidesIn(slots);
  return { slots, deck, side: otherSide ? null : side, problems, notes: [...notes] };
}

/** Joins neighbours only, since a rigged game draws in the order listed. */
function append(deck: DeckEntry[], entry: DeckEntry): void {
  const last = deck.at(-1);
  if (last?.card === entry.card && last.count + entry.count <= LARGEST_NUMBER) last.count += entry.count;
  else deck.push(entry);
}

/** A card that a built-in set has may still be outside the pool. */
function missing(entry: Listed, library: Library): DeckProblem {
  const [outsider] = library.sets.length < SET_IDS.length ? new Library(SET_IDS).find(entry.card, entry.set) : [];
  if (!outsider) return unknown(entry, library.suggest(entry.card));
  const pool = listed(library.sets.map((id) => `\`${id}\``));
  const detail = `“${entry.card}” is from the set \`${outsider.set}\`, and the pool is ${pool}. Take it out, or play with other \`sets\`.`;
  return { code: 'unknown-card', detail, card: entry.card, ...entry.place, suggestions: [] };
}

function unknown({ card, set, place }: Listed, suggestions: string[]): DeckProblem {
  const guess = suggestions.length > 0 ? ` Did you mean ${listed(suggestions, 'or')}?` : '';
  const from = set ? `the set ${set}` : 'another set';
  const detail = `No card is called “${card}”.${guess} If it is from ${from}, import that set’s file and give its id.`;
  return { code: 'unknown-card', detail, card, ...place, suggestions };
}

function ambiguous({ card, place }: Listed, matches: readonly Card[]): DeckProblem {
  const namesDiffer = new Set(matches.map(({ name }) => name)).size === matches.length;
  const suggestions = matches.map(({ id, name }) => (namesDiffer && name !== card ? name : id));
  const detail = `“${card}” fits more than one card. Write ${listed(suggestions, 'or')}.`;
  return { code: 'ambiguous-card', detail, card, ...place, suggestions };
}
