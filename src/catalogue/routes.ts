import type { Api } from '../http/api.js';
import type { Guard } from '../http/guards.js';
import { importRoute, showSetRoute } from './card-sets.js';
import { listCardsRoute, showCardRoute } from './cards.js';
import { checkDeckRoute } from './deck-checks.js';
import { storeDeckRoute } from './deck-storing.js';
import { listDecksRoute, showDeckRoutes } from './decks.js';
import type { CatalogueStore } from './stored-sets.js';

export interface CatalogueParts {
  store: CatalogueStore;
  /** The `onRequest` hooks of a route that creates something. */
  creation: Guard[];
}

/** The card game's routes that concern no one game. */
export async function catalogueRoutes(app: Api, { store, creation }: CatalogueParts): Promise<void> {
  listCardsRoute(app, store.cardSets);
  showCardRoute(app, store.cardSets);
  listDecksRoute(app);
  // A route that reads files has a scope of its own, so that no other takes its media types.
  await app.register(async (scope: Api) => storeDeckRoute(scope, store, creation));
  showDeckRoutes(app, store);
  await app.register(async (scope: Api) => checkDeckRoute(scope, store));
  await app.register(async (scope: Api) => importRoute(scope, store.cardSets, creation));
  showSetRoute(app, store.cardSets);
}
