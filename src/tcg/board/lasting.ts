import { sum } from '../../engine/lists.js';
import type { Modifier, Rule, Stat } from '../model/rule.js';
import { type InPlay, known, type Scope, scopeOf } from '../model/state.js';
import type { Duration } from '../model/terms.js';
import { modifiersText } from '../wording/abilities.js';
import { amountOf } from './selection.js';
import { keywordList, keywordsIn } from './stats.js';
import type { Draft } from './table.js';

/* Effects that outlast the play that made them. */

export function addLasting(draft: Draft, scope: Scope, ability: number, rule: Rule, until: Duration): void {
  const { source, bound, numbers, arena } = scope;
  const { state } = draft;
  state.lasting = [...state.lasting, { source: known(source), bound, numbers, arena, rule, ability, until }];
  draft.changed();
}

/** The amounts are worked out now, and stay as they are. */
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

/** Ends the effects, in force or still to come, that last for one of these, and says whether there was one. */
export function lapse(draft: Draft, ...durations: Duration[]): boolean {
  const { state } = draft;
  const goesOn = ({ until }: { until: Duration }): boolean => !durations.includes(until);
  if (state.lasting.every(goesOn) && state.delayed.every(goesOn)) return false;
  state.lasting = state.lasting.filter(goesOn);
  state.delayed = state.delayed.filter(goesOn);
  draft.changed();
  return true;
}
