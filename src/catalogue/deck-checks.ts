import type { FastifyReply } from 'fastify';
import Type, { type Static } from 'typebox';
import { choice, closed, named, nullable } from '../engine/schema.js';
import { type Api, replyOf } from '../http/api.js';
import { BODY_PROBLEMS, problems } from '../http/problems.js';
import { requesterOf } from '../http/requester.js';
import { decksOf } from '../tcg/admission.js';
import { hasManyUnknown } from '../tcg/decks/check.js';
import { Format, sizeOf } from '../tcg/decks/construction.js';
import { DeckChoice, DeckEntry, DeckProblem, MOST_ENTRIES } from '../tcg/decks/list.js';
import { DeckStats } from '../tcg/decks/stats.js';
import { decode } from '../tcg/files/decode.js';
import { SIDES } from '../tcg/model/card.js';
import { Level } from '../tcg/model/setup.js';
import { CardSetIds, SetIds } from '../tcg/options.js';
import { bodyOf, readFileBodies } from './file-bodies.js';
import type { CheckedList, ListToCheck } from './jobs/decks.js';
import type { CatalogueParts } from './parts.js';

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
  const files = readFileBodies(
    scope,
    {
      'text/plain': TYPED_EXAMPLE,
      'application/xml': DEK_EXAMPLE,
      'text/xml': null,
      'application/octet-stream': null,
    },
    decode,
  );
  return { querystring: DeckQuery, body: { content: { 'application/json': { schema: DeckCheckRequest }, ...files } } };
}

export function checkDeckRoute(scope: Api, parts: CatalogueParts): void {
  const schema = {
    operationId: 'checkDeck',
    tags: ['Cards'],
    summary: 'Read and check a deck',
    description:
      'Reads JSON, a typed list or a LackeyCCG `.dek` file, and reports every problem at once. An illegal deck is still a 200. Nothing is stored. Left out, `sets` is `aotc` if that set and `cardSet` have every card, and otherwise every set.',
    ...takeDeckLists(scope),
    response: { 200: replyOf('The verdict.', DeckCheck), ...problems('invalid-file', ...BODY_PROBLEMS) },
  };
  scope.post('/v1/deck-checks', { schema }, async (_request, reply) => {
    const { side, sets, deck, stats, problems, notes } = await checkPostedList(reply, parts);
    return { legal: problems.length === 0, side, sets, size: sizeOf(deck), deck, stats, problems, notes };
  });
}

/** Checks a request's list on the terms in its query. */
export async function checkPostedList(reply: FastifyReply, { store, jobs }: CatalogueParts): Promise<CheckedList> {
  const terms = reply.request.query as Static<typeof DeckQuery>;
  const list = bodyOf(reply.request) as ListToCheck['list'];
  const decks = await store.decks.find(typeof list === 'string' || Array.isArray(list) ? [] : decksOf(list));
  const isSlow = typeof list === 'string' || hasManyUnknown(Array.isArray(list) ? list : list.deck);
  const needs = { cardSets: terms.cardSet ?? [], bytes: JSON.stringify(list).length, isSlow };
  return jobs.run('checkList', { list, terms, decks }, { requester: requesterOf(reply), ...needs });
}
