import type { FastifyRequest } from 'fastify';
import Type, { type Static } from 'typebox';
import { choice, closed, named, nullable } from '../engine/schema.js';
import { type Api, replyOf } from '../http/api.js';
import { BODY_PROBLEMS, orThrow, problems } from '../http/problems.js';
import { decksOf, inOrder, settle } from '../tcg/admission.js';
import { FIRST_SETS } from '../tcg/cards/catalogue.js';
import { checkDeck, type DeckReport, readChoice, setsFor } from '../tcg/decks/check.js';
import { Format, sizeOf } from '../tcg/decks/construction.js';
import { readDeckFile } from '../tcg/decks/deck-file.js';
import { Library } from '../tcg/decks/library.js';
import { DeckChoice, DeckEntry, DeckProblem, MOST_ENTRIES, type Reading } from '../tcg/decks/list.js';
import { DeckStats, statsOf } from '../tcg/decks/stats.js';
import { SIDES } from '../tcg/model/card.js';
import { Level } from '../tcg/model/setup.js';
import { CardSetIds, SetIds } from '../tcg/options.js';
import { bodyOf, readFileBodies } from './file-bodies.js';
import { type CatalogueStore, storedSets } from './stored-sets.js';

export const DeckSide = choice(SIDES, { title: 'DeckSide', description: 'Seat 0 plays Dark, and seat 1 Light.' });

const DeckQuery = closed({
  sets: Type.Optional(SetIds),
  cardSet: Type.Optional(CardSetIds),
  format: Type.Optional(Format),
  level: Type.Optional(Level),
  allowUnenforced: Type.Optional(Type.Boolean({ description: 'As the game’s option. False if left out.' })),
  side: Type.Optional(DeckSide),
});

const DeckCheckRequest = Type.Unsafe({
  title: 'DeckCheckRequest',
  description: 'A list of entries, or an object whose `deck` is what a seat would send.',
  type: ['array', 'object'],
  items: DeckEntry,
  maxItems: MOST_ENTRIES,
  properties: { deck: DeckChoice },
  required: ['deck'],
  additionalProperties: false,
  'x-examples': {
    list: {
      summary: 'A list with several problems',
      value: [
        { card: 'Darth Tyranus', count: 2 },
        { card: 'Destroyer Droid Sqaud', count: 4 },
        { card: 'aotc-122', count: 5 },
      ],
    },
    'built-in': { summary: 'A built-in deck', value: { deck: 'starter-dark' } },
  },
});

export const DeckCheck = named('DeckCheck', 'What a list holds, and whether it can be played.', {
  legal: Type.Boolean({ description: 'True when there are no problems.' }),
  side: nullable(DeckSide, 'Null when the cards are all neutral, or of both sides.'),
  sets: SetIds,
  size: Type.Integer({ description: 'How many cards the deck has.' }),
  deck: Type.Array(DeckEntry, {
    description: 'Ready to be a seat’s `deck`. Cards are given by id, and any that were not found as written.',
  }),
  stats: DeckStats,
  problems: Type.Array(DeckProblem),
  notes: Type.Array(Type.String(), {
    description:
      'What was left out or assumed, such as a sideboard, and each card that the publisher restricted or banned.',
  }),
});

const TYPED_EXAMPLE = "Space\n4 Jedi Starfighter 3R3\n2x Obi-Wan's Starfighter (A)\n\nCharacter\nPadmé Amidala (D) x3";
const DEK_EXAMPLE =
  '<deck version="0.8"><superzone name="Deck"><card><name>Clone Squad</name><set>AOTC</set></card></superzone></deck>';

/** Makes a scope read deck lists, and returns the part of a route's schema that takes one. */
export function takeDeckLists(scope: Api): { querystring: typeof DeckQuery; body: object } {
  const files = readFileBodies(scope, {
    'text/plain': TYPED_EXAMPLE,
    'application/xml': DEK_EXAMPLE,
    'text/xml': null,
    'application/octet-stream': null,
  });
  return { querystring: DeckQuery, body: { content: { 'application/json': { schema: DeckCheckRequest }, ...files } } };
}

export function checkDeckRoute(scope: Api, store: CatalogueStore): void {
  const schema = {
    operationId: 'checkDeck',
    tags: ['Cards'],
    summary: 'Read and check a deck',
    description:
      'Reads JSON, a typed list or a LackeyCCG `.dek` file, and reports every problem at once. An illegal deck is still a 200. Nothing is stored. Left out, `sets` is `aotc` if that set and `cardSet` have every card, and otherwise every set.',
    ...takeDeckLists(scope),
    response: { 200: replyOf('The verdict.', DeckCheck), ...problems('invalid-file', ...BODY_PROBLEMS) },
  };
  scope.post('/v1/deck-checks', { schema }, async (request) => {
    const { library, slots, side, deck, problems, notes } = await checkListIn(request, store);
    const verdict = { legal: problems.length === 0, side, sets: library.sets, size: sizeOf(deck) };
    return { ...verdict, deck, stats: statsOf(slots), problems, notes };
  });
}

/** Checks a request's list on the terms in its query. */
export async function checkListIn(
  request: FastifyRequest,
  store: CatalogueStore,
): Promise<DeckReport & { library: Library }> {
  const { cardSet = [], side, sets, ...options } = request.query as Static<typeof DeckQuery>;
  const imported = await storedSets(store.cardSets, cardSet);
  const read = await readerOf(request, store);
  // How a typed line is read depends on the names that there are, so it is first read as the first set knows them.
  const pool = sets ? inOrder(sets) : setsFor(read(new Library(FIRST_SETS, imported)).entries, imported);
  const library = new Library(pool, imported);
  return { ...checkDeck(read(library), { ...settle(options), ...(side && { side }) }, library), library };
}

async function readerOf(request: FastifyRequest, store: CatalogueStore): Promise<(library: Library) => Reading> {
  const body = bodyOf(request) as string | DeckEntry[] | { deck: DeckChoice };
  if (typeof body === 'string') return (library) => orThrow(readDeckFile(body, library));
  if (Array.isArray(body)) return () => readChoice(body, '');
  const stored = await store.decks.find(decksOf(body));
  return () => readChoice(body.deck, '/deck', stored);
}
