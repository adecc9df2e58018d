import { Refusal } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { type Card, titleOf } from '../cards/card.js';
import { noSuchCard, refuseAction, type Stacking, type TcgRefusal } from '../contract/actions.js';
import type { Place } from '../contract/terms.js';
import { type Game, refOf, tell } from '../game.js';
import { type Copy, cardOf, type Scope, sideOf, type TcgState, type Unit, withId } from '../state.js';

export const MOST_VERSIONS = 4;

export function printedCost(state: TcgState, copy: Copy): number {
  return cardOf(state, copy).cost ?? 0;
}

/** The top card's cost, and 1 for each card beneath. */
export function totalCost(state: TcgState, unit: Unit): number {
  return printedCost(state, unit) + unit.under.length;
}

/** What it takes, besides any counter for joining, to put a card on top of a stack. */
export function riseInCost(state: TcgState, copy: Copy, unit: Unit): number {
  return Math.max(0, printedCost(state, copy) - printedCost(state, unit));
}

/** A player's face-up unit of the same unique name as the card. */
export function namesakeOf(state: TcgState, seat: Seat, { unique }: Card): Unit | undefined {
  if (!unique) return undefined;
  return sideOf(state, seat).units.find((unit) => cardOf(state, unit).unique?.identity === unique.identity);
}

/** The two ways in which a card might join its namesake. */
export function stackingsFor(state: TcgState, seat: Seat, copy: Copy): Stacking[] {
  const on = namesakeOf(state, seat, cardOf(state, copy))?.id;
  return on === undefined ? [] : (['top', 'under'] as const).map((place) => ({ on, place }));
}

/** One person's two names may each have a version A. */
function isSameVersion(one: Card, other: Card): boolean {
  return one.unique?.version === other.unique?.version && titleOf(one.name) === titleOf(other.name);
}

export interface StackSpot {
  unit: Unit;
  place: Place;
}

/** Where a card would join a stack, or null when it is not meant to. */
export function findSpot(state: TcgState, seat: Seat, card: Card, stack?: Stacking): StackSpot | null | TcgRefusal {
  if (!stack) return null;
  const unit = withId(sideOf(state, seat).units, stack.on) ?? noSuchCard('one of your face-up units');
  if (unit instanceof Refusal) return unit;
  const { name } = cardOf(state, unit);
  if (unit !== namesakeOf(state, seat, card)) {
    return refuseAction('cannot-stack', `${card.name} is not a version of ${name}. Leave out \`stack\`.`);
  }
  if ([unit, ...unit.under].some((copy) => isSameVersion(cardOf(state, copy), card))) {
    return refuseAction('cannot-stack', `That stack already has ${card.name}, and takes only other versions.`);
  }
  if (unit.under.length + 1 >= MOST_VERSIONS) {
    return refuseAction('cannot-stack', `${name} already has ${MOST_VERSIONS} cards, the most that a stack holds.`);
  }
  return { unit, place: stack.place };
}

/** A unit goes by the id of its top card, so all that refers to the unit follows a change of top. */
function followUnit(state: TcgState, from: string, to: string): void {
  const renamed = (id: string): string => (id === from ? to : id);
  const rescoped = <S extends Scope>(scope: S): S => ({ ...scope, chosen: scope.chosen.map(renamed) });
  state.lasting = state.lasting.map(rescoped);
  state.delayed = state.delayed.map(({ moment, resolution }) => ({ moment, resolution: rescoped(resolution) }));
  for (const frame of state.frames) {
    if (frame.kind !== 'attack') continue;
    frame.attacker = renamed(frame.attacker);
    frame.defender = renamed(frame.defender);
  }
}

/** The card may be a new one, or come from beneath. */
export function putOnTop(state: TcgState, unit: Unit, { id, card }: Copy): void {
  followUnit(state, unit.id, id);
  unit.under = [{ id: unit.id, card: unit.card }, ...unit.under.filter((copy) => copy.id !== id)];
  unit.id = id;
  unit.card = card;
}

export function addToStack(game: Game, copy: Copy, { unit, place }: StackSpot, forcePaid = 0): void {
  const { state } = game;
  const on = refOf(state, unit);
  if (place === 'top') putOnTop(state, unit, copy);
  else unit.under = [...unit.under, { id: copy.id, card: copy.card }];
  tell(game, { type: 'card-stacked', seat: unit.seat, card: refOf(state, copy), on, place, forcePaid });
}
