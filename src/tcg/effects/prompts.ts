import { range } from '../../engine/lists.js';
import { capitalized } from '../../engine/prose.js';
import type { Seat, Viewer } from '../../engine/seat.js';
import type { Option } from '../board/decision.js';
import type { Draft, Table } from '../board/table.js';
import { ARENAS, type Arena } from '../model/card.js';
import type { Effect } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import type { Scope } from '../model/state.js';
import { MOST_DICE } from '../model/terms.js';
import { sentences } from '../wording/abilities.js';
import { forReader } from '../wording/reader.js';
import { saidOf } from '../wording/references.js';

/* What the effects share: how they word a prompt, and how they put work at the head of their play. */

export function effectsText(table: Table, { source }: Scope, effects: readonly Effect[], reader: Viewer): string {
  return saidOf(table.card(source), sentences(forReader(effects, source.seat, reader)));
}

export function remainingEffects({ payment, effects }: Readonly<Resolution>): readonly Effect[] {
  return payment ? [...payment, ...effects] : effects;
}

/** The seat and text of a play's prompt: whose play it is, and what it has still to do. */
export function promptOf(table: Table, play: Resolution, seat: Seat): { seat: Seat; text(): string } {
  return { seat, text: () => `${table.name(play.source)}: ${effectsText(table, play, remainingEffects(play), seat)}` };
}

export function runNext(play: Resolution, effects: readonly Effect[]): void {
  if (play.payment) play.payment = [...effects, ...play.payment];
  else play.effects = [...effects, ...play.effects];
}

export function numberOptions(most: number): Option[] {
  return range(Math.min(Math.max(0, most), MOST_DICE) + 1).map((number) => ({ id: `${number}`, label: `${number}` }));
}

export function arenaOptions(arenas: readonly Arena[]): Option[] {
  return arenas.map((arena) => ({ id: arena, label: capitalized(arena) }));
}

export function announceArena(draft: Draft, seat: Seat, picked: readonly string[]): Arena | null {
  const arena = ARENAS.find((each) => picked.includes(each)) ?? null;
  if (arena) draft.tell({ type: 'arena-chosen', seat, arena });
  return arena;
}
