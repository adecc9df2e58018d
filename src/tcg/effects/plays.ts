import type { Price } from '../../engine/explanation.js';
import type { Seat } from '../../engine/seat.js';
import { holds } from '../board/conditions.js';
import { type Objection, object } from '../board/decision.js';
import type { PriceChange } from '../board/prices.js';
import { changeBuildPoints, lackOfForce } from '../board/resources.js';
import { amountOf } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import type { Cost, Occasion, PlayedAbility } from '../model/ability.js';
import type { Effect } from '../model/effect.js';
import { newResolution, type Resolution, schedule } from '../model/frames.js';
import { playOf } from '../model/pool.js';
import { type Copy, knownCopy, type Scope, scopeOf } from '../model/state.js';
import { tap } from '../vocabulary/effects.js';
import { all, sumOf } from '../vocabulary/selectors.js';
import { abilityText } from '../wording/abilities.js';
import { conditionText } from '../wording/conditions.js';
import { timingText } from '../wording/times.js';
import { hasTarget, objectToCost } from './possible.js';

/* Announcing a Battle card, a Mission or an activated ability: when it is allowed, and what it costs. */

export interface Play {
  readonly scope: Scope;
  readonly ability: PlayedAbility;
  /** Its place among the card's abilities. */
  readonly index: number;
  readonly isEnhanced?: boolean;
  readonly useKey?: string;
}

/** An imported Mission does nothing. */
const NO_EFFECT: PlayedAbility = { kind: 'play', timing: ['build'], cost: {}, effects: [] };

function together(one: Cost, other: Cost): Cost {
  return {
    force: sumOf(one.force ?? 0, other.force ?? 0),
    buildPoints: (one.buildPoints ?? 0) + (other.buildPoints ?? 0),
    counters: other.counters ?? 0,
    also: [...(one.also ?? []), ...(other.also ?? [])],
  };
}

/** What a Battle card or Mission does, as it is or with its Enhance cost paid. */
export function playOfCard(table: Table, seat: Seat, copy: Copy, isEnhanced = false): Play | Objection {
  const card = table.card(copy);
  const ability = playOf(card) ?? NO_EFFECT;
  const play = { scope: scopeOf(knownCopy(copy, seat)), ability, index: Math.max(0, card.abilities.indexOf(ability)) };
  if (!isEnhanced) return play;
  const { enhance } = ability;
  if (!enhance) return object('no-such-ability', () => `${card.name} has no Enhance. Leave out \`enhance\`.`);
  const only = enhance.only && (ability.only ? all(ability.only, enhance.only) : enhance.only);
  return {
    ...play,
    isEnhanced,
    ability: {
      ...ability,
      cost: together(ability.cost, enhance.cost),
      effects: enhance.effects,
      ...(only && { only }),
    },
  };
}

export function objectToTiming(table: Table, { scope, ability }: Play, occasion: Occasion): Objection | null {
  if (ability.timing.includes(occasion)) return null;
  return object('wrong-timing', () => `${table.name(scope.source)} can do that only ${timingText(ability.timing)}.`);
}

/** Judges a play's price, its condition and the rest of its cost. */
export function objectToTerms(
  table: Table,
  { scope, ability }: Play,
  force: number,
  isFromHand = false,
): Objection | null {
  const { only, cost } = ability;
  const { seat } = scope.source;
  const name = table.name(scope.source);
  const isAllowed = (): boolean => !only || holds(table, scope, only);
  return (
    lackOfForce(table, seat, force, name) ??
    (isAllowed()
      ? null
      : object('condition-not-met', () => `${name} can do that only if ${only && conditionText(only)}.`)) ??
    objectToCost(table, scope, seat, cost, isFromHand ? 1 : 0)
  );
}

/** A choice that depends on what is picked to pay cannot be judged beforehand. */
export function objectToLackOfTarget(table: Table, { scope, ability }: Play): Objection | null {
  const [first] = ability.effects;
  const dependsOnCost =
    first?.kind === 'choose-units' &&
    ability.cost.also?.some(({ kind }) => kind.startsWith('choose-') || kind === 'pay-x');
  if (dependsOnCost || hasTarget(table, scope, first)) return null;
  return object(
    'nothing-to-affect',
    () => `${table.name(scope.source)} has nothing to work on now: “${abilityText(ability)}”`,
  );
}

/** The part of a cost that is paid by running effects. */
export function paymentOf(cost: Cost): Effect[] {
  return [...(cost.tap ? [tap('self')] : []), ...(cost.also ?? [])];
}

export function printedForce(table: Table, { scope, ability }: Play): number {
  return amountOf(table, scope, ability.cost.force ?? 0);
}

/** What a reduction leaves over, once the printed price is gone, comes off X. */
export function discountOf(table: Table, play: Play, change: PriceChange): Pick<Resolution, 'discount'> {
  const force = printedForce(table, play) + change.force;
  const paysX = play.ability.cost.also?.some(({ kind }) => kind === 'pay-x');
  return force < 0 && paysX ? { discount: { force, least: change.least } } : {};
}

/** The Force and build points that `announce` takes. */
export function priceOfPlay({ ability }: Play, force: number): Price {
  return { force, buildPoints: ability.cost.buildPoints ?? 0 };
}

/** Force and build points are paid at once. The rest of the cost may take choices, so it runs in the play's frame. */
export function announce(
  draft: Draft,
  { scope, ability, index, isEnhanced, useKey }: Play,
  forcePaid: number,
  more: Partial<Resolution> = {},
): void {
  const { source } = scope;
  const { cost, effects, kind } = ability;
  const printed = (isEnhanced && playOf(draft.card(source))) || ability;
  const facts = { seat: source.seat, source: draft.ref(source), forcePaid, wording: abilityText(printed) };
  draft.side(source.seat).force -= forcePaid;
  if (kind === 'play') draft.tell({ type: 'card-played', ...facts, ...(isEnhanced && { enhanced: true }) });
  else draft.tell({ type: 'ability-activated', ability: index, ...facts });
  changeBuildPoints(draft, source.seat, -(cost.buildPoints ?? 0));
  const resolution = newResolution(kind === 'play' ? 'card' : 'activated', scope, index, effects);
  schedule(draft.state, { ...resolution, payment: paymentOf(cost), ...(useKey && { useKey }), ...more });
}
