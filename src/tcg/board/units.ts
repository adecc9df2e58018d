import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { type Arena, arenasOf } from '../model/card.js';
import type { RuleOf } from '../model/rule.js';
import type { Presence } from '../model/selectors.js';
import {
  type Copy,
  type InPlay,
  inArena,
  type Known,
  newInPlay,
  type RuleInForce,
  type Scope,
} from '../model/state.js';
import type { Zone } from '../model/terms.js';
import { attachmentsOf, detach } from './attachments.js';
import { objectToMove } from './bans.js';
import { matches } from './selection.js';
import type { Draft, Table } from './table.js';

/* The plain changes to a card in play. Each tells its event. */

/** The arena where a unit stands, or else the first that it could go to. */
export function homeArena(table: Table, unit: InPlay): Arena {
  return inArena(unit) ? unit.zone : itemAt(arenasOf(table.card(unit)), 0);
}

/** A card that comes straight back into play has its old key, and must not pick up the effects that it had. */
function forgetEffectsOn({ state }: Draft, key: string): void {
  const concerns = ({ bound }: Scope): boolean => bound.chosen?.some((card) => card.key === key) === true;
  const without = <Some extends Scope>(scope: Some): Some => ({
    ...scope,
    bound: { ...scope.bound, chosen: scope.bound.chosen?.filter((card) => card.key !== key) ?? [] },
  });
  if (state.lasting.some(concerns)) state.lasting = state.lasting.map(without);
  // What waits for a later turn forgets it too.
  state.delayed = state.delayed.map((each) =>
    each.until === 'game' && concerns(each.resolution) ? { ...each, resolution: without(each.resolution) } : each,
  );
}

export function putIntoPlay(draft: Draft, seat: Seat, copy: Copy, presence: Presence, zone: Zone): InPlay {
  const card = newInPlay(copy, seat, presence, zone);
  forgetEffectsOn(draft, card.key);
  draft.side(seat).inPlay.push(card);
  draft.changed();
  return card;
}

export function takeOutOfPlay(draft: Draft, card: InPlay): void {
  const side = draft.side(card.seat);
  side.inPlay = side.inPlay.filter((other) => other !== card);
  draft.changed();
}

export function setTapped(draft: Draft, unit: InPlay, tapped: boolean): void {
  if (unit.tapped === tapped || (!tapped && draft.stats(unit).statuses.includes('cannot-untap'))) return;
  unit.tapped = tapped;
  draft.tell({ type: tapped ? 'unit-tapped' : 'unit-untapped', seat: unit.seat, unit: draft.ref(unit) });
}

function moveTo(draft: Draft, unit: InPlay, zone: Zone): void {
  for (const card of [unit, ...attachmentsOf(draft, unit)]) card.zone = zone;
}

export function enterArena(draft: Draft, unit: InPlay, to: Arena): void {
  moveTo(draft, unit, to);
  draft.tell({ type: 'unit-moved', seat: unit.seat, unit: draft.ref(unit), to });
}

/** It waits behind the others that enter with it, so that Dark is asked first. */
function askForArena({ state: { frames } }: Draft, unit: InPlay): void {
  frames.splice(frames.findLastIndex(({ kind }) => kind !== 'entering') + 1, 0, { kind: 'entering', unit: unit.key });
}

/** The arenas of its own that no effect keeps it from. */
export function arenasOpenTo(table: Table, unit: InPlay): Arena[] {
  return arenasOf(table.card(unit)).filter((arena) => !objectToMove(table, unit, arena));
}

/** Puts a unit or a pilot into any arena, tapped or not as it was. */
export function moveToArena(draft: Draft, card: InPlay, to: Arena): void {
  if (objectToMove(draft, card, to)) return;
  if (card.presence === 'pilot') detach(draft, card, to);
  else if (card.presence === 'unit' && card.zone !== to) enterArena(draft, card, to);
}

/** Moves a unit from the build zone to its arena, or a pilot to the Character arena, tapped or not as it was. */
export function advance(draft: Draft, card: InPlay): void {
  if (card.presence === 'pilot') moveToArena(draft, card, 'character');
  if (card.presence !== 'unit' || card.zone !== 'build') return;
  const [arena, another] = arenasOpenTo(draft, card);
  if (another) askForArena(draft, card);
  else if (arena) enterArena(draft, card, arena);
}

/** A unit takes its pilots and Equipment along. A pilot retreats alone. */
export function retreat(draft: Draft, card: InPlay, { tapping } = { tapping: true }): void {
  const from = card.zone;
  if (from === 'build') return;
  card.tapped ||= tapping;
  if (card.presence === 'pilot') {
    detach(draft, card, 'build');
    return;
  }
  moveTo(draft, card, 'build');
  draft.tell({ type: 'unit-retreated', seat: card.seat, unit: draft.ref(card), from, tapped: card.tapped });
}

/** The rules that double this for a unit. */
export function doublings(table: Table, what: RuleOf<'double'>['what'], unit: InPlay): RuleInForce[] {
  return table.rules('double').filter((each) => each.rule.what === what && matches(table, each, unit, each.rule.units));
}

/** A rule that doubles counters adds its own, which no other such rule doubles. */
export function addDamage(draft: Draft, source: Known, unit: InPlay, amount: number): void {
  if (amount <= 0) return;
  for (const from of [source, ...doublings(draft, 'counters', unit).map((each) => each.source)]) {
    unit.damage += amount;
    draft.tell({ type: 'damage-dealt', source: draft.ref(from), unit: draft.ref(unit), amount, damage: unit.damage });
  }
}

export function healDamage(draft: Draft, unit: InPlay, most: number): void {
  const amount = Math.min(most, unit.damage);
  if (amount <= 0) return;
  unit.damage -= amount;
  draft.tell({ type: 'damage-healed', unit: draft.ref(unit), amount, damage: unit.damage });
}

export function addCounters(draft: Draft, card: InPlay, name: string, wanted: number): void {
  const had = card.counters?.[name] ?? 0;
  const counters = Math.max(0, had + wanted);
  if (counters === had) return;
  card.counters = { ...card.counters, [name]: counters };
  draft.tell({ type: 'counters-changed', card: draft.ref(card), name, change: counters - had, counters });
}
