import { listed } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { canFly, hasRoomFor, isPilot } from '../board/attachments.js';
import { noSuchCard, type Objection, object } from '../board/decision.js';
import type { Table } from '../board/table.js';
import { type Arena, arenasOf, type Card } from '../model/card.js';
import { type InPlay, withId } from '../model/state.js';
import type { Zone } from '../model/terms.js';

/* Where a card may be put, in set-up and in the build step alike. */

/** The arena that an action means. It may leave `to` out where the card names only one. */
export function findArena(card: Card, to: Zone | undefined): Arena | Objection {
  const arenas = arenasOf(card);
  const arena = to === undefined && arenas.length === 1 ? arenas[0] : arenas.find((each) => each === to);
  const names = (): string =>
    listed(
      arenas.map((each) => `\`${each}\``),
      'or',
    );
  return arena ?? object('wrong-zone', () => `${card.name} goes only to ${names()}. Give that as \`to\`.`);
}

/** The `to` of each way to put a unit in an arena. Only a dual-arena unit needs one. */
export function arenaChoices(card: Card): { to?: Arena }[] {
  return card.type === 'dual-arena' ? arenasOf(card).map((to) => ({ to })) : [{}];
}

/** The player's unit that a pilot would board. */
export function findCraft(table: Table, seat: Seat, pilot: Card, id: string): InPlay | Objection {
  const unit = withId(table.units(seat), id);
  if (!unit) return noSuchCard('one of your face-up units');
  const cannot = (why: string): Objection => object('cannot-board', () => `${pilot.name} ${why}`);
  if (!isPilot(pilot)) return cannot('is no pilot.');
  if (!canFly(table, pilot, unit))
    return cannot(`cannot pilot ${table.name(unit)}. See its Pilot ability. A Droid takes no pilot.`);
  return hasRoomFor(table, pilot, unit)
    ? unit
    : cannot(`finds no room aboard ${table.name(unit)}. Take its pilot off first.`);
}
