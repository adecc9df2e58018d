import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { refuse } from '../engine/refusal.js';
import { choice, closed, named, nullable } from '../engine/schema.js';
import { type Api, replyOf, textOf } from '../http/api.js';
import { problems } from '../http/problems.js';
import { requesterOf } from '../http/requester.js';
import type { JobTerms } from '../queues/job-terms.js';
import { ERAS } from '../tcg/decks/built-in/deck.js';
import { BUILT_IN_DECKS } from '../tcg/decks/built-in.js';
import { DeckEntry } from '../tcg/decks/list.js';
import { cardSetsIn, isDeckId, type StoredDeck } from '../tcg/decks/stored.js';
import { CardSetIds, SetIds } from '../tcg/options.js';
import { DeckSide } from './deck-checks.js';
import { type AnyDeck, type DeckForm, showDeck } from './jobs/decks.js';
import type { CatalogueParts } from './parts.js';

const DeckEra = choice(ERAS, {
  title: 'DeckEra',
  description: 'A trilogy of films. A built-in deck is an even match for the other side’s decks of its era.',
});

const Deck = named('Deck', 'A built-in deck.', {
  id: Type.String({ description: 'What a seat gives as its `deck`.' }),
  name: Type.String(),
  side: DeckSide,
  era: DeckEra,
  summary: Type.String(),
  cards: Type.Array(DeckEntry),
  text: Type.String({ description: 'The same list as people type it, to edit and send to a deck check.' }),
  sets: { ...SetIds, description: 'The `sets` that a game gets by default with this deck.' },
  cardSets: { ...CardSetIds, description: 'The imported sets that a game must have in `cardSets` to play it.' },
});

const AnyDeckView = named('AnyDeck', 'A built-in or a stored deck.', {
  ...Deck.properties,
  name: nullable(Type.String(), 'Null for a stored deck.'),
  side: nullable(DeckSide, 'Null when the cards are all neutral, or of both sides.'),
  era: nullable(DeckEra, 'Null for a stored deck.'),
  summary: nullable(Type.String(), 'Null for a stored deck.'),
});

const FILES = {
  dek: {
    operationId: 'getDeckFile',
    summary: 'Get a deck as a LackeyCCG file',
    mediaType: 'application/xml',
    disposition: (id: string) => `attachment; filename="${id}.dek"`,
  },
  text: {
    operationId: 'getDeckText',
    summary: 'Get a deck as a typed list',
    mediaType: 'text/plain',
    disposition: (id: string) => `inline; filename="${id}.txt"`,
  },
};

const OF_ONE_DECK = {
  tags: ['Cards'],
  params: Type.Object({
    id: Type.String({ description: 'A built-in or stored deck’s id.', examples: ['starter-dark'] }),
  }),
  querystring: closed({}),
};

async function deckWithId({ decks }: CatalogueParts['store'], id: string): Promise<AnyDeck> {
  const stored = isDeckId(id) ? ((await decks.find([id])).get(id) as StoredDeck | undefined) : undefined;
  const deck = stored ?? BUILT_IN_DECKS.find((each) => each.id === id);
  if (deck) return deck;
  throw refuse('not-found', 'No deck has that id. GET /v1/decks lists the built-in ones, and a POST stores one.');
}

function termsFor({ cards }: AnyDeck, reply: FastifyReply): JobTerms {
  return { requester: requesterOf(reply), cardSets: cardSetsIn(cards) };
}

export function listDecksRoute(app: Api): void {
  const DeckList = named('DeckList', 'The built-in decks.', { decks: Type.Array(Deck) });
  const schema = {
    operationId: 'listDecks',
    tags: ['Cards'],
    summary: 'List the built-in decks',
    description: 'Stored decks are in no list.',
    querystring: closed({}),
    response: { 200: replyOf('Each is legal in the constructed format.', DeckList), ...problems() },
  };
  let decks: object[] | undefined;
  app.get('/v1/decks', { schema }, async () => {
    decks ??= BUILT_IN_DECKS.map((deck) => showDeck(deck, new Map()));
    return { decks };
  });
}

export function showDeckRoutes(app: Api, { store, jobs }: CatalogueParts): void {
  const schema = {
    operationId: 'getDeck',
    summary: 'Read a built-in or stored deck',
    ...OF_ONE_DECK,
    response: { 200: replyOf('The deck.', AnyDeckView), ...problems('not-found') },
  };
  app.get('/v1/decks/:id', { schema }, async (request, reply) => {
    const deck = await deckWithId(store, request.params.id);
    return jobs.run('showDeck', deck, termsFor(deck, reply));
  });

  for (const [form, { mediaType, disposition, ...about }] of Object.entries(FILES)) {
    const file = { ...textOf('The file, in UTF-8.', mediaType), headers: { 'Content-Disposition': Type.String() } };
    const schema = {
      ...about,
      description: 'It has LackeyCCG’s names, and a deck check reads it back as the same deck.',
      ...OF_ONE_DECK,
      response: { 200: file, ...problems('not-found') },
    };
    app.get(`/v1/decks/:id/${form}`, { schema }, async (request, reply) => {
      const deck = await deckWithId(store, request.params.id);
      const text = await jobs.run('writeDeck', { deck, form: form as DeckForm }, termsFor(deck, reply));
      reply.type(`${mediaType}; charset=utf-8`).header('content-disposition', disposition(deck.id));
      return text;
    });
  }
}
