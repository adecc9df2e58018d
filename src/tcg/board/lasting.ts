import { sum } from '../../engine/lists.js';
import type { Modifier, Rule, Stat } from '../model/rule.js';
import { type InPlay, type Known, known, type LastingEffect, type Scope, scopeOf } from '../model/state.js';
import type { Duration, Status } from '../model/terms.js';
import { modifiersText } from '../wording/abilities.js';
import { amountOf } from './selection.js';
import { keywordList, keywordsIn } from './stats.js';
import type { Draft } from './table.js';
import { enqueue } from './triggers.js';

/* Effects that outlast the play that made them. */

export function addLasting(draft: Draft, scope: Scope, ability: number, rule: Rule, until: Duration): void {
  const { source, bound, numbers, arena } = scope;
  const { state } = draft;
  if (until === 'renewed') endEffects(draft, (each, { key }) => each === until && key === source.key);
  state.lasting = [...state.lasting, { source: known(source), bound, numbers, arena, rule, ability, until }];
  draft.changed();
}

/** Changes some units for a time. The amounts are worked out now, and stay as they are. */
export function giveModifiers(
  draft: Draft,
  play: Scope & { ability: number },
  units: readonly InPlay[],
  wanted: readonly Modifier[],
  until: Duration,
): void {
  if (units.length === 0) return;
  const modifiers = wanted.map((each) => {
    if (each.kind === 'base') return { ...each, amount: amountOf(draft, play, each.amount) };
    return each.kind === 'stat' ? { ...each, change: amountOf(draft, play, each.change) } : each;
  });
  const scope = scopeOf(play.source, { chosen: units.map(known) });
  addLasting(draft, scope, play.ability, { kind: 'modify', units: 'chosen', modifiers }, until);
  const changeTo = (stat: Stat): number =>
    sum(modifiers.map((each) => (each.kind === 'stat' && each.stat === stat ? each.change : 0)));
  draft.tell({
    type: 'units-modified',
    source: draft.ref(play.source),
    units: units.map((unit) => draft.ref(unit)),
    until,
    speed: changeTo('speed'),
    power: changeTo('power'),
    health: changeTo('health'),
    keywords: keywordList(keywordsIn(modifiers)),
    wording: modifiersText(modifiers),
  });
}

/** Ends the first effect that gives a unit a status which is good for one use. */
export function spendStatus(draft: Draft, unit: InPlay, status: Status): void {
  const { state } = draft;
  const first = state.lasting.find((effect) => givesStatus(effect, unit, status));
  state.lasting = state.lasting.filter((effect) => effect !== first);
  draft.changed();
}

export function givesStatus({ rule, bound }: LastingEffect, unit: InPlay, status: Status): boolean {
  if (rule.kind !== 'modify' || !bound.chosen?.some(({ key }) => key === unit.key)) return false;
  return rule.modifiers.some((modifier) => modifier.kind === 'status' && modifier.status === status);
}

/** Ends some effects, in force or still to come, and says whether there was one. One that holds cards resolves now. */
function endEffects(draft: Draft, isOver: (until: Duration, source: Known) => boolean): boolean {
  const { state } = draft;
  const lasting = state.lasting.filter(({ until, source }) => !isOver(until, source));
  const ended = state.delayed.filter(({ until, resolution }) => isOver(until, resolution.source));
  if (lasting.length === state.lasting.length && ended.length === 0) return false;
  state.lasting = lasting;
  state.delayed = state.delayed.filter((effect) => !ended.includes(effect));
  enqueue(
    state,
    ended.map(({ resolution }) => resolution).filter(({ aside }) => aside.length > 0),
  );
  draft.changed();
  return true;
}

export function lapse(draft: Draft, ...durations: Duration[]): boolean {
  return endEffects(draft, (until) => durations.includes(until));
}

/** Ends the effects that depend on a source which has untapped, gone, or been covered by another version. */
export function lapseWithSources(draft: Draft): void {
  endEffects(draft, (until, { key, id }) =>
    until === 'while-tapped' ? !draft.find(key)?.tapped : until === 'renewed' && draft.find(key)?.id !== id,
  );
}
