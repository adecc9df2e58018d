import type { Seat } from '../../engine/seat.js';
import type { Arena, Card } from '../model/card.js';
import type { Ban, Entry } from '../model/rule.js';
import type { Player } from '../model/selectors.js';
import type { RuleInForce } from '../model/state.js';
import type { Zone } from '../model/terms.js';
import { arenaName } from '../wording/nouns.js';
import { type Objection, object } from './decision.js';
import { cardTest, seatOf } from './selection.js';
import type { Table } from './table.js';

/* What effects forbid a player to do. */

export function appliesTo(inForce: RuleInForce & { rule: { player?: Player } }, seat: Seat): boolean {
  const { player } = inForce.rule;
  return !player || seatOf(inForce, player) === seat;
}

export function isForbidden(table: Table, seat: Seat, what: Ban): boolean {
  return table.rules('forbid').some((each) => each.rule.what === what && appliesTo(each, seat));
}

export function mayEnter(table: Table, seat: Seat, card: Card, how: Entry, to: Arena): boolean {
  return !table.rules('forbid').some((each) => {
    const { what, arena = to, cards } = each.rule;
    return what === how && arena === to && appliesTo(each, seat) && cardTest(table, each, cards)(card);
  });
}

export function objectToEntry(table: Table, seat: Seat, card: Card, how: Entry, to: Zone): Objection | null {
  if (to === 'build' || mayEnter(table, seat, card, how, to)) return null;
  return object('forbidden-by-effect', () => `An effect keeps ${card.name} out of ${arenaName(to)} for now.`);
}

/** Why a card in play may not go to a zone. Going from one unit to another within an arena is no entry. */
export function objectToMove(table: Table, card: { seat: Seat; card: string; zone: Zone }, to: Zone): Objection | null {
  if (card.zone === to) return null;
  return objectToEntry(table, card.seat, table.card(card), card.zone === 'build' ? 'advancing' : 'placing', to);
}

/** The ban outlasts its effect as far as the turn's check for victory. */
export function cannotLose(table: Table, seat: Seat): boolean {
  return table.state.thisTurn.safe?.includes(seat) || isForbidden(table, seat, 'losing');
}
