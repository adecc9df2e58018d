import type { Prompt } from '../../engine/prompt.js';

/* `legalActions` lists only a sample of the answers that pick several options. These find the others. */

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
