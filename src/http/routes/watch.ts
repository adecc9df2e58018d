import { fileURLToPath } from 'node:url';
import serveFiles from '@fastify/static';
import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { type Api, GameParams, textOf } from '../api.js';
import { problems } from '../problems.js';

/** The page is always served from its build, since a browser cannot run its source. */
const BUILT_PAGE = fileURLToPath(new URL('../../../dist/watch/', import.meta.url));

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

function sendPage(reply: FastifyReply, file: string): FastifyReply {
  return reply.header('content-security-policy', PAGE_POLICY).sendFile(file);
}

/** A page to start games from, and one that is the same for every game. They use the API as any client does. */
export async function watchRoutes(app: Api): Promise<void> {
  await app.register(serveFiles, { root: BUILT_PAGE, prefix: '/watch/assets/', index: false });
  const schema = {
    operationId: 'watchGame',
    tags: ['History'],
    summary: 'Watch, replay or play a game in a browser',
    description:
      'Add `#token=TOKEN` to see that seat’s hand and to play. A browser never sends the fragment to a server.',
    params: GameParams,
    querystring: Type.Object({
      watch: Type.Optional(Type.String({ description: 'A private game’s `watchToken`.' })),
      invite: Type.Optional(Type.String({ description: 'A private game’s `inviteCode`, to join it while it waits.' })),
    }),
    response: { 200: textOf('The page.', 'text/html'), ...problems() },
  };
  app.get('/watch/:id', { schema }, (_request, reply) => sendPage(reply, 'index.html'));

  // People type these, and should not meet a problem document.
  const hidden = { schema: { hide: true } };
  app.get('/watch/:id/', hidden, (_request, reply) => sendPage(reply, 'index.html'));
  for (const path of ['/play', '/play/', '/watch', '/watch/'])
    app.get(path, hidden, (_request, reply) => sendPage(reply, 'play.html'));
}
