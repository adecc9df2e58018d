/*
 * Every kind of move, as a pure function from one position to the next.
 * The server and `holoref verify` both decide by these.
 */

export { act } from './actions.js';
export { timeOut } from './clocks.js';
export { adjudicate, cancel, expire } from './endings.js';
export { fork } from './forks.js';
export type { GameSoFar, Ruling } from './ruling.js';
export { create, type Guest, join, OPEN_SEAT, seatToJoin, seatViews } from './seating.js';
export { changeNeededBy, type LastChange, lastChangedAt } from './takebacks.js';
