import type { FastifySchemaCompiler } from 'fastify';
import { LRUCache } from 'lru-cache';
import Type from 'typebox';
import { closed, named } from '../engine/schema.js';
import { type Api, replyOf, TAKES_API_KEY } from '../http/api.js';
import { IF_CHANGED, type Prepared, prepared, sendJson, sendPrepared, TAGGED, UNCHANGED } from '../http/prepared.js';
import { BODY_PROBLEMS, problems } from '../http/problems.js';
import { isAbandoned, requesterOf } from '../http/requester.js';
import type { Requester } from '../queues/fair-queue.js';
import { SetProblem } from '../tcg/sets/card-set.js';
import { CardView } from './card-view.js';
import { bodyOf, readFileBodies } from './file-bodies.js';
import type { SetFile } from './jobs/sets.js';
import type { CatalogueParts } from './parts.js';

const SET_FILE_LIMIT = 4 * 1024 * 1024;
const CACHED_REPLY_BYTES = 32 * 1024 * 1024;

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

export function importRoute(scope: Api, { store, jobs, creation }: CatalogueParts): void {
  scope.removeAllContentTypeParsers();
  const content = readFileBodies(
    scope,
    { 'text/tab-separated-values': EXAMPLE, 'text/csv': null, 'text/plain': null, 'application/octet-stream': null },
    (bytes, charset): SetFile => ({ bytes, charset }),
  );
  // Even decoding a file is the job's work, so the body is not yet the text that its schema speaks of.
  const validatorCompiler: FastifySchemaCompiler<object> = (part) =>
    part.httpPart === 'body' ? () => true : (scope.validatorCompiler as FastifySchemaCompiler<object>)(part);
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
  const options = {
    schema,
    validatorCompiler,
    onRequest: creation,
    bodyLimit: SET_FILE_LIMIT,
    config: { hasLargeReply: true },
  };
  scope.post('/v1/card-sets', options, async (request, reply) => {
    const file = bodyOf(request) as SetFile;
    const terms = { requester: requesterOf(reply), bytes: file.bytes.length, isSlow: true };
    const { id, document, json } = await jobs.run('readSet', file, terms);
    await store.cardSets.save(id, document);
    return sendJson(reply.code(201).header('location', `/v1/card-sets/${id}`), json);
  });
}

export function showSetRoute(app: Api, { jobs }: CatalogueParts): void {
  const schema = {
    operationId: 'getCardSet',
    tags: ['Cards'],
    summary: 'Read an imported set',
    description: 'A set never changes. Its line numbers and notes are those of the file that first brought it.',
    params: Type.Object({ id: Type.String({ description: 'The card set’s id.' }) }),
    querystring: closed({}),
    headers: IF_CHANGED,
    response: { 200: replyOf('The set.', CardSetView, TAGGED), 304: UNCHANGED, ...problems('not-found') },
  };
  // All who ask for a set share one reply. If the one whose turn it waits for leaves, the next asks again.
  const replies = new LRUCache<string, Prepared, Requester>({
    maxSize: CACHED_REPLY_BYTES,
    sizeCalculation: ({ body }) => body.length,
    ignoreFetchAbort: true,
    async fetchMethod(id, _stale, { context: requester }) {
      const { json, tag } = await jobs.run('showSet', id, { requester, cardSets: [id] });
      return prepared(json, tag);
    },
  });
  const replyFor = (id: string, requester: Required<Requester>): Promise<Prepared> =>
    replies
      .forceFetch(id, { context: requester })
      .catch((error) =>
        isAbandoned(error) && !requester.signal.aborted ? replyFor(id, requester) : Promise.reject(error),
      );
  app.get('/v1/card-sets/:id', { schema }, async (request, reply) =>
    sendPrepared(reply, await replyFor(request.params.id, requesterOf(reply))),
  );
}
