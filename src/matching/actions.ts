import type { Static } from 'typebox';
import { type Refusal, refuse } from '../engine/refusal.js';
import { action, seatNumber } from '../engine/schema.js';
import { pairNumber, position } from './events.js';

export const MATCHING_ACTIONS = [
  action('flip', 'Turn over a tile.', { position }),
  action('battle', 'Start a battle with the pair just matched, instead of flipping again.', {
    opponent: seatNumber('A seat with a face-up pair of the other faction.'),
  }),
  action('defend', 'Pick the pair that defends in a battle.', { pair: pairNumber }),
] as const;

export type MatchingAction = Static<(typeof MATCHING_ACTIONS)[number]>;

export const MATCHING_REFUSALS = {
  'no-such-tile': 'The position is past the last tile.',
  'tile-taken': 'That tile has been matched.',
  'tile-face-up': 'That tile is the one already turned over.',
  'no-pair-just-matched': 'A battle can only follow straight after a match.',
  'no-such-opponent': 'The opponent must be another seat that is still playing.',
  'no-opposing-pair': 'That opponent has no face-up pair of the other faction.',
  'must-defend': 'A battle waits for its defender, who can do nothing else.',
  'no-battle': 'There is no battle to defend in.',
  'pair-cannot-defend': 'The defending pair must be the defender’s own, face up, and of the other faction.',
} as const;

export const refuseAction: (code: keyof typeof MATCHING_REFUSALS, detail: string) => Refusal = refuse;
