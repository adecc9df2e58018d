import type { Seat, Viewer } from './seat.js';

/** An action or an event. */
export interface Typed {
  type: string;
}

/** A fact that only some seats saw. Everyone else gets its cover, or nothing. */
export interface Secret<T extends Typed> {
  seenBy: Seat[];
  fact: T;
  cover: T | null;
}

/** A fact with its audience. A bare one is public. */
export type Told<T extends Typed> = T | Secret<T>;

export function secret<T extends Typed>(seenBy: Seat[], fact: T, cover: T | null = null): Secret<T> {
  return { seenBy, fact, cover };
}

export function isSecret<T extends Typed>(told: Told<T>): told is Secret<T> {
  return !('type' in told);
}

/** The form in which a viewer learned of a fact, if at all. */
export function asSeenBy<T extends Typed>(told: Told<T>, viewer: Viewer): T | null {
  if (!isSecret(told)) return told;
  return viewer !== null && told.seenBy.includes(viewer) ? told.fact : told.cover;
}

export function allSeenBy<T extends Typed>(told: readonly Told<T>[], viewer: Viewer): T[] {
  return told.map((each) => asSeenBy(each, viewer)).filter((fact) => fact !== null);
}

/** The fact itself, for the export of a finished game. */
export function revealed<T extends Typed>(told: Told<T>): T {
  return isSecret(told) ? told.fact : told;
}
