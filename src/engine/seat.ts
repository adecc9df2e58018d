/** A place at the table, counted from 0. */
export type Seat = number;

/** Whoever is looking: a seat, or null for a spectator. */
export type Viewer = Seat | null;
