import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';

const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const STYLE = `
/* Every refusal has the same shape, and a sample under each would make one operation six screens long. */
.response[data-code^="4"], .response[data-code^="5"] {
  .response-controls, .model-example { display: none; }
}

/* The Authorize dialog is turned over, so that the box in which it starts is on top. */
.modal-ux-content { display: flex; flex-direction: column-reverse; }

#swagger-ui {
  .wrapper { max-width: 70rem; }
  .info { margin: 32px 0 16px; }
  .info .renderedMarkdown { overflow-wrap: anywhere; }
  .info li { margin: 6px 0; }

  /* There is only one server to choose from. */
  .schemes-server-container { display: none; }
  .scheme-container { padding: 12px 0; }
  .auth-wrapper { margin-left: auto; }

  /* A path is a link inside a button that does the same. Its text stays, and the link goes. */
  .opblock-summary-path a { visibility: hidden; }
  .opblock-summary-path span { visibility: visible; }

  /* Its own colours are too pale to read. */
  .info a { color: #1a5fb4; }
  .info .title small { background: #565d6b; }
  .parameter__in { color: #565d6b; }
  .renderedMarkdown code { color: #6b0fc2; }
  .btn.authorize { border-color: currentcolor; color: #14703f; svg, path { fill: currentcolor; } }
  .btn.cancel { border-color: currentcolor; color: #b3261e; }
  .btn.execute, .opblock-get .opblock-summary-method { background: #1a5fb4; }
  .opblock-post .opblock-summary-method { background: #14703f; }
  .opblock-delete .opblock-summary-method { background: #b3261e; }

  @media (width < 640px) {
    .wrapper { padding: 0 12px; }
    .opblock-tag { flex-wrap: wrap; justify-content: space-between; small { flex: 1 0 100%; order: 1; padding: 0; } }
    .responses-inner, .table-container { padding: 12px; overflow-x: auto; }
  }
}`;

/** Two of its controls have no name, and no setting for one. */
const SCRIPT = `new MutationObserver(() => {
  for (const body of document.querySelectorAll('.body-param textarea')) body.ariaLabel = 'Request body';
  for (const menu of document.querySelectorAll('.examples-select select')) menu.ariaLabel = 'Examples';
}).observe(document, { childList: true, subtree: true });`;

/** Swagger UI at `/docs`, made fit for a phone and a screen reader. */
export async function serveSwaggerUi(scope: FastifyInstance): Promise<void> {
  // Its page has no viewport tag, and no setting for one.
  scope.addHook('onSend', async (_request, reply, payload) =>
    typeof payload === 'string' && String(reply.getHeader('content-type')).startsWith('text/html')
      ? payload.replace('<head>', `<head>${VIEWPORT}`)
      : payload,
  );
  await scope.register(swaggerUi, {
    routePrefix: '/docs',
    staticCSP: POLICY,
    theme: {
      title: 'Holoref API',
      css: [{ filename: 'holoref.css', content: STYLE }],
      js: [{ filename: 'holoref.js', content: SCRIPT }],
    },
    uiConfig: { layout: 'BaseLayout', deepLinking: true, tryItOutEnabled: true, defaultModelsExpandDepth: 0 },
  });
}
