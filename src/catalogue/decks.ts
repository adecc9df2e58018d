import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import { choice, closed, named, nullable } from '../engine/schema.js';
import { type Api, replyOf } from '../http/api.js';
import { BODY_PROBLEMS, orThrow, problems } from '../http/problems.js';
import type { CardSetStore } from '../store/card-sets.js';
import { inOrder, settle } from '../tcg/admission.js';
import { FIRST_SETS } from '../tcg/cards/catalogue.js';
import { BUILT_IN_DECKS, typedListOf } from '../tcg/decks/built-in.js';
import { checkDeck, readChoice, setsFor } from '../tcg/decks/check.js';
import { Format, sizeOf } from '../tcg/decks/construction.js';
import { readDeckFile } from '../tcg/decks/deck-file.js';
import { Library } from '../tcg/decks/library.js';
import { DeckChoice, DeckEntry, DeckProblem, MOST_ENTRIES, type Reading } from '../tcg/decks/list.js';
import { SIDES } from '../tcg/model/card.js';
import { Level } from '../tcg/model/setup.js';
import { CardSetIds, SetIds } from '../tcg/options.js';
import type { CardSet } from '../tcg/sets/card-set.js';
import { bodyOf, readFileBodies } from './file-bodies.js';
import { storedSets } from './stored-sets.js';

const DeckSide = choice(SIDES, { title: 'DeckSide', description: 'Seat 0 plays Dark, and seat 1 Light.' });

const Deck = named('Deck', 'A built-in deck.', {
  id: Type.String({ description: 'What a seat gives as its `deck`.' }),
  name: Type.String(),
  side: DeckSide,
  summary: Type.String(),
  cards: Type.Array(DeckEntry),
  text: Type.String({ description: 'The same list as people type it, to edit and send to a deck check.' }),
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

const DeckCheck = named('DeckCheck', 'What a list holds, and whether it can be played.', {
  legal: Type.Boolean({ description: 'True when there are no problems.' }),
  side: nullable(DeckSide, 'Null when the cards are all neutral, or of both sides.'),
  sets: SetIds,
  size: Type.Integer({ description: 'How many cards the deck has.' }),
  deck: Type.Array(DeckEntry, {
    description: 'Ready to be a seat’s `deck`. Cards are given by id, and any that were not found as written.',
  }),
  problems: Type.Array(DeckProblem),
  notes: Type.Array(Type.String(), { description: 'What was left out or assumed, such as a sideboard.' }),
});

const TYPED_EXAMPLE = "Space\n4 Jedi Starfighter 3R3\n2x Obi-Wan's Starfighter (A)\n\nCharacter\nPadmé Amidala (D) x3";
const DEK_EXAMPLE =
  '<deck version="0.8"><superzone name="Deck"><card><name>Clone Squad</name><set>AOTC</set></card></superzone></deck>';

export function listDecksRoute(app: Api): void {
  const DeckList = named('DeckList', 'The built-in decks.', { decks: Type.Array(Deck) });
  const schema = {
    operationId: 'listDecks',
    tags: ['Cards'],
    summary: 'List the built-in decks',
    querystring: closed({}),
    response: { 200: replyOf('Two decks a side, each legal in the constructed format.', DeckList), ...problems() },
  };
  const decks = BUILT_IN_DECKS.map((deck) => ({ ...deck, text: typedListOf(deck) }));
  app.get('/v1/decks', { schema }, async () => ({ decks }));
}

export function checkDeckRoute(scope: Api, store: CardSetStore): void {
  const files = readFileBodies(scope, {
    'text/plain': TYPED_EXAMPLE,
    'application/xml': DEK_EXAMPLE,
    'text/xml': null,
    'application/octet-stream': null,
  });
  const schema = {
    operationId: 'checkDeck',
    tags: ['Cards'],
    summary: 'Read and check a deck',
    description:
      'Reads JSON, a typed list or a LackeyCCG `.dek` file, and reports every problem at once. An illegal deck is still a 200. Nothing is stored. Left out, `sets` is `aotc` if that set and `cardSet` have every card, and otherwise every set.',
    querystring: closed({
      sets: Type.Optional(SetIds),
      cardSet: Type.Optional(CardSetIds),
      format: Type.Optional(Format),
      level: Type.Optional(Level),
      allowUnenforced: Type.Optional(Type.Boolean({ description: 'As the game’s option. False if left out.' })),
      side: Type.Optional(DeckSide),
    }),
    body: { content: { 'application/json': { schema: DeckCheckRequest }, ...files } },
    response: { 200: replyOf('The verdict.', DeckCheck), ...problems('invalid-file', ...BODY_PROBLEMS) },
  };
  scope.post('/v1/deck-checks', { schema }, async (request) => {
    const { cardSet = [], side: seatSide, sets: named, ...options } = request.query;
    const imported = await storedSets(store, cardSet);
    const sets = named ? inOrder(named) : setsNeededBy(request, imported);
    const library = new Library(sets, imported);
    const terms = { ...settle(options), ...(seatSide && { side: seatSide }) };
    const { side, deck, problems, notes } = checkDeck(readingOf(request, library), terms, library);
    return { legal: problems.length === 0, side, sets, size: sizeOf(deck), deck, problems, notes };
  });
}

/** How a typed line is read depends on the names that there are, so the list is first read as the first set knows them. */
function setsNeededBy(request: FastifyRequest, imported: readonly CardSet[]): string[] {
  return setsFor(readingOf(request, new Library(FIRST_SETS, imported)).entries, imported);
}

function readingOf(request: FastifyRequest, library: Library): Reading {
  const body = bodyOf(request) as string | DeckEntry[] | { deck: DeckChoice };
  if (typeof body === 'string') return orThrow(readDeckFile(body, library));
  return Array.isArray(body) ? readChoice(body, '') : readChoice(body.deck, '/deck');
}
