import type { Api } from '../http/api.js';
import type { Guard } from '../http/guards.js';
import type { CardSetStore } from '../store/card-sets.js';

export interface CatalogueParts {
  cardSets: CardSetStore;
  /** The `onRequest` hooks of a route that creates something. */
  creation: Guard[];
}

/** The card game's routes that concern no one game. */
export async function catalogueRoutes(_app: Api, _parts: CatalogueParts): Promise<void> {}
