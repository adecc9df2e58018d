import type { Seat } from '../../engine/seat.js';
import { ARENAS, type Arena } from '../model/card.js';
import { type InPlay, opponentOf } from '../model/state.js';
import type { Table } from './table.js';

function standsIn({ presence, zone }: InPlay, arena: Arena): boolean {
  return presence === 'unit' && zone === arena;
}

export function isInEveryArena(table: Table, seat: Seat): boolean {
  return ARENAS.every((arena) => table.side(seat).inPlay.some((card) => standsIn(card, arena)));
}

function holds(table: Table, seat: Seat, arena: Arena): boolean {
  return table
    .side(seat)
    .inPlay.some((card) => standsIn(card, arena) && !table.stats(card).statuses.includes('holds-no-arena'));
}

/** You control an arena if you have a unit there and your opponent has none. */
export function arenasControlled(table: Table, seat: Seat): Arena[] {
  return ARENAS.filter((arena) => holds(table, seat, arena) && !holds(table, opponentOf(seat), arena));
}
