import type { Seat } from '../../engine/seat.js';
import type { Ability, EventKind, Trigger, TriggeredAbility } from '../model/ability.js';
import type { Effect } from '../model/effect.js';
import { type Dealer, newResolution, playInProgress, type Resolution } from '../model/frames.js';
import { fitsSeat, type PileTrigger } from '../model/pool.js';
import type { RuleOf } from '../model/rule.js';
import {
  type Copy,
  departureOf,
  type InPlay,
  type Known,
  known,
  knownCopy,
  type RuleInForce,
  type Scope,
  SEATS,
  scopeOf,
  type TcgState,
} from '../model/state.js';
import { MOST_REPEATS } from '../model/terms.js';
import { countUse, scopeOfAbility, useKeyOf } from './abilities.js';
import { isForbidden } from './bans.js';
import { isStep } from './facts.js';
import { matchesKnown, seatOf } from './selection.js';
import { worksNow } from './stats.js';
import type { Draft, Table } from './table.js';

/** Something that happens, or is about to, as triggers and replacements test it. */
export interface Happening {
  on: EventKind;
  seat?: Seat;
  subject?: Known;
  /** Any one of these will do as the other party. */
  others?: readonly Dealer[];
  amount?: number;
  /** The subject was deployed beneath a stack. */
  isBeneath?: boolean;
}

const ANY_UNIT = {};

/** If the happening passes the test, the scope with its parties bound. */
function test(table: Table, scope: Scope, trigger: Trigger, happening: Happening): Scope | undefined {
  const { on, seat, subject, others = [], amount } = happening;
  if (trigger.on !== on || (trigger.step && !isStep(table, scope, trigger.step))) return undefined;
  if (happening.isBeneath && !trigger.evenBeneath) return undefined;
  if (trigger.player && seat !== seatOf(scope, trigger.player)) return undefined;
  if (subject ? !matchesKnown(table, scope, subject, trigger.subject ?? ANY_UNIT) : trigger.subject) return undefined;
  const other = others.find(
    (each) =>
      (!trigger.cause || each.cause === trigger.cause) &&
      (!trigger.other || matchesKnown(table, scope, each, trigger.other)),
  );
  if ((trigger.other || trigger.cause) && !other) return undefined;
  return {
    source: scope.source,
    bound: { ...scope.bound, ...(subject && { subject: [known(subject)] }), ...(other && { other: [known(other)] }) },
    numbers: amount === undefined ? scope.numbers : { ...scope.numbers, amount },
    arena: scope.arena,
  };
}

/** Triggered abilities wait for the play in progress to end. */
export function enqueue(state: TcgState, triggered: readonly Readonly<Resolution>[]): void {
  const queue = playInProgress(state) ?? state;
  if (triggered.length > 0) queue.triggered = [...queue.triggered, ...triggered];
}

/** Tests one ability of a card, and counts it if it triggers. */
function triggered(
  draft: Draft,
  scope: Scope,
  ability: TriggeredAbility,
  index: number,
  useKey: string,
  happening: Happening,
): Resolution | undefined {
  const bound = test(draft, scope, ability.trigger, happening);
  if (!bound || (ability.keyword === 'bounty' && !earnsBounty(draft, scope, happening))) return undefined;
  if (countUse(draft.state, useKey) > MOST_REPEATS) return undefined;
  const resolution = newResolution('triggered', bound, index, ability.effects);
  if (ability.keyword === 'bounty' || ability.evenIfGone) resolution.outlasts = 'loss';
  return resolution;
}

function earnsBounty(table: Table, { source }: Scope, { subject }: Happening): boolean {
  const victim = table.find(subject?.key);
  return !isForbidden(table, source.seat, 'bounty') && !(victim && table.stats(victim).statuses.includes('no-bounty'));
}

function triggeredOn(
  draft: Draft,
  card: InPlay,
  happening: Happening,
  leaving: readonly InPlay[],
  found: Resolution[],
): void {
  draft.traits(card).abilities.forEach((ability, index) => {
    if (ability.kind !== 'triggered' || ability.trigger.on !== happening.on || !worksNow(card, ability.from)) return;
    const useKey = useKeyOf(draft, card, index);
    const resolution = triggered(draft, scopeOfAbility(draft, card, index), ability, index, useKey, happening);
    if (!resolution) return;
    if (leaving.some(({ key }) => key === card.key || key === card.host)) resolution.origin = 'parting';
    if (ability.from === 'anywhere') resolution.outlasts ??= 'move';
    else if (card.zone === 'build' && !resolution.outlasts) resolution.inBuildZone = true;
    found.push(resolution);
  });
}

