import type { Seat } from '../../engine/seat.js';
import type { TcgState } from '../model/state.js';

/* `pass {until: "turn-end"}`. Only public facts begin and end it, so a chance that it skips tells nothing. */

export function hasStandingPass({ thisTurn }: TcgState, seat: Seat): boolean {
  return thisTurn.passing?.includes(seat) === true;
}

export function beginStandingPass(state: TcgState, seat: Seat): void {
  if (!hasStandingPass(state, seat)) state.thisTurn.passing = [...(state.thisTurn.passing ?? []), seat];
}

export function endStandingPass({ thisTurn }: TcgState, seat: Seat): void {
  if (thisTurn.passing) thisTurn.passing = thisTurn.passing.filter((each) => each !== seat);
}
