import Type, { type Static } from 'typebox';
import { closed, named } from '../engine/schema.js';
import { type Api, replyOf, TAKES_API_KEY } from '../http/api.js';
import type { Guard } from '../http/guards.js';
import { BODY_PROBLEMS, orThrow, problems } from '../http/problems.js';
import type { Documents } from '../store/documents.js';
import { indexOfSet } from '../tcg/decks/card-index.js';
import { type CardSet, SetProblem } from '../tcg/sets/card-set.js';
import { readSetFile } from '../tcg/sets/set-file.js';
import { CardView, cardView } from './card-view.js';
import { bodyOf, readFileBodies } from './file-bodies.js';
import { storedSet } from './stored-sets.js';

const SET_FILE_LIMIT = 4 * 1024 * 1024;

const EXAMPLE = [
  'Name\tSet\tSide\tType\tSubtype\tCost\tSpeed\tPower\tHealth\tNumber\tText',
  'Dune Skiff\tHOME\tN\tGround\tTatooine Speeder\t3\t40\t3\t2\t1\tShields 1',
  'Old Hermit (A)\tHOME\tL\tCharacter\tJedi Master\t6\t30\t5\t5\t2\tLucky 1 | Pay 2 Force -> Evade 2',
].join('\n');

const CardSetView = named('CardSet', 'An imported set file.', {
  id: Type.String({ description: 'Taken from the content. Give it in a game’s `cardSets` or a check’s `cardSet`.' }),
  cards: Type.Array(CardView),
  problems: Type.Array(SetProblem),
  notes: Type.Array(Type.String(), { description: 'What was passed over or assumed, such as an unknown column.' }),
});

function setView(set: CardSet): Static<typeof CardSetView> {
  return { id: set.id, cards: indexOfSet(set).cards.map(cardView), problems: set.problems, notes: set.notes };
}

export function importRoute(scope: Api, store: Documents, creation: Guard[]): void {
  scope.removeAllContentTypeParsers();
  const content = readFileBodies(scope, {
    'text/tab-separated-values': EXAMPLE,
    'text/csv': null,
    'text/plain': null,
    'application/octet-stream': null,
  });
  const schema = {
    operationId: 'importCardSet',
    tags: ['Cards'],
    summary: 'Import a LackeyCCG set file',
    description:
      'Columns are read by their headings. Stats and keywords are enforced, and whatever else a card says goes into its `unenforced`. A bad row is left out and listed in `problems`. Posting the same cards again gives the same id.',
    security: TAKES_API_KEY,
    querystring: closed({}),
    body: { content },
    response: {
      201: replyOf('The stored set.', CardSetView, { Location: Type.String() }),
      ...problems('invalid-token', 'token-required', 'invalid-file', ...BODY_PROBLEMS),
    },
  };
  scope.post('/v1/card-sets', { schema, onRequest: creation, bodyLimit: SET_FILE_LIMIT }, async (request, reply) => {
    const set = orThrow(readSetFile(String(bodyOf(request))));
    await store.save(set.id, set);
    reply.code(201).header('location', `/v1/card-sets/${set.id}`);
    return setView(set);
  });
}

export function showSetRoute(app: Api, store: Documents): void {
  const schema = {
    operationId: 'getCardSet',
    tags: ['Cards'],
    summary: 'Read an imported set',
    description: 'A set never changes. Its line numbers and notes are those of the file that first brought it.',
    params: Type.Object({ id: Type.String({ description: 'The card set’s id.' }) }),
    querystring: closed({}),
    response: { 200: replyOf('The set.', CardSetView), ...problems('not-found') },
  };
  app.get('/v1/card-sets/:id', { schema }, async (request) => setView(await storedSet(store, request.params.id)));
}
