import { itemAt, range } from '../engine/lists.js';
import { counted } from '../engine/prose.js';
import { type Refusal, refuse } from '../engine/refusal.js';
import type { CardSets, StoredDecks } from '../engine/ruleset.js';
import type { Seat } from '../engine/seat.js';
import { FIRST_SETS, latestEditions, SET_IDS } from './cards/catalogue.js';
import { storedCard } from './cards/pools.js';
import { checkDeck, readChoice, setsFor } from './decks/check.js';
import { playedAt } from './decks/construction.js';
import { Library } from './decks/library.js';
import type { DeckProblem } from './decks/list.js';
import { isDeckId } from './decks/stored.js';
import { SIDES } from './model/card.js';
import type { Setup, StoredCard } from './model/setup.js';
import type { Entry, TcgOptions, TcgRequest } from './options.js';
import type { CardSet } from './sets/card-set.js';

/* From a request to a game's options, and from what each seat brings to its setup. */

export interface Entrant {
  /** Card ids, in the order listed. */
  deck: string[];
  autoPass: boolean;
  /** The cards of the deck that are not built in. */
  imported: StoredCard[];
}

export function cardSetsOf({ cardSets }: TcgRequest): string[] {
  return [...new Set(cardSets)];
}

export function decksOf({ deck }: Entry): string[] {
  return typeof deck === 'string' && isDeckId(deck) ? [deck] : [];
}

/** In the order of their release, each once. */
export function inOrder(sets: readonly string[]): string[] {
  return SET_IDS.filter((id) => sets.includes(id));
}

function importedIn(cardSets: CardSets): CardSet[] {
  return [...cardSets.values()] as CardSet[];
}

export function settle(
  request: TcgRequest,
  entries: readonly Entry[] = [],
  cardSets: CardSets = new Map(),
  decks?: StoredDecks,
): TcgOptions {
  const listed = entries.flatMap(({ deck }) => (deck === undefined ? [] : readChoice(deck, '', decks).entries));
  return {
    level: request.level ?? 'complete',
    format: request.format ?? 'constructed',
    sets: request.sets ? inOrder(request.sets) : setsFor(listed, importedIn(cardSets)),
    cardSets: cardSetsOf(request),
    allowUnenforced: request.allowUnenforced ?? false,
  };
}

export function admit(
  options: TcgOptions,
  seat: Seat,
  entry: Entry,
  cardSets: CardSets,
  decks?: StoredDecks,
): Entrant | Refusal {
  const autoPass = entry.autoPass ?? false;
  const side = itemAt(SIDES, seat);
  const library = new Library(options.sets ?? FIRST_SETS, importedIn(cardSets));
  const reading = readChoice(entry.deck ?? `starter-${side}`, '/deck', decks);
  const { slots, problems } = checkDeck(reading, { ...options, side }, library);
  // A beginner plays no deck, so need not name one from the pool.
  const isUnused = options.level === 'beginner' && entry.deck === undefined;
  if (problems.length > 0 && !isUnused) return refuseDeck(seat, problems);

  const played = playedAt(slots, options.level);
  const imported = distinct(played.map(({ card }) => card)).filter((card) => !library.isBuiltIn(card));
  return {
    deck: played.flatMap(({ card, count }) => range(count).map(() => card.id)),
    autoPass,
    imported: imported.map(storedCard),
  };
}

export function arrange({ level, sets = [...FIRST_SETS] }: TcgOptions, entrants: Entrant[]): Setup {
  return {
    level,
    sides: entrants.map(({ deck, autoPass }) => ({ deck, autoPass })),
    // The beginner line-up is from the first set.
    pool: latestEditions(level === 'beginner' ? FIRST_SETS : sets),
    imported: distinct(entrants.flatMap(({ imported }) => imported)),
  };
}

export function entrantsIn({ sides, imported }: Setup): Entrant[] {
  return sides.map(({ deck, autoPass }) => ({
    deck,
    autoPass,
    imported: imported.filter(({ id }) => deck.includes(id)),
  }));
}

function distinct<Some extends { id: string }>(cards: readonly Some[]): Some[] {
  return [...new Map(cards.map((card) => [card.id, card])).values()];
}

function refuseDeck(seat: Seat, problems: readonly DeckProblem[]): Refusal {
  const faults = problems.map(({ pointer = '/deck', detail }) => ({ pointer, detail }));
  const rest = problems.length > 1 ? ` \`errors\` lists all ${counted(problems.length, 'problem')}.` : '';
  return refuse(
    'invalid-deck',
    `The deck of seat ${seat} cannot be played. ${itemAt(faults, 0).detail}${rest}`,
    faults,
  );
}
