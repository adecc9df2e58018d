import type { Seat, Viewer } from '../../engine/seat.js';

function swapped(value: unknown): unknown {
  if (value === 'you' || value === 'opponent') return value === 'you' ? 'opponent' : 'you';
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(swapped);
  // A granted ability is quoted, and speaks to whoever has it.
  if ('kind' in value && value.kind === 'ability') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, swapped(inner)]));
}

/** Effects or a rule, so that "you" is the reader. To their controller's opponent, "an enemy unit" is "a friendly unit". */
export function forReader<Words>(words: Words, controller: Seat, reader: Viewer): Words {
  return reader === null || reader === controller ? words : (swapped(words) as Words);
}