export function waitsForOwnDamage(ability: Ability): ability is TriggeredAbility {
  return ability.kind === 'triggered' && ability.trigger.on === 'discarded' && ability.trigger.other === 'self';
}

/** A unit that retaliates as it is discarded still earns its Bounty. */
function triggeredOnGone(draft: Draft, card: Known, happening: Happening, found: Resolution[]): void {
  const printed = draft.card(card).abilities.map((ability, index) => ({ ability, index, grantor: undefined }));
  for (const { ability, index, grantor } of [...printed, ...(departureOf(draft.state, card.key)?.granted ?? [])]) {
    if (!waitsForOwnDamage(ability)) continue;
    const scope = scopeOf(card, grantor && { grantor: [grantor] });
    const resolution = triggered(draft, scope, ability, index, `${card.id}:${index}`, happening);
    if (resolution) found.push({ ...resolution, origin: 'parting' });
  }
}

/** So as to give no hand away, a card that works there triggers for whoever might hold it, under its id in the pool. */
function copiesFor(table: Table, seat: Seat, { card, ability }: PileTrigger): Copy[] {
  const { hand, discard } = table.side(seat);
  if (ability.from === 'discard') return discard.filter((copy) => copy.card === card.id);
  const mightHold = hand.length > 0 && fitsSeat(card, seat) && table.state.level !== 'beginner';
  return mightHold ? [{ id: card.id, card: card.id }] : [];
}

function triggeredInPiles(draft: Draft, happening: Happening, found: Resolution[]): void {
  for (const each of draft.pool.builtIn.pileTriggers(happening.on)) {
    const { ability, index } = each;
    const effects: Effect[] =
      ability.from === 'hand' ? [{ kind: 'if-held', by: 'you', effects: ability.effects }] : ability.effects;
    const sources = SEATS.flatMap((seat) => copiesFor(draft, seat, each).map((copy) => knownCopy(copy, seat)));
    for (const source of sources) {
      const resolution = triggered(draft, scopeOf(source), ability, index, `${source.id}:${index}`, happening);
      if (resolution) found.push({ ...resolution, effects, outlasts: 'loss' });
    }
  }
}

function delayedOn(draft: Draft, happening: Happening, found: Resolution[]): void {
  const { state } = draft;
  const kept = state.delayed.filter(({ trigger, resolution, repeats }) => {
    const scope = test(draft, resolution, trigger, happening);
    if (!scope) return true;
    const { source, ability, effects, aside } = resolution;
    const isSpent = repeats && countUse(state, `${source.id}:${ability}:delayed`) > MOST_REPEATS;
    if (!isSpent) found.push({ ...newResolution('delayed', scope, ability, effects), aside });
    return repeats;
  });
  if (kept.length < state.delayed.length) state.delayed = kept;
}

/**
 * Triggers every ability and delayed effect that waits for a happening.
 * @param leaving The cards about to leave play with it. Their abilities still resolve, as do their Equipment's.
 */
export function trigger(draft: Draft, happening: Happening, leaving: readonly InPlay[] = []): void {
  if (draft.state.turn === 0) return;
  const found: Resolution[] = [];
  for (const { inPlay } of draft.state.sides)
    for (const card of inPlay) triggeredOn(draft, card, happening, leaving, found);
  for (const other of happening.on === 'discarded' ? (happening.others ?? []) : []) {
    if (!draft.find(other.key)) triggeredOnGone(draft, other, happening, found);
  }
  triggeredInPiles(draft, happening, found);
  delayedOn(draft, happening, found);
  enqueue(draft.state, found);
}

export interface Replacement extends RuleInForce<RuleOf<'replace'>> {
  useKey: string;
}

/** The first replacement that fits what is about to happen, and has not been offered for it yet. */
export function replacementFor(table: Table, happening: Happening, used: readonly string[]): Replacement | undefined {
  for (const inForce of table.rules('replace')) {
    const useKey = `${inForce.source.id}:${inForce.ability}:replace`;
    if (used.includes(useKey) || (table.state.thisTurn.uses[useKey] ?? 0) >= MOST_REPEATS) continue;
    const scope = test(table, inForce, inForce.rule.event, happening);
    if (scope) return { ...inForce, ...scope, useKey };
  }
  return undefined;
}
