import { counted } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { mayDefend } from '../board/attacks.js';
import { holds, roleMatches } from '../board/conditions.js';
import { mayPrevent } from '../board/damage.js';
import { type Objection, object } from '../board/decision.js';
import { lackOfBuildPoints } from '../board/resources.js';
import { amountOf, cardTest, inRole, matches, measured, seatOf, select } from '../board/selection.js';
import type { Table } from '../board/table.js';
import type { Cost } from '../model/ability.js';
import { ARENAS, type Arena, identityOf } from '../model/card.js';
import type { Effect, EffectOf } from '../model/effect.js';
import { openDamage, openPlay } from '../model/frames.js';
import { playOf } from '../model/pool.js';
import type { FaceDown, InPlay, Scope } from '../model/state.js';
import { sentences } from '../wording/abilities.js';

/* Whether an effect has something to work on, and whether a cost can be paid in full. */

export function traitOf(table: Table, unit: InPlay, distinct: 'name' | 'speed'): string | number {
  return distinct === 'name' ? identityOf(table.name(unit)) : measured(table, unit, 'speed');
}

export function arenasToChoose(table: Table, scope: Scope, effect: EffectOf<'choose-arena'>): Arena[] {
  const { among = ARENAS, having, withoutAttack } = effect;
  return among.filter(
    (arena) =>
      !(withoutAttack && table.state.thisTurn.attacks.some(({ from }) => from === arena)) &&
      (!having || select(table, { ...scope, arena }, having).length > 0),
  );
}

function hasUnitsToChoose(table: Table, scope: Scope, { units, min, distinct }: EffectOf<'choose-units'>): boolean {
  const found = select(table, scope, units);
  return (
    (distinct ? new Set(found.map((unit) => traitOf(table, unit, distinct))).size : found.length) >= Math.max(min, 1)
  );
}

/** @param leaving How many cards are about to leave the hand, such as the Battle card that asks for the discard. */
function hasCardsToPick(table: Table, scope: Scope, effect: EffectOf<'pick-cards'>, leaving = 0): boolean {
  const { player, from, cards } = effect;
  const min = amountOf(table, scope, effect.min);
  const side = table.side(seatOf(scope, player));
  if (from === 'aside') return true;
  // Which cards a hand or deck holds must not decide whether its owner is asked to play.
  if (from !== 'discard') return side[from].length - (from === 'hand' ? leaving : 0) >= min;
  const fits = cardTest(table, scope, cards);
  return side.discard.filter((copy) => fits(table.card(copy), copy.id)).length >= min;
}

/** Whoever has a face-down card that nobody has seen is asked to play anyway, so this may depend on what it is. */
export function faceDownToPick(table: Table, scope: Scope, { player, cards }: EffectOf<'pick-face-down'>): FaceDown[] {
  const fits = cardTest(table, scope, cards);
  return table.side(seatOf(scope, player)).building.filter((copy) => !cards || fits(table.card(copy)));
}

export function canDisrupt(table: Table, { plays, maxForce }: EffectOf<'disrupt'>): boolean {
  const play = openPlay(table.state);
  if (!play || play.effects.length === 0) return false;
  if (maxForce !== undefined && amountOf(table, play, playOf(table.card(play.source))?.cost.force ?? 0) > maxForce)
    return false;
  return plays.some((kind) => kind === (play.origin === 'activated' ? 'activated' : table.card(play.source).type));
}

/** Whether the first effect of a play has something to work on. Without that, nobody may pay for the play. */
export function hasTarget(table: Table, scope: Scope, effect: Effect | undefined): boolean {
  switch (effect?.kind) {
    case 'choose-units':
      return hasUnitsToChoose(table, scope, effect);
    case 'choose-arena':
      return arenasToChoose(table, scope, effect).length > 0;
    case 'pick-cards':
      return effect.from !== 'discard' || hasCardsToPick(table, scope, effect);
    case 'pick-face-down':
      return faceDownToPick(table, scope, effect).length > 0;
    case 'prevent':
      return roleMatches(table, scope, 'endangered', effect.units);
    case 'redirect':
      return (
        roleMatches(table, scope, effect.to, { except: 'attacker' }) &&
        mayDefend(table, inRole(table, scope, effect.to))
      );
    case 'disrupt':
      return canDisrupt(table, effect);
    case 'ask-payment':
      return hasTarget(table, scope, effect.unpaid[0]);
    default:
      return true;
  }
}

