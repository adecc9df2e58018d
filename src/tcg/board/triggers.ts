import type { Seat } from '../../engine/seat.js';
import type { EventKind, Trigger } from '../model/ability.js';
import { newResolution, playInProgress, type Resolution } from '../model/frames.js';
import type { RuleOf } from '../model/rule.js';
import { type InPlay, type Known, known, type RuleInForce, type Scope, type TcgState } from '../model/state.js';
import { countUse, scopeOfAbility, useKeyOf } from './abilities.js';
import { lastKnown, matchesKnown, seatOf } from './selection.js';
import { worksNow } from './stats.js';
import type { Draft, Table } from './table.js';

/** The most times that one ability triggers or replaces in a turn, so that no loop of them runs for ever. */
const TRIGGER_LIMIT = 200;

/** Something that happens, or is about to, as triggers and replacements test it. */
export interface Happening {
  on: EventKind;
  seat?: Seat;
  subject?: Known;
  /** Any one of these will do as the other party. */
  others?: readonly Known[];
  amount?: number;
}

const ANY_UNIT = {};

function isStep(table: Table, { source }: Scope, wanted: Trigger['step']): boolean {
  const { step } = table.state;
  if (wanted === 'build') return step === 'dark-build' || step === 'light-build';
  return step === (wanted === 'here' ? table.find(source.key)?.zone : wanted);
}

/** If the happening passes the test, the scope with its parties bound. */
function test(table: Table, scope: Scope, trigger: Trigger, happening: Happening): Scope | undefined {
  const { on, seat, subject, others = [], amount } = happening;
  if (trigger.on !== on || (trigger.step && !isStep(table, scope, trigger.step))) return undefined;
  if (trigger.player && seat !== seatOf(scope, trigger.player)) return undefined;
  if (subject ? !matchesKnown(table, scope, subject, trigger.subject ?? ANY_UNIT) : trigger.subject) return undefined;
  const other = others.find((each) => !trigger.other || matchesKnown(table, scope, each, trigger.other));
  if (trigger.other && !other) return undefined;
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

function triggeredOn(draft: Draft, card: InPlay, happening: Happening, isLeaving: boolean, found: Resolution[]): void {
  draft.traits(card).abilities.forEach((ability, index) => {
    if (ability.kind !== 'triggered' || ability.trigger.on !== happening.on || !worksNow(card, ability.from)) return;
    const scope = test(draft, scopeOfAbility(draft, card, index), ability.trigger, happening);
    if (!scope || countUse(draft.state, useKeyOf(draft, card, index)) > TRIGGER_LIMIT) return;
    const resolution = newResolution(isLeaving ? 'parting' : 'triggered', scope, index, ability.effects);
    if (ability.keyword === 'bounty') resolution.outlasts = 'loss';
    else if (ability.from === 'anywhere') resolution.outlasts = 'move';
    else if (card.zone === 'build') resolution.inBuildZone = true;
    found.push(resolution);
  });
}

function delayedOn(draft: Draft, happening: Happening, found: Resolution[]): void {
  const { state } = draft;
  const kept = state.delayed.filter(({ trigger, resolution, repeats }) => {
    const scope = test(draft, resolution, trigger, happening);
    if (!scope) return true;
    const { source, ability, effects } = resolution;
    const isSpent = repeats && countUse(state, `${source.id}:${ability}:delayed`) > TRIGGER_LIMIT;
    if (!isSpent) found.push(newResolution('delayed', scope, ability, effects));
    return repeats;
  });
  if (kept.length < state.delayed.length) state.delayed = kept;
}

/**
 * Triggers every ability and delayed effect that waits for a happening.
 * @param leaving The cards that are about to leave play with it. Their abilities still resolve, as do their Equipment's.
 */
export function trigger(draft: Draft, happening: Happening, leaving: readonly InPlay[] = []): void {
  if (draft.state.turn === 0) return;
  const found: Resolution[] = [];
  const isLeaving = ({ key, host }: InPlay): boolean => leaving.some((card) => card.key === key || card.key === host);
  for (const { inPlay } of draft.state.sides) {
    for (const card of inPlay) triggeredOn(draft, card, happening, isLeaving(card), found);
  }
  // A unit that retaliates as it is discarded still earns its Bounty.
  for (const other of happening.on === 'discarded' ? (happening.others ?? []) : []) {
    if (draft.find(other.key)) continue;
    const own: Resolution[] = [];
    triggeredOn(draft, lastKnown(draft, other), happening, true, own);
    found.push(...own.filter(({ ability }) => isAboutOwnDamage(draft, other, ability)));
  }
  delayedOn(draft, happening, found);
  enqueue(draft.state, found);
}

function isAboutOwnDamage(table: Table, card: Known, index: number): boolean {
  const ability = table.card(card).abilities[index];
  return ability?.kind === 'triggered' && ability.trigger.other === 'self';
}

export interface Replacement extends RuleInForce<RuleOf<'replace'>> {
  useKey: string;
}

/** The first replacement that fits what is about to happen, and has not been offered for it yet. */
export function replacementFor(table: Table, happening: Happening, used: readonly string[]): Replacement | undefined {
  for (const inForce of table.rules('replace')) {
    const useKey = `${inForce.source.id}:${inForce.ability}:replace`;
    if (used.includes(useKey) || (table.state.thisTurn.uses[useKey] ?? 0) >= TRIGGER_LIMIT) continue;
    const scope = test(table, inForce, inForce.rule.event, happening);
    if (scope) return { ...inForce, ...scope, useKey };
  }
  return undefined;
}
