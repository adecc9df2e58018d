import type { Seat } from '../../engine/seat.js';
import type { Stacking } from '../model/actions.js';
import { type Card, titleOf } from '../model/card.js';
import { type Copy, type InPlay, withId } from '../model/state.js';
import type { Place } from '../model/terms.js';
import { isForbidden } from './bans.js';
import { noSuchCard, type Objection, object } from './decision.js';
import { ownRules } from './prices.js';
import { select } from './selection.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';

const MOST_VERSIONS = 4;

export function printedCost(table: Table, copy: Copy): number {
  return table.card(copy).cost ?? 0;
}

/** What it takes, besides any counter for joining, to put a card on top of a stack. */
export function riseInCost(table: Table, copy: Copy, unit: InPlay): number {
  return Math.max(0, printedCost(table, copy) - printedCost(table, unit));
}

/** A pilot aboard is still that person. */
export function identityInPlay(table: Table, card: InPlay): string | undefined {
  return card.presence === 'unit' || card.presence === 'pilot' ? table.card(card).unique?.identity : undefined;
}

/** A player's face-up unit or pilot of the same unique name as the card. */
export function namesakeOf(table: Table, seat: Seat, { unique }: Card): InPlay | undefined {
  if (!unique) return undefined;
  return table.side(seat).inPlay.find((card) => identityInPlay(table, card) === unique.identity);
}

/** The cards beneath that could come to the top, which are all but those of another name. */
export function versionsBeneath(table: Table, unit: InPlay): Copy[] {
  return unit.under.filter((copy) => table.card(copy).unique?.identity === table.card(unit).unique?.identity);
}

/** The units of another name that a card's own ability lets it go beneath, each once. */
function otherStacksFor(table: Table, seat: Seat, card: Card): InPlay[] {
  return ownRules(table, seat, card)
    .flatMap((each) => (each.rule.kind === 'stacks-under' ? select(table, each, each.rule.units) : []))
    .filter(
      (unit) => unit.seat === seat && unit.owner === seat && versionsBeneath(table, unit).length === unit.under.length,
    );
}

/** The ways in which a card might join a stack. */
export function stackingsFor(table: Table, seat: Seat, copy: Copy): Stacking[] {
  const on = namesakeOf(table, seat, table.card(copy))?.id;
  const others = otherStacksFor(table, seat, table.card(copy)).map(({ id }): Stacking => ({ on: id, place: 'under' }));
  return on === undefined ? others : [{ on, place: 'top' }, { on, place: 'under' }, ...others];
}

/** One person's two names may each have a version A. */
function isSameVersion(one: Card, other: Card): boolean {
  return one.unique?.version === other.unique?.version && titleOf(one.name) === titleOf(other.name);
}

export interface StackSpot {
  unit: InPlay;
  place: Place;
}

export function objectToStacking(table: Table, seat: Seat): Objection | null {
  if (!isForbidden(table, seat, 'stacking')) return null;
  return object('forbidden-by-effect', () => 'An effect keeps stacks from being added to or rearranged this turn.');
}

function objectToJoining(table: Table, seat: Seat, card: Card, unit: InPlay): Objection | null {
  const name = table.name(unit);
  const cannot = (why: string): Objection => object('cannot-stack', () => why);
  if (unit !== namesakeOf(table, seat, card))
    return cannot(`${card.name} is not a version of ${name}. Leave out \`stack\`.`);
  if (unit.owner !== seat) return cannot(`${name} is your opponent's card, and takes none of yours.`);
  if ([unit, ...unit.under].some((copy) => isSameVersion(table.card(copy), card))) {
    return cannot(`That stack already has ${card.name}, and takes only other versions.`);
  }
  if (
    versionsBeneath(table, unit).length + 1 >= MOST_VERSIONS &&
    !table.stats(unit).statuses.includes('no-stack-limit')
  ) {
    return cannot(`${name} already has ${MOST_VERSIONS} cards, the most that a stack holds.`);
  }
  return null;
}

/** Where a card from the hand or the build zone would join a stack, or null when it is not meant to. */
export function findSpot(table: Table, seat: Seat, card: Card, stack?: Stacking): StackSpot | null | Objection {
  if (!stack) return null;
  const unit = withId(table.side(seat).inPlay, stack.on);
  if (!unit) return noSuchCard('one of your face-up units');
  const isAllowed = stack.place === 'under' && otherStacksFor(table, seat, card).includes(unit);
  return (
    (isAllowed ? null : objectToJoining(table, seat, card, unit)) ??
    objectToStacking(table, seat) ?? { unit, place: stack.place }
  );
}

/** Where an effect could put a card under its namesake. A ban on stacking concerns only the hand and the build zone. */
export function spotBeneath(table: Table, seat: Seat, card: Card, isFromHand: boolean): StackSpot | undefined {
  const unit = namesakeOf(table, seat, card);
  if (!unit || objectToJoining(table, seat, card, unit) || (isFromHand && objectToStacking(table, seat)))
    return undefined;
  return { unit, place: 'under' };
}

/** The card may be a new one, or come from beneath. */
export function putOnTop(unit: InPlay, { id, card }: Copy): void {
  unit.under = [{ id: unit.id, card: unit.card }, ...unit.under.filter((copy) => copy.id !== id)];
  unit.id = id;
  unit.card = card;
}

export function bringToTop(draft: Draft, unit: InPlay, copy: Copy, buildPointsPaid = 0): void {
  const from = draft.ref(unit);
  putOnTop(unit, copy);
  draft.tell({ type: 'stack-rearranged', seat: unit.seat, unit: draft.ref(unit), from, buildPointsPaid });
  trigger(draft, { on: 'arrived', subject: unit });
}

export function addToStack(draft: Draft, copy: Copy, { unit, place }: StackSpot, forcePaid = 0): void {
  const on = draft.ref(unit);
  if (place === 'top') putOnTop(unit, copy);
  else unit.under = [...unit.under, { id: copy.id, card: copy.card }];
  draft.tell({ type: 'card-stacked', seat: unit.seat, card: draft.ref(copy), on, place, forcePaid });
  if (place === 'top') trigger(draft, { on: 'arrived', subject: unit });
}
