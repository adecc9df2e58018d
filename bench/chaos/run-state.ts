import type { components } from '../../openapi/schema.js';
import type { Testimony } from './testimony.js';

export type Schemas = components['schemas'];

/** A request or a game that stands still for this long is left, and the checker finds what is missing. */
export const PATIENCE_MS = 60_000;
export const RETRY_MS = 100;

/** What all the clients of a run share. */
export interface RunState {
  servers: { url: string; port: number }[];
  testimonies: { push(testimony: Testimony): unknown };
  moves: number;
  droppedReplies: number;
  /** Replies of 500, and refusals that only a server that has lost something could give. */
  surprises: number;
}

export function newRun(servers: RunState['servers'], testimonies: RunState['testimonies']): RunState {
  return { servers, testimonies, moves: 0, droppedReplies: 0, surprises: 0 };
}
