import type { Result } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { ListedSeat, Listing, Outcome } from '../../store/records.js';
import type { SeatView } from '../contract.js';
import { type Charter, type Offer, offerOf, type Position } from '../game.js';
import { seatViews } from '../rulings/index.js';

/* What is stored of a game for lists: the roster in its row, and its rows in the tables of seats and tags. */

/** What a list shows of a position. It is stored in the game's row, so that a list opens no game. */
export interface Roster {
  seats: SeatView[];
  result: Result | null;
  offer?: Offer;
}

export function rosterOf(position: Position): Roster {
  const offer = offerOf(position);
  return { seats: seatViews(position.seats), result: position.result, ...(offer && { offer }) };
}

/** Nothing for a game with no tag, host or player, unless its last player has just left. */
export function listingOf(charter: Charter, position: Position, before: Position | undefined): Listing | undefined {
  const { tags, host } = charter;
  const hadPlayer = before?.seats.some(({ player }) => player);
  const players = [...new Set(position.seats.flatMap(({ player }) => player ?? []))];
  if (tags.length === 0 && host === null && players.length === 0 && !hadPlayer) return undefined;

  const listed = (player: string, isHost: boolean): ListedSeat => {
    const holds = position.seats.flatMap((occupant, seat) =>
      (isHost ? occupant.heldByHost : occupant.player === player) ? [seat] : [],
    );
    const [seat] = holds;
    const outcome = isHost || seat === undefined || !counts(charter, position) ? null : outcomeOf(position, seat);
    return { player, isHost, holds, isAsked: holds.some((each) => isAsked(position, each)), outcome };
  };
  return {
    tags: [...new Set(tags)],
    seats: [...(host === null ? [] : [listed(host, true)]), ...players.map((player) => listed(player, false))],
  };
}

function isAsked(position: Position, seat: Seat): boolean {
  if (position.status === 'waiting') return position.seats[seat]?.status === 'reserved';
  return position.status === 'active' && (offerOf(position)?.waitingFor.includes(seat) ?? false);
}

/** Whether the game goes on its players' records. One that never started does not. */
function counts({ rig }: Charter, { result, seats, state }: Position): boolean {
  const isFair = rig === null && !seats.some(({ bot, heldByHost }) => bot || heldByHost);
  return isFair && state !== null && result !== null && result.reason !== 'adjudicated';
}

/** A seat that was already out has lost a game that the others drew. */
function outcomeOf({ result, seats }: Position, seat: Seat): Outcome {
  if (result?.winners.length) return result.winners.includes(seat) ? 'won' : 'lost';
  return seats[seat]?.status === 'playing' ? 'drawn' : 'lost';
}
