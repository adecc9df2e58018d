import { fileURLToPath } from 'node:url';
import serveFiles from '@fastify/static';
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

/** The same page for every game: it reads the game through the API, as any client does. */
export async function watchRoutes(app: Api): Promise<void> {
  await app.register(serveFiles, { root: BUILT_PAGE, prefix: '/watch/assets/', index: false });
  const schema = {
    operationId: 'watchGame',
    tags: ['History'],
    summary: 'Watch, replay or play a game in a browser',
    description:
      'Add `#token=TOKEN` to see that seat’s hand and to play. A browser never sends the fragment to a server.',
    params: GameParams,
    querystring: Type.Object({ watch: Type.Optional(Type.String({ description: 'A private game’s `watchToken`.' })) }),
    response: { 200: textOf('The page.', 'text/html'), ...problems() },
  };
  app.get('/watch/:id', { schema }, (_request, reply) =>
    reply.header('content-security-policy', PAGE_POLICY).sendFile('index.html'),
  );
}
