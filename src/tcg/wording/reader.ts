import type { Seat, Viewer } from '../../engine/seat.js';

function swapped(value: unknown): unknown {
  if (value === 'you' || value === 'opponent') return value === 'you' ? 'opponent' : 'you';
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(swapped);
  // A granted ability is quoted, and speaks to whoever has it.
  if ('kind' in value && value.kind === 'ability') return value;
  const fields = Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, swapped(inner)]));
  return 'kind' in value ? { ...fields, isOpponents: true } : fields;
}

/** Effects or a rule, so that "you" is the reader. To their controller's opponent, "an enemy unit" is "a friendly unit". */
export function forReader<Words>(words: Words, controller: Seat, reader: Viewer): Words {
  return reader === null || reader === controller ? words : (swapped(words) as Words);
}

/** Who, to the reader, controls a word that means its controller without naming a player. */
export function controllerOf(word: { kind: string }): 'you' | 'opponent' {
  return 'isOpponents' in word ? 'opponent' : 'you';
}
