/*
 * Every kind of move, as a pure function from one position to the next.
 * The server and `holoref verify` both decide by these.
 */

export { act } from './rulings/actions.js';
export { timeOut } from './rulings/clocks.js';
export { adjudicate, cancel, expire } from './rulings/endings.js';
export { fork } from './rulings/forks.js';
export type { GameSoFar, Ruling } from './rulings/ruling.js';
export { create, type Guest, join, OPEN_SEAT, seatToJoin, seatViews } from './rulings/seating.js';
export { changeNeededBy, type LastChange } from './rulings/takebacks.js';
