import type { Guard } from '../http/guards.js';
import type { Store } from '../store/store.js';
import type { JobRunner } from './jobs/index.js';

/** What the catalogue's routes share. */
export interface CatalogueParts {
  store: Pick<Store, 'cardSets' | 'decks' | 'retryKeys'>;
  jobs: JobRunner;
  /** The `onRequest` hooks of a route that creates something. */
  creation: Guard[];
}
