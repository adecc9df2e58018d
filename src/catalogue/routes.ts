import type { Api } from '../http/api.js';
import type { Guard } from '../http/guards.js';
import type { CardSetStore } from '../store/card-sets.js';
import { importRoute, showSetRoute } from './card-sets.js';
import { listCardsRoute, showCardRoute } from './cards.js';
import { checkDeckRoute, listDecksRoute } from './decks.js';

export interface CatalogueParts {
  cardSets: CardSetStore;
  /** The `onRequest` hooks of a route that creates something. */
  creation: Guard[];
}

/** The card game's routes that concern no one game. */
export async function catalogueRoutes(app: Api, { cardSets, creation }: CatalogueParts): Promise<void> {
  listCardsRoute(app, cardSets);
  showCardRoute(app, cardSets);
  listDecksRoute(app);
  // A route that reads files has a scope of its own, so that no other takes its media types.
  await app.register(async (scope: Api) => checkDeckRoute(scope, cardSets));
  await app.register(async (scope: Api) => importRoute(scope, cardSets, creation));
  showSetRoute(app, cardSets);
}
