import { withoutNumber } from '../../engine/labels.js';
import type { Prompt } from '../../engine/prompt.js';
import type { Seat } from '../../engine/seat.js';
import type { Table } from '../board/table.js';
import type { Copy } from '../model/state.js';
import { cardWorth } from './holdings.js';
import { WEIGHTS } from './weights.js';

/* Answers that pick several options, of which `legalActions` lists only a sample. */

/** One guess at the deck says too little about a mulligan, so it keeps only a few Battle cards. */
export function cardsToExchange(table: Table, seat: Seat, { options }: Prompt): string[] {
  const worth = (copy: Copy): number => cardWorth(table, seat, table.card(copy));
  return table
    .side(seat)
    .hand.filter((copy) => options.some(({ id }) => id === copy.id))
    .sort((one, other) => worth(other) - worth(one))
    .filter((copy, rank) => rank >= WEIGHTS.keptCards || worth(copy) <= WEIGHTS.otherCard)
    .map(({ id }) => id);
}

/** Where the options are numbers, such as dice, the lowest few and the highest few. */
export function extremeAnswers({ options, min, max }: Pick<Prompt, 'options' | 'min' | 'max'>): string[][] {
  const numberOf = ({ label }: Prompt['options'][number]): number => Number(withoutNumber(label));
  if (max < 2 || options.some((option) => Number.isNaN(numberOf(option)))) return [];
  const ids = options.toSorted((one, other) => numberOf(one) - numberOf(other)).map(({ id }) => id);
  const size = Math.max(min, Math.ceil(max / 2));
  return [ids.slice(0, size), ids.slice(-size)];
}

/** The answers that differ from one by a single option: dropped, added or swapped. */
function* neighbours({ options, min, max }: Prompt, picked: readonly string[]): Generator<string[]> {
  const others = options.map(({ id }) => id).filter((id) => !picked.includes(id));
  if (picked.length > min) for (const index of picked.keys()) yield picked.toSpliced(index, 1);
  if (picked.length < max) for (const id of others) yield [...picked, id];
  for (const id of others) for (const index of picked.keys()) yield picked.with(index, id);
}

/** Climbs from an answer to better ones, trying at most so many. */
export function improved(
  prompt: Prompt,
  start: string[],
  tries: number,
  score: (picked: string[]) => number,
): string[] {
  let best = { picked: start, value: score(start) };
  let left = tries;
  for (let from: string[] | null = null; from !== best.picked; ) {
    from = best.picked;
    for (const picked of neighbours(prompt, from)) {
      if (left-- <= 0) return best.picked;
      const value = score(picked);
      if (value > best.value) best = { picked, value };
    }
  }
  return best.picked;
}
