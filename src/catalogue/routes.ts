import type { Api } from '../http/api.js';
import { importRoute, showSetRoute } from './card-sets.js';
import { listCardsRoute, showCardRoute } from './cards.js';
import { checkDeckRoute } from './deck-checks.js';
import { storeDeckRoute } from './deck-storing.js';
import { listDecksRoute, showDeckRoutes } from './decks.js';
import type { CatalogueParts } from './parts.js';

/** The card game's routes that concern no one game. */
export async function catalogueRoutes(app: Api, parts: CatalogueParts): Promise<void> {
  listCardsRoute(app, parts);
  showCardRoute(app, parts);
  listDecksRoute(app);
  // A route that reads files has a scope of its own, so that no other takes its media types.
  await app.register(async (scope: Api) => storeDeckRoute(scope, parts));
  showDeckRoutes(app, parts);
  await app.register(async (scope: Api) => checkDeckRoute(scope, parts));
  await app.register(async (scope: Api) => importRoute(scope, parts));
  showSetRoute(app, parts);
}