const ABLE_TO = {
  tap: { tapped: false },
  untap: { tapped: true, notStatus: 'cannot-untap' },
  retreat: { in: 'any-arena', notStatus: 'cannot-retreat' },
} as const;

function canPayWith(table: Table, scope: Scope, effect: Effect): boolean {
  switch (effect.kind) {
    case 'reveal-top':
      return table.side(seatOf(scope, effect.player)).deck.length > 0;
    case 'take-top':
      return table.side(seatOf(scope, effect.player)).deck.length >= amountOf(table, scope, effect.count);
    case 'tap':
    case 'untap':
    case 'retreat': {
      // A unit that is picked to pay is not known yet, so the filter of that choice must see to it.
      const card = effect.units === 'self' || effect.units === 'host' ? inRole(table, scope, effect.units) : undefined;
      return !card || matches(table, scope, card, { presence: card.presence, ...ABLE_TO[effect.kind] });
    }
    default:
      return hasTarget(table, scope, effect);
  }
}

function objectToPayment(table: Table, scope: Scope, effect: Effect, leaving: number): Objection | null {
  const name = table.name(scope.source);
  if (effect.kind === 'pick-cards' && effect.from === 'hand' && !hasCardsToPick(table, scope, effect, leaving)) {
    return object(
      'not-enough-cards',
      () => `${name} takes ${counted(amountOf(table, scope, effect.min), 'card')} from your hand, and you have fewer.`,
    );
  }
  return canPayWith(table, scope, effect)
    ? null
    : object('cannot-pay', () => `${name} has a cost that you cannot pay now: “${sentences([effect])}”`);
}

/** Everything but its Force, whose price the caller knows. */
export function objectToCost(table: Table, scope: Scope, payer: Seat, cost: Cost, leaving = 0): Objection | null {
  if (cost.tap && table.find(scope.source.key)?.tapped !== false) {
    return object('unit-tapped', () => `${table.name(scope.source)} must be untapped to pay for that.`);
  }
  let spent = leaving;
  for (const effect of cost.also ?? []) {
    const objection = objectToPayment(table, scope, effect, spent);
    if (objection) return objection;
    if (effect.kind === 'pick-cards' && effect.from === 'hand' && effect.to !== 'revealed')
      spent += amountOf(table, scope, effect.min);
  }
  return lackOfBuildPoints(table, payer, cost.buildPoints ?? 0);
}

/** The costs that the player could pay now. An Upkeep that is waived has none. */
export function payableCosts(
  table: Table,
  scope: Scope,
  { by, costs, obligatory, payableIf }: EffectOf<'ask-payment'>,
): Cost[] {
  const seat = seatOf(scope, by);
  const self = obligatory && inRole(table, scope, 'self');
  if ((self && table.stats(self).statuses.includes('no-upkeep')) || (payableIf && !holds(table, scope, payableIf)))
    return [];
  return costs.filter(
    (cost) =>
      amountOf(table, scope, cost.force ?? 0) <= table.side(seat).force && !objectToCost(table, scope, seat, cost),
  );
}

/** Some damage is closed to Evade, or to all but one kind of unit. */
export function objectToPreventing(table: Table, { source }: Scope, isEvade: boolean): Objection | null {
  const damage = openDamage(table.state);
  if (!damage || (mayPrevent(table, source, damage) && !(isEvade && damage.unevadable))) return null;
  return object('forbidden-by-effect', () => `${table.name(source)} cannot prevent this damage in that way.`);
}
